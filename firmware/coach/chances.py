"""From a search's odds to a chance that comes true against the opponents who are really at the table.

A search imagines one kind of opponent, and its own seat playing on simply. The longer the game has to run, the more
the real players' skill tells. ``tools/calibrate.py`` fits that from played games.
"""

from collections.abc import Sequence
from functools import cache
from importlib import resources
from math import exp, log

from engine.bots import crowd, crowd_network
from engine.game import Move
from engine.idiot.position import Idiot
from firmware.coach.appraisal import Appraisal

LEAST = 0.01
MOST = 0.99  # for what is not proven
_LONG = 12  # cards still to be played, from which on the game counts as wholly open


@cache
def _calibration() -> dict[tuple[str, str], list[float]]:
    """The weights of the ``terms``, for each kind of search and each level of opponent."""
    text = (resources.files("firmware.coach") / "calibration.csv").read_text("utf-8")
    _header, *rows = (line.split(",") for line in text.splitlines())
    return {(kind, level): [*map(float, weights)] for kind, level, *weights in rows}


def kind_of(appraisal: Appraisal) -> str:
    """The kinds of search err differently."""
    view = appraisal.view
    if not isinstance(view, Idiot):
        return view.game
    if appraisal.judged:
        return "judged"
    if crowd.knows(view):
        return "judged crowd"
    return "duel" if len(view.hands) - len(view.out) == 2 else "crowd"


def terms(appraisal: Appraisal, move: Move) -> tuple[float, ...]:
    """What the weights multiply: the log of the odds and how open the game is, each alone and both together."""
    view = appraisal.view
    odds = appraisal.odds[move]
    if isinstance(view, Idiot) and crowd.knows(view):
        # Simple rounds lose many an endgame that the coach goes on to win, and the network knows better.
        odds = (odds + crowd_network.trained().chance(view, move)) / 2
    odds = min(max(odds, LEAST), MOST)
    nearest_out = min(map(view.cards_left, [view.mover, *view.opponents(view.mover)]))
    to_come = nearest_out + (len(view.stock) / 3 if isinstance(view, Idiot) else 0)
    log_odds, openness = log(odds / (1 - odds)), min(to_come / _LONG, 1)
    return 1, log_odds, openness, log_odds * openness


def chance(appraisal: Appraisal, move: Move, levels: Sequence[str]) -> float:
    """Of not being the Idiot, for a mover who makes this move and then follows the coach. It is 1 only if proven."""
    if move in appraisal.turns:
        return 1
    kind, values = kind_of(appraisal), terms(appraisal, move)
    total = sum(
        weight * value
        for level in levels
        for weight, value in zip(_calibration()[kind, level], values, strict=True)
    )
    return round(min(max(1 / (1 + exp(-total / len(levels))), LEAST), MOST), 3)
