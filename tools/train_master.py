"""Trains the master's network and writes ``engine/bots/weights/master.bin``. Run: python -m tools.train_master

It starts from the expert's weights. Each round it plays itself, an earlier self, the expert's network, ``normal`` and
``easy``, and is fitted to the TD(lambda) returns of its views before and after each move. A stalemate is a loss.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from random import Random

from engine.bots import choose, network
from engine.bots.idiot import easy, plain_move
from engine.bots.master_network import MORE_FACTS, MasterNetwork
from engine.bots.network import FACTS, Description, Network, after, as_chance, stored_weights
from engine.game import Move
from engine.idiot.position import Idiot
from tools import train
from tools.fitting import Fit, Samples, as_samples, joined

# Games against normal are short, and against itself both seats learn, so the samples are far more even than this.
OPPONENTS = ("normal",) * 12 + ("easy",) * 2 + ("expert",) * 3 + ("itself",) * 2 + ("earlier",)
REMEMBERED = 2  # rounds that are trained on
EARLIER = 20  # rounds between one earlier self and the next
LAMBDA = 0.7
EXPLORE = 0.025  # the chance of a random move
EXPLORE_SWAP = 0.15  # and of a swap that is nearly the best
HASTE = 0.999  # what a win is worth one move later, or it would pass piles to and fro for ever
CATEGORIES = (*train.CATEGORIES, *range(len(FACTS), len(FACTS) + len(MORE_FACTS)))

Opponents = dict[str, Callable[[Idiot], Move]]  # any other name is the learner itself


def greedy(judge: Network, game: Idiot) -> Move:
    if game.swapping:
        return plain_move(game)
    judged = judge.judge_moves(game.view(game.mover))
    return max(judged, key=judged.__getitem__)


class Learner:
    """One seat in one game. It remembers each view in which it chose, and the view that it chose."""

    def __init__(self, judge: MasterNetwork, rng: Random) -> None:
        self._judge, self._rng = judge, rng
        self._turns: list[tuple[Idiot, tuple[Idiot, int, bool], float, bool]] = []

    def __call__(self, game: Idiot) -> Move:
        view = game.view(game.mover)
        if view.swapping:
            swaps = sorted(view.legal_moves(), key=partial(self._judge.judge_swap, view))
            return self._rng.choice(swaps[-8:]) if self._rng.random() < EXPLORE_SWAP else swaps[-1]
        judged = self._judge.judge_moves(view)
        best = max(judged, key=judged.__getitem__)
        move = self._rng.choice(list(judged)) if self._rng.random() < EXPLORE else best
        self._turns.append((view, after(view, move), as_chance(judged[best]), move == best))
        return move

    def lessons(self, won: bool) -> list[tuple[Description, float]]:
        """Each view that it met or chose, with its return."""
        found, value = [], float(won)
        for view, (chosen, seat, blind), chance, was_best in reversed(self._turns):
            if seat not in chosen.out:
                found.append((self._judge.describe(chosen, seat, blind), value))
            value = LAMBDA * value + (1 - LAMBDA) * chance if was_best else chance
            found.append((self._judge.describe(view, seat, False), value))
            value *= HASTE
        return found


def play(
    judge: MasterNetwork, others: Opponents, tables: Iterable[tuple[Idiot, str]], rng: Random
) -> tuple[Samples, Counter[str]]:
    """The samples from these deals, each with its opponent, and how many were won against each."""
    others = {"normal": plain_move, "easy": partial(choose, easy, rng=rng), **others}
    lessons, wins = [], Counter[str]()
    for game, opponent in tables:
        seat = rng.randrange(2)
        players: dict[int, Callable[[Idiot], Move]] = {
            seat: Learner(judge, rng),
            1 - seat: others.get(opponent) or Learner(judge, rng),
        }
        while game.turn is not None:
            game.push(players[game.turn](game))
        winner = None if game.stalemate else game.out[0]
        wins[opponent] += winner == seat
        wins["stalemates"] += game.stalemate
        for each, player in players.items():
            if isinstance(player, Learner):
                lessons += player.lessons(winner == each)
    descriptions, returns = zip(*lessons, strict=True)
    return as_samples(descriptions, returns), wins


def arguments(description: str, rounds: int, name: str) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=rounds)
    parser.add_argument("--games", type=int, default=1000, help="in each round")
    parser.add_argument("--out", type=Path, default=Path(f"engine/bots/weights/{name}.bin"))
    return parser.parse_args()


def learn(
    fit: Fit,
    args: argparse.Namespace,
    rate: float,
    play_a_round: Callable[[int, Random], tuple[Samples, Counter[str]]],
) -> None:
    recent = list[Samples]()
    for number in range(args.rounds):
        samples, wins = play_a_round(number, Random(f"{args.seed} {number}"))
        recent = [*recent, samples][-REMEMBERED:]
        # Adam's first steps are its largest, so the rate starts low.
        fit.epoch(joined(recent), rate=rate * min((number + 1) / 5, 1.02 - number / args.rounds))
        args.out.write_bytes(fit.exported())
        tally = ", ".join(f"{name} {won}" for name, won in sorted(wins.items()))
        print(f"round {number + 1}: {tally}", flush=True)


def main() -> None:
    args = arguments(__doc__, 130, "master")
    fit = Fit(args.seed, MasterNetwork.facts, CATEGORIES)
    fit.start_from(stored_weights("expert"))
    others: Opponents = {"expert": partial(greedy, network.trained())}

    def play_a_round(number: int, rng: Random) -> tuple[Samples, Counter[str]]:
        judge = MasterNetwork(fit.exported())
        if number % EARLIER == 0:
            others["earlier"] = partial(greedy, judge)
        tables = ((Idiot.deal(2, rng), opponent) for opponent in islice(cycle(OPPONENTS), args.games))
        return play(judge, others, tables, rng)

    learn(fit, args, 1.5e-4, play_a_round)


if __name__ == "__main__":
    main()
