"""Titles, points and the tie-breaking flip. Places count from 0."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import TypeVar

from engine.cards import deck

T = TypeVar("T")

ROUNDS = 6
POINTS = (5, 4, 3, 2, 1)  # only the Mayor's 5 is published
MAYOR = "Mayor"
COUNSELOR = "Counselor"
VILLAGE_IDIOT = "Village Idiot"
TITLES = (MAYOR, COUNSELOR, "Minister", "Yeoman")


def title(place: int, players: int) -> str:
    if place == players - 1:
        return VILLAGE_IDIOT
    return TITLES[place] if place < len(TITLES) else f"{place + 1}th"


def points(place: int, players: int, table: Sequence[int] = POINTS) -> int:
    """The last place always scores 0, however long the table is."""
    return table[place] if place < min(len(table), players - 1) else 0


def totals(rounds: Iterable[Sequence[T]], table: Sequence[int] = POINTS) -> dict[T, int]:
    """Each round is its players in finishing order."""
    scored: dict[T, int] = {}
    for order in rounds:
        for place, player in enumerate(order):
            scored[player] = scored.get(player, 0) + points(place, len(order), table)
    return scored


def leaders(scored: Mapping[T, int]) -> list[T]:
    """Everyone who has the highest score."""
    return [player for player, score in scored.items() if score == max(scored.values())]


def flips(tied: Sequence[T], rng: Random) -> list[dict[T, int]]:
    """Each flip of cards, until one player's is the highest."""
    shown = []
    while len(tied) > 1:
        shown.append(dict(zip(tied, rng.sample(deck(jokers=2), len(tied)), strict=True)))
        tied = leaders(shown[-1])
    return shown
