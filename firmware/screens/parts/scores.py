"""A table of scores, and a seating plan."""

from collections.abc import Callable, Sequence

from display import pages
from display.canvas import Canvas
from display.sprite import Sprite
from display.village.scores import Score, draw_all_places, draw_scores, draw_seating
from firmware.screens.base import BACK, HOME, Go, Screen, step
from input.keys import Key

Way = tuple[str, Callable[[], Go]]  # what a key does, in words and in deed

GO_BACK: Way = ("BACK", lambda: BACK)
GO_HOME: Way = ("HOME", lambda: HOME)


class Poster(Screen):
    """Something to look at. A goes on, and B goes back."""

    def __init__(
        self,
        title: str,
        verb: str = "DONE",
        on: Callable[[], Go] = GO_BACK[1],
        back: Way = GO_BACK,
        note: str = "",
    ) -> None:
        self.title, self._verb, self._on, self._note = title, verb, on, note
        self._back_verb, self._back = back

    def press(self, key: Key) -> Go:
        if key is Key.A:
            return self._on()
        return self._back() if key is Key.B else None

    def draw_frame(self, canvas: Canvas, aside: str = "") -> None:
        pages.heading(canvas, self.title, aside)
        pages.footer(canvas, self._verb, self._back_verb, self._note)


class ScoreBoard(Poster):
    """Rows of scores, which Up and Down scroll."""

    name = "scores"
    scores: Sequence[Score] = ()
    aside = ""
    _first = 0

    def of(self, scores: Sequence[Score], aside: str = "") -> "ScoreBoard":
        """Fill the board, and return it."""
        self.scores, self.aside, self._first = scores, aside, 0
        return self

    def press(self, key: Key) -> Go:
        if key in (Key.UP, Key.DOWN):
            self._first = max(min(self._first + step(key), len(self.scores) - pages.LINES), 0)
        return super().press(key)

    def draw(self, canvas: Canvas) -> None:
        self.draw_frame(canvas, self.aside)
        draw_scores(canvas, self.scores, self._first)


class Places(ScoreBoard):
    """A round's result, in which every place shows at once."""

    must_be_read = True

    def draw(self, canvas: Canvas) -> None:
        if len(self.scores) <= pages.LINES:
            super().draw(canvas)
        else:
            self.draw_frame(canvas, self.aside)
            draw_all_places(canvas, self.scores)


class Seating(Poster):
    """Who sits where. The first in ``seated`` opens."""

    name = "seating"

    def __init__(
        self,
        seated: Sequence[tuple[str, Sprite | None]],
        verb: str,
        on: Callable[[], Go],
        back: Way = GO_BACK,
    ) -> None:
        super().__init__(f"SEATS. {seated[0][0]} TO OPEN", verb, on, back)
        self._seated = seated

    def draw(self, canvas: Canvas) -> None:
        self.draw_frame(canvas)
        draw_seating(canvas, self._seated)
