"""The bots that search. They play any game that has tactics, under any rules."""

from collections.abc import Iterator
from random import Random

from engine.bots.search import Judge, Study, options, play_out
from engine.bots.tactics import WIN, Guide
from engine.game import Move, Position
from engine.games import tactics_for

SHORTLIST = 4  # the most moves that a guide passes on to the search
_JUDGED_IN_A_SLICE = 8


def search(view: Position, rng: Random, budget: int) -> Iterator[Move]:
    """Every move, in playouts, for this much work."""
    moves = options(view)
    if not budget:
        return iter(moves[:1])
    return Study(view, rng, moves).race(budget, {moves[0]: tactics_for(view).trust * WIN})


def hard(view: Position, rng: Random) -> Iterator[Move]:
    """A short search."""
    return search(view, rng, tactics_for(view).hard_budget(view))


def expert(view: Position, rng: Random) -> Iterator[Move]:
    """A longer search, of the moves that the game's guide likes best if it has one."""
    tactics = tactics_for(view)
    if guide := tactics.guide(view):
        yield from guided(view, rng, guide)
    else:
        yield from search(view, rng, tactics.expert_budget(view))


def guided(view: Position, rng: Random, guide: Guide, judge: Judge = play_out) -> Iterator[Move]:
    moves, chances = options(view), {}
    for number, move in enumerate(moves):
        if number % _JUDGED_IN_A_SLICE == 0:
            yield moves[0]
        chances[move] = guide.chance(move)
    moves.sort(key=chances.__getitem__, reverse=True)
    shortlist = [move for move in moves[:SHORTLIST] if chances[moves[0]] - chances[move] < guide.doubt]
    head_starts = {move: round(guide.votes * WIN * chances[move]) for move in shortlist}
    yield from Study(view, rng, shortlist, judge).race(guide.budget, head_starts)
