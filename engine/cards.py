"""Ranks, and bundles of cards whose order means nothing.

A bundle is one integer: its size in the lowest byte, then four bits for the count of each rank. So bundles
add and subtract like numbers, and ``bundle & mask(ranks)`` keeps only the counts of those ranks.

>>> hand = bundle([7, 7, ACE])
>>> size(hand), count(hand, 7), spread(hand - bundle([7]))
(3, 2, [7, 14])
"""

from collections.abc import Iterable
from typing import TypeAlias

Rank: TypeAlias = int
Bundle: TypeAlias = int

HIDDEN = 0
ACE = 14  # the jack, queen and king are 11 to 13
JOKER = 15
RANKS = range(2, JOKER + 1)
SUITS = 4

SIZE = 0xFF  # the mask of a bundle's size
# The bundle of one card of each rank. A hidden card adds to the size and to no rank.
ONE = tuple(1 << 4 * rank | 1 if rank in RANKS else 1 for rank in range(JOKER + 1))


def deck(jokers: int, decks: int = 1) -> list[Rank]:
    return [*range(2, JOKER)] * SUITS * decks + [JOKER] * jokers


def bundle(cards: Iterable[Rank]) -> Bundle:
    return sum(map(ONE.__getitem__, cards))


def mask(wanted: Iterable[Rank]) -> int:
    """What to AND a bundle with, to keep only the counts of these ranks."""
    return sum(15 << 4 * rank for rank in set(wanted))


def size(cards: Bundle) -> int:
    """How many cards, the hidden ones included."""
    return cards & SIZE


def counts(cards: Bundle) -> int:
    """The count of each rank, without the size. Adding a size makes it a bundle again."""
    return cards & ~SIZE


def count(cards: Bundle, rank: Rank) -> int:
    """How many cards of this rank."""
    return cards >> 4 * rank & 15


def ranks(cards: Bundle) -> list[Rank]:
    """Each known rank once, from low to high."""
    if cards < 0:
        raise ValueError("more cards were taken from a bundle than it held")
    found = []
    cards &= ~SIZE
    while cards:
        found.append(rank := lowest(cards))
        cards &= -16 << 4 * rank  # -16 is all ones but the last four, so this clears the rank and those below
    return found


def lowest(cards: Bundle) -> Rank:
    """The lowest rank left in ``bundle & mask(...)``."""
    # x & -x keeps only the lowest bit that is set, and each rank has four bits.
    return ((cards & -cards).bit_length() - 1) >> 2


def spread(cards: Bundle) -> list[Rank]:
    """Every card, from low to high, with the hidden ones last."""
    shown = [rank for rank in ranks(cards) for _ in range(count(cards, rank))]
    if len(shown) > size(cards):  # a count below zero has borrowed from the rank above
        raise ValueError("more cards of a rank were taken from a bundle than it held")
    return shown + [HIDDEN] * (size(cards) - len(shown))


def known(cards: Bundle) -> Bundle:
    """The bundle without its hidden cards."""
    return counts(cards) + known_size(cards)


def known_size(cards: Bundle) -> int:
    """How many cards are not hidden: the sum of the counts. It works on ``bundle & mask(...)`` too."""
    # Give each count a byte of its own. As 256 leaves 1 on division by 255, the remainder is the bytes' sum.
    return ((cards >> 8 & 0x0F0F0F0F0F0F0F) + (cards >> 12 & 0x0F0F0F0F0F0F0F)) % 255
