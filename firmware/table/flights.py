"""Cards on the move. They are drawn over a table that is already up to date, so no press has to wait for them."""

from collections.abc import Iterable
from typing import NamedTuple

from display.canvas import Canvas
from display.sprite import Sprite
from firmware.ui.context import Clock

FRAME = 60  # ms
FRAMES = 4

Point = tuple[int, int]
Box = tuple[int, int, int, int]


class Play(NamedTuple):
    """A card on its way to the pile, and a picture of the pile as it was before."""

    card: Sprite
    start: Point
    end: Point
    pile: Sprite
    pile_at: Point


class Flights:
    """It is true while a card is in the air. Call ``advance`` when it is ``due``."""

    def __init__(self, clock: Clock) -> None:
        self._clock, self._frame = clock, 0
        self._play: Play | None = None
        self._dealt_from: Point | None = None
        self.due: int | None = None

    def __bool__(self) -> bool:
        return self.due is not None

    def start(self, play: Play | None = None, dealt_from: Point | None = None) -> None:
        self._play, self._dealt_from = play, dealt_from
        self._frame, self.due = 1, self._clock.now + FRAME

    def stop(self) -> None:
        self.due = None

    def advance(self) -> bool:
        """True if the cards have moved."""
        if self.due is None or self._clock.now < self.due:
            return False
        self._frame += 1
        self.due = self._clock.now + FRAME if self._frame <= FRAMES else None
        return True

    def draw(self, canvas: Canvas, dealt: Iterable[Box]) -> None:
        """``dealt`` are the places on the frame of any cards that are still to arrive there."""
        moving = []
        if start := self._dealt_from:
            moving = [(canvas.cut(*box), start, box[:2]) for box in dealt]
        if play := self._play:
            canvas.paste(play.pile, *play.pile_at)
            moving.append((play.card, play.start, play.end))
        for picture, start, end in moving:
            x, y = (a + (b - a) * self._frame // (FRAMES + 1) for a, b in zip(start, end, strict=True))
            canvas.paste(picture, x, y)
