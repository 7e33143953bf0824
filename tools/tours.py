"""Plays the tour with a bot in the player's seat. Run: python -m tools.tours easy normal expert

The bot takes either table by the toss of a coin, and spends only on a life, whenever it has lost one and can pay.
"""

import argparse
import multiprocessing
from functools import partial
from random import Random

from engine.arena import interval
from engine.games import GAMES
from engine.idiot.position import Idiot
from firmware.challenges.rivals import RIVALS
from firmware.challenges.tour import LIVES, Run, new_code


def play(level: str, number: int) -> tuple[bool, bool, int, int]:
    """Whether it passed the first table with all its lives, whether it won, its tables, and its own moves."""
    rng = Random(f"tour {number}")
    run, first, tables, moves = Run(new_code(rng)), False, 0, 0
    while not run.over:
        if run.lives < LIVES and run.pay_for("life"):
            run.lives += 1
        run.chosen = rng.randrange(len(run.choices()))
        match = run.deal()
        bots = [GAMES[Idiot.game].bots[level], *(RIVALS[player.name].bot for player in match.players[1:])]
        while match.turn is not None:
            moves += match.turn == 0
            match.play(match.bots_jump() or [*match.think(bots[match.turn])][-1])
        _, lost = run.settle([match.players[seat] for seat in match.view(None).out])
        first, tables = first if tables else not lost, tables + 1
    return first, run.won, tables, moves


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100)
    parser.add_argument("levels", nargs="+", choices=list(GAMES[Idiot.game].bots))
    args = parser.parse_args()
    with multiprocessing.Pool() as pool:
        for level in args.levels:
            first, won, tables, moves = map(
                sum, zip(*pool.map(partial(play, level), range(args.runs), 1), strict=True)
            )
            low, high = interval(won, args.runs)
            print(
                f"{level}: passes the first table {first / args.runs:.0%},",
                f"finishes {won / args.runs:.0%} ({low:.0%} to {high:.0%}),",
                f"{tables / args.runs:.1f} tables and {moves / args.runs:.0f} moves of its own a run",
                flush=True,
            )


if __name__ == "__main__":
    main()
