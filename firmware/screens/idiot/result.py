"""The end of a game of Idiot."""

from collections.abc import Callable
from typing import Any

from display import art, pages
from display.canvas import Canvas
from display.faces import PORTRAITS
from display.font import LARGE
from display.seats import ordinal
from engine.idiot.position import Idiot
from firmware.screens.base import HOME, Go, Screen, from_home, instead
from firmware.screens.coach.review import ReviewScreen
from firmware.screens.parts.working import after
from firmware.screens.play.flow import Sitting
from input.keys import Key


class Result(Screen):
    """The finishing order, with a rematch and the review."""

    name = "result"

    def __init__(self, sitting: Sitting[Any], rematch: Callable[[], Screen]) -> None:
        self._sitting, self._rematch = sitting, rematch
        self._alone = len(sitting.match.people) == 1
        self._view: Idiot = sitting.match.view(sitting.holder if self._alone else None)

    def position(self) -> Idiot:
        return self._view

    def press(self, key: Key) -> Go:
        if key is Key.DOWN and self._alone:
            return after(
                self._sitting.context, "GOING OVER THE GAME", self._sitting.match.recall(), self._review
            )
        if key is Key.A:
            return instead(self._rematch())
        return HOME if key is Key.B else None

    def _review(self) -> Screen:
        return ReviewScreen(self._sitting, lambda moves: from_home(self._sitting.retry(moves)))

    def draw(self, canvas: Canvas) -> None:
        out, names = self._view.out, self._sitting.names
        place = out.index(self._sitting.holder)
        if not self._alone:
            title, place = f"{names[out[0]]} WINS!", 0
        elif place == 0:
            title = "YOU WIN!"
        elif place == len(out) - 1:
            title = "YOU ARE THE IDIOT!"
        else:
            title = f"YOU CAME {ordinal(place)}"
        pages.heading(canvas, title, "STALEMATE" if self._view.stalemate else "")
        picture = art.JESTER if place else art.CROWN
        canvas.draw(picture, 19 - picture.width // 2, 32 - picture.height // 2)
        for rank, seat in enumerate(out):
            y = 36 - 11 * len(out) // 2 + 11 * rank
            canvas.text("IDIOT" if rank == len(out) - 1 else ordinal(rank), 46, y)
            canvas.text(LARGE.fit(names[seat], 36), 76, y)
            if level := self._sitting.match.players[seat].level:
                staggered = len(out) > 2 and rank % 2  # or their faces would touch
                canvas.draw(PORTRAITS[level], 112 if staggered else 100, y - 3)
        pages.footer(canvas, "REMATCH", "HOME", "↓ REVIEW" if self._alone else "")
