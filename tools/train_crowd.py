"""Trains the master's network for larger tables, and writes ``engine/bots/weights/crowd.bin``.

It starts from the network for duels, and learns as that did. Going out is a win, in whatever place.
Run: python -m tools.train_crowd
"""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from engine.bots import choose
from engine.bots.crowd_network import CrowdNetwork
from engine.bots.idiot import easy, plain_move
from engine.bots.network import stored_weights
from engine.game import Move
from engine.idiot.position import Idiot
from tools.fitting import Fit, Samples, as_samples, joined
from tools.train_master import CATEGORIES, REMEMBERED, Learner, greedy

PLAYERS = (3, 3, 4, 4, 4, 5)  # one deck is enough for five
OPPONENTS = ("normal",) * 16 + ("easy", "itself", "itself")  # drawn for each seat


def play(judge: CrowdNetwork, games: int, rng: Random) -> tuple[Samples, int]:
    """The samples from some games, and in how many the learner was the Idiot."""
    others: dict[str, Callable[[Idiot], Move]] = {
        "normal": plain_move,
        "easy": partial(choose, easy, rng=rng),
        "itself": partial(greedy, judge),
    }
    lessons, lost = [], 0
    for _ in range(games):
        game, learner = Idiot.deal(rng.choice(PLAYERS), rng), Learner(judge, rng)
        players = [others[rng.choice(OPPONENTS)] for _ in game.hands]
        players[seat := rng.randrange(len(players))] = learner
        while game.swapping:
            game.push(plain_move(game))
        while seat not in game.out:
            game.push(players[game.mover](game))
        lost += bool(game.cards_left(seat))
        lessons += learner.lessons(won=not game.cards_left(seat))
    descriptions, returns = zip(*lessons, strict=True)
    return as_samples(descriptions, returns), lost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=80)
    parser.add_argument("--games", type=int, default=2000, help="in each round")
    parser.add_argument("--out", type=Path, default=Path("engine/bots/weights/crowd.bin"))
    args = parser.parse_args()
    fit, recent = Fit(args.seed, CrowdNetwork.facts, CATEGORIES), list[Samples]()
    fit.start_from(stored_weights("master"))
    for number in range(args.rounds):
        samples, lost = play(CrowdNetwork(fit.exported()), args.games, Random(f"{args.seed} {number}"))
        recent = [*recent, samples][-REMEMBERED:]
        fit.epoch(joined(recent), rate=1e-3 * min((number + 1) / 3, 0.02 + (1 - number / args.rounds) ** 2))
        args.out.write_bytes(fit.exported())
        print(f"round {number + 1}: the Idiot in {lost / args.games:.1%}", flush=True)


if __name__ == "__main__":
    main()
