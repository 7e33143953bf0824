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
LARGEST_GROUP = 2 * SUITS
# GROUPS[7][2] is "7x2".
GROUPS = [
    [NAMES.get(rank, "") + (f"x{count}" if count > 1 else "") for count in range(LARGEST_GROUP + 1)]
    for rank in range(JOKER + 1)
]
CARDS_OF = {GROUPS[rank][count]: (rank,) * count for rank in RANKS for count in range(1, LARGEST_GROUP + 1)}


class Action(NamedTuple):
    """A move, taken apart."""

    move: Move  # as ``legal_moves`` writes it
    kind: Literal["play", "take", "stock", "flip", "up"]
    cards: tuple[Rank, ...] = ()
    place: int = 0  # of a face-down card, from 0

    @property
    def jumper(self) -> int | None:
        """The seat that plays out of turn, if this is a jump."""
        return int(self.move[1]) if self.move[0] == "@" else None


def flip(place: int) -> Move:
    """The move that turns the face-down card at this place, counted from 0."""
    return f"flip{place + 1}"


def take_with(rank: Rank) -> Move:
    """The move that takes the pile and this face-up card."""
    return f"take:{NAMES[rank]}"


def jump(seat: int, group: Move) -> Move:
    """The move by which this seat plays a group out of turn."""
    return f"@{seat}:{group}"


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
    if found := re.fullmatch(f"{rank}(?:X([1-{LARGEST_GROUP}]))?", text):
        played, count = RANK_NAMED[found[1]], int(found[2] or 1)
        return Action(GROUPS[played][count], "play", (played,) * count)
    if found := re.fullmatch(f"TAKE:{rank}", text):
        return Action(take_with(RANK_NAMED[found[1]]), "take", (RANK_NAMED[found[1]],))
    if found := re.fullmatch("FLIP([1-9][0-9]?)", text):
        return Action(flip(int(found[1]) - 1), "flip", place=int(found[1]) - 1)
    if found := re.fullmatch(f"@([0-9]):({rank}(X[1-{LARGEST_GROUP}])?)", text):
        seat, play = int(found[1]), parse(found[2])
        return play._replace(move=jump(seat, play.move))
    if re.fullmatch(f"UP: *{rank}( *, *{rank}){{2,4}}", text):
        cards = tuple(RANK_NAMED[name.strip()] for name in text.removeprefix("UP:").split(","))
        return Action(face_up(cards), "up", cards)
    raise MalformedMove(f"{quote(move)} is not a move; write 7, 7x2, take, stock, flip1 or up:2,10,A")
