"""The master's search at a table of three or more: a few simple rounds, and then the network's judgement.

A playout to the end is mostly luck, and takes its own seat for a simple player. Stopping early mends both.
"""

from collections.abc import Iterator
from functools import partial
from random import Random

from engine.bots.crowd_network import trained
from engine.bots.idiot import plain_move
from engine.bots.idiot_tactics import TACTICS
from engine.bots.network import as_chance, fits
from engine.bots.search import guided
from engine.bots.tactics import WIN, Guide
from engine.game import Move, Position
from engine.idiot.position import Idiot
from engine.idiot.rules import IDIOT

ROUNDS = 4  # turns of the seat's own, before the network is asked
# The network's say as a ``Guide``.
DOUBT = 0.08
LATE_DOUBT = 0.15  # once only two are in
VOTES = 2
BUDGET = 6000
_JUDGING = 12  # the work of one judgement


def knows(view: Position) -> bool:
    """Whether this is a game that the network has learnt: the standard one, dealt for three to five."""
    if not isinstance(view, Idiot) or view.swapping:
        return False
    return view.rules == IDIOT and 2 < len(view.hands) <= IDIOT.most_players and fits(view)


def judge(world: Idiot, seat: int) -> tuple[int, int]:
    """Play a few simple rounds, and ask the network. Any place but the last is a win."""
    moves = turns = 0
    while seat not in world.out:
        turns += world.turn == seat
        if turns > ROUNDS:
            break
        world.push(plain_move(world))
        moves += 1
    return round(WIN * as_chance(trained().judge(world.view(seat), seat))), moves + _JUDGING


def search(view: Idiot, rng: Random) -> Iterator[Move]:
    doubt = DOUBT if len(view.opponents(view.mover)) > 1 else LATE_DOUBT
    return guided(TACTICS, view, rng, Guide(partial(trained().chance, view), doubt, VOTES, BUDGET), judge)
