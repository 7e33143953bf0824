"""A learnt judge of two-player Idiot under the standard rules. ``tools/train.py`` makes the expert's weights.

It has one hidden layer. The first half of the units vote for the seat and the rest against. A row of weights is
one long integer with a lane for each unit, so a whole layer adds up in a few operations, and exactly alike on
every machine.
"""

from functools import cache, lru_cache
from importlib import resources
from itertools import accumulate
from math import exp
from typing import ClassVar

from engine.bots.idiot import options
from engine.cards import ACE, SIZE, SUITS, Bundle, bundle, deck, known_size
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
_DECK = bundle(deck(0)) & ~SIZE
_LARGEST_STOCK = 34  # two players' deal leaves this many
_TOPS, _TENTHS = 15, 11  # how many values those two facts take at each stage
OWN_TURN, THEIR_TURN, TURNING_A_CARD = STAGES = range(3)
_BLIND = (GAMBLE, flip(0))


def fits(view: Idiot) -> bool:
    """False for a made-up position with more in some place than a deal can put there."""
    rows = [*(up & SIZE for up in view.ups), *map(len, view.downs), view.run()]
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
    known, their_known = hand & ~SIZE, theirs & ~SIZE
    shown = known + their_known + view.ups[0] + view.ups[1] + view.burnt + pile
    unseen = _DECK - (shown & ~SIZE)
    hidden, their_hidden = (hand & SIZE) - known_size(known), (theirs & SIZE) - known_size(their_known)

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
        min(hand & SIZE, 20),
        hidden,
        min(theirs & SIZE, 20),
        min(their_hidden, 8),
        view.ups[seat] & SIZE,
        view.ups[other] & SIZE,
        len(view.downs[seat]),
        len(view.downs[other]),
        view.idle // 10,
    )
    return (known, their_known, view.ups[seat], view.ups[other], pile, unseen), facts


class Network:
    """The weights, laid out so that a judgement is a handful of additions."""

    facts: ClassVar[tuple[int, ...]] = FACTS

    def __init__(self, weights: bytes) -> None:
        """Rows of ``UNITS`` signed 16-bit weights, little-endian.

        There is a row for each bundle, rank and count from 1 to 4, and then one for each value of each fact.
        """
        ones = sum(1 << _LANE * lane for lane in range(UNITS))
        # Pad each weight from two bytes to three, so that a row reads as one integer.
        widened, length = bytearray(len(weights) // 2 * 3), 3 * UNITS
        widened[0::3], widened[1::3] = weights[0::2], weights[1::2]
        unsigned = (int.from_bytes(widened[n : n + length], "little") for n in range(0, len(widened), length))
        # A weight with its top bit set is negative: 2**16 less than it reads.
        rows = [row - 2 * (row & ones << 15) for row in unsigned]
        self._cards = [
            [0, *rows[start : start + SUITS]] for start in range(0, BUNDLES * len(RANKS) * SUITS, SUITS)
        ]
        starts = accumulate(self.facts, initial=len(self._cards) * SUITS)
        self._facts = [
            rows[start : start + values] for start, values in zip(starts, self.facts, strict=False)
        ]
        self._signs = ones << _LANE - 1
        self._sum_of = lru_cache(maxsize=2048)(self._bundle)

    def _bundle(self, which: int, cards: Bundle) -> int:
        """What one of the six bundles adds to every unit."""
        first = which * len(RANKS) - RANKS[0]
        return sum([self._cards[first + rank][n] for rank in RANKS if (n := cards >> 4 * rank & 15)])

    def judge(self, view: Idiot, seat: int, blind: bool = False) -> int:
        """The log of the odds that this seat wins, times ``UNIT``."""
        if view.turn is None:
            return CERTAIN if view.out[0] == seat and not view.stalemate else -CERTAIN
        return self._votes(describe(view, seat, blind))

    def _votes(self, description: Description) -> int:
        bundles, facts = description
        # Each lane starts half full, so that its top bit tells whether the unit is above zero.
        lanes = sum(map(self._sum_of, range(BUNDLES), bundles), self._signs)
        lanes = sum(map(list.__getitem__, self._facts, facts), lanes)
        live = lanes & self._signs
        # Each top bit, less one, masks the rest of its lane. So units below zero drop out: a ReLU.
        lanes &= live - (live >> _LANE - 1)
        half, full_lane = _LANE * UNITS // 2, (1 << _LANE) - 1
        votes_for, votes_against = lanes & (1 << half) - 1, lanes >> half
        # The remainder sums the lanes, as in known_size.
        return votes_for % full_lane - votes_against % full_lane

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
