"""The running tally of a game and its rematches."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from engine.game import Json
from firmware.storage.shapes import many, one


class Tally(NamedTuple):
    """By seat, since the seats stay as they are."""

    won: tuple[int, ...]
    idiot: tuple[int, ...]
    dealer: int  # of the game on the table

    @classmethod
    def fresh(cls, seats: int, dealer: int = -1) -> Self:
        return cls((0,) * seats, (0,) * seats, dealer % seats)

    @property
    def games(self) -> int:
        return sum(self.won)

    def after(self, out: Sequence[int]) -> "Tally":
        """With one more game, which ended in this order. The deal moves on."""
        won = tuple(wins + (seat == out[0]) for seat, wins in enumerate(self.won))
        idiot = tuple(times + (seat == out[-1]) for seat, times in enumerate(self.idiot))
        return Tally(won, idiot, (self.dealer + 1) % len(out))

    @classmethod
    def from_json(cls, data: Json, seats: int) -> Self:
        tally = cls(tuple(many(int, data["won"])), tuple(many(int, data["idiot"])), one(int, data["dealer"]))
        if not len(tally.won) == len(tally.idiot) == seats:
            raise ValueError("the tally is of another table")
        return tally
