"""The simple bots for Village Idiot. Pure chance stalls this game, so even the weakest has a plan."""

from collections.abc import Callable, Iterator
from random import Random

from engine.cards import Bundle, Rank, ranks
from engine.game import Move
from engine.village.moves import FOLK, FOOL, HIGHEST_FOR_PEASANT, LABORER, PEASANT, PLAYS, TAKE, Play
from engine.village.position import Village

# A move, the shifts that find its first and last card in a hand, and the copies that it needs of the last.
Choice = tuple[Move, int, int, int]


class Plan:
    """Makes the first legal play in a fixed order of preference."""

    def __init__(self, order: Callable[[Play], tuple[float, ...]]) -> None:
        self._plays = sorted(PLAYS.values(), key=order)
        self._lists: dict[object, list[Choice]] = {}  # by what the pile asks for
        self._by_top: dict[object, list[Choice]] = {}  # the same lists by the top two cards, which is quicker

    def _fitting(self, view: Village) -> list[Choice]:
        asks = (view.to_beat(), view.single_on_top(), view.opening)
        if asks not in self._lists:
            self._lists[asks] = [
                (play.move, 4 * play.cards[0], 4 * play.cards[-1], play.cards.count(play.cards[-1]))
                for play in filter(view.fits, self._plays)
            ]
        return self._lists[asks]

    def move(self, view: Village) -> Move:
        assert view.turn is not None
        hand, top = view.hands[view.turn], view.pile[-2:] or view.opening
        choices = self._by_top.get(top)
        if choices is None:
            choices = self._by_top[top] = self._fitting(view)
        for move, first, last, copies in choices:
            # count() of each card, written out because playouts spend their time here.
            if hand >> first & 15 and hand >> last & 15 >= copies:
                return move
        return TAKE


def _thrifty(play: Play) -> tuple[float, ...]:
    """The lowest number, as a pair if possible. Laborers and Peasants wait for a pile that needs them.

    The fractions place a play between two numbers.
    """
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
    """Plays its lowest number, as a pair if it can."""
    yield plain_move(view)


def easy(view: Village, rng: Random) -> Iterator[Move]:
    """A beginner: plays the lowest card that fits, whatever its power, and often overlooks its twin."""
    yield (_lowest_alone if rng.random() < 0.4 else _lowest_pair)(view)


def gift(hand: Bundle) -> Rank:
    """The card that a Mayor is gladest to hand over."""
    return min(ranks(hand), key=lambda rank: (rank in FOLK, rank))
