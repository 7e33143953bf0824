"""Bots. Each gets a view, never the true position.

A bot is a generator. It yields its best move so far, often enough that a caller can keep its buttons live or
stop it early; its last yield is its answer.
"""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any, TypeAlias

from engine.errors import IllegalMove
from engine.game import Move, Position

Bot: TypeAlias = Callable[[Any, Random], Iterator[Move]]


def choose(bot: Bot, position: Position, rng: Random) -> Move:
    """Let a bot think to the end, on the mover's view of the position."""
    answer = None
    for move in bot(position.view(position.mover), rng):
        answer = move
    if answer is None:
        raise IllegalMove("the bot found no move")
    return answer
