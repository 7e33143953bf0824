from itertools import combinations
from random import Random
from zlib import crc32

import pytest

from engine.idiot.rules import IDIOT
from firmware.cli import main
from firmware.house_rules.rule_sets import RuleSets
from firmware.pocket.form import load_form
from firmware.pocket.stats import records
from firmware.tour.plain_run import new_run
from firmware.tour.route import new_code
from firmware.tour.saved import SavedTour
from firmware.tour.towns import TWISTS, Stop
from tests.support.player import Person
from tests.support.touring import ended, on_tour, run_at, run_of


def test_any_three_house_rules_go_together_and_each_changes_the_game():
    assert all(Stop("", (), twists, 0).rules.most_players >= 4 for twists in combinations(TWISTS, 3))
    assert len({Stop("", (), (twist,), 0).rules for twist in TWISTS} - {IDIOT}) == len(TWISTS)


def test_a_code_means_the_same_in_every_release():
    run = run_at("ACDEF", passed=4, chosen=1)
    assert run.stop[:3] == ("KRAKOW", ("REX",), ("no 10 on a low card", "jokers: next picks up"))
    assert run.deal().view(0).hand(0) == [7, 10, 12]


@pytest.mark.parametrize(
    ("code", "checksum"), [("ACDEF", 1428085587), ("BCDEF", 4167999794)], ids=["1.3", "1.4"]
)
def test_each_route_keeps_every_table_and_deal_that_it_was_released_with(code, checksum):
    runs = [
        run_at(code),
        *(run_at(code, passed=passed, chosen=chosen) for passed in range(1, 10) for chosen in (0, 1)),
    ]
    assert crc32(repr([(*run.stop[:4], run.deal().view(0).hand(0)) for run in runs]).encode()) == checksum


@pytest.mark.parametrize(
    ("code", "passed", "chosen", "moves", "coins", "lives"),
    [("BCDEF", 9, 1, 253433439, 1, 2), ("ACDEF", 9, 1, 14831471, 3, 3), ("BCDEH", 3, 0, 1386626953, 3, 3)],
    ids=["Oma under house rules", "Oma and Max", "Bob"],
)
def test_a_plain_tours_rivals_make_the_moves_that_they_were_released_with(
    code, passed, chosen, moves, coins, lives
):
    saved = SavedTour.load(on_tour(code=code, passed=passed, chosen=chosen).until("result").store)
    assert crc32(saved.game.match.to_json()["moves"].encode()) == moves
    assert (saved.run.coins, saved.run.lives) == (coins, lives)


def test_a_new_tour_ends_in_a_duel_with_the_master_under_one_of_two_sets_of_rules():
    for seed in range(20):
        one, other = run_at(new_code(Random(seed)), passed=9).choices()
        assert one.rivals == other.rivals == ("OMA",)
        assert len(one.twists) == len(other.twists) == 2


def test_a_friend_with_the_code_gets_the_same_deal_and_another_code_does_not():
    mine, theirs, other = (on_tour(code=code).do("a").position for code in ("ACDEF", "ACDEF", "ACDEH"))
    assert mine == theirs != other


def test_on_a_plain_tour_only_the_idiot_loses_a_life_but_the_master_must_be_beaten():
    run = new_run("ACDEF")
    assert [run.settle(ended(*out))[1:3] for out in ((0, 1), (1, 0, 2), (1, 0))] == [
        (3, False),
        (2, False),
        (1, True),
    ]
    assert (run.passed, run.lives, run.coins, run.offered) == (3, 2, 6, [])
    run.passed = 9
    assert (run.settle(ended(1, 0, 2)).lost_a_life, run.passed, run.lives) == (True, 9, 1)
    assert (run.settle(ended(2, 0, 1)).lost_a_life, run.won) == (False, True)


def test_it_is_saved_at_every_move_in_a_slot_of_its_own(tmp_path):
    me = Person(tmp_path).do("a a a")
    ordinary = me.position
    me.do("hold:b").store.close()
    me = (
        Person(tmp_path)
        .do("hold:b")
        .choose("ALL GAMES", "THE TOUR", "A NEW")
        .until("table", "a")
        .do("wait:9000 a wait:9000")
    )
    table = me.position
    me = me.restart()
    assert me.position == table
    assert me.do("hold:b").choose("CONTINUE").position == table
    assert me.do("hold:b").choose("ALL GAMES", "IDIOT", "CONTINUE").position == ordinary


def test_a_result_is_settled_once_across_a_restart(tmp_path):
    me = on_tour(tmp_path).until("result")
    before = vars(run_of(me)).copy()
    me = me.restart()
    assert (me.screen, vars(run_of(me)), before["passed"]) == ("result", before, 1)
    assert (len(load_form(me.store).results), records(me.store)) == (1, {})
    assert "2/10" in me.do("a").words


def test_right_shows_the_other_table():
    me = on_tour(passed=3)
    easier = me.do("right left").text
    assert me.do("right").text != easier
    assert len(me.do("a").position["seats"]) == 2


def test_coins_buy_a_struck_rule_a_life_a_fresh_deal_and_a_hint():
    me = on_tour(coins=29, lives=2).do("b down a a b").choose("A LIFE").do("a")
    dealt = me.do("a").position
    assert (dealt["rules"], run_of(me).lives) == ("idiot", 3)
    assert me.do("b").choose("A FRESH DEAL").do("a").position != dealt
    assert (me.do("a wait:9000 b down a a wait:3000").screen, run_of(me).coins) == ("hint", 0)
    assert "TOO FEW COINS" in me.do("a wait:9000 b down a").text


def test_a_hint_shows_its_price_and_is_paid_for_once():
    me = on_tour(coins=2).do("a b")
    assert set(me.text[1:3]) == {"HINT", "1"}
    me.do("b a wait:9000 b down a a wait:3000")
    hint = me.text
    assert (me.do("b b down a wait:3000").text, run_of(me).coins) == (hint, 1)
    assert {(met.games, met.helped) for met in load_form(me.until("result").store).rivals.values()} == {
        (1, 1)
    }


def test_a_hint_that_is_paid_for_outlasts_a_power_cut(tmp_path):
    me = on_tour(tmp_path, coins=2).do("a a wait:9000 b down a a wait:3000").restart()
    assert (me.do("wait:3000 b down a wait:3000").screen, run_of(me).coins) == ("hint", 1)


def test_the_question_before_a_strike_names_the_rule():
    me = on_tour(coins=9)
    (rule,) = run_of(me).stop.twists
    assert f'THE RULE "{rule.upper()}" IS DROPPED. IT COSTS 2' in me.do("b a").words


def test_the_result_names_the_idiot_until_the_coach_has_a_tip():
    me = on_tour(code="ACDEH").until("result", "a wait:100")
    match = SavedTour.load(me.store).game.match
    idiot = match.players[match.view(None).out[-1]].name
    assert ("YOU ARE THE IDIOT!" if idiot == "YOU" else f"{idiot} IS THE IDIOT.") in me.text


def test_nothing_can_be_taken_back():
    me = on_tour().do("a a")
    for _ in range(25):
        if me.do("wait:9000").screen == "table":
            assert not any("UNDO" in item.label for item in me.do("b").app.screen.items())
            me.do("b a")
    before = me.until("result").do("wait:9000").text
    assert (
        me.from_the_menu("REVIEW")
        .do("wait:900 right a")
        .until("notice")
        .do("hold:b")
        .choose("ALL GAMES", "LAST RESULT")
        .do("wait:900")
        .text
        == before
    )


def test_rules_that_are_met_can_be_kept():
    me = on_tour()
    stop = run_of(me).stop
    assert "KEPT" in me.do("b").choose("KEEP").text
    assert (RuleSets(me.store).sets[stop.town], RuleSets(me.store).name) == (stop.rules, "IDIOT")


def test_a_run_ends_and_is_among_the_best():
    me = on_tour(lives=1, passed=2).until("tour's end")
    assert "ACDEF" in me.text
    assert "ACDEF" in me.do("a").choose("MORE", "STATISTICS").read_all()


@pytest.mark.parametrize("record", ["tour", "form", "puzzles"])
def test_a_backup_carries_it(tmp_path, record):
    me = (
        on_tour(tmp_path / "old")
        .until("result")
        .do("a a a")
        .solve("3/4K///69//", 2)
        .do("a wait:3000 a wait:3000")
    )
    me.store.close()
    assert main(["backup", str(tmp_path / "backup.json"), "--data", str(tmp_path / "old")]) == 0
    assert main(["restore", str(tmp_path / "backup.json"), "--data", str(tmp_path / "new")]) == 0
    assert (tmp_path / f"new/{record}.json").read_text() == (tmp_path / f"old/{record}.json").read_text()
