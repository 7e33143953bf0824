"""Each level is better than the one below it.

Every floor is a count of successes in independent trials. A bot that is no better than the level below reaches it
at most 1 time in 100, and today's bot would on at least 85 seeds in 100. A test holds each floor to both figures.
"""

from itertools import accumulate, count, islice
from math import comb
from random import Random
from typing import NamedTuple

import pytest

from engine.arena import play_games
from engine.bots import choose, master_network
from engine.bots.network import as_duel
from engine.bots.search import Study, options
from engine.games import GAMES, deal, tactics_for
from engine.idiot.rules import PRESETS
from tools.ladder import Rung, play

SEATS = {"idiot": 2, "village": 4}
CLEAR = 0.03  # the least difference between two moves' chances that counts


class Floor(NamedTuple):
    game: str
    level: str
    below: str
    trials: int
    floor: int
    rate: float  # of successes, from docs/benchmarks.md


# A trial is a game, and a success is first place. An equal has its share of those.
# In Village Idiot the master is the expert, so it has no floor of its own.
WINS = [
    Floor("idiot", "normal", "easy", 200, 125, 0.740),  # an equal passes 0.02% of the time
    Floor("idiot", "hard", "normal", 71, 46, 0.732),  # 0.85%
    Floor("idiot", "master", "expert", 17, 14, 0.902),  # 0.64%
    Floor("village", "normal", "easy", 400, 130, 0.399),  # 0.05%
    Floor("village", "hard", "normal", 168, 56, 0.370),  # 0.95%
]
# Wins would take 250 games of Idiot to tell the expert from hard, and 1,900 rounds of Village Idiot. So here a trial
# is a position in which a judge clearly prefers the move of one of the two. An equal's is preferred half the time.
MOVES = [
    Floor("idiot", "expert", "hard", 40, 28, 0.788),  # an equal passes 0.83% of the time
    Floor("village", "expert", "hard", 19, 15, 0.902),  # 0.96%
]


def named(floor):
    return f"{floor.game}-{floor.level}"


def reaches(floor, successes):
    """It stops as soon as the floor is reached."""
    return floor.floor in accumulate(islice(successes, floor.trials))


def chance_of_passing(floor, rate):
    trials = floor.trials
    return sum(comb(trials, n) * rate**n * (1 - rate) ** (trials - n) for n in range(floor.floor, trials + 1))


@pytest.mark.parametrize("floor", WINS + MOVES, ids=named)
def test_a_floor_stops_an_equal_and_lets_todays_bot_through(floor):
    share = 1 / SEATS[floor.game] if floor in WINS else 1 / 2
    assert chance_of_passing(floor, share) <= 0.01
    assert chance_of_passing(floor, floor.rate) >= 0.85


@pytest.mark.parametrize("floor", WINS, ids=named)
def test_a_level_comes_first_against_the_one_below(floor):
    levels = [floor.level] + [floor.below] * (SEATS[floor.game] - 1)
    assert reaches(floor, (play_games(floor.game, levels, 1, range(n, n + 1)).first[0] for n in count()))


@pytest.mark.parametrize("preset", [name for name in PRESETS if name != "idiot"])
def test_the_master_has_learnt_each_preset(preset):
    """It wins about 80 in 100, and an equal of the expert would pass all six less than 1 time in 1,000."""
    assert 6 in accumulate(play(Rung("master", "expert", rules=preset), number)[0] for number in range(9))


def lead(view, move, other, rng):
    """How much better the move is: by the master's network in Idiot, and by fresh playouts in Village Idiot."""
    if view.game == "idiot":
        network, duel = master_network.trained(), as_duel(view)
        return network.chance(duel, move) - network.chance(duel, other)
    study = Study(tactics_for(view), view, rng, [move, other])
    list(study.sample([move, other], worlds=100))
    return study.lead(move, other)[0]


def verdicts(name, level, below):
    """Whether the level's move is the better, wherever one clearly is. It tries a tenth of the choices in each game."""
    bots = GAMES[name].bots
    for seed in count(10_000):  # other deals than those that gave the rates
        game, rng = deal(name, SEATS[name], seed), Random(seed)
        while game.turn is not None:
            view = game.view(game.turn)
            swapping = name == "idiot" and view.swapping
            if rng.random() < 0.1 and not swapping and len(options(tactics_for(view), view)) > 1:
                move, other = choose(bots[level], game, rng), choose(bots[below], game, rng)
                if move != other and abs(gap := lead(view, move, other, rng)) > CLEAR:
                    yield gap > 0
            game.push(choose(bots["normal"], game, rng))
        assert seed < 10_500, "the two levels hardly ever differ"


@pytest.mark.parametrize("floor", MOVES, ids=named)
def test_a_level_finds_better_moves_than_the_one_below(floor):
    assert reaches(floor, verdicts(floor.game, floor.level, floor.below))


@pytest.mark.parametrize(
    ("game", "levels", "moves"),
    [
        ("idiot", ["expert", "normal"], 304),
        ("idiot", ["expert", "normal", "normal"], 232),
        ("village", ["expert", "normal", "normal"], 306),
    ],
)
def test_the_expert_is_a_yardstick_and_keeps_its_moves(game, levels, moves):
    assert play_games(game, levels, 2, range(3)).moves == moves
