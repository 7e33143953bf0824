"""The review after a deal: a graph of the player's chance, and a walk through their moves on the table."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any

from display import pages
from display.canvas import Canvas
from display.font import SMALL
from display.sprite import WIDTH
from engine.game import Move, Position
from engine.idiot.moves import parse
from engine.idiot.position import Idiot
from engine.village.moves import PLAYS
from firmware.coach import pictures
from firmware.coach.review import Review
from firmware.coach.words import in_words, move_aloud, short_move_name
from firmware.games.kinds import kind_of
from firmware.games.village import words as village_words
from firmware.table import overlays
from firmware.table.live_game import LiveGame
from firmware.table.seat import Seat
from firmware.table.table import Table
from firmware.ui.context import Context
from firmware.ui.screen import BACK, STILL, Go, Screen, step
from firmware.ui.speech import Says, joined, sentences, some
from input.keys import Key


class ReviewScreen(Screen):
    """The graph. Whatever the review has still to do is done here, and the line grows as it goes."""

    name = "review"

    def __init__(
        self,
        context: Context,
        copy_at: Callable[[int], LiveGame[Any]],
        review: Review,
        work: Iterator[object],
        practise: Callable[[int], Screen],
    ) -> None:
        """``copy_at`` and ``practise`` are given a number of moves."""
        self._context, self._copy_at, self._work = context, copy_at, work
        self.review, self.practise = review, practise
        self.cursor: int | None = None  # among the notes

    def table_at(self, moves: int) -> Table[Any]:
        then = self._copy_at(moves)
        return kind_of(then.game).table(self._context, Seat(then, self.review.seat, self._context.clock))

    def show(self) -> Go:
        self.due = self._context.now + 1 if self.review.progress < 1 else None
        return None

    def tick(self) -> Go:
        notes = len(self.review.notes)
        if next(self._work, None) is None:
            return None
        self.due = self._context.now + 1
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

    def says(self) -> Says:
        if self.review.progress < 1:
            return ["the coach is going over your moves"]
        mistakes = [str(place + 1) for place in self._mistakes]
        return (
            f"the coach has gone over your {some(len(self.review.notes), 'move')}",
            f"it would have played otherwise at move {joined(mistakes)}"
            if mistakes
            else "you made no mistake",
            "Left and Right go through each move",
        )

    def draw(self, canvas: Canvas) -> None:
        view, mistakes = self.review.match.view(None), self._mistakes
        chances = [note.chance for note in self.review.notes]
        if self.review.progress < 1:
            aside = "THINKING..."
        else:
            aside = {0: "NO MISTAKE", 1: "1 MISTAKE"}.get(len(mistakes), f"{len(mistakes)} MISTAKES")
            chances.append(float(view.out[-1] != self.review.seat))
        pages.heading(canvas, "CHANCE TO WIN" if len(view.hands) == 2 else "NOT TO BE LAST", aside)
        verb = "" if self.due else "DONE"
        if mistakes:
            verb = "SEE IT" if len(mistakes) == 1 else "SEE THEM"
        pictures.draw_graph(canvas, chances, mistakes, self.cursor)
        pages.footer(canvas, verb, note="←→ EACH MOVE")


class Walk(Screen):
    """One of the player's moves, on the table as it stood. At a mistake the cursor is on the better move."""

    name = "walk"

    def __init__(self, graph: ReviewScreen, place: int) -> None:
        self._graph, self._review = graph, graph.review
        self._go_to(place)

    def _go_to(self, place: int) -> None:
        self._graph.cursor = self._place = place
        self._note = self._review.notes[place]
        self._table = self._graph.table_at(self._note.number)
        self._explaining = bool(self._note.better)
        self._table.show_move(self._note.better or self._note.played)

    def position(self) -> Position:
        view: Position = self._table.view.position
        return view

    def press(self, key: Key) -> Go:
        if key is Key.A:
            return self._graph.practise(self._note.number)
        if key is Key.B:
            return BACK
        if key in (Key.LEFT, Key.RIGHT):
            self._go_to((self._place + step(key)) % len(self._review.notes))
        elif self._note.better:
            self._explaining = not self._explaining
            self._table.show_move(self._note.better if self._explaining else self._note.played)
        return None

    def _reason(self) -> str:
        note = self._note
        return in_words(
            self.position(), note.better, note.played, self._review.reason(note), self._table.view.names
        )

    def says(self) -> Says:
        note, position = self._note, self.position()
        yield f"this is your move {self._place + 1} of {len(self._review.notes)}"
        yield from self._table.says_in_public()
        yield from self._table.says_of_my_cards()
        yield f"you chose to {move_aloud(position, note.played)}"
        yield pictures.says_of_a_chance(note.chance, len(position.hands))
        if note.better:
            yield f"to {move_aloud(position, note.better)} would make it {pictures.percent(note.better_chance)}"
            yield from sentences(self._reason())

    def draw(self, canvas: Canvas) -> None:
        note, table, position = self._note, self._table, self.position()
        table.draw(canvas)
        table.draw_notes(canvas)
        overlays.clear_footer(canvas)
        played, place = _names_of(position, note.played), f"{self._place + 1}/{len(self._review.notes)}"
        if self._explaining:
            overlays.draw_reason(canvas, self._reason(), table.strip)
            mine = [*(f"YOU: {name}" for name in played), "YOU:"]
            best = [*(f"BEST: {name}" for name in _names_of(position, note.better)), "BEST:"]
            pictures.draw_beside_the_pile(
                canvas, *table.side_facts_at, [(mine, note.chance), (best, note.better_chance)]
            )
            said = "↓ YOUR MOVE"
        else:  # words give way if they must, but never the chance
            arrow, chance = "↓ " if note.better else "", pictures.percent(note.chance)
            lines = [f"{arrow}{name} ({chance})" for name in (f"YOU: {played[0]}", *played)]
            said = pictures.longest_that_fits(lines, WIDTH - 42 - SMALL.width(place))
        pages.footer(canvas, "RETRY", b="")
        canvas.text(place, WIDTH, pages.FOOT + 1, SMALL, "right")
        canvas.text(said, 39, pages.FOOT + 1, SMALL)


def _names_of(position: Position, move: Move) -> list[str]:
    """From the longest to the shortest. A count never loses its noun, or it would read as a rank."""
    name = short_move_name(position, move)
    if isinstance(position, Idiot):
        _, kind, cards, _ = parse(move)
        shorter = {"take": ["TAKE PILE", "TAKE"] if cards else ["TAKE"], "flip": ["FLIP"]}
        return [name, *shorter.get(kind, [])]
    play = PLAYS.get(move)
    folk = play and village_words.FOLK.get(play.cards[0])
    return [name, folk + village_words.pair_mark(play)] if play and folk else [name]
