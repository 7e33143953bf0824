"""The rulebook for one round of Village Idiot."""

from collections.abc import Sequence
from enum import Enum, auto
from random import Random
from typing import Self

from engine.cards import HIDDEN, ONE, Bundle, Rank, bundle, count, deck, ranks, size, spread
from engine.errors import IllegalMove, InvalidPosition
from engine.fields import words
from engine.game import Event, Move, Position
from engine.village.moves import (
    FOOL,
    FORGET,
    HIGHEST_FOR_PEASANT,
    NAMES,
    PILE_NAMES,
    PLAYS,
    PLAYS_OF,
    START,
    TAKE,
    WILD,
    Play,
    card_of,
    forget_with,
    is_penalty,
    parse,
)

DECK = tuple(deck(jokers=2))


class Fit(Enum):
    """Why a play goes on the pile, or why not."""

    LEADS = auto()
    HIGHER = auto()
    PAIR_ON_SINGLE = auto()
    FOOL_CLEARS = auto()
    PEASANT_CLEARS = auto()
    NOT_THE_START_CARD = auto()
    TOO_LOW = auto()
    PAIR_ON_PAIR = auto()
    TOO_HIGH_TO_CLEAR = auto()


_LEGAL = (Fit.LEADS, Fit.HIGHER, Fit.PAIR_ON_SINGLE, Fit.FOOL_CLEARS, Fit.PEASANT_CLEARS)


class Village(Position):
    """One round of Village Idiot."""

    __slots__ = ("discard", "mayor", "opening", "village_idiot")

    game = "village"
    players = range(3, 11)
    stalemate_at = 400

    def __init__(self, hands: Sequence[Bundle]) -> None:
        self.hands = list(hands)
        self.seen = [0] * len(hands)
        self.pile = self.out = ()
        self.discard: tuple[Rank, ...] = ()  # from bottom to top
        self.mayor: int | None = None
        self.village_idiot: int | None = None
        self.opening = False  # the mover must play the Start card
        self.turn, self.direction, self.idle = 0, 1, 0

    @classmethod
    def deal(cls, players: int, rng: Random, *, first_round: bool = True) -> Self:
        """After the first round the players sit in the order in which they last finished."""
        if players not in cls.players:
            raise InvalidPosition(f"Village Idiot takes {cls.players[0]} to {cls.players[-1]} players")
        order = list(range(len(DECK)))  # places in the deck, so that one 4 can be told from the others
        rng.shuffle(order)
        game = cls([bundle(DECK[card] for card in order[seat::players]) for seat in range(players)])
        if first_round:
            game.turn, game.opening = order.index(DECK.index(START)) % players, True
        else:
            game.mayor, game.village_idiot = 0, players - 1
        return game

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.hands, twin.seen, twin.pile, twin.discard = self.hands[:], self.seen[:], self.pile, self.discard
        twin.mayor, twin.village_idiot, twin.opening = self.mayor, self.village_idiot, self.opening
        twin.out, twin.turn, twin.direction, twin.idle = self.out, self.turn, self.direction, self.idle
        return twin

    def _state(self) -> tuple[object, ...]:
        return *super()._state(), self.discard, self.mayor, self.village_idiot, self.opening

    def __repr__(self) -> str:
        heaps = {"pile": words(self.pile, PILE_NAMES), "discard": words(self.discard, NAMES)}
        return self._described(heaps, [words(spread(hand), NAMES) for hand in self.hands])

    def cards_left(self, seat: int) -> int:
        return size(self.hands[seat])

    def to_beat(self) -> int:
        """The number on top of the pile, or 0."""
        return self.pile[-1] % WILD if self.pile else 0

    def single_on_top(self) -> bool:
        """Whether just one card of the top number lies on top."""
        return len(self.pile) < 2 or self.pile[-2] % WILD != self.pile[-1] % WILD

    def fit(self, play: Play) -> Fit:
        """How a play stands to the pile, whoever holds its cards."""
        top = self.to_beat()
        if self.opening and play.cards[0] != START:
            return Fit.NOT_THE_START_CARD
        if not top:
            return Fit.LEADS
        if play.number == FOOL:
            return Fit.FOOL_CLEARS
        if play.clears:
            return Fit.PEASANT_CLEARS if top <= HIGHEST_FOR_PEASANT else Fit.TOO_HIGH_TO_CLEAR
        if play.number == top and len(play.cards) == 2:
            return Fit.PAIR_ON_SINGLE if self.single_on_top() else Fit.PAIR_ON_PAIR
        return Fit.HIGHER if play.number > top else Fit.TOO_LOW

    def fits(self, play: Play) -> bool:
        return self.fit(play) in _LEGAL

    def legal_moves(self) -> list[Move]:
        if self.turn is None:
            return []
        hand = self.hands[self.turn]
        held = (
            play
            for rank in ranks(hand)
            for play in PLAYS_OF[rank]
            if count(hand, play.cards[-1]) >= play.cards.count(play.cards[-1])
        )
        moves = [play.move for play in held if self.fits(play)]
        if self.pile and not moves:
            return [TAKE]
        return moves

    def giver(self) -> int | None:
        """Who would give the mover a card for forgetting a rule. None is the discard pile, or nobody."""
        if self.turn == self.village_idiot:
            giver = self.mayor
        elif self.discard:
            giver = None
        else:
            giver = self.village_idiot
        return None if giver in self.out else giver

    def penalties(self) -> list[Move]:
        """The ways in which the mover would pay for forgetting the Mayor's rule."""
        if self.mayor is None or self.turn is None:
            return []
        if self.giver() == self.mayor:
            return [forget_with(rank) for rank in ranks(self.hands[self.mayor])]
        return [FORGET]

    def play(self, move: Move) -> Event:
        move, seat = parse(move), self.mover
        allowed = self.penalties() if is_penalty(move) else self.legal_moves()
        if move not in allowed:
            raise IllegalMove(f"{move} is not legal: the choices are {' '.join(allowed) or 'none'}")
        giver = self.giver() if is_penalty(move) else None
        if move == FORGET and giver is not None and HIDDEN in spread(self.hands[giver]):
            raise IllegalMove("forget takes a card that this position does not show")
        hand, discarded = self.hands[seat], len(self.discard)
        self.push(move)
        if play := PLAYS.get(move):
            return Event(
                seat, move, play.cards, cleared=len(self.discard) - discarded, went_out=not self.hands[seat]
            )
        return Event(seat, move, taken=tuple(spread(self.hands[seat] - hand)), giver=giver)

    def push(self, move: Move) -> None:
        seat = self.turn
        assert seat is not None
        shedder, again = seat, False  # whoever parts with a card may go out
        if play := PLAYS.get(move):
            rank, last = play.cards[0], play.cards[-1]
            if rank == last:
                self._give_up(seat, rank, len(play.cards))
            else:  # with a Laborer
                self._give_up(seat, rank, 1)
                self._give_up(seat, last, 1)
            self.pile += play.laid
            self.opening = False
            if play.clears:
                again = True
                self.discard += tuple(map(card_of, self.pile))
                self.pile = ()
        elif move == TAKE:
            self._pick_up(seat, bundle(self.discard) + ONE[card_of(self.pile[-1])])
            self.pile, self.discard = self.pile[:-1], ()
        elif (giver := self.giver()) is not None:
            _, _, chosen = move.partition(":")
            shedder, rank = giver, int(chosen) if chosen else ranks(self.hands[giver])[0]
            self._give_up(giver, rank, 1)
            self._pick_up(seat, ONE[rank])
        elif self.discard:
            self._pick_up(seat, ONE[self.discard[-1]])
            self.discard = self.discard[:-1]

        self.idle += 1
        if not self.hands[shedder]:
            self.out += (shedder,)
            again, self.idle = False, 0
        if not again:
            self.turn = self._next(seat) if self.out else (seat + 1) % len(self.hands)
        if self.idle >= self.stalemate_at or len(self.out) == len(self.hands) - 1:
            self._end()
