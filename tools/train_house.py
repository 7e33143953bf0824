"""Trains the master's network for house rules, and writes ``house.bin``. Run: python -m tools.train_house

It starts from the master's weights, and learns as the master's does. Half of its games are under the presets, and
half under a few rules picked at random.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from engine.bots import choose
from engine.bots.house_network import HOUSE_FACTS, LEARNT, HouseNetwork, learnt_rules
from engine.bots.idiot import easy, plain_move
from engine.bots.master_network import MasterNetwork
from engine.bots.network import BUNDLES, RANKS, UNITS, stored_weights
from engine.cards import ACE, SUITS
from engine.game import Move
from engine.idiot.position import Idiot
from engine.idiot.rules import IDIOT, PRESETS, Rules
from tools import train_master
from tools.fitting import Fit, Samples, as_rows, as_samples, joined
from tools.train_master import REMEMBERED, Learner

OPPONENTS = ("normal",) * 6 + ("easy",) + ("itself",) * 3
_MASTERS = len(MasterNetwork.facts)
CATEGORIES = (*train_master.CATEGORIES, *range(_MASTERS, _MASTERS + len(HOUSE_FACTS)))


def first_weights() -> bytes:
    """The master's, with a guess at the changed cards: glass is like a 2, a plain 5 like a 6, and a joker like a 10."""
    rows = as_rows(stored_weights("master"))
    card_rows = BUNDLES * len(RANKS) * SUITS
    cards = rows[:card_rows].reshape(BUNDLES, len(RANKS), SUITS, UNITS)
    of, changed = RANKS.index, cards * 0
    changed[:, of(3)] = cards[:, of(2)] - cards[:, of(3)]
    changed[:, of(5)] = cards[:, of(6)] - cards[:, of(5)]
    changed[:, of(ACE)] = cards[:, of(10)]
    return cards.tobytes() + changed.tobytes() + rows[card_rows:].tobytes()


def some_rules(rng: Random) -> Rules:
    if rng.random() < 0.5:
        return rng.choice([rules for rules in PRESETS.values() if rules != IDIOT])
    return learnt_rules(
        {key: rng.choice(LEARNT[key][1:]) for key in rng.sample(list(LEARNT), rng.randint(1, 3))}
    )


def play(judge: HouseNetwork, games: int, rng: Random) -> tuple[Samples, Counter[str]]:
    """The samples from some games, and how many were won against each opponent."""
    others: dict[str, Callable[[Idiot], Move]] = {
        "normal": plain_move,
        "easy": partial(choose, easy, rng=rng),
    }
    lessons, wins = [], Counter[str]()
    for number in range(games):
        game, opponent = Idiot.deal(2, rng, some_rules(rng)), OPPONENTS[number % len(OPPONENTS)]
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=60)
    parser.add_argument("--games", type=int, default=1000, help="in each round")
    parser.add_argument("--out", type=Path, default=Path("engine/bots/weights/house.bin"))
    args = parser.parse_args()
    fit, recent = Fit(args.seed, HouseNetwork.facts, CATEGORIES, HouseNetwork.bundles), list[Samples]()
    fit.start_from(first_weights())
    for number in range(args.rounds):
        samples, wins = play(HouseNetwork(fit.exported()), args.games, Random(f"{args.seed} {number}"))
        recent = [*recent, samples][-REMEMBERED:]
        fit.epoch(joined(recent), rate=2.5e-4 * min((number + 1) / 5, 1.02 - number / args.rounds))
        args.out.write_bytes(fit.exported())
        print(
            f"round {number + 1}:", ", ".join(f"{name} {n}" for name, n in sorted(wins.items())), flush=True
        )


if __name__ == "__main__":
    main()
