"""Weighing the moves of a view: which is best, by how much, and what chance it leaves."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from engine.bots import crowd
from engine.bots.lookahead import Lookahead
from engine.bots.master import proven
from engine.bots.network import as_duel
from engine.bots.search import Judge, Study, expert, options, play_out
from engine.bots.solver import is_endgame
from engine.bots.tactics import WIN
from engine.game import Move, Position
from engine.games import tactics_for
from engine.idiot.moves import CARDS_OF, parse
from engine.idiot.position import Idiot
from firmware.coach.reasons import obvious_move

WORLDS = 32  # that the moves are played out in at first
MOST_WORLDS = 160  # while one move may yet prove clearly better
# A game has some thirty choices, so two standard errors would accuse the innocent in most games.
SURE = 3
CLOSE = 0.02  # a lead in the odds that is too small to explain; at twice this, following hints loses games


class Gap(NamedTuple):
    """How much more one move is worth than another, and the standard error of that."""

    lead: float
    error: float = 0


def escapes(world: Position, seat: int) -> tuple[int, int]:
    """A judge for which every place but the last is a win."""
    _, work = play_out(tactics_for(world), world, seat)
    escaped = seat in world.out[: len(world.hands) - 1] and not world.stalemate
    if world.turn is not None and seat not in world.out:  # cut short, so go by the cards that are left
        escaped = any(world.cards_left(other) > world.cards_left(seat) for other in world.opponents(seat))
    return WIN if escaped else 0, work


class Appraisal:
    """The master's move, or the obvious one if that is as good, beside one other.

    The other move is the one given; or else whichever of those two is left; or else the next best.
    Run ``work`` to its end, and then read the fields.
    """

    def __init__(self, view: Position, rng: Random, other: Move | None = None) -> None:
        self.view, self._rng, self._given = view, rng, other
        self.best, self.other = obvious_move(view), other or obvious_move(view)
        self.odds: dict[Move, float] = {}  # of not being last, before ``chances`` allows for the opponents
        self.turns: dict[Move, int] = {}  # for each move that is proven, how many it takes to go out
        self.gap = Gap(0)
        self.judged = False  # by the network, and not by playouts

    def work(self) -> Iterator[Move]:
        """Yields the best move so far."""
        view = self.view
        if isinstance(view, Idiot) and crowd.knows(view):
            yield from self._play_out(crowd.search(view, self._rng), crowd.judge)
        elif isinstance(view, Idiot) and (duel := as_duel(view)):
            yield from self._look_ahead(duel)
        else:
            yield from self._play_out(expert(tactics_for(view), view, self._rng), escapes)
        if _comes_to_the_same(view, self.other, self.best):  # the search saw one a move deeper, and no more
            self.odds[self.other], self.gap = self.odds[self.best], Gap(0)
        if self._is_close:
            self.best, self.other, self.gap = self.other, self.best, Gap(-self.gap.lead, self.gap.error)
        yield self.best

    @property
    def _is_close(self) -> bool:
        """Whether the obvious move is so nearly the best that a player would learn nothing from another."""
        is_obvious = not self._given and self.other == obvious_move(self.view)
        return is_obvious and self.gap.lead < CLOSE and self.best not in self.turns

    def _following(self, thoughts: Iterator[Move]) -> Iterator[Move]:
        for move in thoughts:
            self.best = move
            yield move

    def _look_ahead(self, duel: Idiot) -> Iterator[Move]:
        search, self.judged = Lookahead(duel, self._rng), True
        yield from self._following(search.think(also=[self.other]))
        yield from self._prove()
        self._choose_other(sorted(search.chances, key=lambda move: -search.chances[move]))
        self.odds = {move: search.chances[move] for move in (self.best, self.other)}
        self.gap = Gap(self.odds[self.best] - self.odds[self.other])

    def _play_out(self, thoughts: Iterator[Move], judge: Judge) -> Iterator[Move]:
        yield from self._following(thoughts)
        yield from self._prove()
        tactics = tactics_for(self.view)
        self._choose_other(options(tactics, self.view))
        # Fresh worlds, because those in which the move was chosen flatter it.
        moves = list(dict.fromkeys([self.best, self.other]))
        study = Study(tactics, self.view, self._rng, moves, judge)
        for _ in range(MOST_WORLDS // WORLDS):
            yield from study.sample(moves, WORLDS)
            self.odds = {move: study.chance(move) for move in moves}
            self.gap = Gap(*study.lead(self.best, self.other))
            if not (self._given and self.gap.error < self.gap.lead < SURE * self.gap.error):
                break

    def _choose_other(self, likeliest: Sequence[Move]) -> None:
        if self.other == self.best and not self._given:
            self.other = next((move for move in likeliest if move != self.best), self.best)

    def _prove(self) -> Iterator[Move]:
        view = self.view
        for move in (self.best, self.other):
            if _goes_out(view, move):
                self.turns[move] = 1
        if self.best in self.turns or not isinstance(view, Idiot) or not is_endgame(view):
            return
        if not (proof := (yield from proven(view, self.best))):
            return
        self.best, turns = proof
        self.turns[self.best] = turns
        given = self._given
        if given and given not in self.turns and (slower := (yield from proven(view, self.best, [given]))):
            self.turns[given] = slower[1]


def _comes_to_the_same(view: Position, move: Move, as_move: Move) -> bool:
    """Whether a play and one more by the same seat can leave what another play leaves, as two 10s do."""
    if not (isinstance(view, Idiot) and move in CARDS_OF and as_move in CARDS_OF) or view.stock:
        return False
    wanted, after = view.pushed(as_move), view.pushed(move)
    seconds = CARDS_OF.keys() & after.legal_moves() if after.turn == view.turn else set()
    return any(after.pushed(second) == wanted for second in seconds)


def _goes_out(view: Position, move: Move) -> bool:
    if isinstance(view, Idiot) and parse(move).kind != "play":
        return False
    return view.copy().play(move).went_out
