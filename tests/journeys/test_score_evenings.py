"""A weekly table: any game, corrections, the league, and results that leave the device."""

import subprocess
import sys
from itertools import product

import pytest

from display.font import capitals
from engine.idiot.rules import PRESETS, Rules
from firmware.config import read_config
from firmware.device import machine
from firmware.house_rules.rule_sets import RuleSets
from firmware.referee.questions import IdiotReferee, RulingPage, VillageReferee
from firmware.referee.wording import idiot_rulings
from firmware.scorekeeper.book import Book
from tests.support.camera import scanned
from tests.support.command import ROOT
from tests.support.player import Person, faults
from tests.support.scenes.names import WORST_NAMES
from tests.support.scoring import TEN, any_game, end, export, league, number, play, table, totals
from tools.keystrokes import presses_a_character


def test_ten_can_score_idiot_and_the_night_has_a_winner_and_an_idiot():
    me = table(names=TEN, game="IDIOT").until("scores", "a")
    assert {capitals(name) for name in TEN} <= set(me.text)
    assert {"THE NIGHT'S IDIOT", "JO"} <= set(end(me.do("a").until("scores", "a")).text)
    assert (me.do("a").text[0], export(me)[0]["winner"]) == ("ANN WINS!", "Ann")


def test_any_game_keeps_points_and_ends_at_its_target(tmp_path):
    assert max(len(number(score).split()) for score in range(-99, 100)) <= 6
    me = any_game((13, -5, 0), (9, 87, 100), lowest=True, target=100, folder=tmp_path).restart()
    assert (me.text[0], totals(me)) == ("ANN WINS!", {"Ann": 22, "Bea": 82, "Cy": 100})
    rows = export(me.do("a"), "spreadsheet")
    assert list(rows[0].values()) == [
        "1",
        "1",
        "Bea",
        "1",
        "-5",
        "true",
        "any",
        "HEARTS",
        "82",
        "Ann",
        "",
        "",
        "HEARTS",
    ]


def test_a_score_can_be_rubbed_out_and_a_round_taken_back():
    me = any_game().do(f"{number(7)} left up down down {number(8)} {number(1)} {number(2)} b a")
    assert totals(me.do(number(3))) == {"Ann": 8, "Bea": 1, "Cy": 3}


def test_a_tie_may_be_shared():
    me = play(table(), *["ANN BEA CY", "BEA ANN CY"] * 3).choose("OR SHARE")
    assert (me.text[0], export(me)[0]["shared_by"]) == ("THE WIN IS SHARED", ["Ann", "Bea"])
    assert end(any_game((5, 5, 1))).text[0] == "THE WIN IS SHARED"


def test_village_points_may_be_negative(tmp_path):
    (tmp_path / "config.toml").write_text(
        "[score]\nplayers = ['Ann', 'Bea', 'Cy', 'Dee']\npoints = [3, 1, -2]"
    )
    assert (
        "-2"
        in Person(mode="score", config=read_config(tmp_path / "config.toml"))
        .choose("VILLAGE", "START")
        .do("a a a")
        .text
    )


def test_typing_is_quick_and_has_accents_and_signs():
    assert presses_a_character() <= 3.5
    me = Person(mode="score").choose("PLAYERS", "ADD").spell("ÉÑÇ@/:#")
    assert list(Book(me.store).names.values()) == ["ÉÑÇ@/:#"]


def test_a_name_is_completed_from_the_roster():
    me = (
        Person(mode="score", config={"score.players": TEN})
        .choose("VILLAGE")
        .set("PLAYERS", "3")
        .choose("SEAT 1")
    )
    assert "HOLD → FOR GUS" in me.do("up up").text
    assert "GUS" in me.do("hold:right hold:a").choose("START").text


def test_cyrillic_and_greek_names_are_spelt_out():
    names = ["Дима", "Маша", "Петя", "Їжак", "Γιώργος"]
    assert {"DIMA", "MASHA", "PETYA", "YIZHAK", "GIORGOS"} <= set(table(names=names).text)


def test_a_name_that_cannot_be_drawn_has_one_label_on_every_screen():
    me = (
        Person(mode="score", config={"score.players": ["李", "王", "张"]})
        .choose("VILLAGE")
        .set("PLAYERS", "4")
    )
    keeper = me.choose("START").app.screen._keeper
    before = keeper.names()
    keeper.sheet.names = dict(reversed(keeper.sheet.names.items()))
    assert keeper.names() == before


@pytest.mark.parametrize("game", ["VILLAGE", "IDIOT", "ANY GAME"])
def test_the_menu_the_rules_and_the_referee_are_in_the_menu_of_every_screen(game):
    me = table(game=game)
    for _ in range(14):
        screen = me.app.screen
        assert me.from_the_menu("RULES IN FORCE").screen in ("rules", "powers", "notice")
        assert ("CAN THIS GO ON THAT?" in me.from_the_menu("REFEREE").text) == (game != "ANY GAME")
        assert me.do("b b").app.screen is screen
        me.do("a")


def test_a_alone_proclaims_no_rule_and_a_long_name_keeps_its_title():
    me = table(names=["Ann", "Bea", "Christine"]).do("a a")
    assert "VILLAGE IDIOT" in me.text
    assert Book(me.until("result", "a").store).sheet.rules == []


def test_a_default_name_lasts_only_while_it_has_a_seat_or_a_result():
    me = Person(mode="score").choose("VILLAGE", "SEAT 1").spell("ANN").choose("START")
    assert sorted(Book(me.store).names.values()) == ["ANN", "PLAYER 2", "PLAYER 3", "PLAYER 4"]
    assert "PLAYER 2" in me.until("result", "a").do("a").choose("PLAYERS").text


def test_two_places_are_swapped_in_the_grid():
    me = play(table(), "ANN BEA CY", "ANN BEA CY").do("b").choose("ALL ROUNDS").do("left a down down a")
    assert totals(me) == {"Ann": 8, "Bea": 8, "Cy": 8, "Dee": 0}


def test_a_latecomer_is_added_to_a_round_and_a_score_is_changed():
    me = play(table(), "ANN BEA CY").do("b").choose("MORE", "SOMEONE JOINS", "A NEW NAME").spell("ED")
    me.do("b").choose("ALL ROUNDS").do("up a").choose("2ND")
    assert totals(me) == {"Ann": 5, "ED": 4, "Bea": 3, "Cy": 2, "Dee": 0}
    me = any_game((3, 2, 1)).do("b").choose("ALL ROUNDS").do(f"up a {number(40)}")
    assert [each["player"] for each in export(me)[0]["rounds"][0]] == ["Cy", "Ann", "Bea"]


def with_two_rules():
    me = table()
    for words in ("HUM", "SING"):
        me.out("ANN", "BEA", "CY").do("a a a").choose("ENTER").spell(words).do("a")
    return me


def rules_of(me):
    return [rule[:2] for rule in Book(me.store).sheet.rules]


def test_a_deleted_round_takes_its_rule_with_it():
    me = with_two_rules().do("b").choose("ALL ROUNDS").do("left hold:a").choose("DELETE").do("a a")
    assert rules_of(me) == [("SING", None)]
    assert rules_of(me.do("b").choose("ALL ROUNDS").do("hold:a").choose("DELETE").do("a")) == []


def test_a_rule_is_edited_or_repealed_and_a_forgot_taken_back():
    me = with_two_rules().do("b").choose("MORE", "CHANGE OR", "1.", "CHANGE ITS").spell("M").do("down a")
    assert rules_of(me.do("b").choose("MORE", "CHANGE OR", "2.", "REPEAL").do("a")) == [("HUMM", "Mayor")]
    assert Book(me.do("b").choose("WHO FORGOT", "BEA").do("a").store).sheet.forgot
    assert not Book(me.do("b").choose("MORE", "TAKE BACK", "BEA").store).sheet.forgot


def test_a_filed_game_is_reopened_corrected_and_filed_again(tmp_path):
    me = (
        end(play(table(tmp_path), "ANN BEA CY"))
        .do("a")
        .choose("PAST GAMES")
        .do("a")
        .choose("REOPEN")
        .restart()
    )
    assert me.do("b").choose("ALL ROUNDS").do("a down a b").text[0] == "BEA WINS!"
    assert [(game["game"], game["winner"]) for game in export(me.do("a"))] == [(1, "Bea")]
    assert "1.BEA" in me.choose("LEAGUE").text


def test_the_league_does_not_reward_attendance():
    me = league("Ann Bea Cy", "Bea Ann Cy", "Bea Ann Cy", "Dee Bea Cy").choose("LEAGUE")
    assert me.text[2:8] == ["100%", "1.DEE", "75%", "2.BEA", "67%", "3.ANN"]


def test_a_persons_page_has_their_streaks_and_their_head_to_head():
    me = league("Ann Bea Cy", "Ann Bea Cy", "Bea Cy Ann", "Ann Cy Bea")
    text = me.choose("PLAYERS", "ANN", "THEIR RECORD").read_all()
    for fact in (
        "GAMES 4, WON 3",
        "AVERAGE PLACE 1.5",
        "MAYOR 3, IDIOT 1",
        "STREAK 1, BEST 2",
        "BEA: 3 TO 1",
    ):
        assert fact in text
    me.do("b b b").choose("PAST GAMES").do("right hold:a a b")
    assert "STREAK 3, BEST 3" in me.choose("PLAYERS", "ANN", "THEIR RECORD").text


def test_games_are_grouped_into_seasons():
    me = league("Ann Bea Cy", ("WINTER",), "Bea Cy Ann").choose("LEAGUE", "WINTER")
    assert {"1.BEA", "3.ANN"} <= set(me.text)
    assert [game.get("season") for game in export(me)] == [None, "WINTER"]


def test_two_entries_of_one_person_are_merged_but_not_two_who_have_met():
    me = league("Ann Bea Cy", "Annie Bea Cy", names=["Ann", "Annie", "Bea", "Cy"])
    assert "THEY ARE TWO PEOPLE" in me.choose("PLAYERS", "ANNIE", "MERGE", "BEA").text
    me.do("b").choose("ANN").do("a")
    assert "ANNIE" not in me.text and "GAMES 2, WON 2" in me.choose("ANN", "THEIR RECORD").words
    assert [game["winner"] for game in export(me)] == ["Ann", "Ann"]


def test_a_label_stays_text_and_the_date_is_kept_only_from_a_clock_that_is_right(monkeypatch, tmp_path):
    me = Person(mode="score")
    me.app.context.today = lambda: "2031-02-03"
    end(me.choose("VILLAGE", "START").do("a a a b").choose("MORE", "LABEL").spell("@CUP"))
    assert (export(me, "spreadsheet")[0]["label"], export(me)[0]["date"]) == ("'@CUP", "2031-02-03")
    monkeypatch.setattr(machine, "model", lambda: "Pi Zero W")
    monkeypatch.setattr(machine, "SYNCHRONISED", tmp_path / "synchronized")
    assert machine.today() == ""
    (tmp_path / "synchronized").touch()
    assert len(machine.today()) == 10


@pytest.mark.parametrize("angle", [0, 12, -25])
def test_a_result_leaves_by_qr_code(angle):
    me = play(table(), "CY ANN BEA").do("b").choose("MORE", "SHARE").do("wait:100")
    assert scanned(me, angle) == "VILLAGE IDIOT - 1.CY 5 / 2.ANN 4 / 3.BEA 3 / 4.DEE 0"


def test_a_long_table_takes_several_codes_that_hold_everyone():
    me = (
        table(names=[*WORST_NAMES[:9], "O'Neil"], game="IDIOT")
        .until("scores", "a")
        .do("b")
        .choose("MORE", "SHARE")
    )
    texts = []
    while me.do("wait:300").screen == "qr":
        texts.append(scanned(me, 8))
        me.do("a")
    assert " ".join(texts).count(" WON ") == 10 and texts[-1].startswith(
        f"IDIOT {len(texts)}/{len(texts)} - "
    )


def test_segno_is_imported_only_for_a_code():
    program = "import sys; from tests.support.player import Person; Person(mode='score').do('wait:3000 a a a a a b');"
    done = subprocess.check_output(
        [sys.executable, "-c", f"{program}print('segno' in sys.modules)"], cwd=ROOT
    )
    assert done == b"False\n"


def test_the_referee_asks_what_a_laborer_stands_for():
    me = Person().go(VillageReferee()).set("CAN", "4").set("GO ON", "LABORER")
    assert "NO" in me.text and "YES" in me.set("STANDING FOR", "3").text


@pytest.mark.parametrize(
    "rules", [PRESETS["hostel"], Rules(skip=frozenset({8}), turn=frozenset({8}), again=frozenset({9}))]
)
def test_every_verdict_fits(rules):
    me = Person()
    for referee in (IdiotReferee(rules), VillageReferee()):
        me.go(referee)
        card, top = referee._card, referee._top
        for ranks in product(card._ranks, top._ranks):
            for forms in ((0, 0), (1, 0), (1, 1), (2, 1)):
                (card.rank, top.rank), (card._form, top._form) = ranks, forms
                assert not faults(me.app._drawn())


def test_a_ten_is_not_said_to_go_on_anything_where_it_does_not():
    me = Person().go(IdiotReferee(PRESETS["hostel"])).set("CAN", "10").set("GO ON", "ACE")
    assert "10 GOES ON ALL BUT A LOW." in me.words


@pytest.mark.parametrize(
    ("rules", "answers"),
    [
        ("idiot", ["LOWEST CARD", "YES", "YES", "THE PILE", "YES", "ONE LEFT"]),
        ("party", ["LOWEST CARD", "YES", "NO", "THE PILE", "NO", "ONE LEFT"]),
        (
            {
                "starter": "dealt",
                "lead_lowest": True,
                "free_take": False,
                "take_face_up": True,
                "first_out_wins": True,
            },
            ["LOWEST DEALT", "NO", "YES", "THE PILE", "YES", "FIRST OUT"],
        ),
    ],
)
def test_the_referee_settles_the_rest_from_tonights_rules(rules, answers):
    rulings, me = idiot_rulings(Rules.from_json(rules)), Person()
    assert [ruling.answer for ruling in rulings] == answers
    RuleSets(me.store).use(Rules.from_json(rules))
    assert answers[2] in me.choose("HELP", "REFEREE", "IDIOT", "GAMBLE").text
    assert all(ruling.answer in me.go(RulingPage(ruling)).text for ruling in rulings)


def test_a_round_can_be_undone_from_the_start_of_the_next_and_its_rule_goes_too():
    me = with_two_rules().do("b")
    assert "UNDO: ROUND 2 IS OVER" in me.text
    assert (rules_of(me.do("a")), len(Book(me.store).sheet.marks)) == ([("HUM", None)], 2)


def test_the_first_row_undoes_a_forgot_and_then_what_came_before():
    me = with_two_rules().do("b").choose("WHO FORGOT", "BEA").do("a b")
    assert "UNDO: BEA FORGOT" in me.text
    sheet = Book(me.do("a").store).sheet
    assert (sheet.forgot, len(sheet.rounds)) == ({}, 2)
    assert "UNDO: ROUND 2 IS OVER" in me.do("b").text


def test_the_first_row_undoes_a_correction_until_the_next_mark():
    me = play(table(), "ANN BEA CY", "ANN BEA CY")
    before = totals(me)
    assert totals(me.do("b").choose("ALL ROUNDS").do("left a down down a b")) != before
    assert totals(me.do("b").choose("UNDO: THE CORRECTION")) == before
    me.do("b").choose("ALL ROUNDS").do("left a down down a b").out("BEA")
    assert "UNDO: BEA IS OUT" in me.do("b").text


def test_the_same_as_last_time_has_whoever_joined():
    me = play(table(), "ANN BEA CY").do("b").choose("MORE", "SOMEONE JOINS", "A NEW NAME").spell("ED")
    assert "ED" in end(me).do("a").choose("SAME AS").text


def test_a_target_below_nothing_is_refused():
    assert "NOT BELOW 0" in Person(mode="score").choose("ANY GAME", "TARGET").do(number(-5)).text
