"""Trains the expert's network and writes ``engine/bots/weights/expert.bin``.

Each round the network plays games against ``normal``, some of them against a careless ``normal``, and is fitted
to the TD(lambda) returns of its own moves. A stalemate counts as a loss. Run: python -m tools.train
"""

import argparse
import multiprocessing
from functools import partial
from pathlib import Path
from random import Random

from engine.bots.idiot import options, plain_move
from engine.bots.network import FACTS, Network, after, as_chance, describe
from engine.game import Move
from engine.idiot.moves import TAKE
from engine.idiot.position import Idiot
from tools.fitting import Fit, Samples, as_samples, joined

SHARES = 2  # of a round, each played by one process
GAMES = 2500  # in each share
REMEMBERED = 4  # rounds that are trained on
APPRENTICE = 5  # rounds in which it copies ``normal``, since an untrained player never ends a game
LAMBDA = 0.7
EXPLORE = 0.04  # the chance of a random move
CATEGORIES = (0, 2)  # facts whose values have no order


def opponents_move(game: Idiot, careless: float, rng: Random) -> Move:
    """The move of ``normal``; or, with this chance, any move but taking the pile."""
    if rng.random() < careless and (plays := [move for move in game.legal_moves() if move != TAKE]):
        return rng.choice(plays)
    return plain_move(game)


def play(weights: bytes, copying: bool, seed: str) -> tuple[Samples, int]:
    """The samples from some games, and how many of those were won."""
    network, rng = Network(weights), Random(seed)
    described, returns, wins = [], [], 0
    for number in range(GAMES):
        game, seat = Idiot.deal(2, rng), number % 2
        careless = 0.3 if number % 10 >= 8 else 0
        chances = []  # of the best move at each turn, and whether it was the one made
        while game.turn is not None:
            if game.swapping or game.turn != seat:
                game.push(opponents_move(game, careless, rng))
                continue
            view = game.view(seat)
            judged = dict.fromkeys(options(view), 0) if copying else network.judge_moves(view)
            best = plain_move(view) if copying else max(judged, key=judged.__getitem__)
            move = rng.choice(list(judged)) if rng.random() < EXPLORE * (1 + 2 * copying) else best
            chosen = after(view, move)
            if chosen[0].turn is not None:
                described.append(describe(*chosen))
                chances.append((as_chance(judged[best]), move == best))
            game.push(move)
        value = float(game.out[0] == seat and not game.stalemate)
        wins += int(value)
        backwards = []
        for chance, greedy in reversed(chances):
            backwards.append(value)
            if not copying:
                value = LAMBDA * value + (1 - LAMBDA) * chance if greedy else chance
        returns += backwards[::-1]
    return as_samples(described, returns), wins


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=90)
    parser.add_argument("--out", type=Path, default=Path("engine/bots/weights/expert.bin"))
    args = parser.parse_args()
    fit, recent = Fit(args.seed, FACTS, CATEGORIES), list[Samples]()
    with multiprocessing.Pool(SHARES) as pool:
        for number in range(args.rounds):
            seeds = [f"{args.seed} {number} {share}" for share in range(SHARES)]
            playing = pool.map_async(partial(play, fit.exported(), number < APPRENTICE), seeds)
            if recent:
                fit.epoch(joined(recent), rate=1e-3 * min(1, 0.02 + 1.5 * (1 - number / args.rounds) ** 2))
            shares = playing.get()
            recent = [*recent, *(samples for samples, _ in shares)][-SHARES * REMEMBERED :]
            won = sum(wins for _, wins in shares) / SHARES / GAMES
            print(f"round {number + 1}: won {won:.1%}", flush=True)
    args.out.write_bytes(fit.exported())


if __name__ == "__main__":
    main()
