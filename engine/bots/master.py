"""The master: it proves what can be proved, looks ahead in a duel, and otherwise searches as the expert does."""

from collections.abc import Generator, Iterator, Sequence
from random import Random

from engine.bots.lookahead import Lookahead
from engine.bots.network import as_duel
from engine.bots.solver import Solver, is_endgame
from engine.bots.strong import expert
from engine.game import Move
from engine.idiot.bots import options
from engine.idiot.position import Idiot

FORESIGHT = 5  # the most turns that it tries to prove a win in
PATIENCE = 400  # slices of the solver, for one move


def proven(
    view: Idiot, best: Move, moves: Sequence[Move] = ()
) -> Generator[Move, None, tuple[Move, int] | None]:
    """The quickest sure win and its number of turns, if the solver finds one in time.

    It tries these moves, or else all. It prefers ``best`` among equals, and yields that meanwhile.
    """
    if is_endgame(view):
        work = Solver(view).quickest(view, FORESIGHT, moves or sorted(options(view), key=best.__ne__))
        try:
            for _ in range(PATIENCE):
                next(work)
                yield best
        except StopIteration as end:
            found: tuple[Move, int] | None = end.value
            return found
    return None


def master(view: Idiot, rng: Random) -> Iterator[Move]:
    duel = as_duel(view)
    for best in Lookahead(duel, rng).think() if duel else expert(view, rng):
        yield best
    if proof := (yield from proven(view, best)):
        yield proof[0]
