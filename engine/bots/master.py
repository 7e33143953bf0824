"""The master: it proves what it can, has networks for the usual rules, and otherwise searches as the expert does."""

from collections.abc import Generator, Iterator, Sequence
from random import Random

from engine.bots import crowd, house_network
from engine.bots.idiot import options
from engine.bots.idiot_tactics import TACTICS
from engine.bots.lookahead import Lookahead
from engine.bots.network import as_duel
from engine.bots.search import expert, search
from engine.bots.solver import Solver, is_endgame
from engine.game import Move
from engine.idiot.position import Idiot
from engine.idiot.rules import IDIOT

FORESIGHT = 5  # the most turns that it tries to prove a win in
PATIENCE = 400  # slices of the solver, for one move
CROWD_BUDGET = 13_000  # under other rules, while three or more are in; the expert's is 8,000


def proven(
    view: Idiot, best: Move, moves: Sequence[Move] = ()
) -> Generator[Move, None, tuple[Move, int] | None]:
    """The quickest sure win and its number of turns, if the solver finds one in time.

    It tries these moves, or else all. It prefers ``best`` among equals, and yields that meanwhile.
    """
    if not is_endgame(view):
        return None
    work = Solver(view).quickest(
        view, FORESIGHT, moves or sorted(options(view), key=lambda move: move != best)
    )
    try:
        for _ in range(PATIENCE):
            next(work)
            yield best
    except StopIteration as end:
        found: tuple[Move, int] | None = end.value
        return found
    return None


def _search(view: Idiot, rng: Random, knows_house_rules: bool) -> Iterator[Move]:
    if crowd.knows(view):
        return crowd.search(view, rng)
    if duel := as_duel(view):
        return Lookahead(duel, rng).think()
    if knows_house_rules and view.rules != IDIOT and (duel := house_network.as_house_duel(view)):
        return Lookahead(duel, rng, house_network.trained()).think()
    crowded = len(view.hands) - len(view.out) > 2 and not view.swapping
    return search(TACTICS, view, rng, CROWD_BUDGET) if crowded else expert(TACTICS, view, rng)


def master(view: Idiot, rng: Random, knows_house_rules: bool = True) -> Iterator[Move]:
    for best in _search(view, rng, knows_house_rules):
        yield best
    if proof := (yield from proven(view, best)):
        yield proof[0]
