"""No result on a score sheet is wrong, and nothing in the scorekeeper is lost to a press."""

import errno
import json
import os
from contextlib import contextmanager
from random import Random
from unittest.mock import Mock, patch

import pytest

from display import qr
from firmware.scorekeeper import entries
from firmware.scorekeeper.book import Book
from firmware.ui.menu import ListMenu
from tests.support.player import Person
from tests.support.recount import assert_scores_agree
from tests.support.scenes.names import WORST_NAMES
from tests.support.scoring import TEN, any_game, end, export, league, number, play, table, totals

TAPS = ["a a", "a wait:333 a", "a a a", "a wait:333 a wait:333 a"]
MOST = 999_999_999


def scores(me, *rounds):
    for each in rounds:
        me.do(" ".join(map(number, each)) + " a")
    return me


def qr_text(me):
    text = " ".join(me.do("b").choose("MORE", "SHARE").app.screen._texts)
    me.do("wait:100 b b b")
    return text


def from_the_top(me):
    return me.do("hold:b").choose("KEEP SCORE")


@contextmanager
def full_disk():
    with patch.object(os, "fsync", Mock(side_effect=OSError(errno.ENOSPC, "No space left on device"))):
        yield


def test_a_long_label_and_a_name_of_signs_make_a_code():
    me = (
        table(names=["Hi" + "!" * 18, "Bea"], game="IDIOT")
        .do("a b")
        .choose("MORE", "LABEL")
        .spell("ABCDEFGHIJKLMNOP")
    )
    assert "1.HI!!!!!!!!!!!!!!!!!! WON 1 LOST 0" in qr_text(me)


def test_any_title_and_entries_fit_their_codes_whole():
    rng = Random(1)
    for _ in range(200):
        letters = rng.choice(["AB1", "A!", "←李!A"])
        title, *entries = (
            "".join(rng.choices(letters, k=rng.randint(1, 60))) for _ in range(rng.randint(1, 30))
        )
        texts = qr.paged(title, entries)
        assert all(map(qr.fits, texts))
        assert "".join(text.partition("- ")[2].replace(" / ", "") for text in texts) == "".join(entries)


@pytest.mark.parametrize("taps", TAPS)
def test_more_presses_on_file_it_open_no_sheet(taps):
    me = end(play(table(), "ANN BEA CY")).do("wait:2000").do(taps)
    assert (Book(me.store).sheet, Book(me.store).numbers()) == (None, [1])
    assert "GAME 1 IS FILED" in me.text


@pytest.mark.parametrize("taps", TAPS)
def test_more_presses_on_ending_an_unplayed_sheet_open_no_other(taps):
    assert Book(table().do("b").choose("END THE").do("wait:2000").do(taps).store).sheet is None


@pytest.mark.parametrize("sign", [1, -1])
def test_neither_a_leaver_nor_a_newcomer_wins_by_missing_rounds(sign):
    me = any_game((10 * sign, 12 * sign, 15 * sign), lowest=sign > 0)
    scores(me.do("b").choose("MORE", "SOMEONE LEAVES", "CY").do("a"), *[(5 * sign, 8 * sign)] * 2)
    end(me.do("b").choose("MORE", "SOMEONE JOINS", "A NEW NAME").spell("DEE"))
    assert me.text[0] == "ANN WINS!"
    assert [row.rank + row.name for row in me.app.screen.scores] == ["1ANN", "2BEA", "3CY", "-DEE"]
    assert qr_text(me) == f"HEARTS - 1.ANN {20 * sign} / 2.BEA {28 * sign} / 3.CY {15 * sign} MISSED 2"
    assert {"1.ANN", "A WON 1/1: MORE"} <= set(me.do("a").choose("LEAGUE").text)
    assert ("DEE" in me.words, export(me)[0]["winner"]) == (False, "Ann")


def test_a_latecomer_does_not_win_a_night_by_being_the_idiot_of_fewer_games():
    me = table(names=TEN[:3], game="IDIOT").do("b").choose("MORE", "RECORD JUST")
    for idiot in ("ANN", "BEA", "BEA", "CY", "CY"):
        me.out(idiot).do("a")
    me.do("b").choose("MORE", "SOMEONE JOINS", "A NEW NAME").spell("DEE").out("CY").do("a")
    assert end(me).do("a").text[0] == "ANN WINS!"


def test_a_tie_after_playing_on_is_a_new_tie():
    me = end(play(table(), "ANN BEA CY", "BEA ANN CY")).choose("OR SHARE").do("b").choose("PLAY ON")
    assert end(play(me, "ANN BEA CY", "BEA ANN CY")).screen == "flip"


def test_a_score_has_up_to_nine_digits_and_a_tenth_is_refused_aloud():
    me = any_game().do(number(12500)).do(number(-MOST).removesuffix(" a"))
    assert {"9 DIGITS AT MOST", f"-{MOST}"} <= set(me.do("left up").text)
    assert totals(me.do("a").do(number(1))) == {"Ann": 12500, "Bea": -MOST, "Cy": 1}


@pytest.mark.parametrize("players", [2, 10])
def test_every_screen_shows_the_longest_totals_beside_whole_names(players):
    me = table(names=WORST_NAMES[:players], game="ANY GAME")
    keeper = me.app.screen._keeper
    for player in keeper.sheet.players * 120:
        entries.enter_score(keeper.sheet, player, -MOST)
    whole = {keeper.names()[keeper.sheet.players[0]], str(-120 * MOST)}
    assert whole <= set(me.go(keeper.saved().then).text)
    assert f"HAS {-120 * MOST}" in me.do("a").text
    assert {str(-MOST), str(-120 * MOST)} <= set(me.do("b").choose("ALL ROUNDS").text)
    assert {str(-MOST), f"WAS {-MOST}"} <= set(me.do("a").text)
    assert whole <= set(end(me.do("b b b")).text)
    assert qr_text(me).count(str(-120 * MOST)) == players
    assert whole <= set(me.do("a").choose("PAST GAMES").text)


@pytest.mark.parametrize("taps", TAPS)
def test_more_presses_in_the_grid_change_no_score_and_add_nobody(taps):
    for me in (any_game((345, 2, 1)), play(table(), "ANN BEA CY")):
        before = export(me.do("b").choose("MORE", "SOMEONE JOINS", "SOMEONE UNNAMED"))
        for way in ("", "up"):
            assert export(from_the_top(me).do("b").choose("ALL ROUNDS").do(f"{way} {taps}")) == before


def test_a_score_can_still_be_corrected_to_nothing():
    assert totals(any_game((345, 2, 1)).do("b").choose("ALL ROUNDS").do(f"a {number(0)}"))["Ann"] == 0


def test_a_second_press_on_the_target_keeps_it():
    me = Person(mode="score").choose("ANY GAME", "TARGET").do(number(500)).do("a wait:333 a")
    assert "500" in me.text


def only_the_idiot(*idiots):
    me = table(names=TEN[:3], game="IDIOT").do("b").choose("MORE", "RECORD JUST")
    for idiot in idiots:
        me.out(idiot).do("a")
    return end(me).do("a a")


def test_two_who_were_level_at_one_table_are_not_merged():
    for me in (only_the_idiot("CY"), end(any_game((5, 5, 1))).do("a"), table().do("b").choose("MORE")):
        assert "THEY ARE TWO PEOPLE" in me.choose("PLAYERS", "ANN", "MERGE", "BEA").text


def test_the_nights_winner_has_won_it_in_the_league_too():
    assert {"100%", "1.ANN", "A WON 1/1: MORE"} <= set(
        only_the_idiot("CY", "BEA", "CY").choose("LEAGUE").text
    )


def anne_and_ann():
    me = league("Anne Bea Cy", "Bea Cy Ann", names=["Anne", "Ann", "Bea", "Cy"])
    return from_the_top(me.choose("PLAYERS", "ANNE", "MERGE", "ANN").do("a"))


def test_a_merged_person_cannot_join_their_own_game_and_comes_back_as_themselves():
    me = anne_and_ann().choose("PAST GAMES").do("right a").choose("REOPEN").do("b").choose("PLAY ON")
    assert "ANN" not in me.do("b").choose("MORE", "SOMEONE JOINS").text
    assert "THAT NAME IS TAKEN" in me.choose("A NEW NAME").spell("ANN").text
    from_the_top(me).do("b").choose("MORE", "SOMEONE JOINS", "SOMEONE UNNAMED").do("b").choose(
        "MORE", "SOMEONE LEAVES", "ANN"
    )
    assert len(Book(me.do("a b").choose("MORE", "SOMEONE JOINS", "ANN").store).sheet.everyone()) == 4


def test_a_merged_streak_runs_through_both_names():
    assert "STREAK 0, BEST 1" in anne_and_ann().choose("PLAYERS", "ANN", "THEIR RECORD").text


def test_a_merge_is_undone_from_the_menu():
    me = anne_and_ann().choose("PLAYERS", "ANN", "UNDO A MERGE", "ANNE").do("a")
    assert {"ALL GAMES 1, WON 1", "STREAK 1, BEST 1"} <= set(me.choose("ANNE", "THEIR RECORD").text)
    assert export(me)[0]["winner"] == "Anne"


def test_a_stored_merge_of_two_who_met_spoils_no_game_and_can_be_undone():
    me = only_the_idiot("CY")
    roster = me.store.load("roster", dict)
    ann, bea, _ = roster["names"]
    del roster["names"][ann]
    me.store.save("roster", roster | {"merged": {ann: bea}})
    assert [each["player"] for each in export(me)[0]["rounds"][0]] == ["Ann", "Bea", "Cy"]
    assert "ANN" in from_the_top(me).choose("PLAYERS", "BEA", "UNDO A MERGE", "ANN").do("a").text


def test_a_deleted_player_who_is_added_again_is_the_same_person():
    me = league("Ann Bea Cy").choose("PLAYERS", "ANN", "DELETE").do("a").choose("ADD").spell("ANN")
    assert "ALL GAMES 1, WON 1" in me.choose("ANN", "THEIR RECORD").text


def test_a_deleted_players_games_can_be_merged_into_another_name():
    me = league("Ann Bea Cy").choose("PLAYERS", "ANN", "DELETE").do("a").choose("DEE", "MERGE", "ANN").do("a")
    assert export(me)[0]["winner"] == "Dee"


def test_a_deleted_player_on_the_open_sheet_cannot_take_a_second_seat():
    me = from_the_top(
        Person(mode="score")
        .choose("VILLAGE", "START")
        .do("b")
        .choose("MORE", "PLAYERS", "PLAYER 1", "DELETE")
        .do("a")
    )
    assert "PLAYER 5" in me.do("b").choose("MORE", "SOMEONE JOINS", "SOMEONE UNNAMED").text
    assert "THAT NAME IS TAKEN" in me.do("b").choose("MORE", "SOMEONE JOINS", "A NEW").spell("PLAYER 1").text


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("room", [False, True])
def test_a_game_that_is_reopened_on_a_full_disk_is_filed_once(tmp_path, room, restart):
    me = end(play(table(tmp_path), "ANN BEA CY")).do("a").choose("PAST GAMES").do("a")
    with full_disk():
        me.choose("REOPEN").do("wait:5000 b").choose("ALL ROUNDS").do("a down a b wait:5000")
        assert [game["winner"] for game in export(me)] == ["Bea"]
        me.do("" if room else "a")
    me.do("wait:11000")
    me = (me.restart() if restart else me).do("a").restart()
    assert [(game["game"], game["winner"]) for game in export(me)] == [(1, "Bea")]
    assert Book(me.store).numbers() == [1]
    assert_scores_agree(me.store)


def test_a_deleted_game_is_brought_back(tmp_path):
    me = end(play(table(tmp_path), "ANN BEA CY")).do("a")
    before = export(me)
    me = me.choose("PAST GAMES").do("hold:a a").restart()
    assert export(me) == []
    assert export(me.choose("DELETED GAMES", "#1").do("a")) == before
    assert "WON 1/1" in me.choose("LEAGUE").words


def test_a_season_whose_games_are_all_deleted_is_not_offered():
    me = league("Ann Bea Cy", ("WINTER",), "Bea Cy Ann").choose("PAST GAMES").do("hold:a a b")
    assert "WINTER" not in me.choose("LEAGUE").text


@pytest.mark.parametrize(
    "change",
    [
        lambda me: me.choose("ALL ROUNDS").do("hold:a").choose("DELETE").do("a a"),
        lambda me: me.choose("ALL ROUNDS").do("hold:a").choose("ENTER").out("DEE", "CY", "BEA").do("a"),
        lambda me: me.choose("ALL ROUNDS").do("a down a"),
        lambda me: me.choose("MORE", "CHANGE OR", "1.", "REPEAL").do("a"),
        lambda me: me.choose("MORE", "SOMEONE LEAVES", "ANN").do("a"),
        lambda me: me.choose("MORE", "SOMEONE JOINS", "SOMEONE UNNAMED"),
    ],
)
def test_a_change_to_the_sheet_is_undone_even_after_a_restart(tmp_path, change):
    me = table(tmp_path).out("ANN", "BEA", "CY").do("a a a").choose("PICK").do("a")
    before = Book(me.store).sheet
    assert Book(change(me.do("b")).store).sheet != before
    assert Book(me.restart().do("b").choose("UNDO").store).sheet == before


def test_a_round_is_not_undone_into_a_table_of_eleven():
    me = (
        table(names=TEN, game="IDIOT")
        .until("scores", "a")
        .do("a b")
        .choose("MORE", "SOMEONE LEAVES", "JO")
        .do("a b")
    )
    me.choose("MORE", "SOMEONE JOINS", "SOMEONE UNNAMED").out("ANN").do("b a b")
    assert "UNDO: GAME 1 IS OVER" not in me.text


def test_the_points_of_a_reopened_game_do_not_replace_todays():
    me = end(play(table(), "ANN BEA CY")).do("a").choose("POINTS").set("1ST", "9").do("b")
    me.choose("PAST GAMES").do("a").choose("REOPEN").do("b").choose("MORE", "POINTS").set("2ND", "5")
    assert me.app.context.settings["score.points"][:2] == [9, 4]


def edited(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def edited_by_hand(path, old, new):
    path.with_suffix(".previous.json").unlink()
    path.write_text(path.read_text().rstrip())
    edited(path, old, new)


def unsealed(path):
    path.write_text(
        json.dumps({key: each for key, each in json.loads(path.read_text()).items() if key != "seal"})
    )
    edited(path, '"village won": 1', '"village won": 0')


@pytest.mark.parametrize(
    ("change", "best"),
    [
        (lambda folder: edited(folder / "standings.json", '"village won": 1', '"village won": 9'), "1.ANN"),
        (lambda folder: unsealed(folder / "standings.json"), "1.ANN"),
        (lambda folder: edited_by_hand(folder / "history/000001.json", "[5, 4,", "[1, 4,"), "1.BEA"),
    ],
)
def test_standings_that_differ_from_the_history_are_counted_again(tmp_path, change, best):
    end(play(table(tmp_path), "ANN BEA CY")).do("a").store.close()
    change(tmp_path)
    assert "A WON 1/1: MORE" in Person(tmp_path, mode="score").choose("LEAGUE").point_at(best).text


def test_a_game_that_is_corrected_while_the_history_is_added_up_counts_as_corrected():
    me = league(*["Ann Bea Cy"] * 4)
    me.store.save("standings", {})
    job = Book(me.store).filed.counting()
    next(job), next(job)
    me.choose("PAST GAMES").do("left a").choose("REOPEN").do("b").choose("ALL ROUNDS").do("a down a b a")
    list(job)
    assert_scores_agree(me.store)


def league_rows(me):
    return [(row.label, row.value) for row in me.choose("LEAGUE").app.screen.items() if row.value]


def test_leaving_early_does_not_put_you_top_of_the_league():
    me = any_game((9, 2, 1)).do("b").choose("MORE", "SOMEONE LEAVES", "ANN").do("a")
    end(scores(me, (20, 10)))
    assert [row.name for row in me.app.screen.scores] == ["BEA", "CY", "ANN"]
    assert league_rows(me.do("a")) == [("1.BEA", "100%"), ("2.CY", "50%"), ("3.ANN", "0%")]
    assert "AVERAGE PLACE 3.0" in me.choose("3.ANN").text
    assert "BEA: 0 TO 1" in me.do("a").text


def test_joint_winners_lead_the_league_though_they_lost_most_rounds():
    me = end(any_game((1, 1, 2), (1, 1, 2), (9, 9, 0))).do("a")
    assert sorted(league_rows(me)) == [("1.ANN", "100%"), ("1.BEA", "100%"), ("3.CY", "0%")]


def test_the_count_of_scores_includes_a_leavers():
    me = any_game().do(number(4)).do("b").choose("MORE", "SOMEONE LEAVES", "ANN").do("a")
    assert [me.text[0], me.do(number(1)).text[0]] == ["ROUND 1, 2 OF 3", "ROUND 1, 3 OF 3"]


@pytest.mark.parametrize("players", [2, 7])
def test_the_round_and_the_result_mark_a_latecomer(players):
    me = Person(mode="score", config={"score.players": TEN[:players]})
    scores(me.choose("ANY GAME").set("WINS", "LOWEST").choose("START"), [25] * players)
    me.do("b").choose("MORE", "SOMEONE JOINS", "A NEW NAME").spell("DAN")
    me.do(" ".join(map(number, [25] * players + [2])))
    assert {"DAN", "PART-TIME"} <= set(me.do("down " * players).text)
    assert {"DAN", "PART-TIME"} <= set(end(me).do("down " * players).text)


def test_the_sheets_menu_follows_a_game_that_is_deleted_and_brought_back():
    me = end(play(table(), "ANN BEA CY")).do("a").choose("SAME AS").do("b")
    me.choose("MORE", "PAST GAMES").do("hold:a a").choose("DELETED GAMES", "#1").do("a")
    assert "DELETED GAMES" not in me.app.screen.labels()
    assert Book(me.store).numbers() == [1]


def test_the_sheets_menu_follows_a_new_name_and_so_does_the_screen_beneath():
    me = table().out("ANN").do("b").choose("MORE", "PLAYERS", "ANN", "RENAME").spell("A").do("b b")
    assert "UNDO: ANNA IS OUT" in me.app.screen.labels()
    assert "ANNA" in me.do("b").text


def test_the_result_follows_a_change_of_points():
    me = end(play(table(), "ANN BEA CY")).do("b").choose("MORE", "POINTS").set("2ND", "9")
    assert me.do("b b b").text[0] == "BEA WINS!"


def test_a_menu_with_no_rows_says_so_and_takes_every_key():
    me = Person().go(ListMenu("EMPTY", []))
    assert "NOTHING HERE" in me.do("a up down left right").text
    assert me.do("b").screen == "home"
