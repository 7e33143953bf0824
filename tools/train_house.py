"""Trains the master's network for house rules, and writes ``house.bin``. Run: python -m tools.train_house

It starts from the master's weights, and learns as the master's does. Half of its games are under the presets, and
half under a few rules picked at random.
"""

from collections import Counter
from itertools import cycle, islice
from random import Random

from engine.bots.house_network import HOUSE_FACTS, LEARNT, HouseNetwork, learnt_rules
from engine.bots.master_network import MasterNetwork
from engine.bots.network import BUNDLES, RANKS, UNITS, stored_weights
from engine.cards import ACE, SUITS
from engine.idiot.position import Idiot
from engine.idiot.rules import IDIOT, PRESETS, Rules
from tools import train_master
from tools.fitting import Fit, Samples, as_rows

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


def main() -> None:
    args = train_master.arguments(__doc__, 60, "house")
    fit = Fit(args.seed, HouseNetwork.facts, CATEGORIES, HouseNetwork.bundles)
    fit.start_from(first_weights())

    def play_a_round(number: int, rng: Random) -> tuple[Samples, Counter[str]]:
        opponents = islice(cycle(OPPONENTS), args.games)
        tables = ((Idiot.deal(2, rng, some_rules(rng)), opponent) for opponent in opponents)
        return train_master.play(HouseNetwork(fit.exported()), {}, tables, rng)

    train_master.learn(fit, args, 2.5e-4, play_a_round)


if __name__ == "__main__":
    main()
