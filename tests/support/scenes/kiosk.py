from tests.support.player import Person

CODE = "up up down b left right a b"


def kiosk(worst):
    config = {"kiosk.code": CODE, "kiosk.message": "W" * 40 if worst else "Welcome", "kiosk.qr": True}
    yield "the operator", Person(config=config).choose("KIOSK")
    me = Person(mode="kiosk", config=config | ({"kiosk.game": "village"} if worst else {}))
    yield "kiosk: the title", me.do("wait:1000")
    yield "kiosk: the owner's line", me.do("wait:6000")
    yield "kiosk: its code", me.do("wait:5000")
    yield "kiosk: a highlight", me.do("wait:8000")
    for name, words in (("a rival", "CAN YOU BEAT"), ("a puzzle", "CAN YOU WIN")):
        while words not in me.words:
            me.do("wait:1000")
        yield f"kiosk: {name}", me
    yield "kiosk: trying the puzzle", me.do("a")
    yield "kiosk: a visit", me.do("wait:61000 a wait:5000")
    yield "kiosk: anyone there?", me.do("wait:42000")
    yield "kiosk: a wrong code", me.do("a hold:b").choose("OPERATOR").do("up " * 8 + "wait:2000")
    yield "kiosk: the lock", me.do("wait:3000 up up down")
    yield "kiosk: the owner", me.do("b left right a b")
    yield "kiosk: today", me.do("a")
    yield "kiosk: by hour", me.do("a")
    me.do("hold:b a").app.stack[0]._visit._unsigned = 3
    yield "kiosk: the result", me.until("result")
    yield "kiosk: initials", me.do("b")
    yield "kiosk: rude initials", me.do("a " + ("up " * 8 + "a ") * 2)
    yield "kiosk: the board", me.do("down a a a")
    me = Person().choose("KIOSK", "START")
    yield "kiosk: locking it", me.do(f"{CODE} {CODE}")
    yield "kiosk: the old code", me.do("b").choose("BUTTON CODE")
    yield "kiosk: a new code", me.do(f"{CODE} {CODE} {CODE}")
    me.do("a").choose("START").do("a a hold:b").choose("OPERATOR").do(CODE)
    yield "kiosk: closing up", me.choose("POWER OFF")
