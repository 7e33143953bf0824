"""How Idiot's cards and moves are written."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from engine.cards import HIDDEN, JOKER, RANKS, SUITS, Rank
from engine.errors import MalformedMove, quote
from engine.game import Move

NAMES = {HIDDEN: "?"} | dict(zip(RANKS, [*map(str, range(2, 11)), *"JQKAX"], strict=True))
RANK_NAMED = {NAMES[rank]: rank for rank in RANKS}

TAKE = "take"
GAMBLE = "stock"
# GROUPS[7][2] is "7x2".
GROUPS = [
    [NAMES.get(rank, "") + (f"x{count}" if count > 1 else "") for count in range(SUITS + 1)]
    for rank in range(JOKER + 1)
]
CARDS_OF = {GROUPS[rank][count]: (rank,) * count for rank in RANKS for count in range(1, SUITS + 1)}


class Action(NamedTuple):
    """A move, taken apart."""

    move: Move  # as ``legal_moves`` writes it
    kind: Literal["play", "take", "stock", "flip", "up"]
    cards: tuple[Rank, ...] = ()
    place: int = 0  # of a face-down card, from 0


def flip(place: int) -> Move:
    """The move that turns the face-down card at this place, counted from 0."""
    return f"flip{place + 1}"


def take_with(rank: Rank) -> Move:
    """The move that takes the pile and this face-up card."""
    return f"take:{NAMES[rank]}"


def face_up(cards: Iterable[Rank]) -> Move:
    """The move in the swap that lays these cards face up."""
    return "up:" + ",".join(NAMES[rank] for rank in sorted(cards))


@lru_cache(maxsize=1024)
def parse(move: Move) -> Action:
    """Take a move apart. Raises ``MalformedMove``."""
    text = move.strip().upper() if isinstance(move, str) else ""
    rank = f"({'|'.join(RANK_NAMED)})"
    if text == "TAKE":
        return Action(TAKE, "take")
    if text == "STOCK":
        return Action(GAMBLE, "stock")
    if found := re.fullmatch(f"{rank}(?:X([1-4]))?", text):
        played, count = RANK_NAMED[found[1]], int(found[2] or 1)
        return Action(GROUPS[played][count], "play", (played,) * count)
    if found := re.fullmatch(f"TAKE:{rank}", text):
        return Action(take_with(RANK_NAMED[found[1]]), "take", (RANK_NAMED[found[1]],))
    if found := re.fullmatch("FLIP([1-9][0-9]?)", text):
        return Action(flip(int(found[1]) - 1), "flip", place=int(found[1]) - 1)
    if found := re.fullmatch(f"UP: *{rank} *, *{rank} *, *{rank}", text):
        cards = tuple(RANK_NAMED[name] for name in found.groups())
        return Action(face_up(cards), "up", cards)
    raise MalformedMove(f"{quote(move)} is not a move; write 7, 7x2, take, stock, flip1 or up:2,10,A")
