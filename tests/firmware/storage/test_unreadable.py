"""A file that cannot be read is not damaged, and not empty."""

import errno
import os

import pytest

from firmware.cli import main
from firmware.storage import folder as data_folder
from firmware.storage.store import Store
from tests.support.disk import contents, unreadable
from tests.support.player import Person

CAUSES = [errno.EACCES, errno.EIO]


@pytest.mark.parametrize("code", CAUSES)
@pytest.mark.parametrize("place", ["history", "history/000001.json", "roster.json", "sheet.json"])
@pytest.mark.parametrize("command", ["export", "backup"])
def test_a_command_names_the_cause_and_exits_with_2(stored, capsys, command, place, code):
    with unreadable(stored / place, code):
        assert main([command, "--data", str(stored)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert (place in line, os.strerror(code) in line) == (True, True)


@pytest.mark.parametrize("command", ["export", "backup"])
def test_a_command_that_leaves_a_damaged_record_out_does_not_exit_with_0(stored, capsys, command):
    (stored / "history/000001.json").write_text("{")
    assert (main([command, "--data", str(stored)]), "damaged" in capsys.readouterr().err) == (2, True)


@pytest.mark.parametrize("code", CAUSES)
def test_a_save_that_may_not_be_read_is_told_of_and_never_touched(tmp_path, code):
    me = Person(tmp_path).do("a a a wait:5000")
    position, before = me.position, contents(tmp_path)
    with unreadable(tmp_path / "idiot.json", code):
        me = me.restart()
        assert f"CANNOT READ IDIOT.JSON: {os.strerror(code).upper()}." in me.words
        assert "NOT SAVED: CANNOT READ" in me.do("a a a").words
    me = me.do("a wait:60000 a").restart()
    assert (me.position, contents(tmp_path)) == (position, before)


@pytest.mark.parametrize("name", ["stats", "roster", "sheet", "rules", "settings"])
def test_no_other_record_is_written_over_either(stored, name):
    before = (stored / f"{name}.json").read_bytes()
    store = Store(stored)
    with unreadable(stored / f"{name}.json", errno.EIO):
        assert store.load(name, dict) is None
    store.save(name, {})
    assert ((stored / f"{name}.json").read_bytes(), store.fault) == (
        before,
        f"CANNOT READ {name.upper()}.JSON",
    )


def test_past_games_that_cannot_be_listed_are_not_called_none(stored):
    (stored / "sheet.json").unlink()
    with unreadable(stored / "history", errno.EACCES):
        me = Person(stored, mode="score").choose("PAST GAMES")
        assert "PERMISSION DENIED" in me.words
        assert "THEY CANNOT BE READ." in me.do("a").text


def test_a_pipe_or_a_folder_in_a_saves_place_is_left_alone(tmp_path):
    os.mkfifo(tmp_path / "pipe.json")
    (tmp_path / "folder.json").mkdir()
    store = Store(tmp_path)
    assert (store.load("pipe", dict), store.load("folder", dict), store.unreadable) == (
        None,
        None,
        {"pipe", "folder"},
    )


def test_a_sheet_that_is_filed_while_the_history_cannot_be_read_stays_on_the_disk(tmp_path, monkeypatch):
    Person(tmp_path).choose("KEEP SCORE").until("result", "a").store.close()
    with monkeypatch.context() as hidden, unreadable(tmp_path / "history", errno.EACCES):
        hidden.setattr(data_folder, "_may_exist", lambda path: "history" in path.parts or path.exists())
        me = Person(tmp_path).until("result", "a").do("a wait:30000")
        assert Store(tmp_path).load("sheet", dict)["sheet"]
    me.do("wait:10000")
    assert (Store(tmp_path).load("sheet", dict), Store(tmp_path).names("history")) == (
        {"sheet": None},
        {"000001"},
    )


@pytest.mark.parametrize("name", ["roster.json", "sheet.json"])
def test_no_score_is_kept_without_the_roster_and_the_sheet(stored, name):
    with unreadable(stored / name, errno.EACCES):
        assert "CANNOT KEEP SCORE" in Person(stored, mode="score").do("a").text


@pytest.mark.parametrize("command", ["export", "backup"])
@pytest.mark.parametrize("place", [".", "history", "roster.json"])
def test_a_link_that_leads_nowhere_is_not_an_empty_record(stored, tmp_path, command, place):
    (stored / place).rename(tmp_path / "unmounted")
    (stored / place).symlink_to(tmp_path / "nowhere")
    assert main([command, "--data", str(stored)]) == 2


def test_a_past_game_under_another_name_is_told_of(stored, capsys):
    (stored / "history/000001.json").rename(stored / "history/1.json")
    assert (main(["export", "--data", str(stored)]), "000001.json" in capsys.readouterr().err) == (2, True)
