"""Monte Carlo search over worlds that fit a view. Its budget counts work, so a seed gives one answer everywhere."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import sqrt
from operator import mul, sub
from random import Random
from typing import Any

from engine.bots.worlds import KNOWLEDGE
from engine.game import Move, Position

WIN = 1000
LONGEST_PLAYOUT = 150  # moves
SLICE = 30  # the work after which a search yields; a unit is one move in a playout

# Gives the worth of a world to a seat, from 0 to WIN, and the work that it took.
Judge = Callable[[Any, int], tuple[int, int]]


def play_out(world: Position, seat: int) -> tuple[int, int]:
    """Play on by simple rules. First place is a win, and last or a stalemate is nothing."""
    (*_, own_move, plain_move), push = KNOWLEDGE[world.game], world.push
    moves = 0
    while (turn := world.turn) is not None and moves < LONGEST_PLAYOUT and seat not in world.out:
        push(own_move(world) if turn == seat else plain_move(world))
        moves += 1
    if seat not in world.out:
        ahead = len(world.out) + sum(
            world.cards_left(each) <= world.cards_left(seat) for each in world.opponents(seat)
        )
        return _worth(world, ahead) // 2, moves
    return 0 if world.stalemate else _worth(world, world.out.index(seat)), moves


def _worth(world: Position, place: int) -> int:
    last = len(world.hands) - 1
    if world.game == "idiot":  # above all, do not be the Idiot
        return 0 if place == last else WIN - WIN * place // (4 * last)
    return WIN if place == 0 else WIN * (last - place) // (3 * last)


class Study:
    """Each move tried in the same worlds, so that their differences are far less noisy than their scores."""

    def __init__(self, view: Position, rng: Random, moves: Sequence[Move], judge: Judge = play_out) -> None:
        self._imagine, self._seat, self._judge = KNOWLEDGE[view.game].worlds(view, rng), view.mover, judge
        self.scores: dict[Move, list[int]] = {move: [] for move in moves}
        self.best = moves[0]
        self.work = 0

    def chance(self, move: Move) -> float:
        return sum(self.scores[move]) / len(self.scores[move]) / WIN

    def lead(self, move: Move, over: Move) -> tuple[float, float]:
        """How much better one move did than another, and the standard error of that."""
        gaps = list(map(sub, self.scores[move], self.scores[over]))
        total, worlds = sum(gaps), len(gaps)
        spread = (worlds * sum(map(mul, gaps, gaps)) - total * total) / max(worlds - 1, 1)
        return total / worlds / WIN, sqrt(spread) / worlds / WIN

    def sample(self, moves: Sequence[Move], worlds: int) -> Iterator[Move]:
        """Try these moves in some more worlds. Yields the best move so far after each slice of work."""
        pause = self.work + SLICE
        for _ in range(worlds):
            world = self._imagine()
            self.work += 4
            for move in moves:
                trial = world.copy()
                trial.push(move)
                score, work = self._judge(trial, self._seat)
                self.scores[move].append(score)
                self.work += work + 2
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
            gap, error = (total(self.best) - total(move)) / worlds / WIN, self.lead(self.best, move)[1]
            return (
                worlds >= 12
                and move != self.best
                and (gap > 2 * error + 0.3 / worlds or (not error and worlds >= 30))
            )

        yield self.best
        while len(running) > 1 and self.work < budget:
            yield from self.sample(running, min(1 + 20 // len(running), 6))
            running.sort(key=total, reverse=True)
            self.best = running[0]
            # The field narrows as the budget goes, and a move that is clearly behind leaves at once.
            field = running[: max(2, 2 * budget // (self.work + budget // 8))]
            running = [move for move in field if not beaten(move)]
            yield self.best


def options(view: Position) -> list[Move]:
    """The moves worth trying, the simple choice first."""
    knowledge = KNOWLEDGE[view.game]
    return list(dict.fromkeys([knowledge.own_move(view), *knowledge.options(view)]))
