"""The bots that search. They play both games, under any rules."""

import sys
import zlib
from array import array
from base64 import b64decode
from collections.abc import Iterator
from functools import cache
from math import exp
from random import Random

from engine.bots.idiot import plain_move
from engine.bots.network import UNIT, Network
from engine.bots.search import WIN, Judge, Study, options
from engine.game import Move, Position
from engine.idiot.position import Idiot
from engine.idiot.rules import IDIOT

# Work for one move, counted in the moves of a playout.
HARD, EXPERT = 1400, 6000
JUDGING = 8  # the work of one judgement by the network
SHORTLIST = 4
DOUBT = UNIT // 2  # moves that the network puts further behind than this are not searched


@cache
def _network() -> Network:
    from engine.bots.weights import WEIGHTS  # only when the expert plays

    weights = array("h", zlib.decompress(b64decode(WEIGHTS)))
    if sys.byteorder == "big":
        weights.byteswap()
    return Network(weights)


def _look_ahead(world: Idiot, seat: int) -> tuple[int, int]:
    """Let ``normal`` answer, then take the network's word for the seat's best move on its view."""
    work = 0
    while world.turn not in (None, seat):
        world.push(plain_move(world))
        work += 1
    view, network = world.view(seat), _network()
    odds = [network.judge(view, seat)] if view.turn is None else network.judge_moves(view).values()
    return round(WIN / (1 + exp(-max(odds) / UNIT))), work + JUDGING * len(odds)


def learnt_judge(view: Position) -> Judge | None:
    """The network knows the standard rules for two players, and nothing else."""
    return _look_ahead if isinstance(view, Idiot) and len(view.hands) == 2 and view.rules == IDIOT else None


def _search(view: Position, rng: Random, budget: int) -> Iterator[Move]:
    moves = options(view)
    if len(moves) == 1 or (isinstance(view, Idiot) and view.swapping):
        return iter(moves[:1])
    return Study(view, rng, moves).race(budget, {moves[0]: WIN})


def hard(view: Position, rng: Random) -> Iterator[Move]:
    return _search(view, rng, HARD)


def expert(view: Position, rng: Random) -> Iterator[Move]:
    return _search(view, rng, EXPERT)
