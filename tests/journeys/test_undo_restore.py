"""Whatever a restore replaces can be brought back from the menu."""

import os
import shutil
from contextlib import closing

import pytest

from firmware.backups.backup import each_record, no_progress
from firmware.backups.restore import undo_steps
from firmware.cli import main
from firmware.house_rules.rule_sets import RuleSets
from firmware.storage import swap
from firmware.storage.jobs import finish
from firmware.storage.store import Store
from tests.support.command import ROOT
from tests.support.disk import cut_at_each_system_call
from tests.support.player import Person

FRIENDS = ROOT / "tests/samples/format-1-checkpoints.backup.json"


def records(folder):
    return dict(each_record(Store(folder, read_only=True)))


def restore(folder):
    assert main(["restore", "--data", str(folder), "--force", str(FRIENDS)]) == 0


def settings(me):
    return me.do("hold:b hold:b").choose("MORE", "SETTINGS")


def rows(me):
    return [item.label for item in settings(me).app.screen.items() if "RESTORE" in item.label]


@pytest.fixture
def own(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "sync", lambda: None)
    with closing(Store(tmp_path / "own")) as store:
        store.save("roster", {"names": {"y": "Yan", "z": "Zed"}, "imported": [], "games": 0, "last": None})
        store.save("settings", {"talk": False})
    return store.folder


@pytest.mark.parametrize(
    "record", ["format-1-challenges/puzzles", "1.6.0/challenges/daily", "1.6.0/challenges/tour"]
)
def test_a_challenge_is_counted_in_what_will_go(own, record):
    restore(own)
    shutil.copy(ROOT / f"tests/samples/{record}.json", swap.earlier(own)[0])
    question = settings(Person(own)).choose("UNDO RESTORE").app.screen
    assert "what is coming: games played 1, score sheets 0, names 2, rule sets 0" in question.says()


def test_there_is_no_row_with_nothing_to_undo(own, tmp_path):
    restore(tmp_path / "new")
    assert [rows(Person(folder)) for folder in (None, own, tmp_path / "new")] == [[], [], []]


@pytest.mark.parametrize("real_time", [False, True])
def test_a_friends_backup_says_what_will_go_and_is_undone_with_no_card(own, tmp_path, real_time):
    (card := tmp_path / "idiot").mkdir()
    shutil.copy(FRIENDS, card)
    before, me = records(own), Person(own, card=card).do("a")
    assert "GAMES SHEETS NAMES RULES GOING 0 0 2 0 COMING 1 2 3 1" in me.words
    assert "UNDO RESTORE" in me.choose("REPLACE").words
    me.on_the_handheld()
    settings(me).set("BRIGHTNESS", "1").store.close()
    me = settings(Person(own, real_time=real_time).do("wait:2000")).choose("UNDO RESTORE")
    assert "GOING 1 2 3 1 COMING 0 0 2 0" in me.words
    assert "BROUGHT BACK" in me.choose("REPLACE").do("wait:2000").text
    chosen = me.app.context.settings
    assert (records(own), chosen["talk"], chosen["brightness"]) == (before, False, 1)


def test_undoing_loses_nothing_that_was_done_since(own):
    restore(own)
    me = Person(own)
    RuleSets(me.store).keep_as("SINCE")
    assert rows(settings(me).choose("UNDO RESTORE", "REPLACE").do("wait:2000 a")) == ["REDO RESTORE"]
    assert RuleSets(me.store).named == []
    assert RuleSets(me.choose("REDO RESTORE", "REPLACE").store).name == "SINCE"


def test_after_two_restores_the_first_records_can_still_be_reached(own):
    before = records(own)
    for _ in range(2):
        restore(own)
    settings(Person(own)).choose("UNDO RESTORE", "BEFORE RESTORE 1", "REPLACE")
    assert records(own) == before


def test_an_undo_that_is_cut_at_any_system_call_loses_neither(own):
    mine = records(own)
    restore(own)
    theirs = records(own)

    def ready(copy):
        return lambda: finish(undo_steps(copy / "before-restore-1", no_progress))

    for copy in cut_at_each_system_call(own, ready):
        with closing(Store(copy)) as next_start:
            next_start.lock()
        found = [records(folder) for folder in (copy, *swap.earlier(copy))]
        assert {[mine, theirs].index(each) for each in found} == {0, 1}
