import json
from collections import Counter
from random import Random

import pytest

from engine.bots.idiot import options, plain_move
from engine.bots.solver import Solver
from engine.games import read_position
from firmware.cli import main
from firmware.puzzles.collection import THEMES, every_puzzle, fits_the_screen, for_a_passer_by, near
from firmware.puzzles.saved import SavedPuzzles
from tests.support.player import Person
from tests.support.slices import answer

PUZZLES = list(every_puzzle())
SAMPLE = Random(1).sample(PUZZLES, 40)
EASY = "3/4K///6A//"  # the 4 first; the king is met by their ace


def test_the_set_is_large_varied_and_seldom_greedy():
    assert len({puzzle.id for puzzle in PUZZLES}) == len(PUZZLES) >= 600
    assert {puzzle.turns for puzzle in PUZZLES} == set(range(2, 8))
    assert min(Counter(puzzle.theme for puzzle in PUZZLES)[theme] for theme in THEMES) >= 5
    assert all(fits_the_screen(puzzle.position()) for puzzle in PUZZLES)
    assert sum(plain_move(puzzle.position()) == puzzle.solution for puzzle in PUZZLES) <= len(PUZZLES) / 10


@pytest.mark.parametrize(
    "puzzle", SAMPLE + [for_a_passer_by(Random(n)) for n in range(8)], ids=lambda puzzle: puzzle.id
)
def test_a_puzzle_is_proven_afresh_with_one_first_move(puzzle):
    view = puzzle.position().view(0)
    solver = Solver(view)
    assert answer(solver.quickest(view, puzzle.turns)) == (puzzle.solution, puzzle.turns)
    assert [move for move in options(view) if answer(solver.wins_with(view, move, puzzle.turns))] == [
        puzzle.solution
    ]


def test_the_command_writes_out_every_card(capsys):
    assert main(["puzzles", "--json"]) == 0
    lines = [*map(json.loads, capsys.readouterr().out.splitlines())]
    assert (len(lines), list(lines[0])) == (
        len(PUZZLES),
        ["id", "position", "turns", "solution", "theme", "rating"],
    )
    for line in lines[::20]:
        assert "?" not in str(line) and line["solution"] in read_position(line["position"]).legal_moves()


@pytest.mark.parametrize("puzzle", SAMPLE[:12], ids=lambda puzzle: puzzle.id)
def test_showing_the_way_gets_out_in_time_at_the_real_table(puzzle):
    me = Person().solve(puzzle.cards, puzzle.turns, puzzle.rules.to_json())
    me.until("puzzle", "a").do("b").choose("SHOW").do("a")
    for _ in range(puzzle.turns):
        assert "A NEXT PUZZLE" not in me.do("wait:20000").text
        me.do("a")
    assert {"THAT IS THE WAY", "A NEXT PUZZLE"} <= set(me.do("wait:9000").text)
    assert SavedPuzzles.load(me.store).solved == 0


def test_a_solve_names_its_theme_and_raises_the_rating(tmp_path):
    me = Person(tmp_path).solve("3/4K///69//", 2).do("a wait:3000 a wait:3000")
    assert {"SOLVED!", "THE RIGHT ORDER"} <= set(me.text)
    assert SavedPuzzles.load(me.restart().store).rating > 600


def test_any_move_that_still_wins_in_time_is_accepted():
    assert "SOLVED!" in Person().solve("3/4K///69//", 2).do("right a wait:3000 a wait:3000").text


def test_a_second_miss_shows_no_cost():
    me = Person().solve("3/4K///66A//", 2).do("right a wait:3000 a right a wait:3000")
    assert "MISSED!" in me.text


def test_a_puzzle_says_when_more_of_a_rank_can_be_played():
    assert "↑ MORE" in Person().solve("J/555///66A//", 2).text


def test_a_wrong_move_is_refuted_on_the_table_and_only_the_first_try_counts():
    me = Person().solve("3/4K///66A//", 2).do("right a wait:3000")
    assert (me.position["pile"], "MISSED! -29" in me.text) == ("3 K A", True)
    rating = SavedPuzzles.load(me.store).rating
    assert me.do("a").position["pile"] == "3"
    me.do("right a wait:3000")
    assert SavedPuzzles.load(me.store).rating == rating < 600


def test_after_a_miss_one_may_play_on_to_see_it_fail():
    me = Person().solve("3/4K///66A//", 2).do("right a wait:3000").from_the_menu("PLAY IT OUT")
    assert "A TAKE PILE" in me.text
    assert "A RETRY" in me.do("wait:600 a wait:9000").text


def test_a_flip_finds_the_worst_card():
    me = Person().solve("9///AA/4//3", 2).do("a wait:9000")
    assert "3" in me.position["seats"][0]["hand"].split()


def test_a_streak_rises_until_the_first_miss():
    me = Person()
    for _ in range(2):
        me.solve("3/4K///69//", 2, in_streak=True).do("a wait:3000 a wait:3000")
    assert "STREAK 2" in me.text
    assert "MISSED! ENDS AT 2" in me.solve(EASY, 2, in_streak=True).do("right a wait:3000").text
    progress = SavedPuzzles.load(me.store)
    assert (progress.streak, progress.best_streak, progress.rating) == (0, 2, 600)


def test_puzzles_are_near_the_rating_and_fresh():
    rng, tried = Random(1), set()
    for _ in range(20):
        puzzle = near(1100, tried, rng)
        assert abs(puzzle.rating - 1100) < 100 and puzzle.id not in tried
        tried.add(puzzle.id)


def test_a_win_that_was_missed_in_a_game_comes_back_once():
    me = (
        Person()
        .sit({"hand": "4 K"}, {"hand": "6"}, pile="3", endgame=True)
        .until("result")
        .do("wait:3000 hold:b")
    )
    assert "A SECOND CHANCE" in me.choose("ALL GAMES", "PUZZLES").read_all()
    assert [seat["hand"] for seat in me.do("a").position["seats"]] == ["4 K", "6"]
    assert "SOLVED!" in me.do("right a wait:3000 a wait:3000").text
    assert SavedPuzzles.load(me.store).next_puzzle().rating


def test_the_list_of_all_the_cards_has_whole_titles():
    me = Person().solve("3/4K///69//", 2).do("b").choose("EVERYONE")
    assert "BOTH FACE-DOWN ROWS" in me.read_all()


def test_showing_the_way_says_what_it_costs_first():
    me = Person().solve(EASY, 2).do("b").choose("SHOW")
    assert "YOUR RATING WILL FALL FROM 600 TO 571." in me.words
    assert (me.do("b").screen, SavedPuzzles.load(me.store).rating) == ("puzzle", 600)
    assert SavedPuzzles.load(me.do("b").choose("SHOW").do("a").store).rating == 571
    me.solve("3/4K///69//", 2, in_streak=True).do("a wait:3000 a wait:3000")
    assert "YOUR STREAK OF 1 WILL END." in me.solve(EASY, 2, in_streak=True).do("b").choose("SHOW").words


@pytest.mark.parametrize(
    ("cards", "presses", "why"),
    [
        ("3/4K///66A//", "right a", "AFTER YOUR K, THEIR ACE LEAVES YOU STUCK."),
        ("3/4K///6//", "a", "AFTER YOUR 4, THEY GO OUT FIRST."),
        ("3/4K///669//", "left a", "AFTER TAKING, YOU NEED 3 TURNS MORE, AND HAVE 1."),
        ("9///AA/44//3", "a", "A FLIP CAN FIND THE 3, WHICH DOES NOT FIT."),
    ],
)
def test_a_miss_says_why(cards, presses, why):
    assert why in Person().solve(cards, 2).do(f"{presses} wait:9000").words
