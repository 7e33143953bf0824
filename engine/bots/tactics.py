"""What the search needs to know about a game. Each game fills this in, as ``idiot_tactics.py`` does."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from engine.cards import Bundle, Rank, bundle, size
from engine.game import Move, Position

WIN = 1000  # the worth of first place


class Guide(NamedTuple):
    """A quick opinion of the moves in one view. It picks those that are searched, and has a vote in the result."""

    chance: Callable[[Move], float]  # of winning
    doubt: float  # how far behind the best a move's chance may be, and the move still be searched
    votes: int  # how many playouts the opinion is worth
    budget: int  # for the search that follows


class Tactics(NamedTuple):
    """Each function takes a view or a world of its own game. Budgets count the moves of playouts."""

    worlds: Callable[[Any, Random], Callable[[], Position]]  # each call deals the hidden cards afresh
    options: Callable[[Any], list[Move]]  # the moves worth trying
    own_move: Callable[[Any], Move]  # how the searching seat plays on in a playout
    plain_move: Callable[[Any], Move]  # and how the others do
    worth: Callable[[int, int], int]  # of a place, given the last place; from 0 to WIN
    trust: int  # the wins that the simple choice starts with
    hard_budget: Callable[[Any], int]
    expert_budget: Callable[[Any], int]
    guide: Callable[[Any], Guide | None] = lambda view: None


def fill_hands(world: Position, known: list[Bundle], pool: list[Rank]) -> list[Rank]:
    """Deal from the pool in place of each hand's hidden cards. Returns what is left of the pool."""
    for seat, hand in enumerate(world.hands):
        if missing := size(hand - known[seat]):
            world.hands[seat] = known[seat] + bundle(pool[:missing])
            pool = pool[missing:]
    return pool
