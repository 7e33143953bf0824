"""Entering text with six buttons."""

from collections.abc import Callable
from string import ascii_uppercase, digits

from display import pages
from display.canvas import Canvas
from display.font import LARGE, SMALL
from display.sprite import WIDTH, block, tile
from firmware.screens.base import BACK, Go, Screen, step
from input.keys import Key

LETTERS = ascii_uppercase + digits + " -'.!?"
DONE = "✓"
ACROSS = 13


class Speller(Screen):
    """The arrows move over a grid of letters, A types, and B rubs out."""

    name = "speller"

    def __init__(
        self,
        title: str,
        longest: int,
        done: Callable[[str], Go],
        text: str = "",
        letters: str = LETTERS,
        optional: bool = False,
    ) -> None:
        self._title, self._longest, self._done = title, longest, done
        self.text, self._optional = text, optional
        self._keys = DONE + letters
        self._cursor = 0 if text else 1

    def shown(self) -> str:
        return self.text

    def full(self) -> bool:
        return len(self.text) >= self._longest

    def press(self, key: Key) -> Go:
        if key is Key.B:
            if not self.text:
                return BACK
            self.text = self.text[:-1]
        elif key in (Key.LEFT, Key.RIGHT):
            self._cursor = (self._cursor + step(key)) % len(self._keys)
        elif key is not Key.A:
            column = range(self._cursor % ACROSS, len(self._keys), ACROSS)
            self._cursor = column[(self._cursor // ACROSS + step(key)) % len(column)]
        elif not self._cursor:
            return self._done(" ".join(self.text.split())) if self.text.strip() or self._optional else None
        elif not self.full():
            self.text += self._keys[self._cursor]
            if self.full():
                self._cursor = 0
        return None

    def draw(self, canvas: Canvas) -> None:
        canvas.text(self._title, 0, 0, SMALL)
        text = self.shown()
        while LARGE.width(text) > WIDTH - 6:
            text = text[1:]
        canvas.draw(block(4, 1), canvas.text(text, 0, 8) + 1, 14)
        for index, letter in enumerate(self._keys):
            x, y = 1 + 19 * (index % ACROSS) // 2 + 6, 20 + 9 * (index // ACROSS)
            if index == self._cursor:
                canvas.draw(tile(9, 9), x - 5, y - 1)
            canvas.text("_" if letter == " " else letter, x, y, align="centre")
        pages.footer(canvas, self._what_a_does(), "RUB OUT" if self.text else "BACK")

    def _what_a_does(self) -> str:
        chosen = self._keys[self._cursor]
        if chosen == DONE:
            return "DONE"
        if self.full():
            return ""
        return "SPACE" if chosen == " " else f"TYPE {chosen}"
