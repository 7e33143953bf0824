"""What the results of all games share."""

from display import pages
from display.canvas import Canvas
from display.font import LARGE
from display.sprite import WIDTH
from firmware.table.surroundings import Surroundings
from firmware.ui.context import Clock
from firmware.ui.menu import Item, with_a_way_home
from firmware.ui.screen import STILL, Go, Screen
from firmware.ui.speech import Says, sentences
from input.keys import Key

LOOK_AGAIN = 250  # ms, while the coach is still going over the game


class Ending(Screen):
    """A goes on, and B opens a list. For a lone player, the last two lines are the coach's."""

    name = "result"
    must_be_read = True
    verb = "REMATCH"
    fact = ""  # for when the coach has no tip
    flawless = "NO CLEAR MISTAKE."

    def __init__(self, clock: Clock, coach: Surroundings | None) -> None:
        """``coach`` is None where several people have played."""
        self._clock, self._coach = clock, coach
        self._takeaway: str | None = None

    def go_on(self) -> Go:
        raise NotImplementedError

    def rows(self) -> list[Item]:
        raise NotImplementedError

    def show(self) -> Go:
        self.tick()
        return None

    def tick(self) -> Go:
        if self._coach and self._takeaway is None:
            self._takeaway = self._coach.takeaway()
            self.due = self._clock.now + LOOK_AGAIN if self._takeaway is None else None
        return STILL if self._takeaway is None else None

    def press(self, key: Key) -> Go:
        if key is Key.B:
            review = [Item("REVIEW MY MOVES", self._coach.review, "REVIEW")] if self._coach else []
            return with_a_way_home([*review, *self.rows()])
        return self.go_on() if key is Key.A else STILL

    @property
    def _last_lines(self) -> str:
        return self.fact if self._takeaway is None else self._takeaway or f"{self.flawless}\n{self.fact}"

    def says(self) -> Says:
        return sentences(self._last_lines)

    def draw(self, canvas: Canvas) -> None:
        for number, line in enumerate(LARGE.wrap(self._last_lines, WIDTH)[:2]):
            canvas.text(line, 0, 40 + 8 * number)
        pages.footer(canvas, self.verb, "MENU")
