"""Keeping visitors in, and letting the operator out."""

from collections.abc import Callable
from math import ceil

from display import pages
from display.canvas import Canvas
from display.sprite import WIDTH, outline, tile
from firmware.config.options import CODE_LENGTH
from firmware.kiosk.padlock import Padlock
from firmware.ui.context import Context
from firmware.ui.screen import BACK, Go, Screen, instead
from firmware.ui.speech import Says, plain
from input.keys import Key

_MARKS = {"up": "↑", "down": "↓", "left": "←", "right": "→", "a": "A", "b": "B"}


def written(code: str) -> str:
    """A code as the panel shows it."""
    return " ".join(_MARKS[button] for button in code.split())


class CodePad(Screen):
    """Every button is part of a code, so only a long B leaves."""

    name = "code pad"

    def __init__(self, title: str, entered: Callable[[str], Go]) -> None:
        self._title, self._entered = title, entered
        self._presses: list[str] = []

    def press(self, key: Key) -> Go:
        self._presses.append(key.value)
        return self._entered(" ".join(self._presses)) if len(self._presses) == CODE_LENGTH else None

    def says(self) -> Says:
        yield f"{plain(self._title)}: press {CODE_LENGTH} buttons, or hold B to leave"
        yield f"you have pressed {len(self._presses)}"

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

    def says(self) -> Says:
        return plain(self._title), "wait, and then try again"

    def draw(self, canvas: Canvas) -> None:
        pages.heading(canvas, self._title)
        pages.lines(canvas, [f"TRY AGAIN IN {self._seconds_left} S."])
        pages.footer(canvas)


def ask_for_the_code(context: Context, title: str, entered: Callable[[], Go]) -> Screen:
    """The pad, after any wait that wrong codes have earned."""
    padlock, code = Padlock.of(context.store, context.now), context.settings["kiosk.code"]

    def ask(why: str) -> Screen:
        pad, until = CodePad(title, attempt), padlock.next_try(code)
        return _Wait(context, why, until, pad) if context.now < until else pad

    def attempt(presses: str) -> Go:
        if presses == code:
            padlock.right()
            return entered()
        padlock.wrong(code, context.now)
        return instead(ask("WRONG CODE"))

    return ask("LOCKED")
