"""Monte Carlo search over worlds that fit a view. It plays any game that has tactics, under any rules.

Its budget counts work and not time, so a seed gives the same answer on every machine.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from math import sqrt
from operator import mul, sub
from random import Random
from typing import Any

from engine.bots.tactics import WIN, Guide, Tactics
from engine.game import Move, Position

LONGEST_PLAYOUT = 150  # moves
SLICE = 30  # the work after which a search yields; a unit is one move in a playout
SHORTLIST = 4  # the most moves that a guide passes on to the search
_IMAGINING = 4  # the work of dealing a world
_COPYING = 2  # the work of trying one move in it
_JUDGED_IN_A_SLICE = 8

# Gives the worth of a world to a seat, from 0 to WIN, and the work that it took.
Judge = Callable[[Any, int], tuple[int, int]]


def play_out(tactics: Tactics, world: Position, seat: int) -> tuple[int, int]:
    """Play on by simple rules. First place is a win, and last or a stalemate is nothing."""
    own_move, plain_move, push = tactics.own_move, tactics.plain_move, world.push
    moves = 0
    while (turn := world.turn) is not None and moves < LONGEST_PLAYOUT and seat not in world.out:
        push(own_move(world) if turn == seat else plain_move(world))
        moves += 1
    last = len(world.hands) - 1
    if seat in world.out:
        return 0 if world.stalemate else tactics.worth(world.out.index(seat), last), moves
    # The playout was cut short. Guess the place from the cards that are left, and trust that by half.
    held = world.cards_left(seat)
    ahead = len(world.out) + sum(world.cards_left(other) <= held for other in world.opponents(seat))
    return tactics.worth(ahead, last) // 2, moves


class Study:
    """Tries each move in the same worlds, so that their differences are far less noisy than their scores."""

    def __init__(
        self, tactics: Tactics, view: Position, rng: Random, moves: Sequence[Move], judge: Judge | None = None
    ) -> None:
        self._imagine = tactics.worlds(view, rng)
        self._seat = view.mover
        self._judge = judge or partial(play_out, tactics)
        self.scores: dict[Move, list[int]] = {move: [] for move in moves}
        self.best = moves[0]
        self.work = 0

    def chance(self, move: Move) -> float:
        """The move's average score so far, from 0 to 1."""
        return sum(self.scores[move]) / len(self.scores[move]) / WIN

    def lead(self, move: Move, over: Move) -> tuple[float, float]:
        """How much better one move did than another, and the standard error of that."""
        gaps = list(map(sub, self.scores[move], self.scores[over]))
        total, worlds = sum(gaps), len(gaps)
        # The variance of the gaps, times the number of worlds. It stays in integers until the last step.
        spread = (worlds * sum(map(mul, gaps, gaps)) - total * total) / max(worlds - 1, 1)
        return total / worlds / WIN, sqrt(spread) / worlds / WIN

    def sample(self, moves: Sequence[Move], worlds: int) -> Iterator[Move]:
        """Try these moves in some more worlds. Yields the best move so far after each slice of work."""
        pause = self.work + SLICE
        for _ in range(worlds):
            world = self._imagine()
            self.work += _IMAGINING
            for move in moves:
                score, work = self._judge(world.pushed(move), self._seat)
                self.scores[move].append(score)
                self.work += work + _COPYING
                if self.work >= pause:
                    pause = self.work + SLICE
                    yield self.best

    def race(self, budget: int, head_starts: Mapping[Move, int]) -> Iterator[Move]:
        """Spend the budget on the moves that may still be best. A head start is score that a move begins with."""
        running = list(self.scores)

        def total(move: Move) -> int:
            return sum(self.scores[move]) + head_starts.get(move, 0)

        def beaten(move: Move) -> bool:
            worlds = len(self.scores[move])
            if move == self.best or worlds < 12:
                return False
            gap = (total(self.best) - total(move)) / worlds / WIN
            _, error = self.lead(self.best, move)
            clearly_behind = gap > 2 * error + 0.3 / worlds
            never_differs = not error and worlds >= 30
            return clearly_behind or never_differs

        yield self.best
        while len(running) > 1 and self.work < budget:
            # About twenty playouts between one ranking and the next.
            yield from self.sample(running, min(1 + 20 // len(running), 6))
            running.sort(key=total, reverse=True)
            self.best = running[0]
            # The field narrows from sixteen moves to two as the budget goes.
            field = running[: max(2, 2 * budget // (self.work + budget // 8))]
            running = [move for move in field if not beaten(move)]
            yield self.best


def options(tactics: Tactics, view: Position) -> list[Move]:
    """The moves worth trying, the simple choice first."""
    return list(dict.fromkeys([tactics.own_move(view), *tactics.options(view)]))


def search(tactics: Tactics, view: Position, rng: Random, budget: int) -> Iterator[Move]:
    """Try every move in playouts, for this much work."""
    moves = options(tactics, view)
    if not budget:
        return iter(moves[:1])
    return Study(tactics, view, rng, moves).race(budget, {moves[0]: tactics.trust * WIN})


def guided(
    tactics: Tactics, view: Position, rng: Random, guide: Guide, judge: Judge | None = None
) -> Iterator[Move]:
    """Try only the moves that the guide likes best."""
    moves, chances = options(tactics, view), {}
    for number, move in enumerate(moves):
        if number % _JUDGED_IN_A_SLICE == 0:
            yield moves[0]
        chances[move] = guide.chance(move)
    moves.sort(key=chances.__getitem__, reverse=True)
    shortlist = [move for move in moves[:SHORTLIST] if chances[moves[0]] - chances[move] < guide.doubt]
    head_starts = {move: round(guide.votes * WIN * chances[move]) for move in shortlist}
    yield from Study(tactics, view, rng, shortlist, judge).race(guide.budget, head_starts)


def hard(tactics: Tactics, view: Position, rng: Random) -> Iterator[Move]:
    """A short search."""
    return search(tactics, view, rng, tactics.hard_budget(view))


def expert(tactics: Tactics, view: Position, rng: Random) -> Iterator[Move]:
    """A longer search, which follows the game's guide if it has one."""
    if guide := tactics.guide(view):
        yield from guided(tactics, view, rng, guide)
    else:
        yield from search(tactics, view, rng, tactics.expert_budget(view))
