"""The review after a game of Idiot."""

from collections.abc import Callable
from typing import Any

from display import pages
from display.canvas import Canvas
from display.font import LARGE, SMALL
from display.idiot import words
from display.sprite import WIDTH
from engine.cards import spread
from engine.coach.review import Review
from firmware.screens.base import BACK, STILL, Go, Screen, step
from firmware.screens.play.flow import Sitting
from input.keys import ARROWS, Key


class ReviewScreen(Screen):
    """A progress bar, and then one mistake to a page."""

    name = "review"

    def __init__(self, sitting: Sitting[Any], retry: Callable[[int], Go]) -> None:
        self._context, self._retry = sitting.context, retry
        self._review = Review(sitting.match, sitting.holder)
        self._work = self._review.work()
        self._shown = 0
        self._swaps = sum(not sitting.is_news(event) for event in sitting.match.log(None))
        self.due = self._context.now + 1

    def tick(self) -> Go:
        before = self._review.progress
        if next(self._work, None) is None:
            return None
        self.due = self._context.now + 1
        return STILL if self._review.progress == before else None

    def press(self, key: Key) -> Go:
        mistakes = self._review.mistakes
        if self.due is not None and key is not Key.B:
            return None
        if key is Key.B or not mistakes:
            return None if key in ARROWS else BACK
        if key is Key.A:
            return self._retry(mistakes[self._shown].number)
        self._shown = (self._shown + step(key)) % len(mistakes)
        return None

    def draw(self, canvas: Canvas) -> None:
        mistakes = self._review.mistakes
        if self.due is not None:
            pages.heading(canvas, "REVIEW")
            pages.progress(canvas, "GOING OVER YOUR MOVES", self._review.progress)
            pages.footer(canvas)
        elif not mistakes:
            pages.heading(canvas, "REVIEW")
            pages.lines(canvas, LARGE.wrap("NO MOVE OF YOURS WAS CLEARLY A MISTAKE.", WIDTH))
            pages.footer(canvas, "DONE")
        else:
            self._draw_mistake(canvas, len(mistakes))

    def _draw_mistake(self, canvas: Canvas, mistakes: int) -> None:
        number, view, played, better, chance, better_chance = self._review.mistakes[self._shown]
        seat = view.mover
        pages.heading(canvas, f"MOVE {number + 1 - self._swaps}", pages.page_mark(self._shown, mistakes))
        canvas.text(f"PILE {len(view.pile)}, {words.requirement(view)}", 0, 12, SMALL)
        held = words.listed(spread(view.hands[seat] or view.ups[seat])) or "ONLY BLIND CARDS"
        if SMALL.width(held) > WIDTH - 36:
            held = f"{len(spread(view.hands[seat]))} CARDS"
        canvas.text(f"YOU HELD {held}", 0, 19, SMALL)
        canvas.text("TO WIN" if len(view.hands) == 2 else "NOT TO BE THE IDIOT", WIDTH, 28, SMALL, "right")
        for y, label, move, odds in ((36, "YOU", played, chance), (46, "BETTER", better, better_chance)):
            canvas.text(f"{label}: {words.action(view, move)}", 0, y)
            canvas.text(f"{odds:.0%}", WIDTH, y, align="right")
        pages.footer(canvas, "RETRY FROM THERE")
