"""Keeping visitors in, and letting the operator out."""

from collections.abc import Callable

from display import pages
from display.canvas import Canvas
from display.sprite import WIDTH, outline, tile
from firmware.config.options import CODE_LENGTH
from firmware.screens.base import Go, Screen, instead
from firmware.screens.context import Context
from firmware.screens.parts.menu import Item
from firmware.screens.parts.pages import Notice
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


class Lock:
    """Each wrong code doubles the wait before the next try."""

    def __init__(self, context: Context, unlocked: Callable[[], Go]) -> None:
        self._context, self._unlocked = context, unlocked
        self._wait = self._failed_at = 0

    def items(self) -> list[Item]:
        return [Item("OPERATOR", self._ask, "ENTER THE CODE")] if self._context.settings["kiosk.code"] else []

    def _ask(self) -> Go:
        left = self._wait - (self._context.now - self._failed_at) // 1000
        return (
            Notice("LOCKED", f"TRY AGAIN IN {left} S.") if left > 0 else CodePad("OPERATOR'S CODE", self._try)
        )

    def _try(self, code: str) -> Go:
        now = self._context.now
        if code == self._context.settings["kiosk.code"]:
            return self._unlocked()
        if self._wait and now - self._failed_at < 1000 * FORGIVEN:
            self._wait = min(2 * self._wait, LONGEST_WAIT)
        else:
            self._wait = FIRST_WAIT
        self._failed_at = now
        return instead(Notice("WRONG CODE", f"TRY AGAIN IN {self._wait} S."))
