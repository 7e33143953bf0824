"""Fits the coach's chances to what happens, and writes ``firmware/coach/calibration.csv``.

The coach plays one seat against each level, at each kind of table. With ``--check`` it plays other deals, changes
nothing, and prints how often each tenth of the range came true. Run: python -m tools.calibrate
"""

import argparse
import multiprocessing
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from engine.bots import choose
from engine.games import GAMES, deal
from firmware.coach.appraisal import Appraisal
from firmware.coach.chances import chance, kind_of, terms
from firmware.config.options import LEVELS
from firmware.storage.jobs import finish

OUT = Path("firmware/coach/calibration.csv")
UNCHANGED = np.array([0, 1, 0, 0])  # the weights that leave a search's odds as they are
CAUTION = 0.15  # how hard the fit is pulled towards those, in games
WITH_A_NETWORK = (
    "judged",
    "judged crowd",
)  # in any other kind of search, the master plays as the expert does


class Table(NamedTuple):
    game: str
    players: Sequence[int]
    rules: Sequence[str | None]
    games: Sequence[int]  # against each level; the searching ones are dear


TABLES = {
    "standard": Table("idiot", [2], ["idiot"], (1500, 3000, 600, 400, 600)),
    "presets": Table("idiot", [2], ["classic", "sevens", "hostel", "palace"], (120, 120, 60, 60, 0)),
    "crowd": Table("idiot", [3, 4, 4, 5], ["idiot"], (600, 3000, 400, 300, 200)),
    "crowded presets": Table("idiot", [3, 4], ["classic", "hostel"], (120, 120, 60, 60, 0)),
    "village": Table("village", [3, 4, 5], [None], (120, 120, 60, 60, 0)),
}


class Said(NamedTuple):
    """What the coach made of one move, and how its game ended."""

    kind: str
    terms: tuple[float, ...]
    chance: float
    escaped: bool = False
    share: float = 1  # of its game's moves


def play(job: tuple[str, str, int, str]) -> list[Said]:
    name, level, number, seed = job
    table, rng = TABLES[name], Random(f"{seed} {name} {level} {number}")
    players = rng.choice(table.players)
    game = deal(table.game, players, rng.getrandbits(32), rng.choice(table.rules))
    seat = rng.randrange(players)
    said = []
    while game.turn is not None and seat not in game.out:
        if game.turn != seat:
            game.push(choose(GAMES[table.game].bots[level], game, rng))
            continue
        finish((appraisal := Appraisal(game.view(seat), rng)).work())
        best = appraisal.best
        if best not in appraisal.turns:
            said.append(Said(kind_of(appraisal), terms(appraisal, best), chance(appraisal, best, [level])))
        game.push(best)
    escaped = game.out.index(seat) < players - 1
    return [each._replace(escaped=escaped, share=1 / len(said)) for each in said]


def fit(said: Sequence[Said]) -> tuple[float, ...]:
    """Logistic regression by Newton's method. The moves of a game share its result, so caution is counted in games."""
    values, escaped = np.array([each.terms for each in said]), np.array([each.escaped for each in said])
    weights, caution = UNCHANGED.astype(float), CAUTION / np.mean([each.share for each in said])
    for _ in range(60):
        chances = 1 / (1 + np.exp(-values @ weights))
        slope = values.T @ (chances - escaped) + caution * (weights - UNCHANGED)
        curve = (values.T * chances * (1 - chances)) @ values + caution * np.eye(len(weights))
        weights -= np.clip(np.linalg.solve(curve, slope), -0.3, 0.3)  # a whole step can overshoot
    return tuple(round(float(weight), 2) for weight in weights)


def write(by_kind: dict[str, dict[str, list[Said]]]) -> None:
    lines = ["search,level,constant,log_odds,openness,both"]
    for kind, by_level in sorted(by_kind.items()):
        if kind not in WITH_A_NETWORK:
            by_level["master"] = by_level["expert"]
        lines += [",".join(map(str, [kind, level, *fit(by_level[level])])) for level in LEVELS]
    OUT.write_text("\n".join(lines) + "\n", newline="\n")


def tenths(said: Iterable[Said]) -> str:
    """For each tenth of the range: the mean chance that was given, how often it came true, and of how many moves."""
    bins = defaultdict(list)
    for each in said:
        bins[int(10 * each.chance)].append((each.chance, each.escaped))
    means = ((np.mean(rows, axis=0), len(rows)) for _, rows in sorted(bins.items()))
    return ", ".join(f"{given:.0%}: {true:.0%} of {moves}" for (given, true), moves in means)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--check", nargs=3, metavar=("TABLE", "LEVEL", "GAMES"), help=f"one of {', '.join(TABLES)}"
    )
    args = parser.parse_args()
    with multiprocessing.Pool() as pool:
        if args.check:
            name, level, games = args.check
            played = pool.map(play, [(name, level, number, "check") for number in range(int(games))], 4)
            print(tenths(each for said in played for each in said))
            print(f"The coach escaped in {sum(said[0].escaped for said in played)} of {games} games.")
            return
        jobs = [
            (name, level, number, "fit")
            for name, table in TABLES.items()
            for level, games in zip(LEVELS, table.games, strict=True)
            for number in range(games)
        ]
        by_kind: dict[str, dict[str, list[Said]]] = defaultdict(lambda: defaultdict(list))
        for (_, level, _, _), said in zip(jobs, pool.imap(play, jobs, 4), strict=True):
            for each in said:
                by_kind[each.kind][level].append(each)
    write(by_kind)


if __name__ == "__main__":
    main()
