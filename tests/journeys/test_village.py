import pytest

from display.village import words
from engine.village import penalties
from engine.village.rituals import RITUALS
from firmware.shells.script import obey
from tests.support.player import Person

BIG = "9 10 11 12 13"


@pytest.fixture
def sharp(monkeypatch):
    monkeypatch.setitem(penalties.NOTICES, "normal", 1)


@pytest.fixture
def forgetful(monkeypatch):
    monkeypatch.setitem(penalties.FORGETS, "normal", 1)


@pytest.fixture
def careful(monkeypatch):
    monkeypatch.setitem(penalties.FORGETS, "normal", 0)


@pytest.mark.parametrize("opponents", ["2", "9"])
def test_a_alone_finishes_six_rounds_and_ignores_every_ritual(opponents):
    me = Person().choose("VILLAGE").set("OPPONENTS", opponents).until("result", "a wait:1000", limit=9000)
    assert "WIN" in me.text[0]
    assert "RD 1/6" in me.do("a").text


def test_with_nine_bots_my_turn_comes_round_within_4_seconds():
    me = Person(seed=3).choose("VILLAGE").set("OPPONENTS", "9").do("a wait:4000")
    laps = 0
    while me.screen == "table" and 0 not in me.position["out"]:
        assert "B MENU" in me.text
        me.do("a a" if "AS..." in me.words else "a").do("wait:4000")
        laps += 1
    assert laps > 5


def test_a_hand_of_45_and_ten_players_all_show():
    hand = " ".join([*map(str, range(2, 15))] * 3 + ["2", "3", "4", "5", "15", "15"])
    me = Person().sit_in_village(hand, *map(str, range(6, 15)))
    assert {*map(str, range(2, 16)), "45", "ADA", "IVY"} <= set(me.text)


def test_a_laborers_number_is_asked_only_when_there_is_a_choice():
    assert Person().sit_in_village("3 4", BIG, BIG, pile="9").do("a").position["pile"] == "9 3=10"
    me = Person().sit_in_village("3 4", BIG, BIG, pile="6").do("a")
    assert me.do("left a").position["pile"] == "6 3=10"


def test_the_two_games_have_their_own_saves(tmp_path):
    me = Person(tmp_path).do("a a a wait:5000")
    idiot = me.position
    village = me.do("hold:b").choose("VILLAGE").do("a wait:5000").position
    me = me.restart()
    assert me.position == village
    assert me.do("hold:b").choose("IDIOT", "CONTINUE").position == idiot


def test_a_gesture_keeps_the_rule_and_leaves_the_cursor_alone(sharp):
    me = Person().sit_in_village("5 7 8", BIG, BIG, rituals=["flap"]).do("press:left wait:600 release:left")
    assert "✓ FLAP" in me.text
    assert me.do("a").position["pile"] == "5"


def test_forgetting_costs_the_penalty_even_after_a_restart(sharp, tmp_path):
    me = Person(tmp_path).sit_in_village("5 7", BIG, BIG, rituals=["thank"], discard="4 6").do("a")
    assert "YOU FORGOT TO THANK THE MAYOR" in me.words
    position = me.restart().position
    assert (position["seats"][0]["hand"], position["pile"], position["turn"]) == ("5 6 7", "", 1)


def test_calling_out_a_bot_that_forgot(forgetful):
    me = Person().sit_in_village("5 7", BIG, BIG, rituals=["thank"], discard="6", turn=1).do("wait:2100")
    assert "NO GESTURE" in me.text
    assert "CAUGHT!" in me.do("b").words
    assert me.do("wait:2200").position["seats"][1]["hand"] == "6 ? ? ? ? ?"


def test_the_window_closes_by_itself(forgetful):
    me = Person().sit_in_village("5 7", BIG, BIG, rituals=["thank"], turn=1)
    assert me.do("wait:2250").position["pile"] == "9"


def test_a_human_mayor_chooses_the_card_for_the_village_idiot(forgetful):
    me = (
        Person()
        .sit_in_village("5 7 8", BIG, BIG, rituals=["grovel"], turn=2)
        .do("wait:1000 b wait:2200 right")
    )
    assert "A HAND 7 TO BOB" in me.text
    assert me.do("a").position["seats"][0]["hand"] == "5 8"


def test_a_false_call_is_told_and_costs_the_next_play(careful):
    me = Person().sit_in_village("14 14 5", BIG, BIG, rituals=["grovel"], discard="6", turn=2).do("wait:1000")
    assert "✓ GROVEL" in me.text
    assert "FALSE CALL!" in me.do("b").words
    assert me.do("wait:4300").position["seats"][0]["hand"] == "5 6 14 14"


def test_calling_on_every_move_does_not_pay():
    def places(call):
        total = 0
        for seed in range(12):
            me = Person(seed=seed).choose("VILLAGE").set("LEVEL", "EASY").do("a")
            evening = me.app.screen.sitting.evening
            evening.rounds[0]._position.mayor, evening.rounds[0]._position.village_idiot = 1, 3
            evening.rounds[0]._position.opening = False
            evening.rituals.append(RITUALS["thank"])
            while me.screen == "table":
                screen = me.app.screen
                if screen.due is None:
                    obey(me.app, "hold:up")
                    obey(me.app, "a")
                else:
                    obey(me.app, "b" if call and screen._window else "wait:1400")
            total += evening.match.view(None).out.index(0)
        return total

    assert places(call=True) > places(call=False) + 5


def test_a_human_mayor_picks_one_of_three_and_the_menu_lists_it():
    me = Person().sit_in_village("5", "9", "10 4").do("a").until("decree", "wait:3000 a")
    offers = [me.do("right").words for _ in range(4)]
    assert (len(set(offers)), offers[0]) == (3, offers[3])
    rule = words.decree(me.do("a").app.screen.sitting.evening.rituals[0])
    assert rule in offers[0]
    assert rule in me.do("b").choose("MAYOR'S RULES").words


def test_rituals_can_be_switched_off():
    me = Person().choose("VILLAGE").set("MAYOR'S RULES", "OFF").until("seating")
    assert me.do("a").screen == "table"


def test_the_help_gives_the_ordinary_deck_and_the_publisher():
    text = Person().choose("HELP", "VILLAGE").read_all()
    assert ("ACE 11" in text, "TROLL IN THE CORNER" in text) == (True, True)
