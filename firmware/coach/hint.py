"""A hint, shown over the table with the cursor on the move."""

from collections.abc import Container
from typing import Any, Protocol

from display import pages
from display.canvas import Canvas
from engine.game import Move, Position
from firmware.coach.advice import Advice, advice_from
from firmware.coach.appraisal import Appraisal
from firmware.coach.review import levels_against
from firmware.coach.words import in_words, move_name
from firmware.table import overlays
from firmware.table.pass_and_play import Sitting
from firmware.ui.screen import BACK, STILL, Close, Go, Screen
from input.keys import Key


class Coached(Protocol):
    """A table, or the swap."""

    sitting: Sitting[Any]
    strip: int

    @property
    def holds(self) -> Container[Key]: ...
    def hold(self, key: Key) -> Go: ...
    def draw(self, canvas: Canvas) -> None: ...
    def show_move(self, move: Move) -> None: ...
    def attempt(self, move: Move) -> Go: ...


def ask_for_hint(table: Coached) -> Go:
    return table.sitting.host.hint(lambda: TableHint(table))


class TableHint(Screen):
    """Thinks a slice at a time. A makes the move, and any other key leaves the cursor on it."""

    name = "hint"

    def __init__(self, table: Coached) -> None:
        self._table, self._sitting = table, table.sitting
        self._view: Position = self._sitting.match.view(self._sitting.holder)
        self._appraisal = Appraisal(self._view, self._sitting.match.rng_for("hint"))
        self._work = self._appraisal.work()
        self._advice: Advice | None = None
        self.due = self._sitting.context.now + 1

    @property
    def asking(self) -> object:
        return self._advice

    @property
    def holds(self) -> Container[Key]:
        return self._table.holds

    def hold(self, key: Key) -> Go:
        return self._table.hold(key)

    def position(self) -> Position:
        return self._view

    def tick(self) -> Go:
        if next(self._work, None):
            self.due = self._sitting.context.now + 1
            return STILL
        self._advice = advice_from(self._appraisal, levels_against(self._sitting.match, self._view))
        self._table.show_move(self._advice.move)
        self._sitting.saved.note_a_hint()
        return None

    def press(self, key: Key) -> Go:
        if key is not Key.A:
            return BACK
        if not self._advice:
            return STILL
        go = self._table.attempt(self._advice.move)
        return Close(self, go)

    def draw(self, canvas: Canvas) -> None:
        self._table.draw(canvas)
        overlays.clear_footer(canvas)
        if not (advice := self._advice):
            overlays.draw_reason(canvas, "LET ME THINK...", self._table.strip)
            pages.footer(canvas)
            return
        view = self._view
        reason = in_words(view, advice.move, advice.other, advice.reason, self._sitting.names)
        overlays.draw_reason(canvas, reason, self._table.strip)
        pages.footer(canvas, move_name(view, advice.move), b="")
        overlays.draw_chance(canvas, advice.chance, len(view.hands))
