"""Which bot jumps in. It is a race of attention, so no bot searches for it."""

from collections.abc import Sequence
from random import Random

from engine.game import Move

# How often each level sees its chance.
SURENESS = {"easy": 0.4, "normal": 0.7, "hard": 0.9, "expert": 1.0, "master": 1.0}


def jumper(move: Move) -> int:
    """The seat in a jump such as "@2:9"."""
    return int(move[1 : move.index(":")])


def quickest(jumps: Sequence[Move], levels: Sequence[str | None], rng: Random) -> Move | None:
    """The largest jump of one of the bots that notice. A seat whose level is None is a person's."""
    largest = {jumper(move): move for move in jumps}
    noticed = [move for seat, move in largest.items() if rng.random() < SURENESS.get(levels[seat] or "", 0)]
    return rng.choice(noticed) if noticed else None
