"""Trains the network in ``engine/bots/network.py`` and writes ``engine/bots/weights.py``.

Each round the network plays games against ``normal``, some of them against a careless ``normal``, and is fitted
to the TD(lambda) returns of its own moves. A stalemate counts as a loss. Run: python -m tools.train
"""

import argparse
import base64
import multiprocessing
import os
import textwrap
import zlib
from functools import partial
from math import exp
from pathlib import Path
from random import Random

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the order of a sum must not depend on the cores

import numpy as np
from numpy.typing import NDArray

from engine.bots.network import BUNDLES, FACTS, RANKS, UNIT, UNITS, Network, after, describe
from engine.cards import SUITS
from engine.idiot.bots import options, plain_move
from engine.idiot.position import Idiot

Floats = NDArray[np.float32]
Samples = tuple[
    NDArray[np.uint8], Floats
]  # the count of each rank in each bundle, then the facts; the returns

SHARES, GAMES, REMEMBERED = 2, 2500, 4  # games in each share of a round, and rounds that are trained on
APPRENTICE = 5  # rounds in which it copies ``normal``, since an untrained player never ends a game
BATCH, LAMBDA, EXPLORE = 1024, 0.7, 0.04
CARD_ROWS = BUNDLES * len(RANKS) * SUITS
CATEGORIES = (0, 2)  # facts whose values have no order
VOTES = np.repeat(np.array([1, -1], np.float32), UNITS // 2)
# In training an amount lights every input up to its own, so that neighbouring amounts learn together.
CODES = [
    np.eye(n, dtype=np.float32) if i in CATEGORIES else np.tri(n, dtype=np.float32)
    for i, n in enumerate(FACTS)
]
COLUMN = np.repeat(np.arange(CARD_ROWS // SUITS + len(FACTS)), [SUITS] * (CARD_ROWS // SUITS) + list(FACTS))
LEAST = np.concatenate([np.tile(np.arange(1, SUITS + 1), CARD_ROWS // SUITS), *map(np.arange, FACTS)]).astype(
    np.uint8
)
MOST = np.where(np.isin(COLUMN - CARD_ROWS // SUITS, CATEGORIES), LEAST, 255).astype(np.uint8)


def exported(weights: Floats) -> bytes:
    blocks = np.split(weights, np.flatnonzero(np.diff(COLUMN)) + 1)
    codes = [np.tri(SUITS, dtype=np.float32)] * (CARD_ROWS // SUITS) + CODES
    rows = np.concatenate([code @ block for code, block in zip(codes, blocks, strict=True)])
    return np.rint(rows * UNIT).astype("<i2").tobytes()


def play(weights: bytes, copying: bool, seed: str) -> tuple[Samples, int]:
    """The samples from some games, and how many of those were won."""
    network, rng = Network(weights), Random(seed)
    bundles, facts, returns, wins = [], [], [], 0
    for number in range(GAMES):
        game, seat = Idiot.deal(2, rng), number % 2
        careless = 0.3 * (number % 10 >= 8)
        chances = []  # of the best move at each turn, and whether it was the one made
        while game.turn is not None:
            if game.swapping or game.turn != seat:
                plays = (
                    [move for move in game.legal_moves() if move != "take"] if rng.random() < careless else []
                )
                game.push(rng.choice(plays) if plays else plain_move(game))
                continue
            view = game.view(seat)
            judged = dict.fromkeys(options(view), 0) if copying else network.judge_moves(view)
            best = plain_move(view) if copying else max(judged, key=judged.__getitem__)
            move = rng.choice(list(judged)) if rng.random() < EXPLORE * (1 + 2 * copying) else best
            chosen = after(view, move)
            if chosen[0].turn is not None:
                described = describe(*chosen)
                bundles.append(described[0])
                facts.append(described[1])
                chances.append((1 / (1 + exp(-judged[best] / UNIT)), move == best))
            game.push(move)
        value = float(game.out[0] == seat and not game.stalemate)
        wins += int(value)
        backwards = []
        for chance, greedy in reversed(chances):
            backwards.append(value)
            if not copying:
                value = LAMBDA * value + (1 - LAMBDA) * chance if greedy else chance
        returns += backwards[::-1]
    counts = np.array(bundles, np.uint64)[:, :, None] >> (4 * np.array(RANKS, np.uint64)) & np.uint64(15)
    inputs = np.hstack([counts.reshape(len(returns), -1).astype(np.uint8), np.array(facts, np.uint8)])
    return (inputs, np.array(returns, np.float32)), wins


class Fit:
    """Adam on the log loss."""

    def __init__(self, seed: int) -> None:
        self.rng = np.random.default_rng(seed)
        self.weights: Floats = self.rng.normal(0, 0.01, (len(COLUMN), UNITS)).astype(np.float32)
        self._mean, self._square = np.zeros_like(self.weights), np.zeros_like(self.weights)

    def epoch(self, samples: Samples, rate: float) -> None:
        inputs, returns = samples
        order = self.rng.permutation(len(returns))
        for batch in np.split(order[: len(order) // BATCH * BATCH], len(order) // BATCH):
            values = inputs[batch][:, COLUMN]
            lit = ((values >= LEAST) & (values <= MOST)).astype(np.float32)
            hidden = np.maximum(lit @ self.weights, 0)
            error = 1 / (1 + np.exp(-hidden @ VOTES)) - returns[batch]
            slope = lit.T @ (error[:, None] * VOTES * (hidden > 0)) / BATCH
            self._mean += 0.1 * (slope - self._mean)
            self._square += 0.01 * (slope * slope - self._square)
            self.weights -= rate * (self._mean / (np.sqrt(self._square) + 1e-6) + 0.02 * self.weights)


def write(weights: bytes, path: Path, seed: int, rounds: int) -> None:
    text = base64.b64encode(zlib.compress(weights, 9)).decode()
    lines = "\n".join(textwrap.wrap(text, 108))
    path.write_text(
        '"""Generated by tools/train.py: do not edit.\n\n'
        f"Seed {seed}, {rounds} rounds. {len(COLUMN)} rows of {UNITS} signed 16-bit weights, little-endian, "
        f'in zlib and base 64.\n"""\n\nWEIGHTS = """\n{lines}\n"""\n'
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=90)
    parser.add_argument("--out", type=Path, default=Path("engine/bots/weights.py"))
    args = parser.parse_args()
    fit, recent = Fit(args.seed), list[Samples]()
    with multiprocessing.Pool(SHARES) as pool:
        for number in range(args.rounds):
            seeds = [f"{args.seed} {number} {share}" for share in range(SHARES)]
            playing = pool.map_async(partial(play, exported(fit.weights), number < APPRENTICE), seeds)
            if recent:
                inputs, returns = map(np.concatenate, zip(*recent, strict=True))
                fit.epoch((inputs, returns), rate=1e-3 * min(1, 0.02 + 1.5 * (1 - number / args.rounds) ** 2))
            shares = playing.get()
            recent = [*recent, *(samples for samples, _ in shares)][-SHARES * REMEMBERED :]
            print(
                f"round {number + 1}: won {sum(wins for _, wins in shares) / SHARES / GAMES:.1%}", flush=True
            )
    write(exported(fit.weights), args.out, args.seed, args.rounds)


if __name__ == "__main__":
    main()
