"""Who won. Every screen, table and export takes its places from here, so that they cannot disagree."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

P = TypeVar("P", bound=Hashable)  # a player


@dataclass(frozen=True)
class Ranking(Generic[P]):
    """The places in a game or a round. Only those who played have one."""

    places: dict[P, int]  # from 1, the best first; equals share one, as in 1, 2, 2, 4

    @property
    def winners(self) -> list[P]:
        return [player for player, place in self.places.items() if place == 1]

    @property
    def winner(self) -> P | None:
        """Whoever is first alone."""
        return self.winners[0] if len(self.winners) == 1 else None

    @property
    def last(self) -> list[P]:
        worst = max(self.places.values(), default=0)
        return [player for player, place in self.places.items() if place == worst]

    @property
    def idiot(self) -> P | None:
        """Whoever is last alone."""
        return self.last[0] if len(self.last) == 1 else None

    def ahead(self, one: P, other: P) -> bool:
        return self.places[one] < self.places[other]

    def level(self, one: P, other: P) -> bool:
        return self.places[one] == self.places[other]

    def behind(self, one: P, other: P) -> bool:
        return self.places[one] > self.places[other]


def rank(merits: Mapping[P, Sequence[float]], flips: Iterable[Mapping[P, int]] = ()) -> Ranking[P]:
    """The greatest merit is first, and its later figures break ties. Equals stay in the order given.

    Tied leaders may flip cards. A flip only picks the winner, so those who lose it stay level, and one
    that is not between the present leaders is passed over.
    """
    best = max(map(tuple, merits.values()), default=())
    leaders = {player for player, merit in merits.items() if tuple(merit) == best}
    for flip in flips:
        if flip.keys() == leaders:
            leaders = {player for player, card in flip.items() if card == max(flip.values())}
    final = {player: (*merit, player in leaders) for player, merit in merits.items()}
    order = sorted(final, key=lambda player: final[player], reverse=True)
    best_first = [final[player] for player in order]
    return Ranking({player: best_first.index(final[player]) + 1 for player in order})


def by_order(order: Iterable[P]) -> Ranking[P]:
    """One deal, from the first out to the Idiot.

    >>> by_order([2, 0, 1]).idiot
    1
    """
    return rank({player: [-place] for place, player in enumerate(order)})


def by_totals(totals: Mapping[P, int], flips: Iterable[Mapping[P, int]] = ()) -> Ranking[P]:
    """A game that everyone played from start to end, in which the highest total wins.

    >>> ranking = by_totals({"Ann": 8, "Bea": 12, "Cy": 8})
    >>> ranking.places, ranking.idiot
    ({'Bea': 1, 'Ann': 2, 'Cy': 2}, None)
    """
    return by_points([totals], flips)


def by_points(
    rounds: Sequence[Mapping[P, float]],
    flips: Iterable[Mapping[P, int]] = (),
    *,
    lowest_wins: bool = False,
    target: int = 0,
) -> Ranking[P]:
    """Each round has the scores of those who played it. Missing a round never pays.

    Where the lowest total wins, whoever played more rounds is ahead. Otherwise a missed round counts as 0,
    or as its worst score if that is lower, and whoever has reached the target is ahead of whoever has not.
    """
    merits: dict[P, Sequence[float]] = {}
    for player in dict.fromkeys(player for scores in rounds for player in scores):
        total = round(sum(scores.get(player, 0) for scores in rounds), 6)  # 0.1 + 0.2 is level with 0.3
        missed = [scores for scores in rounds if player not in scores]
        if lowest_wins:
            merits[player] = -len(missed), -total
        else:
            merits[player] = 0 < target <= total, total + sum(min(0, *each.values()) for each in missed)
    return rank(merits, flips)


def by_deals(deals: Sequence[Ranking[P]]) -> Ranking[P]:
    """A night of Idiot: the most wins, and then the most escapes from being the Idiot.

    A missed deal is neither, so missing one never pays. Of two who are still level, the one who played more is ahead.
    """
    merits: dict[P, Sequence[int]] = {}
    for player in dict.fromkeys(player for deal in deals for player in deal.places):
        played = [deal for deal in deals if player in deal.places]
        wins = sum(deal.winner == player for deal in played)
        merits[player] = wins, sum(deal.idiot != player for deal in played), len(played)
    return rank(merits)
