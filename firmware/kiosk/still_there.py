"""Asking whether a visitor has walked away."""

from collections.abc import Callable
from math import ceil

from display.canvas import Canvas
from display.font import HUGE
from display.sprite import WIDTH
from firmware.ui.context import Context
from firmware.ui.screen import BACK, Go, Screen
from firmware.ui.speech import Says
from input.keys import Key


class StillThere(Screen):
    """Counts down to the demo. Any key goes back to the game."""

    name = "still there"

    def __init__(self, context: Context, nobody: Callable[[], Go]) -> None:
        self._context, self._nobody = context, nobody
        self._end = context.now + 1000 * context.settings["kiosk.leave_after"]
        self.due = context.now + 1000

    @property
    def holds(self) -> tuple[Key, ...]:
        return ()

    def tick(self) -> Go:
        self.due = min(self._context.now + 1000, self._end)
        return self._nobody() if self._context.now >= self._end else None

    def press(self, key: Key) -> Go:
        return BACK

    def says(self) -> Says:
        return "is anyone there?", "press any button to play on"

    def draw(self, canvas: Canvas) -> None:
        canvas.text("IS ANYONE THERE?", WIDTH // 2, 8, align="centre")
        canvas.text(str(ceil((self._end - self._context.now) / 1000)), WIDTH // 2, 24, HUGE, "centre")
        canvas.text("PRESS TO PLAY ON", WIDTH // 2, 48, align="centre")
