"""A press belongs to the screen that the player saw."""

import pytest

from tests.support.player import Person

THRICE_A_SECOND, TWICE_A_SECOND = "a wait:333 ", "a wait:500 "


def two_people():
    return Person().choose("IDIOT", "WHO PLAYS").set("SEAT 2", "PERSON").do("b").choose("OPPONENTS")


def one_village_round():
    return Person().choose("ALL GAMES", "VILLAGE").set("ROUNDS", "1").do("a")


def on_tour():
    return Person().choose("ALL GAMES", "THE TOUR", "A NEW").until("swap", "a")


@pytest.mark.parametrize("gap", [120, 333, 500])
def test_a_double_tap_on_start_leaves_the_curtain_down(gap):
    me = two_people().do("a wait:2000")
    assert me.screen == "swap"
    assert (me.do(f"a wait:{gap} a").screen, me.position) == ("curtain", None)
    assert me.do("wait:1000 a").screen == "swap"


def test_a_double_tap_on_rematch_leaves_the_curtain_down():
    me = two_people().until("result").do("wait:1000")
    assert me.do("a wait:120 a").screen == "curtain"


@pytest.mark.parametrize("tap", [THRICE_A_SECOND, TWICE_A_SECOND])
@pytest.mark.parametrize(
    ("start", "end"),
    [
        (lambda: Person().do("a a"), "result"),
        (on_tour, "result"),
        (one_village_round, "scores"),
        (lambda: Person(mode="kiosk"), "result"),
    ],
    ids=["idiot", "tour", "village", "kiosk"],
)
def test_tapping_plays_a_game_through_and_then_its_result_waits_to_be_read(start, end, tap):
    me = start().until(end, tap)
    result = me.app.screen
    assert me.do(tap * 15).app.screen is result
    assert "STOP TAPPING TO GO ON" in me.text
    assert "STOP TAPPING TO GO ON" not in me.do("wait:400").text
    assert me.do("a").app.screen is not result


def test_a_result_stays_for_a_second_even_if_the_tapping_stops_at_once():
    me = Person().sit({"hand": "K"}, {"hand": "4"}).do("a wait:250 a wait:800")
    assert me.do("a").screen == "result"
    assert me.do("wait:700 a").screen == "swap"


def test_tapping_brings_the_curtain_on_and_never_lifts_it():
    me = Person().sit({"hand": "3 4"}, {"hand": "K K"}, levels=[None, None]).do("a wait:1000")
    assert me.do(TWICE_A_SECOND * 2).screen == "curtain"
    assert me.do(TWICE_A_SECOND * 20).screen == "curtain"


def test_tapping_from_home_never_deals_over_a_game():
    me = Person().do("a a a" + " wait:9000 a" * 4 + " hold:b").choose("ALL GAMES").point_at("IDIOT")
    assert "NEW GAME?" in me.do(THRICE_A_SECOND * 12).text


def test_tapping_stops_at_a_puzzles_verdict():
    me = Person().solve("3/4K///69//", 2).do(THRICE_A_SECOND * 30)
    assert "SOLVED!" in me.text


def test_a_deliberate_press_is_never_kept_waiting():
    me = Person().sit({"hand": "K"}, {"hand": "4"}).do("a").until("result", "wait:50")
    assert me.do("wait:250 a").screen == "swap"
    assert Person().choose("MORE").point_at("POWER OFF").do("wait:100 a wait:600 a").app.finished


def test_another_key_is_a_deliberate_press():
    me = Person().do("a a").until("result", THRICE_A_SECOND)
    assert me.do("b").screen == "menu"


def test_the_second_tap_of_two_changes_nothing_on_the_screen_that_the_first_opened():
    me = Person().choose("MORE").point_at("SETTINGS").do("wait:1000 a wait:120 a")
    assert (me.screen, me.app.context.settings["big_print"]) == ("settings", False)
    assert Person().choose("IDIOT").do("wait:1000 a wait:120 a").screen == "swap"


@pytest.mark.parametrize("gap", [0, 60, 150, 300, 600])
def test_a_a_a_reaches_a_table_however_fast(gap):
    assert Person().do(f"a wait:{gap} " * 3).screen == "table"


def test_a_press_that_was_meant_to_hurry_plays_no_card():
    me = (
        Person()
        .sit({"hand": "3 4 K"}, {"hand": "3 3 9"}, levels=[None, "normal"])
        .do("a wait:300 a wait:300")
    )
    before = me.position
    assert before["turn"] == 0
    assert me.do("a").position == before
    assert me.do("wait:300 a").position != before
