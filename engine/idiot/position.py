"""The rulebook of Idiot."""

from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import Literal, Self

from engine.cards import (
    HIDDEN,
    ONE,
    SIZE,
    Bundle,
    Rank,
    bundle,
    count,
    known,
    lowest,
    mask,
    ranks,
    size,
    spread,
)
from engine.errors import IllegalMove, InvalidPosition
from engine.fields import words
from engine.game import Event, Move, Position
from engine.idiot.moves import (
    CARDS_OF,
    GAMBLE,
    GROUPS,
    NAMES,
    TAKE,
    Action,
    face_up,
    flip,
    jump,
    parse,
    take_with,
)
from engine.idiot.rules import IDIOT, NOTHING, Rules

HAND = 3  # the size of a full hand, and of the face-up row, in the standard game


class Idiot(Position):
    """A game of Idiot. Besides its hand, each seat has a face-up row and a face-down row.

    >>> game = Idiot.deal(2, Random(1))
    >>> game.view(0)
    <Idiot turn=0 phase='swap' stock='?x34' seats=['3 8 8 / 4 6 7 / ? ? ?', '? ? ? / 2 4 K / ? ? ?']>
    """

    __slots__ = ("burnt", "downs", "opening", "rules", "starter", "stock", "swapping", "ups")

    game = "idiot"
    players = range(2, 7)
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
        self.starter = 0  # in the swap, if the rules settle that at the deal
        self.opening = False  # the first move is still to come, and must be the starter's lowest
        self.turn, self.direction, self.idle = 0, 1, 0

    @classmethod
    def deal(cls, players: int, rng: Random, rules: Rules = IDIOT, dealer: int = -1) -> Self:
        """A shuffled deal, at the start of the swap. The dealer is the last seat unless another is given."""
        if players not in cls.players:
            raise InvalidPosition(f"Idiot takes {cls.players[0]} to {cls.players[-1]} players")
        if players > rules.most_players:
            raise InvalidPosition(
                f"{len(rules.cards)} cards are enough for only {rules.most_players} players under these rules; "
                "set decks to 2, or deal fewer"
            )
        cards = list(rules.cards)
        rng.shuffle(cards)

        def row(length: int) -> list[tuple[Rank, ...]]:
            return [tuple(cards.pop() for _ in range(length)) for _ in range(players)]

        downs, ups, hands = row(rules.face_down), row(rules.face_up), row(rules.hand)
        game = cls([*map(bundle, hands)], [*map(bundle, ups)], downs, tuple(cards), rules)
        game.swapping, game.opening = True, rules.lead_lowest
        if rules.starter == "dealer":
            game.starter = (dealer + 1) % players
        elif rules.starter == "dealt":
            game.starter = game._holder_of_the_lowest(game.ups, game.hands)
        if not rules.swap:
            game._begin()
        return game

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.rules, twin.swapping, twin.burnt = self.rules, self.swapping, self.burnt
        twin.hands, twin.ups, twin.downs = self.hands[:], self.ups[:], self.downs[:]
        twin.seen, twin.stock, twin.pile = self.seen[:], self.stock, self.pile
        twin.starter, twin.opening = self.starter, self.opening
        twin.out, twin.turn, twin.direction, twin.idle = self.out, self.turn, self.direction, self.idle
        return twin

    def _state(self) -> tuple[object, ...]:
        phase = self.swapping, self.starter, self.opening
        return *super()._state(), self.rules, phase, self.ups, self.downs, self.stock, self.burnt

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
        return spread(bundle(self.rules.cards) - shown)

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
        if self.opening and (lead := self.forced_lead()):
            return cards & mask([lead])
        return cards & rules.answers[top]

    def forced_lead(self) -> Rank | None:
        """The rank that the mover must open the game with, if any."""
        plain = self.hands[self.mover] & self.rules.powerless_mask if self.opening else 0
        return lowest(plain) if plain else None

    def legal_moves(self) -> list[Move]:
        if self.turn is None:
            return []
        seat, rules = self.turn, self.rules
        hand, up, source = self.hands[seat], self.ups[seat], self.source(seat)
        if self.swapping:
            return list(dict.fromkeys(map(face_up, combinations(spread(known(hand + up)), rules.face_up))))
        playable = self.playable()
        moves = []
        for rank in ranks(playable):
            most = count(playable, rank)
            if rules.join_face_up and not self.stock and most == size(hand):
                most += count(up, rank)
            moves += GROUPS[rank][1 : most + 1 if rules.groups else 2]
        if source == "down":
            moves += map(flip, range(len(self.downs[seat])))
        may_gamble = rules.stock_gamble and (rules.free_gamble or not playable)
        if self.stock and may_gamble and not self.forced_lead():
            moves.append(GAMBLE)
        stuck = not playable and source != "down"
        if self.pile and (rules.free_take or stuck):
            if rules.take_face_up and source == "up":
                moves += map(take_with, ranks(up))
            else:
                moves.append(TAKE)
        return moves

    def jumps(self) -> list[Move]:
        if not (self.rules.jump_in and self.pile) or self.turn is None:
            return []
        found = []
        for seat in self.opponents(self.turn):
            in_turn = self.copy()
            in_turn.turn = seat
            for group in in_turn.legal_moves():
                cards = CARDS_OF.get(group, ())
                joins = 0 < len(cards) < self.rules.alike and cards[0] not in self.rules.clearing
                if joins and in_turn.pushed(group).burnt != self.burnt:
                    found.append(jump(seat, group))
        return sorted(found)

    def play(self, move: Move) -> Event:
        action, seat = parse(move), self.mover
        if action.move not in (self.legal_moves() if action.jumper is None else self.jumps()):
            raise IllegalMove(f"{action.move} is not legal: {_objection(self, action)}")
        blind = _blind_card(self, action)
        if HIDDEN in blind:
            raise IllegalMove(f"{action.move} plays a card that this position does not show")
        if self.swapping and self.rules.turn_up and seat == len(self.hands) - 1 and HIDDEN in self.stock:
            raise IllegalMove(f"{action.move} turns up a card that this position does not show")
        before = self.copy()
        self.push(action.move)
        return _event(before, self, action, blind)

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
        elif (action := parse(move)).jumper is not None:
            self.turn = action.jumper
            self.push(GROUPS[action.cards[0]][len(action.cards)])
            return
        elif cards := self._gamble_or_take(seat, action):
            rank = cards[0]
        self.opening = False

        # They land, and may clear the pile.
        again = made_to_pick_up = False
        if cards:
            pile = self.pile = self.pile + cards
            if rules.no_finish and rank in rules.no_finish and not (self.stock or self.cards_left(seat)):
                self._take_pile(seat)
            elif rank in rules.clearing or (pile.count(rank) >= rules.alike and self._run_burns()):
                made_to_pick_up = rank in rules.pick_up
                self._clear(seat, cards)
                again = rules.burn_again

        # The mover draws, and may be out.
        while self.stock and (hands[seat] & SIZE) < rules.refill:  # size(), without the call
            hands[seat] += ONE[self.stock[0]]
            self.stock, self.idle = self.stock[1:], 0
        if not hands[seat]:
            if not (self.ups[seat] or self.downs[seat]):
                self.out += (seat,)
                again, self.idle = False, 0
            elif rules.up_to_hand and self.ups[seat]:
                self._pick_up(seat, self.ups[seat])
                self.ups[seat] = self.idle = 0

        # The turn passes.
        if made_to_pick_up:
            self.turn = self._after_skipping(seat, 1)
        elif rules.steering and self.pile and rank in rules.steering:
            self.turn = self._steer(seat, cards)
        elif not again:
            self.turn = self._next(seat) if self.out else (seat + self.direction) % len(hands)
        decided = self.out and (rules.first_out_wins or len(self.out) == len(hands) - 1)
        if decided or self.idle >= self.stalemate_at:
            self._end()

    def _run_burns(self) -> bool:
        return self.rules.fours_burn and self.run() >= self.rules.alike

    def _clear(self, seat: int, cards: tuple[Rank, ...]) -> None:
        """Burn the pile that these cards have just landed on. Pick-up cards burn alone, and give the rest away."""
        burning = bundle(self.pile)
        if cards[0] in self.rules.pick_up:
            self._pick_up(self._next(seat), burning - bundle(cards))
            burning = bundle(cards)
        self.burnt += burning
        self.pile, self.idle = (), 0

    def _take_pile(self, seat: int, cards: tuple[Rank, ...] = ()) -> None:
        self._pick_up(seat, bundle(self.pile + cards))
        self.pile = ()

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
        self._take_pile(seat, cards)
        return ()

    def _swap(self, seat: int, cards: tuple[Rank, ...]) -> None:
        """Lay these cards face up."""
        self.hands[seat] += self.ups[seat] - bundle(cards)
        self.ups[seat], self.seen[seat] = bundle(cards), 0
        self.turn, self.idle = seat + 1, 0
        if self.turn == len(self.hands):
            self._begin()

    def _begin(self) -> None:
        """End the swap."""
        rules = self.rules
        self.turn = self._holder_of_the_lowest(self.hands) if rules.starter == "lowest" else self.starter
        self.swapping, self.starter = False, 0
        while rules.turn_up and self.stock and not self.pile:
            turned, self.stock = self.stock[:1], self.stock[1:]
            if turned[0] in rules.clearing:
                self.burnt += bundle(turned)
            else:
                self.pile = turned

    def _holder_of_the_lowest(self, *rows: list[Bundle]) -> int:
        """The seat with the lowest card that has no power. On a tie the earlier row wins, and then the earlier seat."""
        found = [
            (lowest(plain), which, seat)
            for which, row in enumerate(rows)
            for seat, cards in enumerate(row)
            if (plain := cards & self.rules.powerless_mask)
        ]
        return min(found)[2] if found else 0

    def _lift(self, seat: int, rank: Rank, copies: int) -> None:
        """Take cards from the hand, and whatever it lacks from the face-up row."""
        held = count(self.hands[seat], rank)
        if held < copies:
            self.ups[seat] -= ONE[rank] * (copies - held)
            copies, self.idle = held, 0
        self._give_up(seat, rank, copies)

    def _steer(self, seat: int, cards: tuple[Rank, ...]) -> int:
        """Who moves next after cards that skip, turn or play again."""
        if cards[0] in self.rules.turn and len(cards) % 2:  # two turns cancel
            self.direction = -self.direction
        if cards[0] in self.rules.again and seat not in self.out:
            return seat
        return self._after_skipping(seat, len(cards) if cards[0] in self.rules.skip else 0)

    def _after_skipping(self, seat: int, skips: int) -> int:
        opponents = self.opponents(seat)
        if skips >= len(opponents) and seat not in self.out:
            return seat
        return opponents[skips % len(opponents)]


def _blind_card(game: Idiot, action: Action) -> tuple[Rank, ...]:
    """The unseen card that a move would play, if any."""
    if action.kind == "stock":
        return (game.stock[0],)
    if action.kind == "flip":
        return (game.downs[game.mover][action.place],)
    return ()


def _event(before: Idiot, after: Idiot, action: Action, blind: tuple[Rank, ...]) -> Event:
    """What a move did, from the positions before and after it."""
    seat, rules = before.mover if action.jumper is None else action.jumper, after.rules
    left_the_stock = before.stock[: len(before.stock) - len(after.stock)]
    if before.swapping:
        return Event(seat, action.move, turned_up=left_the_stock)
    played = action.cards if action.kind == "play" else blind
    cleared = size(after.burnt - before.burnt)
    skips = sum(rank in rules.skip for rank in played) if after.pile else 0
    event = Event(
        seat,
        action.move,
        played=played,
        taken=() if cleared or after.pile else before.pile + action.cards + blind,
        drawn=left_the_stock[1:] if action.kind == "stock" else left_the_stock,
        cleared=cleared,
        blind=bool(blind),
        went_out=not after.cards_left(seat),
        skipped=tuple(after.opponents(seat)[:skips]),
        turned=after.direction != before.direction,
    )
    if cleared and played[0] in rules.pick_up:
        return event._replace(cleared=0, victim=before.opponents(seat)[0], given=before.pile)
    return event


def _objection(game: Idiot, action: Action) -> str:
    """Why a move is not legal."""
    if action.jumper is not None:
        return f"the jumps are {' '.join(game.jumps()) or 'none'}"
    if game.swapping:
        return (
            f"choose {game.rules.face_up} of your {game.rules.face_up + game.rules.hand} cards to lie face up"
        )
    if action.kind == "play" and not game.rules.goes_on(action.cards[0], game.to_beat()):
        return f"{NAMES[action.cards[0]]} does not go on {NAMES[game.to_beat()]}"
    return f"the legal moves are {' '.join(game.legal_moves()) or 'unknown'}"
