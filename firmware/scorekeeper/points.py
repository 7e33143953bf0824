"""Entering scores: two presses for each digit, as in typing."""

import re
from collections.abc import Callable

from display import pages
from display.canvas import Canvas
from display.font import HUGE, LARGE, SMALL, capitals
from display.pad import draw_pad
from display.sprite import WIDTH
from engine.errors import GameError
from firmware.scorekeeper import entries
from firmware.scorekeeper.keeper import Keeper
from firmware.scorekeeper.sheet import Points, tidy
from firmware.scorekeeper.teams import team_name
from firmware.ui.screen import BACK, Entry, Go, Screen
from firmware.ui.speech import Says, called, plain
from firmware.ui.speller import PAD, says_of_the_pad
from input.keys import Key

MOST_DIGITS = 9
BESIDE_THE_PAD = 51  # pixels
_DIGITS = {Key.LEFT: "01234", Key.RIGHT: "56789"}
_SPOKEN = {
    "0-4": "for 0 to 4",
    "+/-": "for minus",
    "5-9": "for 5 to 9",
    "RUB": "to rub out",
    "UNDO": "to undo",
}


class NumberPad(Screen):
    """Left and Right open the digits, Up is minus, a long Up is a half, Down rubs out, and A enters."""

    name = "number"
    way_out = "BACK"

    def __init__(
        self,
        title: str,
        whose: str,
        done: Callable[[Points], Go],
        note: str = "",
        was: str | None = None,
        halves: bool = True,
    ) -> None:
        """``was`` is what is being changed. It shows until something is typed, and A alone leaves it so."""
        self._title, self._whose, self._done, self._note, self._was = title, whose, done, note, was
        self._typed = ""
        self._open = ""  # the five digits that the next press picks from
        self._stray = ""  # what a keyboard has typed after the number
        self._minus = self._half = self._too_long = False
        self._halves = halves

    @property
    def holds(self) -> tuple[Key, ...]:
        return (Key.B, Key.UP) if self._halves and not self._open else (Key.B,)

    def hold(self, key: Key) -> Go:
        if key is Key.B:
            return super().hold(key)
        self._half = not self._half
        return None

    @property
    def entry(self) -> Entry:
        typed = "-" * self._minus + self._typed + ".5" * self._half + self._stray
        return Entry(
            f"{self._title}: {self._whose}",
            MOST_DIGITS + 3,
            typed,
            is_a_number=True,
            is_on_the_pad=bool(self._open),
        )

    def fill(self, text: str) -> None:
        parts = re.fullmatch(f"([-\u2212]?)[+]?([0-9]{{0,{MOST_DIGITS}}})([.,]5)?(.*)", "".join(text.split()))
        assert parts
        minus, self._typed, half, self._stray = parts.groups()
        self._minus, self._half, self._open = bool(minus), bool(half), ""

    def take(self, text: str) -> Go:
        self.fill(text)
        if self._stray or (self._half and not self._halves):
            kind = "whole number or a half" if self._halves else "whole number"
            raise GameError(f"that must be a {kind}, of up to nine digits")
        return self.press(Key.A)

    def leave(self) -> Go:
        return BACK

    def go_back(self) -> Go:
        """What Down does once there is nothing to rub out."""
        return None

    def press(self, key: Key) -> Go:
        self._too_long = False
        if self._stray and key is not Key.B:
            self._stray = ""
            return None
        if key is Key.B:
            self._open = ""
            return self.leave()
        if self._open:
            typed, self._open = str(int(self._typed + self._open[PAD.index(key)])), ""
            self._too_long = len(typed) > MOST_DIGITS
            self._typed = self._typed if self._too_long else typed
        elif key in _DIGITS:
            self._open = _DIGITS[key]
        elif key is Key.UP:
            self._minus = not self._minus
        elif key is Key.A:
            return BACK if self._untouched else self._done(tidy(float(self._number)))
        elif self._half:
            self._half = False
        elif self._typed:
            self._typed = self._typed[:-1]
        elif self._minus:
            self._minus = False
        else:
            return self.go_back()
        return None

    @property
    def _untouched(self) -> bool:
        return self._was is not None and not (self._typed or self._half or self._stray)

    @property
    def _number(self) -> str:
        return ("-" if self._minus else "") + (self._typed or "0") + (".5" if self._half else "")

    def _choices(self) -> list[str]:
        return [*self._open] or ["0-4", "+/-", "OK", "5-9", "RUB" if self._typed or self._half else "UNDO"]

    def says(self) -> Says:
        title = re.sub(r", (\d+ of \d+)", r", score \1", plain(self._title))
        yield f"{title}: type the number for {called(self._whose)}, and press Enter"
        yield f"{called(self._whose)} {plain(self._note).replace('was', 'had')}" if self._note else ""
        yield f"you have typed {self.entry.text}" if self.entry.text else "nothing is typed yet"
        yield says_of_the_pad(_SPOKEN.get(choice, choice) for choice in self._choices())

    def draw(self, canvas: Canvas) -> None:
        pages.heading(canvas, f"{MOST_DIGITS} DIGITS AT MOST" if self._too_long else self._title)
        canvas.text(LARGE.fit(self._whose, 48), 0, 13)
        shown = self._number
        if self._untouched:
            shown = "-" if self._minus else self._was or ""
        shown += capitals(self._stray)
        font = next((font for font in (HUGE, LARGE) if font.width(shown) <= BESIDE_THE_PAD), SMALL)
        canvas.text(font.fit(shown, BESIDE_THE_PAD), 0, 32 - font.height // 2, font)
        canvas.text(self._note, 0, 44, SMALL)
        draw_pad(canvas, self._choices(), (WIDTH - 38, 32), 24)
        pages.footer(canvas, b=self.way_out, note="HOLD ↑: A HALF" if Key.UP in self.holds else "")


class Scores(NumberPad):
    """The next player's score in this round."""

    name = "points"
    way_out = "MENU"

    def __init__(self, keeper: Keeper, menu: Callable[[], Screen]) -> None:
        self._keeper, self._menu, sheet = keeper, menu, keeper.sheet
        player = next(each for each in sheet.players if each not in sheet.entered)

        def enter(score: Points) -> Go:
            entries.enter_score(sheet, player, score)
            return keeper.saved()

        sides = {*map(sheet.side, (*sheet.players, *sheet.entered))}  # a leaver's score stays in the round
        done = {*map(sheet.side, sheet.entered)} - {sheet.side(player)}
        title, whose = (
            f"ROUND {len(sheet.rounds) + 1}, {len(done) + 1} OF {len(sides)}",
            keeper.names()[player],
        )
        if player in sheet.teams:
            partners = "+".join(keeper.names()[each] for each in sheet.partners(player, sheet.players))
            title, whose = f"ROUND {len(sheet.rounds) + 1}: {partners}", team_name(sheet.teams[player])
        super().__init__(title, whose, enter, f"HAS {sheet.totals()[player]}")

    def leave(self) -> Go:
        return self._menu()

    def go_back(self) -> Go:
        entries.take_back_a_score(self._keeper.sheet)
        return self._keeper.saved()
