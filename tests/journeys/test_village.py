import json
import re

import pytest

from engine.match import Player
from firmware.games.village import penalties, words
from firmware.games.village.decree import Decree
from firmware.games.village.drawing import face
from firmware.games.village.rituals import RITUALS, compose
from firmware.pocket import saves
from firmware.storage.store import Store
from firmware.tutorials.village import LESSONS
from tests.support.player import Person
from tools.village import HABITS, announcements, lead

BIG = "9 10 11 12 13"


@pytest.fixture
def sharp(monkeypatch):
    monkeypatch.setitem(penalties.NOTICES, "normal", 1)


@pytest.fixture
def forgetful(monkeypatch):
    monkeypatch.setitem(penalties.FORGETS, "normal", 1)


@pytest.fixture
def all_announced(monkeypatch):
    monkeypatch.setattr(penalties, "ANNOUNCED", 1)


@pytest.fixture
def careful(monkeypatch):
    monkeypatch.setitem(penalties.FORGETS, "normal", 0)


@pytest.mark.parametrize("opponents", ["2", "9"])
def test_a_alone_finishes_six_rounds_and_ignores_every_ritual(opponents):
    me = (
        Person()
        .choose("ALL GAMES", "VILLAGE")
        .set("OPPONENTS", opponents)
        .until("result", "a wait:1000", limit=9000)
    )
    assert me.text[0].startswith(("YOU WIN!", "YOU CAME"))
    assert "RD 1/6" in me.do("a").text


def test_with_nine_bots_my_turn_comes_round_within_4_seconds():
    me = Person(seed=3).choose("ALL GAMES", "VILLAGE").set("OPPONENTS", "9").do("a wait:4000")
    laps = 0
    while me.screen == "table" and 0 not in me.position["out"]:
        if "MAYOR!" in me.words:  # the crowning has a moment of its own
            me.do("wait:2000")
        assert me.may_choose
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
    village = me.do("hold:b").choose("ALL GAMES", "VILLAGE").do("a wait:5000").position
    me = me.restart()
    assert me.position == village
    assert me.do("hold:b").choose("ALL GAMES", "IDIOT", "CONTINUE").position == idiot


def test_a_gesture_keeps_the_rule_and_leaves_the_cursor_alone(sharp):
    me = Person().sit_in_village("5 7 8", BIG, BIG, rituals=["flap"]).do("press:left wait:350 release:left")
    assert "✓ FLAP" in me.text
    assert me.do("a").position["pile"] == "5"


def test_five_rules_have_five_gestures_and_the_fifth_is_a_held_a(sharp):
    me = Person().sit_in_village(
        "5 7 8 9", BIG, BIG, rituals=["bow", "groan", "grovel", "hiss", "knock"], pile=""
    )
    assert len({ritual.gesture for ritual in me.game.evening.rituals}) == 5
    assert "✓ KNOCK" in me.do("press:a wait:600 release:a").text
    assert me.do("press:a release:a").position["pile"] == "5"


def test_forgetting_shows_the_rule_and_costs_the_penalty_even_after_a_restart(sharp, tmp_path):
    me = Person(tmp_path).sit_in_village("5 7", BIG, BIG, rituals=["thank"], discard="4 6").do("a")
    assert "YOU FORGOT TO THANK! EVERYONE MUST THANK THE MAYOR BEFORE PLAYING. (HOLD ↑ UP)" in me.words
    position = me.restart().position
    assert (position["seats"][0]["hand"], position["pile"], position["turn"]) == ("5 6 7", "", 1)


def test_a_gesture_that_was_not_owed_is_caught_unless_it_is_taken_back(sharp):
    def table():
        return Person().sit_in_village("5 7", BIG, BIG, rituals=["thank", "bow"]).do("hold:up hold:down")

    assert "YOU DID NOT HAVE TO BOW!" in table().do("a").words
    assert table().do("hold:down a").position["pile"] == "5"


def test_a_lapse_is_no_way_out_of_taking_the_discards(sharp):
    me = Person().sit_in_village("5", BIG, BIG, rituals=["thank"], pile="14", discard="4 4 6").do("hold:up a")
    assert me.position["seats"][0]["hand"] == "4 4 5 6 14"


def test_easy_reminds_me_of_what_the_move_under_the_cursor_owes():
    me = Person().sit_in_village("5 7", BIG, BIG, rituals=["hiss"], levels=[None, "easy", "easy"])
    assert ["HOLD ← TO HISS" in me.do(words).text for words in ("", "right", "hold:left")] == [
        False,
        True,
        False,
    ]


def test_being_caught_twice_brings_the_reminder_and_three_times_brings_pity(sharp, careful, tmp_path):
    me = Person(tmp_path).sit_in_village(
        "14 14 14 15 15", "2 2 3 3 4 4 5 5", "6 6 7 7 8 8 9 9", rituals=["toast"]
    )
    reminded, caught = [], []
    for _ in range(4):
        me = me.restart().do("wait:20000")
        reminded.append("HOLD → TO TOAST" in me.text)
        caught.append("FORGOT" in me.do("a").words)
        me.do("wait:20000")
    assert (reminded, caught) == ([False, False, True, True], [True, True, True, False])


@pytest.mark.parametrize(("slips", "shown"), [(0, "ADA THANKS, PLAYS 9"), (1, "ADA PLAYS 9")])
def test_the_table_shows_what_a_bot_did_beside_the_pile_and_my_hand_but_not_if_it_was_right(
    monkeypatch, slips, shown
):
    monkeypatch.setitem(penalties.FORGETS, "normal", slips)
    monkeypatch.setattr(penalties, "ANNOUNCED", 1)
    me = Person().sit_in_village("5 7", BIG, BIG, rituals=["thank"], pile="4", turn=1).do("wait:800")
    assert {shown, "BEAT 4", "5", "7", "↑ CALL IT OUT"} <= set(me.text)
    first = me.app.frame().columns()[:72]
    assert (me.do("wait:200").app.frame().columns()[:72] != first) == (not slips)


def test_a_move_that_no_rule_touches_is_not_announced(careful, all_announced):
    me = Person().sit_in_village("5 7", BIG, BIG, rituals=["bow"], turn=1).do("wait:750")
    assert ("↑ CALL IT OUT" in me.text, me.position["pile"]) == (False, "9")


def test_the_bots_give_something_to_catch_in_under_a_minute_a_round():
    seconds, slips = zip(*announcements(1), strict=True)
    assert max(seconds) < 60 and sum(slips) >= len(slips)


def test_a_call_that_comes_too_late_neither_falls_on_the_next_bot_nor_skips_it(careful, all_announced):
    me = Person().sit_in_village("5 7", BIG, BIG, rituals=["thank"], turn=1).do("wait:2400")
    assert me.position["pile"] == "9"
    assert "FALSE CALL" not in me.do("up").words
    assert {"BOB THANKS, PLAYS 10", "↑ CALL IT OUT"} <= set(me.do("wait:800").text)


def test_calling_out_a_bot_that_forgot(forgetful):
    me = Person().sit_in_village("5 7", BIG, BIG, rituals=["thank"], discard="6", turn=1).do("wait:900")
    assert "CAUGHT BY YOU ADA FORGOT TO THANK!" in me.do("up").words
    assert me.do("wait:3600").position["seats"][1]["hand"] == "6 ? ? ? ? ?"


def test_a_human_mayor_chooses_the_card_for_the_village_idiot(forgetful):
    me = (
        Person()
        .sit_in_village("5 7 8", BIG, BIG, rituals=["grovel"], turn=2)
        .do("wait:900 up wait:4200 right")
    )
    assert {"GIVE ONE", "A HAND 7 TO BOB"} <= set(me.text)
    assert me.do("a").position["seats"][0]["hand"] == "5 8"


def test_a_false_call_is_told_and_costs_the_next_play(careful, all_announced):
    me = Person().sit_in_village("14 14 5", BIG, BIG, rituals=["grovel"], discard="6", turn=2).do("wait:900")
    assert "YOU CALLED BOB OUT" in me.do("up").words
    assert me.do("wait:4300").position["seats"][0]["hand"] == "5 6 14 14"


def test_bots_catch_each_other_and_call_a_person_out_falsely():
    me, seen = Person().choose("ALL GAMES", "VILLAGE").set("LEVEL", "EASY"), set()
    evening = me.do("a").until("decree").do("a").game.evening
    evening.rituals[:] = [RITUALS["hiss"], RITUALS["clap"]]
    while len(seen) < 2:
        me.do("wait:500" if me.app.screen.due else "a")
        if re.match(".*(?<!YOU) CAUGHT (?!YOU|BY)...!", me.words):
            seen.add("a catch")
        if re.search("FALSE CALL! (?!YOU)... CALLED", me.words):
            seen.add("false call")
        assert me.screen != "result"


@pytest.mark.parametrize("habit", ["gestures always", "gestures never", "calls always"])
def test_no_blind_habit_beats_honest_play(habit):
    assert sum(lead(HABITS["honest"], game) - lead(HABITS[habit], game) for game in range(12)) > 12


def as_mayor():
    return Person().sit_in_village("5", "9", "10 4").do("a").until("decree", "wait:3000 a")


def test_a_human_mayor_picks_one_of_three_and_the_menu_lists_it():
    me = as_mayor()
    offers = [me.do("right").words for _ in range(4)]
    assert (len(set(offers)), offers[0]) == (3, offers[3])
    rule = words.decree(me.do("a").game.evening.rituals[0])
    assert rule[-20:] in offers[0]
    assert rule in me.do("b").choose("MAYOR'S RULES").words


def test_the_longest_rule_is_shown_whole():
    ritual = compose("high-five", "before leading to an empty pile", "Village Idiot")
    decree = Decree("HEAR YE!", [ritual], print, [Player(name) for name in ("A", "B", "WWWWWWWW")])
    assert words.decree(ritual, "WWWWWWWW") in Person().go(decree).words


def test_a_composed_rule_is_in_force_after_a_restart(tmp_path):
    me = Person(tmp_path).sit_in_village("5", "9", "10 4").do("a").until("decree", "wait:3000 a").do("down")
    me.set("COUNSELOR", "IDIOT: BOB, 0 PTS").set("MUST", "MUST SALUTE").set("WITH", "BEFORE A PAIR")
    assert "THE VILLAGE IDIOT (NOW BOB) MUST" in me.do("a").words
    (ritual,) = me.do("a").game.evening.rituals
    assert me.restart().game.evening.rituals == [ritual] != [RITUALS[ritual.name]]


def test_a_bot_mayors_rule_binds_everyone():
    me = Person().sit_in_village("5 4", "9", "10 4 4 4", turn=1).until("decree", "wait:3000 a")
    assert "MAYOR ADA DECREES EVERYONE MUST" in me.words


def test_a_bot_mayor_never_has_anyone_thank_or_high_five_themselves():
    me = Person().sit_in_village("5 4", "9", "10 4 4 4", turn=1).until("decree", "wait:3000 a")
    evening = me.store.loaded["village"].evening
    deeds = set()
    for evening.match.seed in range(100):
        deeds.add(evening.aimed().name)
    assert deeds == RITUALS.keys() - {"high-five", "thank"}


def test_an_old_saves_rules_stay_in_force_with_a_gesture_each(stored):
    save = json.loads((stored / "village.json").read_text())
    save["evening"]["rituals"] = ["knock", "groan", "bow"]
    (stored / "village.json").write_text(json.dumps(save))
    rituals = saves.load(Store(stored), "village").evening.rituals
    assert [words.decree(each) for each in rituals] == [
        words.decree(RITUALS[n]) for n in ("knock", "groan", "bow")
    ]
    assert [each.gesture for each in rituals] == ["down", "up", "left"]


def test_the_mayor_and_the_village_idiot_each_have_their_moment():
    me = Person().sit_in_village("9", "10", "4 5 6").do("a")
    assert "YOU ARE THE MAYOR!" in me.do("wait:1500").words
    assert "BOB IS THE VILLAGE IDIOT!" in me.do("wait:2200").words


def test_every_card_has_a_picture_of_its_own():
    assert len({face(rank).mark for rank in range(2, 16)} - {None}) == 14


def test_up_is_labelled_with_what_it_does():
    me = Person().sit_in_village("3 8 8", BIG, BIG)
    assert {"A PLAY 8x2", "↑↓ CHANGE"} <= set(me.text)
    assert "A PLAY 8+LABORER" in me.do("up").text
    assert {"A PLAY 8", "↑ PAIR"} <= set(me.do("down down").text)
    assert {"A PLAY 8", "↑ +LABORER"} <= set(Person().sit_in_village("3 8", BIG, BIG).text)


def test_a_alone_gets_through_the_tutorial_and_saves_no_game(tmp_path):
    me, morals = Person(tmp_path).choose("HELP", "LEARN VILLAGE"), set()
    while me.screen != "new game":
        morals.update(lesson for lesson in LESSONS if lesson.moral.split("\n")[0] in me.text)
        me.do("a wait:6000")
    assert (morals, me.store.has("village")) == (set(LESSONS), False)


def test_the_tutorial_has_a_ritual_kept_and_a_lapse_caught_with_the_real_keys():
    me = Person()
    assert "AND YOU ARE GIVEN A CARD." in me.take_lesson("village", 7).do("hold:down a").text
    assert "PIP FORGOT TO BOW!" in me.do("a wait:9000 up").words


def test_rituals_can_be_switched_off():
    me = Person().choose("ALL GAMES", "VILLAGE").set("MAYOR'S RULES", "OFF").until("seating")
    assert me.do("a").screen == "table"


def test_the_help_gives_the_ordinary_deck_and_the_publisher():
    text = Person().choose("HELP", "THE RULES OF VILLAGE").read_all()
    assert ("ACE 11" in text, "TROLL IN THE CORNER" in text) == (True, True)
