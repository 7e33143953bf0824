"""A journey to each of the kiosk's screens."""

from tests.support.player import Person

CODE = "up up down b left right a b"
WRONG_CODE = "up " * 8

# Set-ups


def config(worst):
    return {"kiosk.code": CODE, "kiosk.message": "W" * 40 if worst else "Welcome", "kiosk.qr": True}


def a_kiosk(worst):
    return Person(mode="kiosk", config=config(worst) | ({"kiosk.game": "village"} if worst else {}))


def watching_for(words, worst):
    me = a_kiosk(worst).do("wait:20000")
    for _ in range(300):
        if words in me.words:
            return me
        me.do("wait:1000")
    raise AssertionError(f"the demo never said {words}")


def on_a_visit(worst):
    """The second: the first visitor tried the puzzle and walked away."""
    return watching_for("CAN YOU WIN", worst).do("a wait:61000 a wait:5000")


def after_a_wrong_code(worst):
    return on_a_visit(worst).do("wait:42000 a hold:b").choose("OPERATOR").do(f"{WRONG_CODE} wait:2000")


def as_the_owner(worst):
    return after_a_wrong_code(worst).do(f"wait:3000 {CODE}")


def with_a_streak_to_sign(worst):
    me = as_the_owner(worst).do("hold:b a")
    me.app.stack[0]._visit._unsigned = 3
    return me.until("result")


def choosing_the_first_code(worst):
    return Person().choose("MORE", "SETTINGS", "KIOSK", "START").do(f"{CODE} {CODE}")


# Journeys


def the_operator(worst):
    return Person(config=config(worst)).choose("MORE", "SETTINGS", "KIOSK")


def the_title(worst):
    return a_kiosk(worst).do("wait:1000")


def the_owners_line(worst):
    return a_kiosk(worst).do("wait:7000")


def its_qr_code(worst):
    return a_kiosk(worst).do("wait:12000")


def a_highlight(worst):
    return a_kiosk(worst).do("wait:20000")


def a_rival(worst):
    return watching_for("CAN YOU BEAT", worst)


def a_puzzle(worst):
    return watching_for("CAN YOU WIN", worst)


def trying_the_puzzle(worst):
    return a_puzzle(worst).do("a")


def anyone_there(worst):
    return on_a_visit(worst).do("wait:42000")


def the_lock(worst):
    return after_a_wrong_code(worst).do("wait:3000 up up down")


def today(worst):
    return as_the_owner(worst).choose("TODAY")


def by_hour(worst):
    return today(worst).do("a")


def initials(worst):
    return with_a_streak_to_sign(worst).do("b")


def rude_initials(worst):
    return initials(worst).do("a " + ("up " * 8 + "a ") * 2)


def the_board(worst):
    return rude_initials(worst).do("down a a a")


def the_old_code(worst):
    return choosing_the_first_code(worst).do("b").choose("BUTTON CODE")


def a_new_code(worst):
    return the_old_code(worst).do(f"{CODE} {CODE} {CODE}")


def closing_up(worst):
    return choosing_the_first_code(worst).do("a a hold:b").choose("OPERATOR").do(CODE).choose("POWER OFF")


SCREENS = {
    "the operator": the_operator,
    "kiosk: the title": the_title,
    "kiosk: the owner's line": the_owners_line,
    "kiosk: its code": its_qr_code,
    "kiosk: a highlight": a_highlight,
    "kiosk: a rival": a_rival,
    "kiosk: a puzzle": a_puzzle,
    "kiosk: trying the puzzle": trying_the_puzzle,
    "kiosk: a visit": on_a_visit,
    "kiosk: anyone there?": anyone_there,
    "kiosk: a wrong code": after_a_wrong_code,
    "kiosk: the lock": the_lock,
    "kiosk: the owner": as_the_owner,
    "kiosk: today": today,
    "kiosk: by hour": by_hour,
    "kiosk: the result": with_a_streak_to_sign,
    "kiosk: initials": initials,
    "kiosk: rude initials": rude_initials,
    "kiosk: the board": the_board,
    "kiosk: locking it": choosing_the_first_code,
    "kiosk: the old code": the_old_code,
    "kiosk: a new code": a_new_code,
    "kiosk: closing up": closing_up,
}
