"""The coach's advice, for hints and reviews alike: a move, why, and what chance it leaves."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from engine.game import Move, Position
from engine.idiot.moves import CARDS_OF
from engine.idiot.position import Idiot
from firmware.coach.appraisal import Appraisal
from firmware.coach.chances import chance
from firmware.coach.reasons import Reason, obvious_move, proven_in, reason_for


class Advice(NamedTuple):
    """``reason`` says why ``move`` beats ``other``."""

    move: Move
    other: Move
    reason: Reason
    chance: float  # of not being the Idiot, for a player who follows the coach from here
    proven: bool


def advice_from(appraisal: Appraisal, levels: Sequence[str]) -> Advice:
    """The advice of a finished appraisal. ``levels`` are those of the opponents who are still in."""
    view, best = appraisal.view, appraisal.best
    other, turns = _worth_comparing(view, best, appraisal.other), appraisal.turns.get(best)
    reason = proven_in(turns) if turns else reason_for(view, best, other)
    return Advice(best, other, reason, chance(appraisal, best, levels), bool(turns))


def advise(view: Position, level: str, rng: Random) -> Advice:
    """Advise the mover, against opponents of this level."""
    appraisal = Appraisal(view, rng)
    for _ in appraisal.work():
        pass
    return advice_from(appraisal, [level])


def _worth_comparing(view: Position, best: Move, other: Move) -> Move:
    """A player who can play is wondering which card, so the natural play is set beside the next rank."""
    if not isinstance(view, Idiot) or best not in CARDS_OF or other in CARDS_OF or best != obvious_move(view):
        return other
    plays = (
        move for move in view.legal_moves() if move in CARDS_OF and CARDS_OF[move][0] != CARDS_OF[best][0]
    )
    return min(plays, key=lambda move: view.rules.order.index(CARDS_OF[move][0]), default=other)
