"""The screen with the code to scan, and what it says while there is none yet."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from display import pages, qr
from display.canvas import Canvas
from display.font import LARGE, SMALL, capitals
from display.sprite import WIDTH
from engine.game import Json
from firmware.friends.listener import Listener, can_make_a_hotspot
from firmware.ui.context import Context
from firmware.ui.menu import Item, LongList
from firmware.ui.pages import Pages
from firmware.ui.screen import BACK, Go, Screen
from firmware.ui.speech import Says, plain, sentences, spelled
from input.keys import Key

COUNTRIES = Path("/usr/share/zoneinfo/iso3166.tab")
BESIDE = WIDTH - qr.GROUND - 2  # the room at the left of a code
LONELY_AFTER = 45_000  # ms with nobody come, after which it offers help

_WAITING = {
    "wifi": ("LOOKING FOR WI-FI", "THE PHONES AND THIS DEVICE MUST BE ON ONE NETWORK."),
    "country": (
        "A HOTSPOT",
        "THIS DEVICE WILL MAKE ITS OWN WI-FI. THE LAW ON RADIOS DEPENDS ON THE COUNTRY.",
    ),
    "hotspot": ("A HOTSPOT", "MAKING THIS DEVICE'S OWN WI-FI. IT MAY TAKE HALF A MINUTE."),
    "starting": ("ONE MOMENT", "GETTING READY FOR THE PHONES."),
}
_ON_WIFI = [
    ("THE SAME WI-FI?", "EACH PHONE MUST BE ON THE SAME WI-FI AS THIS DEVICE, WITH NO VPN."),
    (
        "A CAFE'S WI-FI?",
        "CAFES AND HOTELS OFTEN KEEP THEIR GUESTS APART. A HOTSPOT WORKS: THIS DEVICE'S, OR A PHONE'S.",
    ),
]
_ON_THE_HOTSPOT = [
    (
        "JOIN, THEN SCAN",
        "THE FIRST CODE JOINS THIS DEVICE'S WI-FI, AND THE SECOND OPENS THE PAGE. ← AND → SHOW EACH.",
    ),
    (
        "NO INTERNET",
        "IF A PHONE SAYS SO, CHOOSE TO STAY CONNECTED. ON ANDROID, TURN MOBILE DATA OFF FOR NOW.",
    ),
]


def _countries(context: Context) -> Screen:
    def choose(code: str) -> Go:
        context.settings["phones.country"] = code
        return BACK

    listed = [
        line.split("\t") for line in COUNTRIES.read_text("utf-8").splitlines() if not line.startswith("#")
    ]
    rows = [Item(capitals(name), partial(choose, code), "CHOOSE") for code, name, *_ in listed]
    return LongList("WHICH COUNTRY?", sorted(rows, key=lambda row: row.label))


class Codes(Screen):
    """On a hotspot there are two codes, and Left and Right change between them. Down says why nobody may come."""

    name = "code"
    way_out = "BACK"

    def __init__(self, context: Context, listener: Listener) -> None:
        self._context, self._listener = context, listener
        self._shows_the_network = True
        self.is_lonely = False

    @property
    def verb(self) -> str:
        """What A does beside a code."""
        return ""

    def facts(self) -> Json:
        return {"join": self._listener.link.join} if self._listener.link else {}

    def beside(self) -> Sequence[str]:
        """Up to five short lines."""
        return ()

    def press(self, key: Key) -> Go:
        listener = self._listener
        if key is Key.B:
            return BACK
        if listener.stage == "open":
            self._shows_the_network ^= key in (Key.LEFT, Key.RIGHT)
            return self.why_nobody() if key is Key.DOWN else None
        if key is Key.A and listener.stage == "country":
            return _countries(self._context)
        if key is Key.A and self._way_on():
            listener.start_again(listener.by_hotspot or listener.stage == "wifi")
        return None

    def _way_on(self) -> str:
        can = can_make_a_hotspot(self._context)
        ways = {"wifi": "MAKE A HOTSPOT" if can else "", "country": "CHOOSE IT", "fault": "TRY AGAIN"}
        return ways.get(self._listener.stage, "")

    def why_nobody(self) -> Screen:
        listener = self._listener
        topics = _ON_THE_HOTSPOT if listener.by_hotspot else _ON_WIFI
        link = listener.link.join.removeprefix("http://") if listener.link else ""
        typed = f"OPEN THIS, IN SMALL LETTERS:\n{capitals(link).replace('/', '/ ')}"
        return Pages([*topics, ("WILL IT NOT SCAN?", typed)], "help")

    def network_rows(self) -> list[Item]:
        """For a menu over this screen."""
        listener = self._listener

        def change() -> Go:
            listener.start_again(not listener.by_hotspot)
            return BACK

        if not can_make_a_hotspot(self._context):
            return []
        return [Item("USE THE WI-FI AGAIN" if listener.by_hotspot else "MAKE A HOTSPOT", change, "CHANGE")]

    def says(self) -> Says:
        listener = self._listener
        if not listener.link:
            yield from sentences("\n".join(self._waiting()))
            return
        if listener.by_hotspot:
            name, password = listener.network
            yield f"join the Wi-Fi {name}, with the password {spelled(password)}"
        yield f"scan the code, or open {listener.link.join}"
        yield plain(", ".join(line.rstrip(",") for line in self.beside()))
        yield "if nobody comes, Down says why" if self.is_lonely else ""

    def _waiting(self) -> tuple[str, str]:
        return _WAITING.get(self._listener.stage) or ("NO PHONES", capitals(f"{self._listener.fault}."))

    def draw(self, canvas: Canvas) -> None:
        listener = self._listener
        if not listener.link:
            title, text = self._waiting()
            pages.heading(canvas, title)
            pages.lines(canvas, LARGE.wrap(text, WIDTH)[: pages.LINES])
            pages.footer(canvas, self._way_on(), self.way_out)
            return
        title, code, lines = "SCAN IT", listener.link.join, list(self.beside())
        if listener.by_hotspot and self._shows_the_network:
            name, password = listener.network
            title, code = "1: WI-FI →", f"WIFI:T:WPA;S:{name};P:{password};;"
            lines = ["SCAN TO JOIN", name.upper(), "OR TYPE, SMALL:", password.upper()]
        elif listener.by_hotspot:
            title = "← 2: PAGE"
        if self.is_lonely:
            lines = [*lines[:3], "NOBODY COMES?", "↓ SAYS WHY"]
        qr.draw_code(canvas, code, WIDTH - qr.GROUND)
        canvas.text(title, 0, 0)
        for number, line in enumerate(lines):
            canvas.text(SMALL.fit(line, BESIDE), 0, 10 + 7 * number, SMALL)
        pages.stacked_keys(canvas, self.verb, self.way_out)
