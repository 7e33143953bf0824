"""Choosing the number that a Laborer stands for."""

from collections.abc import Container

from display import pages
from display.canvas import Canvas
from engine.game import Position
from engine.village.moves import PLAYS
from firmware.games.village.drawing import draw_numbers
from firmware.games.village.village_table import VillageTable
from firmware.table.surroundings import Choosing
from firmware.ui.screen import BACK, Go, Screen, step
from firmware.ui.speech import Says
from input.keys import Key


class NumberPicker(Screen):
    """Lies over the table's hand. A gesture can still be made here."""

    name = "table"

    def __init__(self, beneath: Choosing, table: VillageTable) -> None:
        self._beneath, self._table, self._moves = beneath, table, table.alike(table.move)
        self._cursor = self._moves.index(table.move)

    @property
    def holds(self) -> Container[Key]:
        return self._beneath.holds

    def hold(self, key: Key) -> Go:
        return self._beneath.hold(key)

    def position(self) -> Position | None:
        return self._table.view.position

    def press(self, key: Key) -> Go:
        if key is Key.A:
            self._beneath.attempt(self._moves[self._cursor])
        if key in (Key.A, Key.B):
            return BACK
        higher = step(key) if key in (Key.LEFT, Key.RIGHT) else -step(key)
        self._cursor = (self._cursor + higher) % len(self._moves)
        return None

    def says(self) -> Says:
        return ["the arrows choose the number that the Laborer stands for"]

    def draw(self, canvas: Canvas) -> None:
        numbers = [PLAYS[move].number for move in self._moves]
        self._beneath.draw(canvas)
        draw_numbers(canvas, numbers, self._cursor)
        pages.footer(canvas, f"PLAY AS {numbers[self._cursor]}")


def ask_for_a_number(beneath: Choosing, table: VillageTable) -> Screen | None:
    """If the cards under the cursor may stand for more than one."""
    return NumberPicker(beneath, table) if len(table.alike(table.move)) > 1 else None
