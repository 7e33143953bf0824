"""Suits for the cards of Idiot that people have seen.

The rules ignore suits, so the engine has none. Here each card gets one when a person first sees it, and keeps it
as it moves. The order in which a rank's suits are given out is shuffled, so a suit gives nothing away.
"""

from collections import defaultdict
from collections.abc import Iterable
from itertools import permutations
from typing import Self

from engine.cards import HIDDEN, SUITS, Rank, spread
from engine.game import Event, Json
from engine.idiot.position import Idiot
from engine.match import Match

Suit = int

_ORDERS = list(permutations(range(SUITS)))


class Suits:
    """One for a whole match, so that everyone sees a card in the same suit."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._followed = 0  # moves
        self._given: defaultdict[Rank, int] = defaultdict(int)
        self._held: defaultdict[tuple[int, Rank], list[Suit]] = defaultdict(list)
        self._pile: list[tuple[Rank, Suit]] = []
        self.last: Suit = 0  # of the last card played

    @classmethod
    def at_the_deal(cls, match: Match[Idiot]) -> Self:
        suits, deal = cls(match.seed), match.rewound(0)
        for rank in deal.view(None).pile:
            suits._lay(rank, suits._fresh(rank))
        for seat in match.people:
            view = deal.view(seat)
            suits._see(seat, spread(view.hands[seat] + view.ups[seat]))
        return suits

    def held(self, seat: int, rank: Rank) -> list[Suit]:
        """Of a person's cards of one rank, those in the hand first."""
        return self._held[seat, rank]

    def catch_up(self, match: Match[Idiot]) -> None:
        """Follow the moves that have been made since the last call."""
        if self._followed == len(match):
            return
        logs = {seat: match.log(seat, self._followed) for seat in match.people}
        for number, event in enumerate(match.log(None, self._followed)):
            self._follow(logs[event.seat][number] if event.seat in logs else event)
        self._followed = len(match)

    def _follow(self, event: Event) -> None:
        for rank in event.played:
            held = self._held[event.seat, rank]
            self._lay(rank, held.pop(0) if held and not event.blind else self._fresh(rank))
        if event.taken:
            for rank, suit in self._pile:
                self._held[event.seat, rank].insert(0, suit)
        if event.victim is not None:
            for rank, suit in self._pile[: len(event.given)]:
                self._held[event.victim, rank].insert(0, suit)
        if event.taken or event.cleared or event.victim is not None:
            self._pile.clear()
        for rank in event.turned_up[-1:]:
            self._lay(rank, self._fresh(rank))
        for rank in event.drawn:
            if rank != HIDDEN:  # before any of its rank that lie face up, which must keep their suits
                self._held[event.seat, rank].insert(0, self._fresh(rank))

    def _lay(self, rank: Rank, suit: Suit) -> None:
        self._pile.append((rank, suit))
        self.last = suit

    def _see(self, seat: int, ranks: Iterable[Rank]) -> None:
        for rank in ranks:
            self._held[seat, rank].append(self._fresh(rank))

    def _fresh(self, rank: Rank) -> Suit:
        # Each rank reads its order from other bits of the seed.
        order = _ORDERS[((self._seed >> rank) + rank) % len(_ORDERS)]
        self._given[rank] += 1
        return order[self._given[rank] % SUITS]

    def to_json(self) -> Json:
        return {
            "given": list(self._given.items()),
            "held": [[*place, suits] for place, suits in self._held.items() if suits],
            "pile": self._pile,
            "last": self.last,
        }

    @classmethod
    def from_json(cls, data: Json, match: Match[Idiot]) -> Self:
        """As they were stored after the match's last move."""
        suits = cls(match.seed)
        suits._followed, suits.last = len(match), data["last"]
        suits._given.update(data["given"])
        suits._held.update({(seat, rank): list(held) for seat, rank, held in data["held"]})
        suits._pile = [(rank, suit) for rank, suit in data["pile"]]
        return suits
