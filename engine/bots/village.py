"""The simple bots for Village Idiot. Pure chance stalls this game, so even the weakest has a plan."""

from collections.abc import Callable, Iterator
from random import Random

from engine.cards import Bundle, Rank, ranks
from engine.game import Move
from engine.village.moves import FOOL, HIGHEST_FOR_PEASANT, LABORER, PEASANT, PLAYS, TAKE, Play
from engine.village.position import Village


class Plan:
    """Makes the first legal play in a fixed order of preference."""

    def __init__(self, order: Callable[[Play], tuple[float, ...]]) -> None:
        self._order = order
        self._fitting: dict[object, list[tuple[Move, int, int, int]]] = {}

    def move(self, view: Village) -> Move:
        situation = view.pile[-2:] or view.opening
        if situation not in self._fitting:
            self._fitting[situation] = [
                (play.move, 4 * play.cards[0], 4 * play.cards[-1], play.cards.count(play.cards[-1]))
                for play in sorted(filter(view.fits, PLAYS.values()), key=self._order)
            ]
        hand = view.hands[view.mover]
        for move, first, last, copies in self._fitting[situation]:
            if hand >> first & 15 and hand >> last & 15 >= copies:
                return move
        return TAKE


def _thrifty(play: Play) -> tuple[float, ...]:
    """The lowest number, as a pair if possible. Laborers and Peasants wait for a pile that needs them."""
    if play.cards[0] == LABORER:
        return HIGHEST_FOR_PEASANT + 0.3, len(play.cards), play.number
    if play.cards[0] == PEASANT:
        return HIGHEST_FOR_PEASANT + 0.6, -len(play.cards)
    if LABORER in play.cards:
        return FOOL - 0.5, play.number
    return play.number, len(play.cards) if play.number == FOOL else -len(play.cards)


def sharp(play: Play) -> tuple[float, ...]:
    """The same, but a Laborer goes as soon as it can make a pair. The searching bots start from this."""
    return (play.number, -1.5) if len(set(play.cards)) == 2 else _thrifty(play)


sharp_move = Plan(sharp).move
plain_move = Plan(_thrifty).move
_lowest_alone = Plan(lambda play: (play.cards[0], len(play.cards), play.number)).move
_lowest_pair = Plan(
    lambda play: (play.cards[0], -play.cards.count(play.cards[0]), len(play.cards), play.number)
).move


def normal(view: Village, rng: Random) -> Iterator[Move]:
    yield plain_move(view)


def easy(view: Village, rng: Random) -> Iterator[Move]:
    """A beginner: plays the lowest card that fits, whatever its power, and often overlooks its twin."""
    yield (_lowest_alone if rng.random() < 0.4 else _lowest_pair)(view)


def gift(hand: Bundle) -> Rank:
    """The card that a Mayor is gladest to hand over."""
    return min(ranks(hand), key=lambda rank: (rank in (LABORER, PEASANT, FOOL), rank))
