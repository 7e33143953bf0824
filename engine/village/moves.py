"""The cards of Village Idiot, and how they and its moves are written."""

import re
from typing import NamedTuple

from engine.cards import HIDDEN, RANKS, Rank
from engine.errors import MalformedMove, quote
from engine.game import Move

FOOL = 15
# The published rules do not give these two numbers. They are assumed.
PEASANT = 2
LABORER = 3
FOLK = (FOOL, PEASANT, LABORER)  # the cards with a power
START = 4  # one of the 4s is the Start card
HIGHEST_FOR_PEASANT = 10
LABORER_NUMBERS = range(2, 11)

WILD = 16  # on the pile, a Laborer is its number plus this
NAMES = {HIDDEN: "?"} | {rank: str(rank) for rank in RANKS}
PILE_NAMES = {rank: str(rank) for rank in RANKS if rank != LABORER}
PILE_NAMES |= {WILD + number: f"{LABORER}={number}" for number in LABORER_NUMBERS}

TAKE = "take"
FORGET = "forget"


class Play(NamedTuple):
    """One way to lay one or two cards. ``number`` is what the next player must beat."""

    move: Move
    cards: tuple[Rank, ...]  # from the hand
    laid: tuple[int, ...]  # as they lie on the pile
    number: int
    clears: bool = False


def _plays_of(rank: Rank) -> list[Play]:
    if rank == LABORER:
        return [
            Play(f"{rank}{times}={number}", (rank,) * copies, (WILD + number,) * copies, number)
            for copies, times in ((1, ""), (2, "x2"))
            for number in LABORER_NUMBERS
        ]
    clears = rank in (PEASANT, FOOL)
    plays = [
        Play(f"{rank}", (rank,), (rank,), rank, clears),
        Play(f"{rank}x2", (rank, rank), (rank, rank), rank, clears),
    ]
    if rank in LABORER_NUMBERS and not clears:
        plays.append(Play(f"{rank}+{LABORER}", (rank, LABORER), (WILD + rank, rank), rank))
    return plays


PLAYS_OF = {rank: _plays_of(rank) for rank in RANKS}
PLAYS = {play.move: play for plays in PLAYS_OF.values() for play in plays}


def card_of(laid: int) -> Rank:
    """The card itself, for what lies on the pile."""
    return LABORER if laid > WILD else laid


def forget_with(rank: Rank) -> Move:
    """The penalty in which the Mayor hands over this card."""
    return f"{FORGET}:{rank}"


def is_penalty(move: Move) -> bool:
    return move.startswith(FORGET)


def parse(move: Move) -> Move:
    """The move as ``legal_moves`` writes it."""
    if move in PLAYS or move == TAKE:
        return move
    text = re.sub(r"x1\b", "", move.strip().lower()) if isinstance(move, str) else ""
    if text in (*PLAYS, TAKE, FORGET, *map(forget_with, RANKS)):
        return text
    raise MalformedMove(
        f"{quote(move)} is not a move; write 7, 7x2, 7+3, 3=9, 3x2=9, take, forget or forget:9"
    )
