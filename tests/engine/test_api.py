"""What a bot's author relies on. The examples in docs/python-api.md run as well."""

import os
import subprocess
import sys
from random import Random

import pytest

from engine.arena import compete
from engine.bots.idiot import plain_move
from engine.errors import GameError, IllegalMove, InvalidRules, MalformedMove
from engine.games import GAMES, deal, read_position, write_position
from tests.support.command import ROOT
from tests.support.positions import position


def test_a_plain_function_plays_as_the_level_that_it_copies():
    mine = compete("idiot", [lambda view, rng: plain_move(view), "easy"], games=30)
    assert mine == compete("idiot", ["normal", "easy"], games=30)


@pytest.mark.parametrize(
    ("move", "error"),
    [("flip1", IllegalMove), (None, MalformedMove), (7, MalformedMove), (["7"], MalformedMove)],
)
def test_the_arena_refuses_a_strangers_bad_move_and_says_where(move, error):
    with pytest.raises(error, match="entrant 1 in game 0"):
        compete("idiot", ["normal", lambda view, rng: move], games=1)


@pytest.mark.parametrize("name", GAMES)
def test_a_number_is_no_move_and_a_seat_must_exist(name):
    with pytest.raises(MalformedMove):
        deal(name, 3).play(7)
    with pytest.raises(GameError, match="no seat 3"):
        deal(name, 3).view(3)


def test_different_positions_hash_apart():
    assert len({hash(deal("idiot", 2, seed)) for seed in range(50)}) == 50


def test_the_engine_works_beside_a_users_own_firmware_module(tmp_path):
    (tmp_path / "firmware.py").write_text("raise SystemExit('the engine imported firmware')")
    program = """
import importlib, pkgutil, engine
for each in pkgutil.walk_packages(engine.__path__, "engine."):
    assert not hasattr(importlib.import_module(each.name), "x")
"""
    subprocess.run(
        [sys.executable, "-c", program], cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(ROOT)}, check=True
    )


@pytest.mark.parametrize(("name", "other"), [("idiot", "village"), ("village", "idiot")])
def test_opening_a_match_imports_neither_the_search_nor_the_other_game(name, other):
    program = f"""
import sys
from engine.games import deal
from engine.match import Match, Player
position = deal({name!r}, 3)
Match.from_json(Match(position, [Player("ADA", "master")] * 3, 1).to_json(), type(position))
print(*sys.modules)
"""
    imported = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).split()
    assert {f"engine.{other}", "engine.bots.search", "engine.bots.network"}.isdisjoint(imported)


def test_an_unknown_game_or_rules_that_it_lacks_are_errors():
    with pytest.raises(GameError, match="no game 'chess'"):
        deal("chess", 2)
    with pytest.raises(InvalidRules, match="no house rules"):
        compete("village", ["easy"] * 3, rules="hostel")


@pytest.mark.parametrize("name", GAMES)
def test_positions_are_equal_and_hash_alike_just_when_their_json_is_the_same(name):
    game, rng = deal(name, 3), Random(1)
    for _ in range(20):
        before = game.copy()
        assert before == game == read_position(write_position(game))
        assert game in {before}
        game.play(rng.choice(game.legal_moves()))
        assert before != game


@pytest.mark.parametrize(
    "field", [{"rules": "hostel"}, {"stock": "9"}, {"burnt": "9"}, {"idle": 1}, {"turn": 1}]
)
def test_every_field_counts_for_equality(field):
    assert position(["7", "4"]) != position(["7", "4"], **field)


def test_a_position_prints_in_our_notation():
    game = position(["7 7 / Q / 3", "? ?"], pile="4 10", stock="? ?")
    assert repr(game) == "<Idiot turn=0 pile='4 10' stock='?x2' seats=['7 7 / Q / 3', '? ? /  / ']>"
    game = position(["4", "5", "6"], game="village", pile="3=9")
    assert repr(game) == "<Village turn=0 pile='3=9' seats=['4', '5', '6']>"
