"""The coach's advice, for hints and reviews alike: a move, why, and what chance it leaves."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from engine.game import Move, Position
from firmware.coach.appraisal import Appraisal
from firmware.coach.chances import chance
from firmware.coach.reasons import Reason, Why, proven_in, reason_for

CLOSE = 0.005  # a lead in the odds that is too small to explain


class Advice(NamedTuple):
    """``reason`` says why ``move`` beats ``other``."""

    move: Move
    other: Move
    reason: Reason
    chance: float  # of not being the Idiot, for a player who follows the coach from here
    proven: bool


def advice_from(appraisal: Appraisal, levels: Sequence[str]) -> Advice:
    """The advice of a finished appraisal. ``levels`` are those of the opponents who are still in."""
    best = appraisal.best
    proven = best in appraisal.turns
    return Advice(best, appraisal.other, _reason(appraisal), chance(appraisal, best, levels), proven)


def advise(view: Position, level: str, rng: Random) -> Advice:
    """Advise the mover, against opponents of this level."""
    appraisal = Appraisal(view, rng)
    for _ in appraisal.work():
        pass
    return advice_from(appraisal, [level])


def _reason(appraisal: Appraisal) -> Reason:
    view, best, other = appraisal.view, appraisal.best, appraisal.other
    if turns := appraisal.turns.get(best):
        return proven_in(turns)
    if other != best and appraisal.gap.lead < CLOSE:
        return Reason(Why.CLOSE)
    return reason_for(view, best, other)
