"""A learnt judge of two-player Idiot under the standard rules. ``tools/train.py`` makes the expert's weights.

It has one hidden layer. The first half of the units vote for the seat and the rest against. A row of weights is
one long integer with a lane for each unit, so a whole layer adds up in a few operations, and exactly alike on
every machine.
"""

from functools import cache, lru_cache
from importlib import resources
from itertools import accumulate
from math import exp
from operator import getitem
from typing import ClassVar

from engine.bots.idiot import options
from engine.cards import ACE, JOKER, SUITS, Bundle, bundle, counts, deck, known_size, size
from engine.game import Move
from engine.idiot.moves import GAMBLE, flip
from engine.idiot.position import HAND, Idiot
from engine.idiot.rules import IDIOT

Description = tuple[tuple[Bundle, ...], tuple[int, ...]]

UNITS = 128
UNIT = 1024  # a judgement is the log of the odds of winning, times this
CERTAIN = 8 * UNIT
RANKS = range(2, ACE + 1)
BUNDLES = 6
# How many values each of the other facts can take, in the order of ``describe``.
FACTS = (45, 4, 33, 16, 35, 21, 4, 21, 9, 4, 4, 4, 4, 10)

_LANE = 24  # bits: room for a sum of 16-bit weights, and its sign
_FULL_LANE = (1 << _LANE) - 1
_ONES = sum(1 << _LANE * lane for lane in range(UNITS))  # the lowest bit of every lane
_SIGNS = _ONES << _LANE - 1  # the top bit of every lane
_HALF = _LANE * UNITS // 2  # bits
_FIRST_HALF = (1 << _HALF) - 1
_DECK = counts(bundle(deck(0)))
_A_JOKER = counts(bundle([JOKER]))
_LARGEST_STOCK = 34  # two players' deal leaves this many
_TOPS = 15  # the values of the card to beat
_TENTHS = 11  # the values of the chance of being stuck
OWN_TURN, THEIR_TURN, TURNING_A_CARD = STAGES = range(3)
_BLIND = (GAMBLE, flip(0))


def fits(view: Idiot) -> bool:
    """False for a made-up position with more in some place than a deal can put there."""
    rows = [*map(size, view.ups), *map(len, view.downs), view.run()]
    return max(rows) <= HAND and len(view.stock) <= _LARGEST_STOCK


def as_duel(view: Idiot) -> Idiot | None:
    """The view as a game of two with the mover in seat 0, if it is one that the networks know."""
    if view.rules != IDIOT or len(view.hands) - len(view.out) != 2 or not fits(view):
        return None
    return face_to_face(view, view.mover, *view.opponents(view.mover))


def face_to_face(view: Idiot, seat: int, other: int) -> Idiot:
    """Only these two, as seats 0 and 1."""
    duel = view.copy()
    duel.hands = [view.hands[seat], view.hands[other]]
    duel.seen = [view.seen[seat], view.seen[other]]
    duel.ups = [view.ups[seat], view.ups[other]]
    duel.downs = [view.downs[seat], view.downs[other]]
    duel.turn, duel.out = int(view.turn != seat), ()
    return duel


def stage_of(view: Idiot, seat: int, blind: bool) -> int:
    """``blind`` means that the seat has chosen to play an unseen card."""
    if blind:
        return TURNING_A_CARD
    return OWN_TURN if view.turn == seat else THEIR_TURN


def describe(view: Idiot, seat: int, blind: bool) -> Description:
    """A view as the expert's network reads it."""
    other, top = 1 - seat, view.to_beat()
    hand, theirs, pile = view.hands[seat], view.hands[other], bundle(view.pile)
    known, their_known = counts(hand), counts(theirs)
    held, they_hold = size(hand), size(theirs)
    shown = known + their_known + view.ups[0] + view.ups[1] + view.burnt + pile
    unseen = _DECK + view.rules.jokers * _A_JOKER - counts(shown)
    hidden, their_hidden = held - known_size(known), they_hold - known_size(their_known)

    stage, tries = stage_of(view, seat, blind), hidden if view.turn == seat else their_hidden
    if blind or view.source(view.mover) == "down":
        tries = 1
    # The chance that every unseen card tried misses the pile, rounded to tenths without leaving integers.
    stuck = 0
    if blind or not view.playable():
        misses, total = known_size(unseen & ~view.rules.answers[top]), known_size(unseen) or 1
        stuck = (20 * misses**tries + total**tries) // (2 * total**tries)

    facts = (
        _TOPS * stage + top,
        view.run(),
        _TENTHS * stage + stuck,
        min(len(view.pile), 15),
        len(view.stock),
        min(held, 20),
        hidden,
        min(they_hold, 20),
        min(their_hidden, 8),
        size(view.ups[seat]),
        size(view.ups[other]),
        len(view.downs[seat]),
        len(view.downs[other]),
        view.idle // 10,
    )
    return (known, their_known, view.ups[seat], view.ups[other], pile, unseen), facts


def _rows(weights: bytes) -> list[int]:
    """Each row of weights as one integer, with a lane for each unit."""
    # Pad each weight from two bytes to three, which is a lane.
    widened, length = bytearray(len(weights) // 2 * 3), 3 * UNITS
    widened[0::3], widened[1::3] = weights[0::2], weights[1::2]
    unsigned = (int.from_bytes(widened[n : n + length], "little") for n in range(0, len(widened), length))
    # A weight with its top bit set is negative: 2**16 less than it reads.
    top_bits = _ONES << 15
    return [row - 2 * (row & top_bits) for row in unsigned]


def _rectified(lanes: int) -> int:
    """The lanes, with zero in place of each that is negative: a ReLU."""
    lanes += _SIGNS  # now a lane's top bit is set unless it was negative
    live = lanes & _SIGNS
    return lanes & live - (live >> _LANE - 1)  # each top bit, less one, masks the rest of its lane


def _majority(lanes: int) -> int:
    """The sum of the first half of the lanes, less that of the second. A remainder sums them, as in ``known_size``."""
    return (lanes & _FIRST_HALF) % _FULL_LANE - (lanes >> _HALF) % _FULL_LANE


class Network:
    """The weights, laid out so that a judgement is a handful of additions."""

    bundles: ClassVar[int] = BUNDLES
    facts: ClassVar[tuple[int, ...]] = FACTS

    def __init__(self, weights: bytes) -> None:
        """Rows of ``UNITS`` signed 16-bit weights, little-endian.

        There is a row for each bundle, rank and count from 1 to 4, and then one for each value of each fact.
        """
        rows = _rows(weights)
        self._cards = [
            [0, *rows[start : start + SUITS]] for start in range(0, self.bundles * len(RANKS) * SUITS, SUITS)
        ]
        starts = accumulate(self.facts, initial=len(self._cards) * SUITS)
        self._facts = [
            rows[start : start + values] for start, values in zip(starts, self.facts, strict=False)
        ]
        self._sum_of = lru_cache(maxsize=2048)(self._bundle)

    def _bundle(self, which: int, cards: Bundle) -> int:
        """What one of the bundles adds to every unit."""
        first = which * len(RANKS) - RANKS[0]
        # count() is written out, as every new bundle comes through here.
        return sum([self._cards[first + rank][n] for rank in RANKS if (n := cards >> 4 * rank & 15)])

    def judge(self, view: Idiot, seat: int, blind: bool = False) -> int:
        """The log of the odds that this seat wins, times ``UNIT``."""
        if view.turn is None:
            return CERTAIN if view.out[0] == seat and not view.stalemate else -CERTAIN
        return self._votes(self.describe(view, seat, blind))

    def describe(self, view: Idiot, seat: int, blind: bool) -> Description:
        return describe(view, seat, blind)

    def _votes(self, description: Description) -> int:
        bundles, facts = description
        lanes = sum(map(self._sum_of, range(self.bundles), bundles))
        lanes = sum(map(getitem, self._facts, facts), lanes)
        return _majority(_rectified(lanes))

    def chance(self, view: Idiot, move: Move) -> float:
        """The mover's chance of winning after this move."""
        return as_chance(self.judge(*after(view, move)))

    def judge_moves(self, view: Idiot) -> dict[Move, int]:
        return {move: self.judge(*after(view, move)) for move in options(view)}


def as_chance(judgement: int) -> float:
    return 1 / (1 + exp(-judgement / UNIT))


def stored_weights(name: str) -> bytes:
    """A file of ``weights/``, in the form that ``Network`` takes."""
    return (resources.files("engine.bots") / "weights" / f"{name}.bin").read_bytes()


@cache
def trained() -> Network:
    """The expert's network."""
    return Network(stored_weights("expert"))


def after(view: Idiot, move: Move) -> tuple[Idiot, int, bool]:
    """What the mover knows once they have chosen, and before any card is turned over."""
    if move in _BLIND:
        return view, view.mover, True
    return view.pushed(move), view.mover, False
