import csv
import io
import json
from itertools import permutations, product

import pytest

from display.font import LARGE, capitals
from display.names import NAME_WIDTH, short_names
from firmware.scorekeeper import entries
from firmware.scorekeeper.book import Book
from firmware.scorekeeper.conduct import SUGGESTIONS
from firmware.scorekeeper.marks import Marks
from firmware.storage.store import Store
from input.keys import Key
from tests.support.command import idiot, refusal
from tests.support.player import Person
from tests.support.scenes.names import NAMES, WORST_NAMES
from tests.support.scoring import play, table, totals


def test_default_names_start_at_once_and_the_same_again_is_one_press():
    me = Person(mode="score").choose("VILLAGE", "START")
    assert "PLAYER 4" in me.text
    me.until("result", "a").do("a hold:b").choose("KEEP SCORE").do("a")
    assert me.screen == "marks" and "PLAYER 4" in me.text


def test_a_round_gives_titles_points_and_seats():
    me = table().out("CY", "ANN", "DEE")
    assert sorted(me.text[4:8]) == ["+5", "5", "CY", "MAYOR"]
    assert {"BEA", "VILLAGE IDIOT", "+0"} <= set(me.text)
    assert me.do("a a").text[0] == "SEATS. CY TO OPEN"
    assert me.text[-4:] == ["CY", "ANN", "DEE", "BEA"]


def test_names_stay_where_they_are_and_nobody_is_more_than_three_presses_away():
    def places(me):
        return {label.text: (label.x, label.y // 9) for label in me.app.frame().labels if label.text in upper}

    upper, me = [capitals(name) for name in NAMES], table(names=NAMES)
    before = places(me)
    assert places(me.out("DEE", "ANN")) == before and "B MENU" in me.text
    marks, reached = table(names=NAMES).app.screen, set()
    for keys in product([Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT], repeat=2):
        marks._cursor = 0
        for key in keys:
            marks.press(key)
            reached.add(marks._cursor)
    assert len(reached) == 7


def test_b_and_a_undo_a_mark_even_the_last():
    me = table().out("CY", "ANN", "DEE").do("b a b a").out("BEA", "DEE")
    assert totals(me) == {"Cy": 5, "Bea": 4, "Dee": 3, "Ann": 0}


def test_a_power_cut_a_dark_panel_and_a_long_b_all_come_back_to_the_same_marks(tmp_path):
    me = play(table(tmp_path), "ANN BEA CY").out("DEE")
    text = me.text
    me = me.restart().do("wait:9000000")
    assert (me.app.lit, me.app.finished, me.do("a").text) == (False, False, text)
    assert me.do("hold:b").choose("KEEP SCORE").text == text


def test_a_sheet_and_a_pocket_game_do_not_disturb_each_other(tmp_path):
    me = Person(tmp_path).do("a a a wait:5000")
    position = me.position
    text = me.do("hold:b").choose("KEEP SCORE", "VILLAGE", "START").do("a").text
    me = me.restart()
    assert me.text == text
    assert me.do("hold:b").choose("CONTINUE").position == position


def test_the_mayors_rule_is_picked_bound_and_one_press_away():
    assert len(set(SUGGESTIONS)) >= 24
    me = table().out("ANN", "BEA", "CY").do("a a a").choose("PICK").do("right up a hold:a")
    assert f"THE VILLAGE IDIOT: {SUGGESTIONS[1].upper()}" in me.words
    me.do("a b").choose("MORE", "ADD A", "ENTER").spell("HUM").do("a hold:a")
    assert "2. EVERYONE: HUM" in me.words


@pytest.mark.parametrize(
    ("out", "who", "penalty"),
    [
        ([], "BEA", "BEA TAKES THE TOP DISCARD OR, WITH NONE, DEE'S LOWEST CARD."),
        ([], "DEE", "MAYOR ANN CHOOSES A CARD AND HANDS IT TO DEE."),
        (["ANN"], "DEE", "DEE TAKES THE TOP DISCARD OR, WITH NONE, NOTHING."),
        (["DEE"], "ANN", "ANN TAKES THE TOP DISCARD OR, WITH NONE, NOTHING."),
    ],
)
def test_who_forgot_tells_the_exact_penalty_and_counts_it(out, who, penalty):
    me = play(table(), "ANN BEA CY").out(*out).do("b").choose("WHO FORGOT", who)
    assert penalty in me.words
    assert "FORGOT 1" in me.do("a b").choose("STANDINGS").text


def test_a_tie_is_flipped_until_it_breaks():
    me = play(table(), *["ANN BEA CY", "BEA ANN CY"] * 3)
    assert me.do("a a").text[0] == "TIED AGAIN! FLIP AGAIN"
    assert me.do("a right a").text[0] == "BEA WINS!"
    assert me.do("b").choose("REDO THE TIE").do("right a a").text[0] == "ANN WINS!"


def test_correcting_an_earlier_round_moves_the_totals_and_the_titles():
    me = play(table(), "ANN BEA CY", "ANN BEA CY").out("BEA").do("b")
    me.choose("ALL ROUNDS").do("hold:a").choose("ENTER").out("DEE", "CY", "BEA")
    assert totals(me) == {"Ann": 5, "Bea": 7, "Cy": 7, "Dee": 5}
    assert me.text[0] == "CORRECTED"
    assert me.do("a").text[2:7] == ["DEE", "CY", "BEA", "✓1", "ANN"]


@pytest.mark.parametrize(("players", "height"), [(5, 7), (6, 5)])
def test_a_small_sheet_is_shown_in_large_type(players, height):
    me = table(names="ABCDEF"[:players])
    play(me, " ".join("ABCDEF"[: players - 1]))
    me.do("b").choose("ALL ROUNDS")
    assert {label.height for label in me.app.frame().labels if 7 < label.y < 56} == {height}


def test_joining_late_leaving_early_and_ending_early():
    me = play(table(), "ANN BEA CY").do("b").choose("MORE", "SOMEONE JOINS", "A NEW NAME").spell("ED")
    play(me.do("b").choose("MORE", "SOMEONE LEAVES", "ANN").do("a"), "ED BEA CY")
    assert totals(me) == {"Ann": 5, "Bea": 8, "Cy": 6, "Dee": 0, "ED": 5}
    assert me.do("b").choose("END THE GAME").do("a").text[0] == "BEA WINS!"


def test_a_night_of_idiot_takes_the_order_or_just_the_idiot(tmp_path):
    me = (
        table(tmp_path, game="IDIOT")
        .out("ANN", "BEA", "CY")
        .do("a b")
        .choose("MORE", "RECORD JUST")
        .out("DEE")
    )
    assert (me.text[0], me.text[-4:]) == ("LAST: DEE", ["4", "2", "0", "DEE"])
    assert "RESET 2" in me.do("a hold:a").text
    rounds = json.loads(idiot("export", "--data", tmp_path).stdout)["games"][0]["rounds"]
    assert [[each["place"] for each in places] for places in rounds] == [[1, 2, 3, 4], [None, None, None, 4]]


def test_renaming_keeps_the_record_and_deleting_asks_first(tmp_path):
    me = play(table(tmp_path), *["ANN BEA CY"] * 6).do("a")
    me.choose("PLAYERS", "ANN", "RENAME").spell("A")
    me = me.restart().choose("LEAGUE").do("wait:100")
    assert {"1.ANNA", "A WON 1/1: MORE"} <= set(me.text)
    me.do("b").choose("PAST GAMES").do("hold:a b")
    assert Book(me.store).numbers() == [1]
    assert Book(me.do("hold:a a").store).numbers() == []


def test_ten_names_stay_distinct():
    for names in (WORST_NAMES, *permutations(["Alexander", "Alexandra B", "Alexandra C", "Alexandra"])):
        shown = short_names(dict(enumerate(names))).values()
        assert len(set(shown)) == len(names)
        assert max(map(LARGE.width, shown)) <= NAME_WIDTH
    assert [*short_names({1: "Christopher A", 2: "Christopher B", 3: "Zoë"}).values()] == [
        "CHRI.A",
        "CHRI.B",
        "ZOE",
    ]


def test_one_damaged_record_costs_only_itself(tmp_path):
    me = Person(tmp_path, mode="score").choose("VILLAGE", "START")
    for _ in range(3):
        me.until("result", "a").do("a").choose("SAME AS")
    for copy in tmp_path.glob("history/000002.*"):
        copy.write_text("{oops")
    done = idiot("export", "--data", tmp_path)
    assert ([game["game"] for game in json.loads(done.stdout)["games"]], "damaged" in done.stderr) == (
        [1, 3],
        True,
    )
    assert (tmp_path / "history/000002.json").exists()


def test_names_stay_text_in_a_spreadsheet(tmp_path):
    names = ["=1+1", 'Bo, "the" Bold', "@x", "007", "Zoë"]
    table(tmp_path, names).do("a a a a")
    rows = list(csv.reader(io.StringIO(idiot("export", "--data", tmp_path, "--format", "csv").stdout)))
    assert rows[:2] == [
        ["game", "round", "player", "place", "points", "finished"],
        ["1", "1", "'=1+1", "1", "5", "false"],
    ]
    assert [row[2] for row in rows[2:]] == ['Bo, "the" Bold', "'@x", "'007", "Zoë"]


def test_backup_and_restore_move_everything_and_overwrite_nothing_unasked(tmp_path):
    old, new, file = tmp_path / "old", tmp_path / "new", tmp_path / "backup.json"
    me = (
        play(table(old), *["ANN BEA CY"] * 6)
        .do("a hold:b")
        .choose("MORE", "HOUSE RULES")
        .set("SKIP", "8")
        .do("hold:b")
    )
    position = me.choose("IDIOT").until("result").do("a a wait:5000").position
    assert idiot("backup", "--data", old, file).returncode == 0
    assert "exists" in refusal(idiot("backup", "--data", old, file))

    (bad := tmp_path / "bad.json").write_text(file.read_text().replace("Ann", "Amm"))
    assert ("damaged" in refusal(idiot("restore", "--data", new, bad)), new.exists()) == (True, False)
    assert idiot("restore", "--data", new, file).returncode == 0
    assert idiot("export", "--data", new).stdout == idiot("export", "--data", old).stdout
    assert Store(new).load("stats", dict) == Store(old).load("stats", dict) is not None
    with_it = Person(new)
    assert with_it.position == position
    with_it.store.close()

    assert "--force" in refusal(idiot("restore", "--data", new, file))
    assert idiot("restore", "--data", new, file, "--force").returncode == 0
    assert (new / "before-restore-1/history/000001.json").exists()


def test_after_an_error_a_restart_goes_home_even_in_score_mode(tmp_path, monkeypatch):
    monkeypatch.setattr(Marks, "draw", lambda *_: 1 / 0)
    me = Person(tmp_path, mode="score", careful=False).choose("VILLAGE", "START")
    assert (me.screen, me.restart().screen) == ("error", "home")


def test_a_sheet_leaves_the_disk_only_once_its_record_is_on_it(tmp_path):
    (tmp_path / "history").touch()
    me = play(table(tmp_path), *["ANN BEA CY"] * 6).do("a")
    assert "NOT SAVED: DISK ERROR" in me.text
    position = me.do("hold:b").choose("IDIOT").do("a a").position
    me = me.restart()
    assert me.text[0] == "ANN WINS!"
    assert me.do("hold:b").choose("CONTINUE").position == position


def test_undoing_a_round_that_a_leaver_ended_keeps_every_place():
    me = table(game="IDIOT").out("ANN", "BEA")
    sheet = me.app.screen._keeper.sheet
    for leaver in sheet.players[1::2]:
        entries.leave(sheet, leaver)
    order = sheet.rounds[0].order
    entries.reopen_round(sheet)
    entries.mark(sheet, order[1])
    assert sheet.rounds[0].order == order
