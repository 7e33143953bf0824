"""Stacking a deal before anybody has looked at it. Cards only change places, so the deck stays whole."""

from collections.abc import Container, Iterable

from engine.cards import Rank, bundle, spread
from engine.idiot.position import Idiot
from engine.idiot.rules import NUMBERS

PLAYER = 0  # the seat
MOST_BLIND = max(NUMBERS["face_down"])


class Deal:
    """A fresh deal as lists of cards. Each seat's ``held`` is its hand and then its face-up row."""

    def __init__(self, dealt: Idiot) -> None:
        self._dealt, self.rules = dealt, dealt.rules
        self.held = [spread(hand) + spread(up) for hand, up in zip(dealt.hands, dealt.ups, strict=True)]
        self.downs = [list(row) for row in dealt.downs]
        self.stock = list(dealt.stock)
        self.laid: dict[int, Rank] = {}  # the player's blind cards that were gifts, by their places
        self.rivals = range(PLAYER + 1, len(self.held))

    def position(self) -> Idiot:
        game, hand = self._dealt.copy(), self.rules.hand
        game.hands = [bundle(cards[:hand]) for cards in self.held]
        game.ups = [bundle(cards[hand:]) for cards in self.held]
        game.downs, game.stock = [*map(tuple, self.downs)], tuple(self.stock)
        return game

    def _worst(self, row: list[Rank]) -> int:
        """Its place."""
        return row.index(min(row, key=self.rules.order.index))

    def give(self, row: list[Rank], wanted: Iterable[Rank]) -> None:
        """Each card takes the place of the row's worst, if it is better. It comes from the stock if it can."""
        rivals_rows = [*self.downs[PLAYER + 1 :], *self.held[PLAYER + 1 :]]
        sources = [self.stock, *rivals_rows, self.held[PLAYER], self.downs[PLAYER]]
        for rank in wanted:
            place = self._worst(row)
            source = next((each for each in sources if rank in each and each is not row), None)
            if source and self.rules.order.index(rank) > self.rules.order.index(row[place]):
                source[source.index(rank)], row[place] = row[place], rank
                if row is self.downs[PLAYER]:
                    self.laid[place] = rank

    def deny_the_others(self, seat: int, ranks: Container[Rank]) -> None:
        """Their cards of these ranks go into the stock, for plain ones."""
        for row in (row for rows in (self.downs, self.held) for row in rows if row is not rows[seat]):
            for place, rank in enumerate(row):
                others = [at for at, card in enumerate(self.stock) if card not in ranks]
                plain = [at for at in others if self.stock[at] not in self.rules.special] or others
                if rank in ranks and plain:
                    row[place], self.stock[plain[-1]] = self.stock[plain[-1]], rank

    def lighten(self, seat: int) -> None:
        self.stock.append(self.downs[seat].pop())

    def burden_the_others(self, seat: int) -> None:
        for other, row in enumerate(self.downs):
            if other != seat and len(row) < MOST_BLIND:
                row.append(self.stock.pop())

    def trade(self, rank: Rank) -> None:
        """One of the player's cards changes places with their worst blind one."""
        held, blind = self.held[PLAYER], self.downs[PLAYER]
        place = self._worst(blind)
        held[held.index(rank)], blind[place] = blind[place], rank
        self.laid[place] = rank

    @property
    def known_worst(self) -> Rank | None:
        """What a trade would bring back, if the player knows the card."""
        return self.laid.get(self._worst(self.downs[PLAYER]))
