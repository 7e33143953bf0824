"""Plays the tour with a bot in the player's seat. Run: python -m tools.tours easy normal expert

The bot takes either table by the toss of a coin, and spends only on a life, whenever it has lost one and can pay.
"""

import argparse
import multiprocessing
from functools import partial
from random import Random
from statistics import mean
from typing import NamedTuple

from engine.arena import interval
from engine.games import GAMES
from engine.idiot.position import Idiot
from firmware.games.idiot.habits import bot_of
from firmware.tour.route import LIVES, Run, new_code
from tools.visits import seconds_for


class Played(NamedTuple):
    """One run."""

    won: bool
    lost: list[bool]  # a life, at each table
    seconds: float


def play(level: str, number: int) -> Played:
    rng = Random(f"tour {number}")
    run, lost, seconds = Run(new_code(rng)), [], 0.0
    while not run.over:
        if run.lives < LIVES and run.pay_for("life"):
            run.lives += 1
        run.chosen = rng.randrange(len(run.choices()))
        match = run.deal()
        bots = [GAMES[Idiot.game].bots[level], *map(bot_of, match.players[1:])]
        while match.turn is not None:
            seconds += seconds_for(match.play(match.bots_jump() or [*match.think(bots[match.turn])][-1]))
        _, lost_a_life = run.settle([match.players[seat] for seat in match.view(None).out])
        lost.append(lost_a_life)
    return Played(run.won, lost, seconds)


def report(runs: list[Played]) -> str:
    won = sum(run.won for run in runs)
    low, high = interval(won, len(runs))
    return (
        f"passes the first table {mean(not run.lost[0] for run in runs):.0%}, "
        f"finishes {won / len(runs):.1%} ({low:.1%} to {high:.1%}), "
        f"{mean(len(run.lost) for run in runs):.1f} tables and "
        f"{mean(run.seconds for run in runs) / 60:.0f} minutes a run"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100)
    parser.add_argument("levels", nargs="+", choices=list(GAMES[Idiot.game].bots))
    args = parser.parse_args()
    with multiprocessing.Pool() as pool:
        for level in args.levels:
            print(f"{level}: {report(pool.map(partial(play, level), range(args.runs), 1))}", flush=True)


if __name__ == "__main__":
    main()
