"""Choosing the number that a Laborer stands for."""

from collections.abc import Callable, Container, Sequence

from display import pages
from display.canvas import Canvas
from engine.game import Move, Position
from engine.village.moves import PLAYS
from firmware.games.village.drawing import draw_numbers
from firmware.ui.screen import BACK, Go, Screen, step
from input.keys import Key


class NumberPicker(Screen):
    """Lies over the table's hand. A gesture can still be made here."""

    name = "table"

    def __init__(
        self, table: Screen, moves: Sequence[Move], first: Move, play: Callable[[Move], object]
    ) -> None:
        self._table, self._moves, self._play = table, moves, play
        self._cursor = moves.index(first)

    @property
    def holds(self) -> Container[Key]:
        return self._table.holds

    def hold(self, key: Key) -> Go:
        return self._table.hold(key)

    def position(self) -> Position | None:
        return self._table.position()

    def press(self, key: Key) -> Go:
        if key is Key.A:
            self._play(self._moves[self._cursor])
        if key in (Key.A, Key.B):
            return BACK
        higher = step(key) if key in (Key.LEFT, Key.RIGHT) else -step(key)
        self._cursor = (self._cursor + higher) % len(self._moves)
        return None

    def draw(self, canvas: Canvas) -> None:
        numbers = [PLAYS[move].number for move in self._moves]
        self._table.draw(canvas)
        draw_numbers(canvas, numbers, self._cursor)
        pages.footer(canvas, f"PLAY AS {numbers[self._cursor]}")
