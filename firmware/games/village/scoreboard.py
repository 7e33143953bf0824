"""A table of scores, and a seating plan."""

from collections.abc import Callable, Sequence

from display import pages
from display.canvas import Canvas
from display.font import SMALL
from display.sprite import Sprite
from firmware.games.village.scores import Score, draw_all_places, draw_scores, draw_seating, says_of_scores
from firmware.ui.pages import GO_BACK, Poster, Way
from firmware.ui.screen import Go, step
from firmware.ui.speech import Says, called, joined, plain
from input.keys import Key

IN_TWO_COLUMNS = "  "  # between the headings of two columns of numbers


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

    def says(self) -> Says:
        yield plain(self.title)
        yield "it was a stalemate" if self.aside == "STALEMATE" else ""
        yield from says_of_scores(self.scores, self.aside)

    def draw(self, canvas: Canvas) -> None:
        self.draw_frame(canvas, self.aside)
        if IN_TWO_COLUMNS in self.aside:
            draw_scores(
                canvas, self.scores, self._first, SMALL.width(self.aside.rpartition(IN_TWO_COLUMNS)[2])
            )
        else:
            draw_scores(canvas, self.scores, self._first)


class Places(ScoreBoard):
    """A round's result, in which every place shows at once. It scrolls if leavers have made more than ten."""

    must_be_read = True

    def draw(self, canvas: Canvas) -> None:
        if not pages.LINES < len(self.scores) <= 2 * pages.LINES:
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

    def says(self) -> Says:
        names = [called(name) for name, _ in self._seated]
        return f"the new seats, in the order of play, are {joined(names)}", f"{names[0]} will open"

    def draw(self, canvas: Canvas) -> None:
        self.draw_frame(canvas)
        draw_seating(canvas, self._seated)
