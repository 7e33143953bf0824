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
from firmware.screens.play.flow import Sitting
from input.keys import Key


class Result(Screen):
    name = "result"

    def __init__(self, sitting: Sitting[Any], rematch: Callable[[], Screen]) -> None:
        self._sitting, self._rematch = sitting, rematch
        self._alone = len(sitting.match.people) == 1
        self._view: Idiot = sitting.match.view(sitting.holder if self._alone else None)

    def position(self) -> Idiot:
        return self._view

    def press(self, key: Key) -> Go:
        if key is Key.DOWN and self._alone:
            return ReviewScreen(self._sitting, lambda moves: from_home(self._sitting.retry(moves)))
        return instead(self._rematch()) if key is Key.A else HOME if key is Key.B else None

    def draw(self, canvas: Canvas) -> None:
        out, names = self._view.out, self._sitting.names
        place = out.index(self._sitting.holder)
        last = place == len(out) - 1
        title = "YOU ARE THE IDIOT!" if last else f"YOU CAME {ordinal(place)}" if place else "YOU WIN!"
        if not self._alone:
            title, place = f"{names[out[0]]} WINS!", 0
        pages.heading(canvas, title, "STALEMATE" if self._view.stalemate else "")
        picture = art.JESTER if place else art.CROWN
        canvas.draw(picture, 19 - picture.width // 2, 32 - picture.height // 2)
        for rank, seat in enumerate(out):
            y = 36 - 11 * len(out) // 2 + 11 * rank
            canvas.text("IDIOT" if rank == len(out) - 1 else ordinal(rank), 46, y)
            canvas.text(LARGE.fit(names[seat], 36), 76, y)
            if level := self._sitting.match.players[seat].level:
                canvas.draw(PORTRAITS[level], 100 + 12 * (rank % 2) * (len(out) > 2), y - 3)
        pages.footer(canvas, "REMATCH", "HOME", "↓ REVIEW" * self._alone)
