"""The screen between two people's turns. It knows no cards."""

from collections.abc import Callable

from display import pages
from display.canvas import Canvas
from display.font import HUGE, SMALL
from display.sprite import WIDTH
from firmware.table import cards
from firmware.ui.pages import Confirm, Pages
from firmware.ui.screen import HOME, Close, Go, Screen, instead
from input.keys import Key


class Curtain(Screen):
    """Only A lifts it."""

    name = "curtain"
    must_be_read = True

    def __init__(
        self,
        person: str,
        lift: Callable[[], tuple[Screen, list[str]]],
        take_over: Callable[[], Screen] | None = None,
        note: str = "",
        way_out: bool = True,
    ) -> None:
        """``lift`` gives the person's screen, and the moves that they should read first."""
        self._way_out = way_out
        self._person, self._lift, self._take_over, self._note = person, lift, take_over, note

    def press(self, key: Key) -> Go:
        if key is Key.DOWN and (take_over := self._take_over):
            text = "A BOT PLAYS THEIR CARDS FROM NOW ON. THAT CANNOT BE UNDONE."
            return Confirm(f"HAS {self._person} LEFT?", text, "BRING A BOT", lambda: Close(self, take_over()))
        if key is not Key.A:
            return HOME if key is Key.B and self._way_out else None
        screen, missed = self._lift()
        if missed:
            return instead(
                Pages([("SINCE YOUR LAST TURN", "\n".join(missed))], "recap", leave=instead(screen))
            )
        return instead(screen)

    def draw(self, canvas: Canvas) -> None:
        for x in (0, 9, WIDTH - 26, WIDTH - 17):
            cards.back(canvas, x, 8, cards.TALL)
        canvas.text("PASS IT TO", WIDTH // 2, 2, align="centre")
        canvas.text(self._person, WIDTH // 2, 14, HUGE, "centre")
        canvas.text(self._note, WIDTH // 2, 35, align="centre")
        if self._take_over:
            canvas.text(f"↓ IF {self._person} HAS LEFT", WIDTH // 2, 47, SMALL, "centre")
        pages.footer(canvas, f"I AM {self._person}", "HOME" if self._way_out else "")
