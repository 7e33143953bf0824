"""``display.idiot.suits``: suits as one player has seen them, worked out from the whole log."""

from collections import defaultdict
from collections.abc import Iterable

from display.art import SUIT_MARKS
from display.cards import Face
from display.idiot.words import FACES
from display.sprite import Sprite
from engine.cards import JOKER, Rank, spread
from engine.game import Event
from engine.idiot.position import Idiot


class Suits:
    """Give it each move in turn with ``follow``."""

    def __init__(self, deal: Idiot, holder: int, seed: int) -> None:
        self._holder, self._seed = holder, seed
        self._named: defaultdict[Rank, int] = defaultdict(int)
        self._held: defaultdict[tuple[int, Rank], list[int]] = defaultdict(list)
        self._pile = [(rank, self._fresh(rank)) for rank in deal.pile]
        self._last: tuple[Rank, int] | None = self._pile[-1] if self._pile else None
        self._see(spread(deal.hands[holder] + deal.ups[holder]))

    def _fresh(self, rank: Rank) -> int:
        """The next suit for a rank. The seed decides which suit each rank begins with."""
        self._named[rank] += 1
        return ((self._seed >> rank) + rank + self._named[rank]) % len(SUIT_MARKS)

    def _see(self, ranks: Iterable[Rank]) -> None:
        for rank in filter(None, ranks):
            self._held[self._holder, rank].append(self._fresh(rank))

    def follow(self, event: Event) -> None:
        for rank in event.played:
            held = self._held[event.seat, rank]
            self._last = (rank, held.pop(0) if held and not event.blind else self._fresh(rank))
            self._pile.append(self._last)
        if event.taken:
            for rank, suit in self._pile:
                self._held[event.seat, rank].insert(0, suit)
        if event.taken or event.cleared:
            self._pile.clear()
        self._see(event.drawn)

    @property
    def last(self) -> Sprite | None:
        """The suit of the last card played."""
        return _face(*self._last).mark if self._last else None

    def held(self, rank: Rank) -> list[Face]:
        """The holder's cards of a rank, those in the hand first."""
        return [_face(rank, suit) for suit in self._held[self._holder, rank]]


def _face(rank: Rank, suit: int) -> Face:
    return Face(FACES[rank], None if rank == JOKER else SUIT_MARKS[suit])
