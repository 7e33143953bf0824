"""Positions written as people would say them."""

from engine.cards import bundle
from engine.games import read_position, write_position
from engine.idiot.rules import JOKER_POWERS, KEYS, MAIN_POWERS, NUMBERS, RANK_KEYS, STARTERS, Rules

SWITCHES = [key for key in KEYS if key not in (*RANK_KEYS, *NUMBERS, "starter")]


def position(hands, game="idiot", **fields):
    """Each of ``hands`` is a hand, or "hand / face up / face down"."""
    seats = [dict(zip(("hand", "up", "down"), hand.split("/"), strict=False)) for hand in hands]
    return read_position({"game": game, "seats": seats, **fields})


def endgame(hands, **fields):
    """A position with no stock, in which every card that is not written has been burnt."""
    game = position(hands, **fields)
    game.burnt += bundle(game.unseen()) - sum(map(bundle, game.downs))
    return game


def after(game, *moves):
    """The position as JSON, after these moves."""
    for move in moves:
        game.play(move)
    return write_position(game)


def legal(game):
    return set(game.legal_moves())


def random_rules(rng):
    """Any valid rule set, from the sober to the absurd."""
    density = rng.choice([0.05, 0.15, 0.6])
    values = {key: set() for key in RANK_KEYS} | {key: rng.random() < 0.5 for key in SWITCHES}
    values |= {key: rng.choice(allowed) for key, allowed in NUMBERS.items()}
    for rank in range(2, 15):
        for key in [rng.choice(MAIN_POWERS), rng.choice(["skip", "again"]), "turn", "always"]:
            if rng.random() < density:
                values[key].add(rank)
    if values["jokers"]:
        steering = rng.sample([rng.choice(["skip", "again"]), "turn"], rng.randrange(3))
        for key in [rng.choice(JOKER_POWERS), *steering]:
            values[key].add(15)
    values |= {key: frozenset(values[key]) for key in RANK_KEYS}
    values["refill"] = min(values["refill"], values["hand"])
    values["turn_up"] &= not values["lead_lowest"]
    return Rules(starter=rng.choice(STARTERS), **values)
