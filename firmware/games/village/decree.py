"""The Mayor's new rule: announced, chosen or composed."""

from collections.abc import Callable, Sequence
from functools import partial

from display import pages
from display.canvas import Canvas
from engine.match import Player
from engine.village.scores import VILLAGE_IDIOT, title
from firmware.games.village import words
from firmware.games.village.rituals import MAY_BE_COMPOSED, Ritual, compose, unused_deeds
from firmware.games.village.village_view import Interval, VillageView
from firmware.ui.menu import Item, Menu, choice
from firmware.ui.screen import BACK, Go, Screen, step
from firmware.ui.speech import Says, plain
from input.keys import Key

# For a row of the composer, where the whole words would not fit.
SHORT_TITLES = {VILLAGE_IDIOT: "Idiot"}
SHORT_TRIGGERS = {
    "before playing a pair": "before a pair",
    "with twelve cards or more": "with 12 cards or more",
    "before leading to an empty pile": "before leading",
    "with three cards or fewer": "with 3 cards or fewer",
    "before playing 13 or 14": "before 13 or 14",
    "before playing a Peasant": "before a Peasant",
    "before playing a Laborer": "before a Laborer",
    "before playing a 7": "before a 7",
    "before playing a Fool": "before a Fool",
}


def _titles(seated: Sequence[Player]) -> dict[str, str]:
    """Who holds each title in the coming round."""
    return {title(seat, len(seated)): player.name for seat, player in enumerate(seated)}


class Decree(Screen):
    """A person chooses among the rituals on offer, or goes on to compose one. A bot has only one to announce."""

    name = "decree"
    must_be_read = True

    def __init__(
        self,
        title: str,
        rituals: Sequence[Ritual],
        proclaim: Callable[[Ritual], Go],
        seated: Sequence[Player] = (),
        composer: Callable[[], Screen] | None = None,
    ) -> None:
        self._title, self._rituals, self._proclaim = title, rituals, proclaim
        self._holders, self._composer = _titles(seated), composer
        self._shown = 0

    def press(self, key: Key) -> Go:
        if key in (Key.LEFT, Key.RIGHT):
            self._shown = (self._shown + step(key)) % len(self._rituals)
        elif key in (Key.UP, Key.DOWN):
            return self._composer() if self._composer else None
        else:
            return self._proclaim(self._rituals[self._shown]) if key is Key.A else BACK
        return None

    def says(self) -> Says:
        ritual = self._rituals[self._shown]
        yield plain(self._title)
        if len(self._rituals) > 1:
            yield "Left and Right choose a rule"
            yield f"this is rule {self._shown + 1} of {len(self._rituals)}"
        yield plain(words.decree(ritual, self._holders.get(ritual.binds or "")))
        yield plain(words.how_to(ritual))
        yield "Down makes a rule of your own" if self._composer else ""

    def draw(self, canvas: Canvas) -> None:
        ritual = self._rituals[self._shown]
        pages.heading(canvas, self._title, pages.page_mark(self._shown, len(self._rituals)))
        holder = self._holders.get(ritual.binds or "")
        pages.paragraph(canvas, words.decree(ritual, holder), 3)
        pages.banner(canvas, words.how_to(ritual), 41)
        if self._composer:
            pages.footer(canvas, "PROCLAIM", b="", note="↓ OR MAKE MY OWN")
        else:
            pages.footer(canvas, "DEAL")


class Composer(Menu):
    """Whom it binds, the deed and the trigger. It starts aimed at whoever else leads."""

    name = "composer"
    title = "MAKE A RULE"

    def __init__(self, view: VillageView, interval: Interval, proclaim: Callable[[Ritual], Go]) -> None:
        assert interval.aimed
        self._rules, self._proclaim, self._seated = view.rules, proclaim, interval.order
        self._totals = {player.name: total for player, total in view.totals}
        self._parts = {
            "deed": interval.aimed.name,
            "when": interval.aimed.when,
            "binds": interval.aimed.binds or "",
        }

    def _whom(self, binds: str) -> str:
        name = _titles(self._seated).get(binds)
        return f"{SHORT_TITLES.get(binds, binds)}: {name}, {self._totals[name]} PTS" if name else "everyone"

    def items(self) -> list[Item]:
        rows: list[tuple[str, list[str], Callable[[str], str]]] = [
            ("binds", ["", *_titles(self._seated)], self._whom),
            ("deed", unused_deeds(self._rules), "must {}".format),
            ("when", MAY_BE_COMPOSED, lambda when: SHORT_TRIGGERS.get(when, when)),
        ]
        return [
            choice("", values, self._parts[part], partial(self._parts.__setitem__, part), text)._replace(
                act=self._read_it_out, verb="READ IT OUT"
            )
            for part, values, text in rows
        ]

    def _read_it_out(self) -> Go:
        parts = self._parts
        ritual = compose(parts["deed"], parts["when"], parts["binds"] or None, self._rules)
        return Decree("HEAR YE!", [ritual], self._proclaim, self._seated)
