"""What keeps each step short. The times themselves are in the benchmarks."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from engine.match import Match
from firmware.storage.store import Store
from tests.support.command import ROOT
from tests.support.player import Person
from tests.support.rig import Rig

SAMPLES = ROOT / "tests/samples"


@pytest.fixture
def old_save(tmp_path):
    shutil.copy(SAMPLES / "format-1/village.json", tmp_path)
    return tmp_path


def count_replays(monkeypatch):
    played, play = [], Match.play
    monkeypatch.setattr(Match, "play", lambda match, move: played.append(move) or play(match, move))
    return played


def test_an_old_save_is_replayed_behind_a_bar_once(old_save, monkeypatch):
    expected = json.loads((SAMPLES / "format-1.expected.json").read_text())["village"]
    played, me = count_replays(monkeypatch), Person(old_save, real_time=True)
    assert (me.screen, played) == ("working", [])
    assert me.until("table", "wait:1").position == expected
    me.store.close()
    played.clear()
    assert (Person(old_save, real_time=True).position, played) == (expected, [])


def test_b_gives_the_bar_up_and_the_game_is_still_there(old_save):
    assert Person(old_save, real_time=True).do("b").choose("CONTINUE").screen == "table"


def test_going_home_and_back_reads_and_replays_nothing(old_save, monkeypatch):
    me = Person(old_save)
    monkeypatch.delattr(Match, "from_json")
    assert (
        me.do("hold:b").choose("CONTINUE").do("hold:b").choose("ALL GAMES", "VILLAGE", "CONTINUE").screen
        == "table"
    )


@pytest.mark.parametrize(("idleness", "bar"), [(0, True), (3000, False)])
def test_the_log_of_a_resumed_game_is_whole_and_after_idleness_needs_no_bar(tmp_path, idleness, bar):
    me = Person(tmp_path).do("a a" + " a wait:9000" * 12)
    log = me.do("b").choose("THE MOVES").read_all()
    me.store.close()
    me = Person(tmp_path, real_time=True).do(f"wait:{idleness} b").choose("THE MOVES")
    assert (me.screen == "working") == bar
    assert me.until("log", "wait:1").do("wait:500").read_all() == log
    assert me.do("b").screen == "menu"


def test_after_a_moments_idleness_no_press_imports_anything():
    program = """
import sys
import display.border_card  # the doctor draws it
import firmware.friends.phone_table, firmware.friends.companion  # only once phones are chosen
import firmware.device.installer.panel, firmware.shells.questions, firmware.shells.device  # before any press
from firmware.app import App
from firmware.storage.store import Store
from firmware.shells.script import wait
wait(App(Store(), {}), 3000)
warm = set(sys.modules)
from tests.support.screens import every_screen
every_screen()
print([name for name in set(sys.modules) - warm if name.startswith(("engine", "display", "firmware."))])
"""
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True) == "[]\n"


def test_a_moves_frame_is_on_the_panel_before_any_fsync_and_the_move_saved_before_the_next_press(
    tmp_path, pins, bus, monkeypatch
):
    device, seen = Rig(pins, bus, store=Store(tmp_path)).tap("a a a").wait(9000), []
    moves = device.app.screen.table.view.moves_made
    monkeypatch.setattr(
        os, "fsync", lambda _: seen.append((device.shows_the_game, device.app.screen.table.view.hurried))
    )
    for name in ("a", "left"):  # both are waiting when the loop next looks
        device.pin(name).drive_low()
    device.wait(0)
    assert (seen, device.app.screen.table.view.hurried) == ([(True, False)] * 2, True)
    assert len(json.loads((tmp_path / "idiot.json").read_text())["match"]["moves"].split()) == moves + 1
