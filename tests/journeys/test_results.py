"""A result can be seen again, is counted once and rightly, and no retry changes it."""

import pytest

from firmware.pocket.form import Meetings, load_form
from firmware.pocket.stats import Record, records
from firmware.tour.saved import SavedTour
from tests.support.disk import contents
from tests.support.player import Person


@pytest.mark.parametrize(
    "leave", [lambda me: me.from_the_menu("GO HOME"), Person.restart], ids=["b", "restart"]
)
def test_the_last_result_with_its_tally_and_review_waits_on_home_until_the_next_deal(tmp_path, leave):
    me = Person(tmp_path).do("a a").until("result").do("wait:1000 a").until("result")
    result, tally = me.do("wait:9000").text, me.from_the_menu("WINS").text
    me = leave(me.do("b b")).choose("ALL GAMES", "LAST RESULT")
    assert (me.do("wait:9000").text, me.from_the_menu("WINS").text) == (result, tally)
    assert me.do("b").choose("REVIEW").screen == "review"
    assert "LAST RESULT" not in me.do("b b a hold:b").choose("ALL GAMES").text
    assert records(me.store)["idiot normal"].played == 2


def test_a_result_that_the_power_cut_off_is_there_too(tmp_path):
    me = Person(tmp_path).sit({"hand": "K"}, {"hand": "4"}).do("a").restart()
    assert "YOU WIN!" in me.choose("ALL GAMES", "LAST RESULT").text


def test_the_last_places_and_the_winner_of_village_idiot_outlast_a_restart(tmp_path):
    me = Person(tmp_path).choose("ALL GAMES", "VILLAGE").set("ROUNDS", "1").until("scores")
    places, winner = me.text, me.do("a wait:9000").text
    me = me.restart().choose("ALL GAMES", "LAST RESULT")
    assert (me.text, me.do("a wait:9000").text) == (places, winner)


def test_a_tours_table_and_its_end_can_be_seen_again(tmp_path):
    me = Person(tmp_path).choose("ALL GAMES", "THE TOUR", "A NEW").until("result")
    result = me.do("wait:9000").text
    me = me.do("a").restart().do("hold:b")
    assert me.choose("ALL GAMES", "LAST RESULT").do("wait:9000").text == result
    end = me.until("tour's end", limit=9000).text
    assert me.restart().choose("ALL GAMES", "LAST RESULT").do("a").text == end


def test_a_retry_is_practice_on_a_copy(tmp_path):
    me = Person(tmp_path).sit({"hand": "K A"}, {"hand": "4 4 6"}).until("result").do("wait:5000")
    result, stored = me.text, contents(tmp_path)
    assert "PRACTICE" in me.from_the_menu("REVIEW").do("wait:900 right a").text
    assert me.do("a wait:3000 b").choose("END THE PRACTICE").screen == "walk"
    assert contents(tmp_path) == stored
    me = me.do("a a").restart()
    assert me.choose("ALL GAMES", "LAST RESULT").do("wait:900").text == result
    me.do("hold:b").choose("IDIOT").do("a")
    assert records(me.store) == {"idiot normal": Record(played=1, won=1, streak=1, best_streak=1)}


def test_a_retry_in_village_idiot_leaves_the_rounds_points_alone():
    me = Person().sit_in_village("2 14", "13", "12 4", pile="6").until("scores")
    places = me.text
    assert me.from_the_menu("REVIEW").do("wait:3000 right a").until("notice").do("a b b b").text == places


def test_to_leave_the_same_deal_half_played_ends_no_streak():
    me = Person().sit({"hand": "7 8 9 J K A"}, {"hand": "3 3 3 4 4 4 6 6 6"}).until("result")
    assert "YOU WIN!" in me.text
    me.from_the_menu("THE SAME").do("a" + " a wait:3000" * 3 + " hold:b").choose(
        "ALL GAMES", "IDIOT", "OPPONENTS"
    ).do("a")
    assert (me.screen, records(me.store)["idiot normal"].streak) == ("swap", 1)


def test_those_who_are_level_are_not_ahead_and_none_of_them_is_the_idiot():
    me = (
        Person(seed=7)
        .choose("ALL GAMES", "VILLAGE")
        .set("ROUNDS", "3")
        .set("MAYOR", "OFF")
        .until("result", limit=9000)
    )
    saved = me.app.context.store.loaded["village"]
    assert sorted(saved.evening.totals().values()) == [8, 8, 8, 12]
    assert records(me.store)["village normal"] == Record(played=1)
    form = load_form(me.store)
    assert (form.results, sorted(form.rivals.values())) == (
        [0],
        [Meetings(level=1)] * 2 + [Meetings(behind=1)],
    )
    assert me.text.count("2") == 3


def test_a_game_with_a_hint_is_on_the_rivals_page_and_marked():
    me = Person().choose("IDIOT").do("a a wait:9000").from_the_menu("HINT").do("wait:3000").until("result")
    me.do("hold:b").choose("ALL GAMES", "RIVALS").do("right right right")
    assert {"YOU 1, ADA 0", "YOU 0, ADA 1"} & set(me.text) and "1 WITH HELP" in me.text


def test_a_finished_game_is_not_counted_again_however_many_others_follow_it(tmp_path):
    me = Person(tmp_path).sit({"hand": "K"}, {"hand": "4"}).until("result")
    for number in range(30):
        tour = SavedTour.load(me.store)
        tour.begin("BCDEF")
        tour.deal()
        while not tour.game.over:
            tour.game.match.play(tour.game.match.view(tour.game.match.turn).legal_moves()[0])
        tour.game.save(tour.game)
        assert len(load_form(me.store).results) == number + 2
    assert len(load_form(me.restart().store).results) == 31
