"""A table of scores, and a seating plan."""

from collections.abc import Callable, Sequence

from display import pages
from display.canvas import Canvas
from display.village.scores import Score, draw_scores, draw_seating
from firmware.screens.base import BACK, Go, Screen, step
from input.keys import Key


class Board(Screen):
    """Something to look at. A goes on, and B goes back."""

    def __init__(
        self, title: str, verb: str = "", on: Callable[[], Go] = lambda: BACK, back: Go = BACK
    ) -> None:
        self.title, self._verb, self._on, self._back = title, verb, on, back

    def press(self, key: Key) -> Go:
        return self._on() if key is Key.A else self._back if key is Key.B else None

    def draw_frame(self, canvas: Canvas, aside: str = "") -> None:
        pages.heading(canvas, self.title, aside)
        pages.footer(canvas, self._verb or "DONE", "BACK" if self._back == BACK else "HOME")


class ScoreBoard(Board):
    name = "scores"
    scores: Sequence[Score] = ()
    aside = ""
    _first = 0

    def of(self, scores: Sequence[Score], aside: str = "") -> "ScoreBoard":
        self.scores, self.aside = scores, aside
        return self

    def press(self, key: Key) -> Go:
        if key in (Key.UP, Key.DOWN):
            self._first = max(min(self._first + step(key), len(self.scores) - pages.LINES), 0)
        return super().press(key)

    def draw(self, canvas: Canvas) -> None:
        self.draw_frame(canvas, self.aside)
        draw_scores(canvas, self.scores, self._first)


class Seating(Board):
    name = "seating"

    def __init__(self, names: Sequence[str], verb: str, on: Callable[[], Go]) -> None:
        super().__init__(f"NEW SEATS: {names[0]} OPENS", verb, on)
        self._names = names

    def draw(self, canvas: Canvas) -> None:
        self.draw_frame(canvas)
        draw_seating(canvas, self._names)
