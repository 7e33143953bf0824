"""The master's search of a duel: the likeliest lines of both players, with the network's judgement at their ends."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from engine.bots.idiot import options, plain_move
from engine.bots.master_network import MasterNetwork, trained
from engine.bots.network import as_chance
from engine.bots.solver import Work, outcomes
from engine.bots.tactics import fill_hands
from engine.cards import known
from engine.game import Move
from engine.idiot.moves import flip
from engine.idiot.position import Idiot

BEAM = (4, 3, 2)  # how many moves are followed, at each depth
DOUBT = 0.06  # how far behind the best a move's chance may be, and the move still be followed
WORLDS = 4  # guesses at a hand that hides some cards. Each is searched less deeply.
SIMPLE = 0.3  # the chance that the opponent makes the simple move and not their best
_JUDGED_IN_A_SLICE = 10


class Lookahead:
    """For a view from ``as_duel``. While there is a stock the network alone judges, as a search would be all guesses."""

    def __init__(self, duel: Idiot, rng: Random, network: MasterNetwork | None = None) -> None:
        self._duel, self._rng, self._network = duel, rng, network or trained()
        self.best = plain_move(duel)
        self.chances: dict[Move, float] = {}  # of winning, by move

    def think(self, also: Iterable[Move] = ()) -> Iterator[Move]:
        """Yields the best move so far. The moves in ``also`` are searched however poor they look."""
        for _ in self._work(also):
            yield self.best
        yield self.best

    def _work(self, also: Iterable[Move]) -> Work[None]:
        duel = self._duel
        self.chances = yield from self._judged(duel)
        likely = self._likeliest(self.chances, BEAM[0], 1)
        self.best = likely[0]
        moves = list(dict.fromkeys([*likely, *also]))
        if duel.stock or duel.swapping or len(moves) == 1:
            return
        hidden = duel.hands[1] != known(duel.hands[1])
        worlds, beam = ([self._guess() for _ in range(WORLDS)], BEAM[1:2]) if hidden else ([duel], BEAM[1:])
        for move in moves:
            total = 0.0
            for world in worlds:
                total += yield from self._after(world, move, beam)
            self.chances[move] = total / len(worlds)
        self.best = max(likely, key=self.chances.__getitem__)

    def _guess(self) -> Idiot:
        world, unseen = self._duel.copy(), self._duel.unseen()
        self._rng.shuffle(unseen)
        fill_hands(world, [*map(known, world.hands)], unseen)
        return world

    def _judged(self, view: Idiot) -> Work[dict[Move, float]]:
        """Seat 0's chance after each move, by the network alone."""
        chances = {}
        for number, move in enumerate(options(view)):
            if number % _JUDGED_IN_A_SLICE == 0:
                yield move
            if view.swapping:
                chances[move] = as_chance(self._network.judge_swap(view, move))
            elif view.stock:
                chances[move] = self._network.chance(view, move)
            else:
                chances[move] = yield from self._after(view, move, ())
        return chances

    @staticmethod
    def _likeliest(chances: dict[Move, float], most: int, sign: int) -> list[Move]:
        """``sign`` is 1 for seat 0, and -1 for the seat that wants its chance low."""
        moves = sorted(chances, key=lambda move: -sign * chances[move])[:most]
        return [move for move in moves if abs(chances[move] - chances[moves[0]]) < DOUBT]

    def _after(self, view: Idiot, move: Move, beam: Sequence[int]) -> Work[float]:
        if move != flip(0):
            return (yield from self._chance(view.pushed(move), beam))
        unseen, total = view.unseen(), 0.0
        for step in outcomes(view, move):
            total += unseen.count(step.card) * (yield from self._chance(step.after, beam[1:]))
        return total / len(unseen)

    def _chance(self, view: Idiot, beam: Sequence[int]) -> Work[float]:
        if view.turn is None or not beam:
            return as_chance(self._network.judge(view, 0))
        chances, own = (yield from self._judged(view)), view.turn == 0
        likely = self._likeliest(chances, beam[0], 1 if own else -1)
        if beam[1:]:
            for move in likely:
                chances[move] = yield from self._after(view, move, beam[1:])
        if own:
            return max(map(chances.__getitem__, likely))
        return SIMPLE * chances[plain_move(view)] + (1 - SIMPLE) * min(map(chances.__getitem__, likely))
