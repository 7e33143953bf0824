"""Keeping visitors in, and letting the operator out."""

from collections.abc import Callable
from math import ceil

from display import pages
from display.canvas import Canvas
from display.sprite import WIDTH, outline, tile
from firmware.config.options import CODE_LENGTH
from firmware.screens.base import BACK, Go, Screen, instead
from firmware.screens.context import Context
from firmware.screens.parts.menu import Item
from input.keys import Key

FIRST_WAIT, LONGEST_WAIT, FORGIVEN = 5, 300, 3600  # seconds


class CodePad(Screen):
    """Every button is part of a code, so only a long B leaves."""

    name = "code pad"

    def __init__(self, title: str, entered: Callable[[str], Go]) -> None:
        self._title, self._entered = title, entered
        self._presses: list[str] = []

    def press(self, key: Key) -> Go:
        self._presses.append(key.value)
        return self._entered(" ".join(self._presses)) if len(self._presses) == CODE_LENGTH else None

    def draw(self, canvas: Canvas) -> None:
        pages.heading(canvas, self._title)
        canvas.text(f"PRESS {CODE_LENGTH} BUTTONS", WIDTH // 2, 18, align="centre")
        for place in range(CODE_LENGTH):
            canvas.draw((tile if place < len(self._presses) else outline)(9, 9), 14 + 13 * place, 33)
        pages.footer(canvas, b="", note="HOLD B TO LEAVE")


class _Wait(Screen):
    """Counts down, and then gives way to the pad."""

    name = "locked"

    def __init__(self, context: Context, title: str, until: int, pad: Screen) -> None:
        self._context, self._title, self._until, self._pad = context, title, until, pad

    @property
    def _seconds_left(self) -> int:
        return ceil((self._until - self._context.now) / 1000)

    def show(self) -> Go:
        return self.tick()

    def tick(self) -> Go:
        if self._seconds_left <= 0:
            return instead(self._pad)
        self.due = self._until - 1000 * (self._seconds_left - 1)
        return None

    def press(self, key: Key) -> Go:
        return BACK if key is Key.B else None

    def draw(self, canvas: Canvas) -> None:
        pages.heading(canvas, self._title)
        pages.lines(canvas, [f"TRY AGAIN IN {self._seconds_left} S."])
        pages.footer(canvas)


class Lock:
    """Each wrong code doubles the wait before the next try."""

    def __init__(self, context: Context, unlocked: Callable[[], Go]) -> None:
        self._context, self._unlocked = context, unlocked
        self._wait = self._failed_at = 0

    def items(self) -> list[Item]:
        return [Item("OPERATOR", self._ask, "ENTER THE CODE")] if self._context.settings["kiosk.code"] else []

    def _ask(self, title: str = "LOCKED") -> Screen:
        pad, until = CodePad("OPERATOR'S CODE", self._try), self._failed_at + 1000 * self._wait
        return _Wait(self._context, title, until, pad) if self._context.now < until else pad

    def _try(self, code: str) -> Go:
        now = self._context.now
        if code == self._context.settings["kiosk.code"]:
            return self._unlocked()
        if self._wait and now - self._failed_at < 1000 * FORGIVEN:
            self._wait = min(2 * self._wait, LONGEST_WAIT)
        else:
            self._wait = FIRST_WAIT
        self._failed_at = now
        return instead(self._ask("WRONG CODE"))
