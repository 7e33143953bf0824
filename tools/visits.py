"""The kiosk's short game, with ``easy`` in the visitor's seat. Run: python -m tools.visits"""

from random import Random
from typing import NamedTuple

from engine.bots import choose
from engine.game import Event
from engine.games import GAMES
from firmware.config.options import OPTIONS
from firmware.kiosk.idiot import short_deal
from firmware.table.rivals import of_level
from firmware.table.scenes import BURN_STEPS, FLIP_STEPS, PICK_UP_STEPS, STEP
from tools.styles import with_habit

THINKING, BOTS_PAUSE = 4.0, 0.7  # seconds; the first is a guess at a beginner


class Visits(NamedTuple):
    won: float
    flipped: float  # the share of games in which the visitor got to flip
    seconds: float


def seconds_for(event: Event) -> float:
    """How long a move takes on the device, with the person in seat 0."""
    steps = FLIP_STEPS * event.blind + BURN_STEPS * bool(event.cleared) + PICK_UP_STEPS * bool(event.taken)
    return (BOTS_PAUSE if event.seat else THINKING) + steps * STEP / 1000


def measure(games: int) -> Visits:
    bots, rng = GAMES["idiot"].bots, Random(1)
    rival = of_level(OPTIONS["kiosk.level"].default)[0]
    won = flipped = 0
    seconds = 0.0
    for _ in range(games):
        game, flips = short_deal(rng), False
        while game.turn is not None:
            move = choose(bots[rival.level if game.turn else "easy"], game, rng)
            event = game.play(with_habit(rival.name, game.view(1), move) if game.turn else move)
            seconds += seconds_for(event)
            flips |= event.seat == 0 and event.move.startswith("flip")
        won += game.out[0] == 0
        flipped += flips
    return Visits(won / games, flipped / games, seconds / games)


if __name__ == "__main__":
    print(measure(5000))
