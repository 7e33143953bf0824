"""The rulebook of Idiot."""

from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import Literal, Self

from engine.cards import (
    HIDDEN,
    ONE,
    SIZE,
    SUITS,
    Bundle,
    Rank,
    bundle,
    count,
    deck,
    known,
    ranks,
    size,
    spread,
)
from engine.errors import IllegalMove, InvalidPosition
from engine.fields import words
from engine.game import Event, Move, Position
from engine.idiot.moves import CARDS_OF, GAMBLE, GROUPS, NAMES, TAKE, Action, face_up, flip, parse, take_with
from engine.idiot.rules import IDIOT, NOTHING, Rules

HAND = 3  # the size of a full hand, and of the face-up row


class Idiot(Position):
    """A game of Idiot. Besides its hand, each seat has a face-up row and a face-down row.

    >>> game = Idiot.deal(2, Random(1))
    >>> game.view(0)
    <Idiot turn=0 phase='swap' stock='?x34' seats=['3 8 8 / 4 6 7 / ? ? ?', '? ? ? / 2 4 K / ? ? ?']>
    """

    __slots__ = ("burnt", "downs", "rules", "stock", "swapping", "ups")

    game = "idiot"
    players = range(2, 5)
    stalemate_at = 100

    def __init__(
        self,
        hands: Sequence[Bundle],
        ups: Sequence[Bundle],
        downs: Sequence[tuple[Rank, ...]],
        stock: tuple[Rank, ...] = (),
        rules: Rules = IDIOT,
    ) -> None:
        self.rules = rules
        self.hands, self.ups, self.downs = list(hands), list(ups), list(downs)
        self.seen = [0] * len(hands)
        self.stock = stock  # from the top down
        self.pile = self.out = ()
        self.burnt: Bundle = 0
        self.swapping = False
        self.turn, self.direction, self.idle = 0, 1, 0

    @classmethod
    def deal(cls, players: int, rng: Random, rules: Rules = IDIOT) -> Self:
        """A shuffled deal, at the start of the swap."""
        if players not in cls.players:
            raise InvalidPosition(f"Idiot takes {cls.players[0]} to {cls.players[-1]} players")
        cards = deck(rules.jokers)
        rng.shuffle(cards)

        def row(length: int) -> list[tuple[Rank, ...]]:
            return [tuple(cards.pop() for _ in range(length)) for _ in range(players)]

        downs, ups, hands = row(rules.face_down), row(HAND), row(HAND)
        game = cls([*map(bundle, hands)], [*map(bundle, ups)], downs, tuple(cards), rules)
        game.swapping = True
        return game

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.rules, twin.swapping, twin.burnt = self.rules, self.swapping, self.burnt
        twin.hands, twin.ups, twin.downs = self.hands[:], self.ups[:], self.downs[:]
        twin.seen, twin.stock, twin.pile = self.seen[:], self.stock, self.pile
        twin.out, twin.turn, twin.direction, twin.idle = self.out, self.turn, self.direction, self.idle
        return twin

    def _state(self) -> tuple[object, ...]:
        return *super()._state(), self.rules, self.swapping, self.ups, self.downs, self.stock, self.burnt

    def __repr__(self) -> str:
        """Each seat is "hand / face up / face down", and a stock that is all hidden is its size."""
        stock = words(self.stock, NAMES)
        if self.stock and not any(self.stock):
            stock = f"?x{len(self.stock)}"
        heaps = {"phase": "swap" if self.swapping else "", "pile": words(self.pile, NAMES), "stock": stock}
        rows = zip(map(spread, self.hands), map(spread, self.ups), self.downs, strict=True)
        return self._described(heaps, [" / ".join(words(row, NAMES) for row in seat) for seat in rows])

    def view(self, seat: int | None) -> Self:
        view = super().view(seat)
        view.stock = (HIDDEN,) * len(self.stock)
        view.downs = [(HIDDEN,) * len(row) for row in self.downs]
        return view

    def cards_left(self, seat: int) -> int:
        return size(self.hands[seat] + self.ups[seat]) + len(self.downs[seat])

    def unseen(self) -> list[Rank]:
        """The cards of the deck that no hand, face-up row or pile is known to hold, and that are not burnt."""
        shown = sum(map(known, self.hands)) + sum(self.ups) + self.burnt + bundle(self.pile)
        return spread(bundle(deck(self.rules.jokers)) - shown)

    def source(self, seat: int) -> Literal["hand", "up", "down"]:
        """Where this seat plays from."""
        if self.hands[seat] or self.stock:
            return "hand"
        return "up" if self.ups[seat] else "down"

    def to_beat(self) -> Rank:
        """The nearest card to the top of the pile that is not glass, or ``NOTHING``."""
        for rank in reversed(self.pile):
            if rank not in self.rules.glass:
                return rank
        return NOTHING

    def run(self) -> int:
        """How many cards alike lie on top of the pile."""
        rules, alike = self.rules, 0
        for rank in reversed(self.pile):
            if rank == self.pile[-1]:
                alike += 1
            elif not (rules.fours_through_glass and rank in rules.glass):
                break
        return alike

    def playable(self) -> int:
        """The counts of the mover's known cards that may go on the pile now."""
        seat, pile, rules = self.turn, self.pile, self.rules
        assert seat is not None
        cards = self.hands[seat] or (0 if self.stock else self.ups[seat])
        top = pile[-1] if pile and not rules.glass else self.to_beat()  # a call saved, in most playouts
        return cards & rules.answers[top]

    def legal_moves(self) -> list[Move]:
        if self.turn is None:
            return []
        seat, rules = self.turn, self.rules
        hand, up, source = self.hands[seat], self.ups[seat], self.source(seat)
        if self.swapping:
            return list(dict.fromkeys(map(face_up, combinations(spread(known(hand + up)), HAND))))
        playable = self.playable()
        moves = []
        for rank in ranks(playable):
            most = count(playable, rank)
            if rules.join_face_up and not self.stock and most == size(hand):
                most += count(up, rank)
            moves += GROUPS[rank][1 : most + 1]
        if source == "down":
            moves += map(flip, range(len(self.downs[seat])))
        if self.stock and rules.stock_gamble:
            moves.append(GAMBLE)
        stuck = not playable and source != "down"
        if self.pile and (rules.free_take or stuck):
            if rules.take_face_up and source == "up":
                moves += map(take_with, ranks(up))
            else:
                moves.append(TAKE)
        return moves

    def play(self, move: Move) -> Event:
        action, seat = parse(move), self.mover
        if action.move not in self.legal_moves():
            raise IllegalMove(f"{action.move} is not legal: {self._objection(action)}")
        blind = self._blind_card(action)
        if HIDDEN in blind:
            raise IllegalMove(f"{action.move} plays a card that this position does not show")
        before = self.copy()
        self.push(action.move)

        played = action.cards if action.kind == "play" else blind
        cleared = size(self.burnt - before.burnt)
        picked_up = not (cleared or self.pile or action.kind == "up")
        left_the_stock = before.stock[: len(before.stock) - len(self.stock)]
        skips = sum(rank in self.rules.skip for rank in played) if self.pile else 0
        return Event(
            seat,
            action.move,
            played=played,
            taken=before.pile + action.cards + blind if picked_up else (),
            drawn=left_the_stock[1:] if action.kind == "stock" else left_the_stock,
            cleared=cleared,
            blind=bool(blind),
            went_out=not self.cards_left(seat),
            skipped=tuple(self.opponents(seat)[:skips]),
            turned=self.direction != before.direction,
        )

    def _blind_card(self, action: Action) -> tuple[Rank, ...]:
        if action.kind == "stock":
            return (self.stock[0],)
        if action.kind == "flip":
            return (self.downs[self.mover][action.place],)
        return ()

    def push(self, move: Move) -> None:
        """Make a move from ``legal_moves`` with no check and no event.

        Search spends its time here, so the common path makes few calls.
        """
        seat, rules, hands = self.turn, self.rules, self.hands
        assert seat is not None
        self.idle += 1

        # The cards leave the mover, or the pile joins their hand.
        if cards := CARDS_OF.get(move, ()):
            rank, copies = cards[0], len(cards)
            if self.seen[seat] or rules.join_face_up or not hands[seat]:
                self._lift(seat, rank, copies)
            else:  # all from a hand that nobody has seen
                hands[seat] -= ONE[rank] * copies
        elif self.swapping:
            self._swap(seat, parse(move).cards)
            return
        elif cards := self._gamble_or_take(seat, parse(move)):
            rank = cards[0]

        # They land, and may burn the pile.
        again = False
        if cards:
            pile = self.pile = self.pile + cards
            if rank in rules.burn or (pile.count(rank) == SUITS and rules.fours_burn and self.run() == SUITS):
                self.burnt += bundle(pile)
                self.pile, self.idle, again = (), 0, True

        # The mover draws, and may be out.
        while self.stock and (hands[seat] & SIZE) < HAND:  # size(), without the call
            hands[seat] += ONE[self.stock[0]]
            self.stock, self.idle = self.stock[1:], 0
        if not (hands[seat] or self.ups[seat] or self.downs[seat]):
            self.out += (seat,)
            again, self.idle = False, 0

        # The turn passes.
        if rules.steering and self.pile and rank in rules.steering:
            self.turn = self._skip_and_turn(seat, cards)
        elif not again:
            self.turn = self._next(seat) if self.out else (seat + self.direction) % len(hands)
        decided = self.out and (rules.first_out_wins or len(self.out) == len(hands) - 1)
        if decided or self.idle >= self.stalemate_at:
            self._end()

    def _gamble_or_take(self, seat: int, action: Action) -> tuple[Rank, ...]:
        """Returns the unseen card if it fits. Otherwise the pile is picked up."""
        _, kind, cards, place = action
        if kind == "stock":
            cards, self.stock = self.stock[:1], self.stock[1:]
        elif kind == "flip":
            row = self.downs[seat]
            cards, self.downs[seat] = (row[place],), row[:place] + row[place + 1 :]
        elif cards:
            self.ups[seat] -= ONE[cards[0]]
        if cards:
            self.idle = 0
        if kind != "take" and ONE[cards[0]] & self.rules.answers[self.to_beat()]:
            return cards
        self._pick_up(seat, bundle(self.pile + cards))
        self.pile = ()
        return ()

    def _swap(self, seat: int, cards: tuple[Rank, ...]) -> None:
        """Lay these cards face up. After the last seat, the lowest hand card with no power starts."""
        self.hands[seat] += self.ups[seat] - bundle(cards)
        self.ups[seat], self.seen[seat] = bundle(cards), 0
        self.turn, self.idle = seat + 1, 0
        if self.turn == len(self.hands):
            self.swapping = False
            plain = [
                (rank, holder)
                for holder, hand in enumerate(self.hands)
                for rank in ranks(hand)
                if not self.rules.powers(rank)
            ]
            self.turn = min(plain)[1] if plain else 0

    def _lift(self, seat: int, rank: Rank, copies: int) -> None:
        """Take cards from the hand, and whatever it lacks from the face-up row."""
        held = count(self.hands[seat], rank)
        if held < copies:
            self.ups[seat] -= ONE[rank] * (copies - held)
            copies, self.idle = held, 0
        self._give_up(seat, rank, copies)

    def _skip_and_turn(self, seat: int, cards: tuple[Rank, ...]) -> int:
        """Who moves next after cards that skip or turn."""
        if cards[0] in self.rules.turn and len(cards) % 2:  # two turns cancel
            self.direction = -self.direction
        skips = len(cards) if cards[0] in self.rules.skip else 0
        opponents = self.opponents(seat)
        if skips >= len(opponents) and seat not in self.out:
            return seat
        return opponents[skips % len(opponents)]

    def _objection(self, action: Action) -> str:
        """Why a move is not legal."""
        if self.swapping:
            return "choose three of your six cards to lie face up"
        if action.kind == "play" and not self.rules.goes_on(action.cards[0], self.to_beat()):
            return f"{NAMES[action.cards[0]]} does not go on {NAMES[self.to_beat()]}"
        return f"the legal moves are {' '.join(self.legal_moves()) or 'unknown'}"
