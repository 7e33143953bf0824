"""Seeded floors for the bots that search. Each lies between what the bot scores and what an equal would."""

import pytest

from engine.arena import play_games


@pytest.mark.parametrize(
    ("level", "games", "floor"), [("hard", 40, 23), ("expert", 24, 16), ("master", 20, 15)]
)
def test_a_searching_bot_beats_normal_at_idiot(level, games, floor):
    assert play_games("idiot", [level, "normal"], 1, range(games)).first[0] >= floor


@pytest.mark.parametrize(("level", "games", "floor"), [("hard", 60, 18), ("expert", 32, 10)])
def test_a_searching_bot_is_mayor_more_often_than_its_share(level, games, floor):
    tally = play_games("village", [level, "normal", "normal", "normal"], 1, range(games))
    assert tally.first[0] >= floor
    assert tally.last[0] < games / 4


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
