import errno
import itertools
import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import closing
from unittest.mock import Mock

import pytest

from firmware.errors import Refusal
from firmware.kiosk.numbers import Numbers
from firmware.scorekeeper.book import Book
from firmware.storage.settings import parse_settings
from firmware.storage.store import Store
from tests.support.command import IDIOT, ROOT, idiot, lines, refusal, started
from tests.support.player import Person
from tests.support.rig import Rig


def test_every_move_is_saved(tmp_path):
    me = Person(tmp_path).do("a a")
    for word in ["a", "wait:800"] * 15:
        screen, position = me.do(word).screen, me.position
        me = me.restart()
        assert (me.screen, me.position) == (screen, position)


def test_a_second_copy_is_refused_and_a_kill_loses_nothing(tmp_path):
    command = [*IDIOT, "script", "--data", tmp_path, "--seed", "4"]
    with started(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        game.stdin.write(b"a a a wait:5000 a wait:5000\n")
        game.stdin.flush()
        last = [json.loads(game.stdout.readline()) for _ in range(7)][-1]
        assert "another copy" in refusal(idiot("script", "--data", tmp_path))
        game.kill()
    assert lines(idiot("script", "--data", tmp_path)) == [last | {"sounds": [], "announces": last["says"]}]


@pytest.mark.parametrize(
    ("damage", "word"),
    [
        (lambda text: "", "DAMAGED"),
        (lambda text: text[:80], "DAMAGED"),
        (lambda text: "[" * 100_000, "DAMAGED"),
        (lambda text: text.replace('"moves": "', '"moves": "Ax4 '), "DAMAGED"),
        (lambda text: text.replace('"normal"', '"wizard"'), "DAMAGED"),
        (lambda text: text.replace('"version": 1', '"version": 99'), "NEWER"),
    ],
)
def test_a_bad_save_is_set_aside_and_no_move_is_lost(tmp_path, damage, word):
    me = Person(tmp_path).do("a a a wait:5000 a wait:5000")
    latest = me.position
    save = tmp_path / "idiot.json"
    save.write_text(bad := damage(save.read_text()))
    me = me.restart()
    assert word in me.words
    assert me.until("table", "a").position == latest
    assert [path.read_text() for path in tmp_path.glob("idiot.json.*-1")] == [bad]


def test_nothing_set_aside_is_overwritten(tmp_path):
    for text in ("one", "two"):
        (tmp_path / "x.json").write_text(text)
        assert Store(tmp_path).load("x", dict) is None
    assert sorted(path.read_text() for path in tmp_path.iterdir()) == ["one", "two"]


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")  # importing luma starts idle threads
def test_a_save_cut_at_each_system_call_leaves_the_old_or_the_new(tmp_path):
    def save_until(call, folder):
        calls = itertools.count()

        def cut(frame, event, function):
            if event == "c_call" and next(calls) == call:
                os.kill(os.getpid(), signal.SIGKILL)

        store = Store(folder)
        sys.setprofile(cut)  # every system call is made inside some call to C
        store.save("game", {"move": 3})
        os._exit(0)

    found = []
    for call in itertools.count():
        folder = tmp_path / str(call)
        with closing(Store(folder)) as store:
            store.save("game", {"move": 1})
            store.save("game", {"move": 2})
        if not (child := os.fork()):
            save_until(call, folder)
        finished = os.waitpid(child, 0)[1] == 0
        store = Store(folder)
        found.append(store.load("game", dict)["move"])
        assert not store.news
        if finished:
            break
    assert found == sorted(found)
    assert set(found) == {2, 3}


def test_a_save_reaches_the_card_before_it_is_renamed_and_after(tmp_path, monkeypatch):
    seen = []
    monkeypatch.setattr(os, "fsync", lambda fd: seen.append(sorted(path.name for path in tmp_path.iterdir())))
    Store(tmp_path).save("game", {})
    assert seen[:2] == [["game.json.tmp"], ["game.json"]]


@pytest.mark.parametrize(("code", "notice"), [(errno.ENOSPC, "DISK FULL"), (errno.EROFS, "READ-ONLY")])
def test_play_goes_on_when_the_disk_fails_and_is_saved_when_it_mends(tmp_path, monkeypatch, code, notice):
    def fail(fd):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", fail)
        me = Person(tmp_path).do("a a")
        assert f"NOT SAVED: {notice}" in me.text
        position = me.do("a wait:5000 a wait:5000").position
        assert me.do("hold:b").choose("CONTINUE").position == position
    position = me.do("a").position
    assert me.restart().position == position


def test_a_file_in_place_of_the_folder_is_refused(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(Refusal, match="not a folder"):
        Store(tmp_path / "file").lock()


@pytest.mark.parametrize("sample", ["format-1", "format-1-checkpoints"])
def test_everything_stored_in_format_1_opens(tmp_path, sample):
    samples = ROOT / "tests/samples"
    expected = json.loads((samples / "format-1.expected.json").read_text())
    shutil.copytree(samples / sample, tmp_path / "copied")
    assert (
        idiot("restore", "--data", tmp_path / "restored", samples / f"{sample}.backup.json").returncode == 0
    )
    for folder in (tmp_path / "copied", tmp_path / "restored"):
        assert lines_of_export(folder) == expected["export"]
        me = Person(folder).do("hold:b")
        assert me.choose("ALL GAMES", "IDIOT", "CONTINUE").position == expected["idiot"]
        assert me.do("hold:b").choose("ALL GAMES", "VILLAGE", "CONTINUE").position == expected["village"]
        assert "HOUSE 1" in me.do("hold:b").choose("MORE", "HOUSE RULES").words
        assert "PLAYED 1" in me.do("hold:b").choose("MORE", "STATISTICS").read_all()
        assert not list(folder.rglob("*.damaged-*"))
    assert Store(tmp_path / "copied").load("settings", parse_settings)["brightness"] == 2


def test_stored_challenges_gestures_points_and_a_kiosks_numbers_open(tmp_path):
    shutil.copytree(ROOT / "tests/samples/format-1-challenges", tmp_path, dirs_exist_ok=True)
    me = Person(tmp_path)
    assert "549" in me.do("hold:b").choose("ALL GAMES").words
    assert "CODE YYEUT" in me.choose("THE TOUR").text and me.choose("CONTINUE").screen == "table"
    assert "FORM: WON 1 OF 2" in me.do("hold:b").choose("MORE", "STATISTICS").read_all()
    assert "RD 2/6" in me.do("hold:b").choose("ALL GAMES", "VILLAGE", "CONTINUE").text
    assert Book(me.store).sheet.game == "any"
    assert Numbers.of(me.store, 0, str).board == [("AAA", 1)]
    assert not list(tmp_path.rglob("*.damaged-*"))


def lines_of_export(folder):
    return idiot("export", "--data", folder, "--format", "csv").stdout.splitlines()


def test_what_could_not_be_saved_is_tried_again_without_a_press(tmp_path, monkeypatch):
    me = Person(tmp_path, mode="score").do("a a")
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", Mock(side_effect=OSError(errno.ENOSPC, "No space left on device")))
        me.do("a a a wait:600000")
        assert (me.store.fault, me.app.lit) == ("DISK FULL", False)
    me.do("wait:10000")
    assert (me.store.fault, len(Book(Store(tmp_path, read_only=True)).sheet.rounds)) == (None, 1)


def test_an_idle_pi_stays_on_while_it_holds_what_is_not_saved(tmp_path, pins, bus, monkeypatch):
    device = Rig(pins, bus, {"power_off_after": 200}, Store(tmp_path))
    monkeypatch.setattr(os, "fsync", Mock(side_effect=OSError(errno.EIO, "Input/output error")))
    device.tap("a a").wait(300_000, stride=1000)
    assert (device.app.lit, device.app.finished) == (False, False)
