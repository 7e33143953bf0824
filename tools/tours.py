"""Plays the tour with a bot in the player's seat. Run: python -m tools.tours expert --choices sensible --tier 1

With ``A`` in place of a level, it presses only A, through the real screens.
"""

import argparse
import multiprocessing
from collections import Counter
from functools import partial
from random import Random
from statistics import mean
from typing import NamedTuple

from engine.arena import interval
from engine.games import GAMES
from engine.idiot.position import Idiot
from firmware.app import App
from firmware.shells.script import describe, obey
from firmware.storage.store import Store
from firmware.tour.plain_run import new_run
from firmware.tour.route import new_code
from firmware.tour.run import OFFERED, Run
from firmware.tour.saved import SavedTour
from tools.travellers import Careless, Sensible, play_a_table
from tools.visits import seconds_for

TRAVELLERS: dict[str, type[Sensible | Careless]] = {"sensible": Sensible, "random": Careless}


class Played(NamedTuple):
    """One run."""

    run: Run
    passed_the_first: bool
    tables: int
    seconds: float = 0
    offered: tuple[str, ...] = ()
    taken: tuple[str, ...] = ()
    riskier: int = 0  # tables


def play(level: str, choices: str, tier: int, number: int) -> Played:
    rng = Random(f"tour {number}")
    run = new_run(new_code(rng, tier))
    traveller, lost, seconds, riskier = TRAVELLERS[choices](run, rng), [], 0.0, 0
    offered, taken = list[str](), list[str]()
    while not run.over:
        traveller.before_a_table()
        riskier += run.chosen and not run.at_the_master
        match = play_a_table(traveller.deal(), level, run)
        seconds += sum(map(seconds_for, match.log(None)))
        lost.append(run.settle(match).lost_a_life)
        if run.offered:
            before, offered = run.carried, offered + run.offered
            traveller.choose_a_souvenir()
            taken += (set(run.carried) - set(before)) & set(offered[-OFFERED:])
    return Played(run, not lost[0], len(lost), seconds, (*offered,), (*taken,), riskier)


def press_a(number: int) -> Played:
    app, lives = App(store := Store(), {}, seed=number), {}
    for word in ("choose:ALL_GAMES", "choose:THE_TOUR"):
        obey(app, word)
    while not describe(app).get("tour", {}).get("over"):
        obey(app, "a")
        obey(app, "wait:1500")
        if app.screen.error:
            raise RuntimeError(app.screen.error)
        if app.screen.name == "souvenir":
            lives[SavedTour.load(store).game] = describe(app)["tour"]["lives"]
    run = SavedTour.load(store).run
    assert run
    return Played(run, next(iter(lives.values())) == run.tier.lives, len(lives) + 1)


def report(runs: list[Played]) -> str:
    won = sum(each.run.won for each in runs)
    low, high = interval(won, len(runs))
    lines = [
        f"passes the first table {mean(each.passed_the_first for each in runs):.0%}, "
        f"reaches Oma {mean(each.run.stop_number == 10 for each in runs):.0%}, "
        f"wins {won / len(runs):.1%} ({low:.1%} to {high:.1%})",
        f"a run has {mean(each.tables for each in runs):.1f} tables, {mean(each.riskier for each in runs):.1f} of them "
        f"the riskier, takes {mean(each.seconds for each in runs) / 60:.0f} minutes, "
        f"and leaves {mean(each.run.coins for each in runs):.1f} coins",
    ]
    offered = Counter(name for each in runs for name in each.offered)
    taken = Counter(name for each in runs for name in each.taken)
    if offered:
        shares = sorted(((taken[name] / offered[name], name) for name in offered), reverse=True)
        lines.append("taken when on offer: " + ", ".join(f"{name} {share:.0%}" for share, name in shares))
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=["A", *GAMES[Idiot.game].bots])
    parser.add_argument("--choices", choices=list(TRAVELLERS), default="sensible")
    parser.add_argument("--tier", type=int, default=1)
    parser.add_argument("--runs", type=int, default=200)
    args = parser.parse_args()
    one_run = press_a if args.level == "A" else partial(play, args.level, args.choices, args.tier)
    with multiprocessing.Pool() as pool:
        print(report(pool.map(one_run, range(args.runs), 1)))


if __name__ == "__main__":
    main()
