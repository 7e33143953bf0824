from random import Random

import pytest

from engine.arena import Tally, interval, play_games
from engine.bots import choose
from engine.games import GAMES
from tests.support.positions import position


@pytest.mark.parametrize(
    ("hand", "fields", "move"),
    [
        ("3 5 A / 10 K 2", {"phase": "swap"}, "up:2,5,10"),
        ("3 4 A / 6 K 5", {"phase": "swap"}, "up:5,K,A"),
        ("3 9 9 K 2", {"pile": "7"}, "9x2"),
        ("3 5 5 2 10", {"pile": "7"}, "5"),
        ("2 2 10", {"pile": "7"}, "2"),
        ("10 10", {"pile": "7"}, "10"),
        ("3 3 4", {"pile": "7", "stock": "9"}, "stock"),
        ("3 3 4", {"pile": "7"}, "take"),
        ("/ K K 4", {"pile": "7"}, "Kx2"),
        ("/ / 3 4", {"pile": "A"}, "flip1"),
    ],
)
def test_normal_is_the_yardstick(hand, fields, move):
    game = position([hand, "8 8 8 / J J J"], **fields)
    assert choose(GAMES["idiot"].bots["normal"], game, Random(0)) == move


def test_a_recorded_run_catches_any_change_to_the_rules_or_to_normal():
    assert play_games("idiot", ["normal", "normal"], 1, range(2000)) == Tally(
        [994, 1003], [1003, 994], 2000, 128574, 3
    )


def test_easy_wins_under_35_percent_against_normal():
    tally = play_games("idiot", ["easy", "normal"], 1, range(600))
    assert interval(tally.first[0], tally.games)[1] < 0.35


def test_the_interval_is_wilsons():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize(
    ("hand", "fields"),
    [
        ("7 8 / 9 6 2 10", {}),
        ("7 8 / / ? ? ? ?", {}),
        ("7 8", {"stock": "? " * 40}),
        ("7 8", {"pile": "4 4 4 4"}),
    ],
)
def test_the_expert_plays_positions_that_no_deal_could_give(hand, fields):
    game = position([hand, "?"], **fields)
    assert choose(GAMES["idiot"].bots["expert"], game, Random(0)) in game.legal_moves()


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_searching_bot_plays_what_the_opponent_is_known_not_to_have(level):
    assert choose(GAMES["idiot"].bots[level], position(["6 K", "9"]), Random(0)) == "K"
