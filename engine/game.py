"""The small interface that every game shares."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, NamedTuple, Self, TypeAlias

from engine.cards import HIDDEN, ONE, Bundle, Rank, counts, size, spread
from engine.errors import GameError, IllegalMove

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
    victim: int | None = None  # the seat that was made to pick up
    given: tuple[Rank, ...] = ()  # what the victim picked up
    turned_up: tuple[Rank, ...] = ()  # from the stock, as the swap ended; the last begins the pile

    def seen_by(self, seat: int | None) -> "Event":
        """The same, with the drawn cards hidden from all but the mover. ``None`` is an onlooker."""
        if seat == self.seat or not self.drawn:
            return self
        return self._replace(drawn=(HIDDEN,) * len(self.drawn))


class Position(ABC):
    """A game at one moment. A view is a position in which some cards are ``HIDDEN``."""

    __slots__ = ("direction", "hands", "idle", "out", "pile", "seen", "turn")

    game: ClassVar[str]  # its name in JSON and on the command line
    players: ClassVar[range]
    stalemate_at: ClassVar[int]  # idle moves in a row

    hands: list[Bundle]
    seen: list[Bundle]  # the part of each hand that everyone saw going in
    pile: tuple[Rank, ...]  # from bottom to top
    out: tuple[int, ...]  # seats in finishing order
    turn: int | None  # None once the game is over
    direction: int  # 1 or -1
    idle: int  # moves in a row that brought the end no nearer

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
    def copy(self) -> Self:
        """A position that can be played on without changing this one."""

    @abstractmethod
    def cards_left(self, seat: int) -> int:
        """How many cards this seat has still to get rid of."""

    def pushed(self, move: Move) -> Self:
        """A copy in which this move has been made, with no check."""
        after = self.copy()
        after.push(move)
        return after

    def jumps(self) -> list[Move]:
        """The plays that may be made out of turn, each as "@seat:move". A view lists those that it can see."""
        return []

    def _state(self) -> tuple[object, ...]:
        """What the position's JSON holds. A game adds its own fields."""
        return self.game, self.hands, self.pile, self.out, self.turn, self.direction, self.idle

    def __eq__(self, other: object) -> bool:
        return self._state() == other._state() if isinstance(other, Position) else NotImplemented

    def __hash__(self) -> int:
        """A move changes it, so use a copy as a key."""
        return hash((self.game, *self.hands, self.pile, self.turn))

    def view(self, seat: int | None) -> Self:
        """A copy that holds only what this seat can know. ``None`` is an onlooker."""
        if seat is not None and not 0 <= seat < len(self.hands):
            raise GameError(f"there is no seat {seat}; the seats are 0 to {len(self.hands) - 1}")
        view = self.copy()
        for other, seen in enumerate(self.seen):
            if other != seat:
                view.hands[other] = counts(seen) + size(self.hands[other])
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
        """Whether the game ended because it was going nowhere."""
        return self.idle >= self.stalemate_at

    def payoff(self, seat: int) -> float:
        """From 1 for first place down to 0 for last, once the game is over."""
        if self.turn is not None:
            raise IllegalMove("the game is not over")
        return 1 - self.out.index(seat) / (len(self.out) - 1)

    def opponents(self, seat: int) -> list[int]:
        """The other seats that are still in, in the order of play."""
        seats = len(self.hands)
        ring = ((seat + step * self.direction) % seats for step in range(1, seats))
        return [other for other in ring if other not in self.out]

    def _described(self, heaps: dict[str, str], seats: list[str]) -> str:
        """A ``repr`` in the notation of the JSON, without the heaps that are empty."""
        fields: Json = {"turn": self.turn} | {name: cards for name, cards in heaps.items() if cards}
        fields["seats"] = seats
        if self.out:
            fields["out"] = list(self.out)
        return f"<{type(self).__name__} {' '.join(f'{name}={value!r}' for name, value in fields.items())}>"

    def _next(self, seat: int) -> int:
        """The next seat that is still in."""
        seats = len(self.hands)
        seat = (seat + self.direction) % seats
        while seat in self.out:
            seat = (seat + self.direction) % seats
        return seat

    def _pick_up(self, seat: int, cards: Bundle) -> None:
        self.hands[seat] += cards
        self.seen[seat] += cards

    def _give_up(self, seat: int, rank: Rank, copies: int) -> None:
        # Playouts spend their time here, so count() and min() are written out.
        one = ONE[rank]
        self.hands[seat] -= one * copies
        if seen := self.seen[seat] >> 4 * rank & 15:
            self.seen[seat] -= one * (copies if copies < seen else seen)

    def _end(self) -> None:
        """Place those still in by fewest cards. A tie goes to whoever would have moved sooner."""
        still_in = [self.mover, *self.opponents(self.mover)]
        self.out += tuple(sorted(still_in, key=self.cards_left))
        self.turn = None
