"""The screen between two people's turns. It knows no cards."""

from collections.abc import Callable

from display import cards, pages
from display.canvas import Canvas
from display.font import HUGE
from display.sprite import WIDTH
from firmware.screens.base import HOME, Go, Screen, instead
from firmware.screens.parts.pages import Pages
from input.keys import Key


class Curtain(Screen):
    """Only A lifts it."""

    name = "curtain"

    def __init__(self, person: str, lift: Callable[[], tuple[Screen, list[str]]]) -> None:
        """``lift`` gives the person's screen, and the moves that they should read first."""
        self._person, self._lift = person, lift

    def press(self, key: Key) -> Go:
        if key is not Key.A:
            return HOME if key is Key.B else None
        screen, missed = self._lift()
        if missed:
            return instead(
                Pages([("SINCE YOUR LAST TURN", "\n".join(missed))], "recap", leave=instead(screen))
            )
        return instead(screen)

    def draw(self, canvas: Canvas) -> None:
        for x in (0, 9, WIDTH - 26, WIDTH - 17):
            cards.back(canvas, x, 16, cards.TALL)
        canvas.text("PASS IT TO", WIDTH // 2, 10, align="centre")
        canvas.text(self._person, WIDTH // 2, 24, HUGE, "centre")
        pages.footer(canvas, f"I AM {self._person}", "HOME")
