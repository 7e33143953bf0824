"""What a bot is, and the ones that search. The modules in this package are internal.

A bot is a function of a view and a ``Random``. It never gets the true position. The simplest returns its move.
One that thinks is a generator instead: it yields its best move so far, often enough that a caller can keep its
buttons live or stop it early, and its last yield is its answer.
"""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any, TypeAlias

from engine.errors import IllegalMove, MalformedMove, quote
from engine.game import Move, Position

Bot: TypeAlias = Callable[[Any, Random], Iterator[Move]]
PlainBot: TypeAlias = Callable[[Any, Random], Move]


def choose(bot: Bot | PlainBot, position: Position, rng: Random) -> Move:
    """Let a bot think to the end, on the mover's view of the position."""
    thoughts = bot(position.view(position.mover), rng)
    if isinstance(thoughts, str):
        return thoughts
    if not isinstance(thoughts, Iterator):
        raise MalformedMove(f"a bot returns one move as text, such as '7x2', not {quote(thoughts)}")
    answer = None
    for move in thoughts:
        answer = move
    if answer is None:
        raise IllegalMove("the bot found no move")
    return answer
