"""The bots that search. They play both games, under any rules."""

import zlib
from base64 import b64decode
from collections.abc import Iterator
from functools import cache
from math import exp
from random import Random

from engine.bots.network import UNIT, Network, after, fits
from engine.bots.search import WIN, Study, options
from engine.game import Move, Position
from engine.idiot.position import Idiot
from engine.idiot.rules import IDIOT

# Work for one move, counted in the moves of a playout.
HARD = {"idiot": 1400, "village": 1400}
EXPERT = {"idiot": 4000, "village": 18_000}
CROWDED = 2  # times the budget, at a table of Idiot where playouts are longer
TRUST = {"idiot": 1, "village": 3}  # the wins that the simple choice starts with
SHORTLIST = 4
# While the stock lasts, and after it: how far behind the network's best a move may be and still be searched,
# and how many playouts the network's opinion is worth. Late playouts are short and sure.
EARLY, LATE = (0.06, 60), (0.25, 20)


@cache
def _network() -> Network:
    from engine.bots.weights import WEIGHTS  # only when the expert plays

    return Network(zlib.decompress(b64decode(WEIGHTS)))


def _search(view: Position, rng: Random, budget: int) -> Iterator[Move]:
    moves = options(view)
    if isinstance(view, Idiot) and view.swapping:
        return iter(moves[:1])
    return Study(view, rng, moves).race(budget, {moves[0]: TRUST[view.game] * WIN})


def hard(view: Position, rng: Random) -> Iterator[Move]:
    return _search(view, rng, HARD[view.game])


def _duel(view: Position) -> Idiot | None:
    """The game as the network knows it: the standard rules, and only two players still in."""
    if not isinstance(view, Idiot) or view.swapping or view.rules != IDIOT:
        return None
    if len(view.hands) - len(view.out) != 2 or not fits(view):
        return None
    duel, seats = view.copy(), [view.mover, *view.opponents(view.mover)]
    duel.hands, duel.seen, duel.ups = (
        [row[seat] for seat in seats] for row in (view.hands, view.seen, view.ups)
    )
    duel.downs, duel.turn, duel.out = [view.downs[seat] for seat in seats], 0, ()
    return duel


def expert(view: Position, rng: Random) -> Iterator[Move]:
    """Where the network knows the game, it picks the moves to search and has a say in the result."""
    if not (duel := _duel(view)):
        crowded = isinstance(view, Idiot) and len(view.hands) > 2
        yield from _search(view, rng, EXPERT[view.game] * (CROWDED if crowded else 1))
        return
    moves, chances = options(view), {}
    for number, move in enumerate(moves):
        if number % 8 == 0:
            yield moves[0]
        chances[move] = 1 / (1 + exp(-_network().judge(*after(duel, move)) / UNIT))
    doubt, worth = EARLY if duel.stock else LATE
    moves.sort(key=chances.__getitem__, reverse=True)
    shortlist = [move for move in moves[:SHORTLIST] if chances[moves[0]] - chances[move] < doubt]
    head_starts = {move: round(worth * WIN * chances[move]) for move in shortlist}
    yield from Study(view, rng, shortlist).race(EXPERT[view.game], head_starts)
