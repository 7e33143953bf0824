"""What the trainers share: a network's inputs as arrays, and the fit."""

import os
from collections.abc import Container, Sequence

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the order of a sum must not depend on the cores

import numpy as np
from numpy.typing import NDArray

from engine.bots.network import BUNDLES, RANKS, UNIT, UNITS, Description
from engine.cards import SUITS

Floats = NDArray[np.float32]
Inputs = NDArray[np.uint8]  # the count of each rank in each bundle, then the facts
Samples = tuple[Inputs, Floats]

BATCH = 1024
VOTES = np.repeat(np.array([1, -1], np.float32), UNITS // 2)


def as_samples(descriptions: Sequence[Description], returns: Sequence[float]) -> Samples:
    bundles, facts = zip(*descriptions, strict=True)
    counts = np.array(bundles, np.uint64)[:, :, None] >> (4 * np.array(RANKS, np.uint64)) & np.uint64(15)
    inputs = np.hstack([counts.reshape(len(returns), -1).astype(np.uint8), np.array(facts, np.uint8)])
    return inputs, np.array(returns, np.float32)


def as_rows(exported: bytes) -> NDArray[np.int16]:
    return np.frombuffer(exported, "<i2").reshape(-1, UNITS)


def joined(parts: Sequence[Samples]) -> Samples:
    inputs, returns = zip(*parts, strict=True)
    return np.concatenate(inputs), np.concatenate(returns)


class Fit:
    """Adam on the log loss.

    In training an amount lights every input up to its own, so that neighbouring amounts learn together. The
    ``categories`` are the facts whose values have no order.
    """

    def __init__(
        self, seed: int, facts: Sequence[int], categories: Container[int], bundles: int = BUNDLES
    ) -> None:
        counts = bundles * len(RANKS)
        sizes = [SUITS] * counts + list(facts)
        ordered = [column - counts not in categories for column in range(len(sizes))]
        self._codes = [
            (np.tri if each else np.eye)(n, dtype=np.float32) for n, each in zip(sizes, ordered, strict=True)
        ]
        self._column = np.repeat(np.arange(len(sizes)), sizes)
        least = [np.arange(size) + (column < counts) for column, size in enumerate(sizes)]
        self._least = np.concatenate(least).astype(np.uint8)
        self._most = np.where(np.repeat(ordered, sizes), 255, self._least).astype(np.uint8)
        self.rng = np.random.default_rng(seed)
        self.weights: Floats = self.rng.normal(0, 0.01, (len(self._column), UNITS)).astype(np.float32)
        self._mean, self._square = np.zeros_like(self.weights), np.zeros_like(self.weights)

    def _blocks(self, rows: Floats) -> list[Floats]:
        return np.split(rows, np.flatnonzero(np.diff(self._column)) + 1)

    def exported(self) -> bytes:
        """The weights as ``Network`` takes them."""
        rows = [code @ block for code, block in zip(self._codes, self._blocks(self.weights), strict=True)]
        return np.rint(np.concatenate(rows) * UNIT).astype("<i2").tobytes()

    def start_from(self, exported: bytes) -> None:
        """Take over the weights of a network that knows fewer facts. The other facts count for nothing yet."""
        known = as_rows(exported) / UNIT
        rows = np.zeros_like(self.weights)
        rows[: len(known)] = known
        blocks = zip(self._codes, self._blocks(rows), strict=True)
        solved = [np.linalg.solve(code, block) for code, block in blocks]
        self.weights = np.concatenate(solved).astype(np.float32)

    def epoch(self, samples: Samples, rate: float) -> None:
        inputs, returns = samples
        order = self.rng.permutation(len(returns))
        for batch in np.split(order[: len(order) // BATCH * BATCH], len(order) // BATCH):
            values = inputs[batch][:, self._column]
            lit = ((values >= self._least) & (values <= self._most)).astype(np.float32)
            hidden = np.maximum(lit @ self.weights, 0)
            error = 1 / (1 + np.exp(-hidden @ VOTES)) - returns[batch]
            slope = lit.T @ (error[:, None] * VOTES * (hidden > 0)) / BATCH
            self._mean += 0.1 * (slope - self._mean)
            self._square += 0.01 * (slope * slope - self._square)
            self.weights -= rate * (self._mean / (np.sqrt(self._square) + 1e-6) + 0.02 * self.weights)
