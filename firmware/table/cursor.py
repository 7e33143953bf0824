"""The cursor among a player's moves."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.game import Move
from firmware.ui.screen import step
from input.keys import Key


class Stop(NamedTuple):
    """A place for the cursor, and its moves from the smallest group to the largest."""

    place: int | str
    moves: Sequence[Move]
    usual: int = 0  # the group that the cursor lands on


class Cursor:
    """Left and Right go from stop to stop, and Up and Down through a stop's moves."""

    def __init__(self, stops: Sequence[Stop]) -> None:
        self.stops = list(stops)
        self.index = self.group = 0

    @property
    def stop(self) -> Stop:
        return self.stops[self.index]

    @property
    def move(self) -> Move:
        """What A would play."""
        return self.stop.moves[self.group]

    def offers(self, move: Move) -> bool:
        return any(move in stop.moves for stop in self.stops)

    def point_at(self, move: Move) -> None:
        """A move that has no stop gets one."""
        if not self.offers(move):
            self.stops.append(Stop(move, [move]))
        self.index = next(index for index, stop in enumerate(self.stops) if move in stop.moves)
        self.group = self.stop.moves.index(move)

    def press(self, arrow: Key) -> None:
        if arrow in (Key.LEFT, Key.RIGHT):
            self.index = (self.index + step(arrow)) % len(self.stops)
            self.group = self.stop.usual
        else:
            self.group = min(max(self.group - step(arrow), 0), len(self.stop.moves) - 1)
