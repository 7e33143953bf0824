"""The small interface that every game shares."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, NamedTuple, Self, TypeAlias

from engine.cards import HIDDEN, ONE, SIZE, Bundle, Rank, spread
from engine.errors import IllegalMove

# One notation serves saves, tests, bots and bug reports: "7x2", "take", "flip1".
Move: TypeAlias = str
Json: TypeAlias = dict[str, Any]


class Event(NamedTuple):
    """What one move did."""

    seat: int
    move: Move
    played: tuple[Rank, ...] = ()  # with a blind card, even one that failed
    taken: tuple[Rank, ...] = ()
    drawn: tuple[Rank, ...] = ()
    cleared: int = 0  # how many cards burnt, or went to the discard pile
    blind: bool = False
    went_out: bool = False
    skipped: tuple[int, ...] = ()
    turned: bool = False
    giver: int | None = None  # the seat that the taken card came from

    def seen_by(self, seat: int | None) -> "Event":
        if seat == self.seat or not self.drawn:
            return self
        return self._replace(drawn=(HIDDEN,) * len(self.drawn))


class Position(ABC):
    """A game at one moment. A view is a position in which some cards are ``HIDDEN``."""

    __slots__ = ("direction", "hands", "idle", "out", "pile", "seen", "turn")

    game: ClassVar[str]
    players: ClassVar[range]
    stalemate_at: ClassVar[int]

    hands: list[Bundle]
    seen: list[Bundle]  # the part of each hand that everyone saw going in
    pile: tuple[Rank, ...]  # from bottom to top
    out: tuple[int, ...]  # seats in finishing order
    turn: int | None  # None once the game is over
    direction: int
    idle: int

    @abstractmethod
    def legal_moves(self) -> list[Move]:
        """Every legal move, each once. The mover's view gives the same list."""

    @abstractmethod
    def play(self, move: Move) -> Event:
        """Make a move, or raise ``MalformedMove`` or ``IllegalMove`` and change nothing."""

    @abstractmethod
    def push(self, move: Move) -> None:
        """Make a move from ``legal_moves`` with no check and no event. For search."""

    @abstractmethod
    def copy(self) -> Self: ...

    @abstractmethod
    def cards_left(self, seat: int) -> int: ...

    def view(self, seat: int | None) -> Self:
        """A copy that holds only what this seat can know. ``None`` is an onlooker."""
        view = self.copy()
        for other, seen in enumerate(self.seen):
            if other != seat:
                view.hands[other] = seen & ~SIZE | self.hands[other] & SIZE
        return view

    def hand(self, seat: int) -> list[Rank]:
        """A seat's hand from low to high, with ``HIDDEN`` for each card that this view does not show."""
        return spread(self.hands[seat])

    @property
    def mover(self) -> int:
        """The seat to move, in a game that is not over."""
        if self.turn is None:
            raise IllegalMove("the game is over")
        return self.turn

    @property
    def stalemate(self) -> bool:
        return self.idle >= self.stalemate_at

    def opponents(self, seat: int) -> list[int]:
        """The other seats that are still in, in the order of play."""
        seats = len(self.hands)
        ring = ((seat + step * self.direction) % seats for step in range(1, seats))
        return [other for other in ring if other not in self.out]

    def _next(self, seat: int) -> int:
        seats = len(self.hands)
        while (seat := (seat + self.direction) % seats) in self.out:
            pass
        return seat

    def _pick_up(self, seat: int, cards: Bundle) -> None:
        self.hands[seat] += cards
        self.seen[seat] += cards

    def _give_up(self, seat: int, rank: Rank, count: int) -> None:
        one = ONE[rank]
        self.hands[seat] -= one * count
        if seen := self.seen[seat] >> 4 * rank & 15:
            self.seen[seat] -= one * (count if count < seen else seen)

    def _end(self) -> None:
        """Place those still in by fewest cards. A tie goes to whoever would have moved sooner."""
        still_in = [self.mover, *self.opponents(self.mover)]
        self.out += tuple(sorted(still_in, key=self.cards_left))
        self.turn = None
