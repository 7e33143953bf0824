from functools import partial
from random import Random

import pytest

from engine.arena import interval, play_games
from engine.errors import IllegalMove, InvalidPosition, MalformedMove
from engine.village import scores
from engine.village.position import Village
from tests.support.positions import after, legal, position

village = partial(position, game="village")
titled = partial(village, mayor=0, village_idiot=2)


@pytest.mark.parametrize(
    ("pile", "hand", "moves"),
    [
        pytest.param("7", "6 8 8 8", {"8", "8x2"}, id="higher, one or two, never three"),
        pytest.param("6", "6 6", {"6x2"}, id="a pair beats a single of its number"),
        pytest.param("6 6", "6 6", {"take"}, id="a pair does not beat a pair"),
        pytest.param("3=6 6", "6 6", {"take"}, id="nor a pair with a Laborer"),
        pytest.param("6 6", "7", {"7"}, id="a higher single beats a pair"),
        pytest.param("11", "2 3", {"take"}, id="neither Peasant nor Laborer touches an 11"),
        pytest.param(
            "8", "3 8", {"3=9", "3=10", "8+3"}, id="a Laborer is wild to 10 and pairs with a natural"
        ),
        pytest.param("10", "3 3 11", {"3x2=10", "11"}, id="two Laborers are a pair"),
    ],
)
def test_what_is_legal(pile, hand, moves):
    assert legal(village([hand, "4", "5"], pile=pile)) == moves


def test_the_stuck_take_the_top_card_and_every_discard():
    now = after(village(["4", "5", "6"], pile="7 12", discard="9 2"), "take")
    assert (now["turn"], now["pile"], now["discard"], now["seats"][0]["hand"]) == (1, "7", "", "2 4 9 12")


def test_whoever_can_play_must():
    with pytest.raises(IllegalMove):
        village(["9 4", "5", "6"], pile="7").play("take")


@pytest.mark.parametrize(("card", "pile"), [("15", "14"), ("2", "10")], ids=["Fool", "Peasant"])
def test_a_clear_discards_the_pile_and_leads(card, pile):
    now = after(village([f"{card} 4", "5", "6"], pile=pile), card)
    assert (now["turn"], now["pile"], now["discard"]) == (0, "", f"{pile} {card}")


def test_a_laborer_as_a_2_clears_nothing():
    now = after(village(["3 9", "5", "6"]), "3=2")
    assert (now["turn"], now["pile"]) == (1, "3=2")


def test_a_laborer_lies_beneath_its_natural_and_is_wild_again_when_taken():
    game = village(["7 3 9", "5", "6"])
    assert after(game, "7+3")["pile"] == "3=7 7"
    assert after(game, "take", "take")["seats"][2]["hand"] == "3 6"


def test_going_out_on_a_fool_hands_the_lead_on():
    now = after(village(["15", "5", "6"], pile="9"), "15")
    assert (now["turn"], now["out"]) == (1, [0])


def test_forgetting_costs_a_discard():
    now = after(titled(["4", "5", "6"], turn=1, discard="9 2"), "forget")
    assert (now["turn"], now["discard"], now["seats"][1]["hand"]) == (2, "9", "2 5")


def test_with_no_discards_it_costs_the_village_idiots_lowest():
    assert after(titled(["4", "5", "6 12"], turn=1), "forget")["seats"][1:] == [
        {"hand": "5 6"},
        {"hand": "12"},
    ]


def test_the_mayor_picks_for_the_village_idiot():
    game = titled(["4 9", "5", "6"], turn=2, discard="2")
    assert game.penalties() == ["forget:4", "forget:9"]
    now = after(game, "forget:4")
    assert (now["turn"], now["seats"][2]["hand"]) == (0, "4 6")


def test_a_giver_whose_hand_is_emptied_is_out():
    now = after(titled(["4", "5", "6"], turn=2), "forget:4")
    assert (now["out"], now["turn"]) == ([0], 1)


@pytest.mark.parametrize(("discard", "hand"), [("9", "6 9"), ("", "6")])
def test_with_the_mayor_out_the_village_idiot_draws_or_loses_the_turn(discard, hand):
    now = after(titled(["", "5", "6"], turn=2, out=[0], discard=discard), "forget")
    assert (now["turn"], now["seats"][2]["hand"]) == (1, hand)


def test_nobody_forgets_in_the_first_round():
    with pytest.raises(IllegalMove):
        village(["4", "5", "6"], discard="9").play("forget")


def test_a_stalemate_comes_after_400_moves():
    assert after(village(["4 7 8", "5 6", "6"], idle=399), "4")["out"] == [2, 1, 0]


@pytest.mark.parametrize("move", ["3", "3=11", "11+3", "7x3", "J", "forget:1"])
def test_a_malformed_move(move):
    with pytest.raises(MalformedMove):
        village(["4", "5", "6"]).play(move)


@pytest.mark.parametrize(
    "fields", [{"pile": "3"}, {"pile": "15 15 15"}, {"mayor": 0}, {"mayor": 1, "village_idiot": 1}]
)
def test_an_impossible_position(fields):
    with pytest.raises(InvalidPosition):
        village(["4", "5", "6"], **fields)


def test_the_first_round_opens_with_the_start_card():
    for seed in range(20):
        assert {"4"} <= legal(Village.deal(7, Random(seed))) <= {"4", "4x2", "4+3"}


def test_titles_and_points():
    assert [scores.title(place, 6) for place in range(6)] == [*scores.TITLES, "5th", "Village Idiot"]
    assert [scores.points(place, 3) for place in range(3)] == [5, 4, 0]
    assert [scores.points(place, 8) for place in range(8)] == [5, 4, 3, 2, 1, 0, 0, 0]


def test_equal_cards_flip_again():
    runs = [scores.flips("abc", Random(seed)) for seed in range(60)]
    assert all(len(scores.leaders(run[-1])) == 1 for run in runs)
    assert {[*run[1]] == scores.leaders(run[0]) for run in runs if len(run) > 1} == {True}


def test_normal_comes_first_against_three_easy():
    tally = play_games("village", ["normal", "easy", "easy", "easy"], 1, range(1200))
    assert interval(tally.first[0], tally.games)[0] > 0.35
    assert tally.stalemates < 12
