"""What people come to do, each from home to its end. ``quick`` keeps to the cheaper tables."""

from engine.bots.solver import Solver
from firmware.config.options import LEVELS
from firmware.home.links import screens_for
from firmware.storage.holders import own
from tests.explorer.device import Fault
from tests.explorer.party import a_party
from tests.explorer.player import ARROWS, TO_READ
from tests.support.slices import answer


def wander(me, presses):
    """From wherever the player is."""
    for _ in range(presses):
        me.look_around()
        if me.rng.random() < 0.03:
            me.go_home()


def glance(me, presses):
    """A short wander that ends where it began, unless a row has led away for good."""
    me.device.wait(TO_READ)  # in which the table may give way to a result
    screen = me.screen
    me.press_at_once("b")
    for _ in range(presses):
        if screen not in me.device.app.stack[:-1]:
            break
        me.look_around()
    for _ in range(60):
        if screen in me.device.app.stack[:-1]:
            me.press("b")


def _deal(me, game, seats, quick):
    rng = me.rng
    if rng.random() < 0.2:
        me.choose("MORE", "SETTINGS", "BIG PRINT")
        me.go_home()
    me.choose("ALL GAMES", game)
    me.set("OPPONENTS", (seats := rng.choice(seats)) - 1)
    me.set("LEVEL", rng.choice(LEVELS[:2] if quick or rng.random() < 0.6 else LEVELS))
    people = rng.choice([1, 1, 2, seats])
    me.choose("WHO PLAYS")
    for seat in range(seats):
        if seat < people:
            seat_a_person(me, seat)
        else:
            me.set(f"SEAT {seat + 1}", "bot")
    me.press("b")
    if game == "IDIOT":
        me.find("RULES")
        me.press(*["right"] * rng.randrange(7))
    else:
        me.set("ROUNDS", rng.choice([1, 3] if quick else [1, 3, 3, 6]))
        me.set("MAYOR'S RULES", rng.choice(["on", "on", "on", "off"]))
    me.choose("OPPONENTS")


def seat_a_person(me, seat):
    me.find(f"SEAT {seat + 1}")
    while seat not in me.device.app.stack[-2].seating.people:
        me.press("right")


def _play_out(me, *ends):
    """With a look into the table's menus now and then. Gives False if that ended the game another way."""
    rng = me.rng
    while me.screen.name not in ends:
        stop_at = me.device.presses + rng.randrange(5, 120)
        me.play_until(lambda stop_at=stop_at: me.screen.name in ends or me.device.presses > stop_at)
        if me.screen.name in ("table", "swap", "tour", "souvenir") and not me.in_a_kiosk:
            glance(me, 5)
        if me.screen.name == "home":
            if not me.has_row("CONTINUE"):
                return False
            me.choose("CONTINUE")
    return True


def a_game_of_idiot(me, quick):
    with me.errand():
        _deal(me, "IDIOT", [2, 2, 3, 4] if quick else [2, 2, 3, 4, 5, 6], quick)
        if _play_out(me, "result"):
            me.press(me.rng.choice("abbb"))
            wander(me, 25)


def a_game_of_village_idiot(me, quick):
    with me.errand():
        _deal(me, "VILLAGE", [3] if quick else [3, 3, 4, 4, 6, 10], quick)
        if _play_out(me, "scores"):
            me.press("b", "a")
            for _ in range(8):
                if me.screen.name != "home":  # where the device could change hands
                    me.look_around()
            me.go_home()
            me.choose(
                *(
                    ["ALL GAMES", "LAST RESULT"]
                    if me.device.store.loaded[own(me.device.store, "village")].over
                    else ["CONTINUE"]
                )
            )
            _play_out(me, "result")


def a_tour(me, quick):
    me.tapping |= quick  # which leaves the review no time
    with me.errand():
        me.choose("ALL GAMES", "THE TOUR", "A NEW")
        _play_out(me, "tour's end")


def the_days_deal(me, quick):
    me.tapping |= quick
    with me.errand():
        me.choose("ALL GAMES", "TODAY")
        me.play_until(lambda: me.screen.name == "today")
        if me.has_row("THE DEAL") and "SHARE MY RESULT" not in me.screen.labels():
            me.choose("THE DEAL")
            _play_out(me, "result", "today", "puzzle")  # a glance may press on past the result


def the_tutorials(me, quick):
    with me.errand():
        for row in ("LEARN IDIOT", "LEARN VILLAGE"):
            me.choose("HELP", row)
            me.play_until(lambda: me.screen.name != "tutorial")
            me.go_home()


def solve(me, puzzle):
    """At the table, by its own solution and then by a solver that sees only the screen. True if it is solved."""
    for screen in screens_for(me.device.app.context, {"puzzle": puzzle.id}):
        me.device.app.open(screen)
    screen, solver, move = me.screen, Solver(me.screen.position()), puzzle.solution
    for left in range(puzzle.turns, 0, -1):
        if left < puzzle.turns:
            move, _ = answer(solver.quickest(screen.position(), left))
        while move not in screen.table.cursor.stop.moves:
            me.press("right")
        while move != screen.table.move:
            me.press(
                "up" if screen.table.cursor.stop.moves.index(move) > screen.table.cursor.group else "down"
            )
        me.press("a")
        for _ in range(600):
            me.device.wait(500)
            if screen.asking:
                break
        if "SOLVED!" in me.device.text:
            me.press("b")
            return True
    return False


def some_puzzles(me, quick):
    with me.errand():
        for row in ("PUZZLES", "PUZZLE STREAK"):
            me.choose("ALL GAMES", row)
            for _ in range(60):
                me.look_around()
                me.device.wait(1500)
            me.go_home()


def an_evening(me, quick, game=None):
    """A score sheet from its first name to its filing, with corrections on the way."""
    rng = me.rng
    with me.errand("score"):
        if me.screen.name != "score":
            _finish_the_sheet(me, 0)
        me.choose(game or rng.choice(["VILLAGE", "IDIOT", "ANY GAME"]))
        me.press("a")
        _finish_the_sheet(me, rng.randrange(40, 160))
        wander(me, 40)


def _finish_the_sheet(me, presses):
    rng = me.rng
    for _ in range(presses):
        if me.screen.name in ("marks", "points", "scores") and rng.random() < 0.25:
            glance(me, 8)
        elif me.screen.name in ("home", "score"):
            break
        else:
            me.press(*rng.choices(ARROWS, k=rng.choice([0, 0, 1, 2])), "a")
    for _ in range(300):
        if me.screen.name == "score":
            return
        if me.screen.name == "home":
            me.choose("KEEP SCORE")
        elif me.has_row("END THE"):
            me.choose("END THE")
        elif me.screen.name in ("marks", "points", "speller", "grid", "number") or (
            me.screen.name == "menu" and rng.random() < 0.5
        ):
            me.press("b")
        else:
            me.press(*rng.choices(ARROWS, k=rng.choice([0, 0, 0, 1])), "a")
    raise Fault("the sheet cannot be filed")


def a_visit_to_the_kiosk(me, quick):
    rng = me.rng
    with me.errand("kiosk"):
        me.device.wait(rng.randrange(90_000))
        for _ in range(rng.randint(1, 3)):
            me.press("a")
            while me.screen.name == "puzzle":
                me.press(rng.choice(["a", "right"]))
            _play_out(me, "result")
            me.point_at(me.atlas.most_promising(me.screen, rng))
        me.press("b", long=rng.random() < 0.5)
        for _ in range(12):
            me.look_around()


def the_operators_round(me, quick):
    with me.errand("kiosk"):
        me.press("a")
        me.press("b", long=True)
        me.choose("OPERATOR")
        for code in (["up"] * 8, me.device.app.context.settings["kiosk.code"].split()):
            while me.screen.name == "locked":
                me.device.wait(1000)
            me.press(*code)
        for _ in range(40):
            if len(me.device.app.stack) > 1:
                me.look_around()


def a_stroll(me, quick):
    with me.errand():
        for _ in range(12):
            for _ in range(25):
                if not me.in_a_kiosk:
                    me.look_around()
            me.go_home()


ERRANDS = (
    a_game_of_idiot,
    a_game_of_village_idiot,
    a_tour,
    the_days_deal,
    the_tutorials,
    some_puzzles,
    an_evening,
    a_visit_to_the_kiosk,
    the_operators_round,
    a_party,
    a_stroll,
)
