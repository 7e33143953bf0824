"""The review after a deal: a graph of the player's chance, and a walk through their moves on the table."""

from itertools import pairwise
from typing import Any

from display import pages
from display.canvas import Canvas
from display.font import SMALL
from display.sprite import WIDTH
from engine.game import Position
from firmware.coach.practice import practise
from firmware.coach.review import Note, Review
from firmware.coach.words import in_words, short_move_name
from firmware.table import overlays
from firmware.table.pass_and_play import Sitting
from firmware.ui.screen import BACK, STILL, Go, Screen, step
from input.keys import Key


class ReviewScreen(Screen):
    """The graph. Whatever the review has still to do is done here, and the line grows as it goes."""

    name = "review"

    def __init__(self, sitting: Sitting[Any]) -> None:
        self.sitting = sitting
        self.review: Review = sitting.saved.review
        self.cursor: int | None = None  # among the notes
        self._work = sitting.saved.review_work()

    def show(self) -> Go:
        self.due = self.sitting.context.now + 1 if self.review.progress < 1 else None
        return None

    def tick(self) -> Go:
        notes = len(self.review.notes)
        if next(self._work, None) is None:
            return None
        self.due = self.sitting.context.now + 1
        return STILL if len(self.review.notes) == notes else None

    @property
    def _mistakes(self) -> list[int]:
        """A better move that is passed over several turns running is one mistake."""
        better = [note.better for note in self.review.notes]
        return [
            place for place, (before, move) in enumerate(pairwise(["", *better])) if move and move != before
        ]

    def press(self, key: Key) -> Go:
        notes, mistakes = self.review.notes, self._mistakes
        if key is Key.B or (key is Key.A and not mistakes and self.due is None):
            return BACK
        if key is Key.A and mistakes:
            later = (place for place in mistakes if self.cursor is None or place > self.cursor)
            return Walk(self, next(later, mistakes[0]))
        if key in (Key.LEFT, Key.RIGHT) and notes:
            if self.cursor is None:
                return Walk(self, 0 if key is Key.RIGHT else len(notes) - 1)
            return Walk(self, (self.cursor + step(key)) % len(notes))
        return STILL

    def draw(self, canvas: Canvas) -> None:
        view, mistakes = self.sitting.match.view(None), self._mistakes
        chances = [note.chance for note in self.review.notes]
        if self.review.progress < 1:
            aside = "THINKING..."
        else:
            aside = {0: "NO MISTAKE", 1: "1 MISTAKE"}.get(len(mistakes), f"{len(mistakes)} MISTAKES")
            chances.append(float(view.out[-1] != self.sitting.holder))
        pages.heading(canvas, "CHANCE TO WIN" if len(view.hands) == 2 else "NOT TO BE LAST", aside)
        verb = "" if self.due else "DONE"
        if mistakes:
            verb = "SEE IT" if len(mistakes) == 1 else "SEE THEM"
        overlays.draw_graph(canvas, chances, mistakes, self.cursor)
        pages.footer(canvas, verb, note="←→ EACH MOVE")


class Walk(Screen):
    """One of the player's moves, on the table as it stood. At a mistake the cursor is on the better move."""

    name = "walk"

    def __init__(self, graph: ReviewScreen, place: int) -> None:
        self._graph, self._review = graph, graph.review
        self._go_to(place)

    def _go_to(self, place: int) -> None:
        self._graph.cursor, self._note = place, self._review.notes[place]
        self._table = self._graph.sitting.copy_at(self._note.number).table()
        self._explaining = bool(self._note.better)
        self._table.show_move(self._note.better or self._note.played)

    def position(self) -> Position:
        view: Position = self._table.view
        return view

    def press(self, key: Key) -> Go:
        if key is Key.A:
            return practise(self._graph.sitting, self._note.number)
        if key is Key.B:
            return BACK
        if key in (Key.LEFT, Key.RIGHT):
            self._go_to((self._review.notes.index(self._note) + step(key)) % len(self._review.notes))
        elif self._note.better:
            self._explaining = not self._explaining
            self._table.show_move(self._note.better if self._explaining else self._note.played)
        return None

    def draw(self, canvas: Canvas) -> None:
        note, view, table = self._note, self._table.view, self._table
        table.has_side_facts = self._explaining
        table.draw_table(canvas)
        overlays.clear_footer(canvas)
        played = short_move_name(view, note.played)
        place = f"{self._review.notes.index(note) + 1}/{len(self._review.notes)}"
        if self._explaining:
            reason = self._review.reason(note)
            overlays.draw_reason(
                canvas, in_words(view, note.better, note.played, reason, table.sitting.names), table.strip
            )
            better = short_move_name(view, note.better)
            rows = [(f"YOU: {played}", note.chance), (f"BEST: {better}", note.better_chance)]
            overlays.draw_beside_the_pile(
                canvas, *table.side_facts_at, [(text, overlays.percent(n)) for text, n in rows]
            )
            said = "↓ YOUR MOVE"
        else:
            said = _my_move(played, note, room=WIDTH - 42 - SMALL.width(place))
        pages.footer(canvas, "RETRY", b="")
        canvas.text(place, WIDTH, pages.FOOT + 1, SMALL, "right")
        canvas.text(said, 39, pages.FOOT + 1, SMALL)


def _my_move(played: str, note: Note, room: int) -> str:
    """Words give way if they must, but never the chance."""
    arrow, chance = "↓ " if note.better else "", f" ({overlays.percent(note.chance)})"
    if SMALL.width(whole := f"{arrow}YOU: {played}{chance}") <= room:
        return whole
    return arrow + overlays.whole_words(played, room - SMALL.width(arrow + chance) - 1) + chance
