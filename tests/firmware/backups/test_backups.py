import errno
import hashlib
import io
import itertools
import json
import os
import pty
import shutil
import subprocess
import tracemalloc
from argparse import Namespace
from contextlib import closing, redirect_stdout
from pathlib import Path

import pytest

from firmware.backups import json_stream
from firmware.backups.backup import each_record, read_backup
from firmware.cli import main
from firmware.commands import restore
from firmware.errors import Refusal
from firmware.storage import folder as data_folder
from firmware.storage.store import Store
from tests.support.command import IDIOT, ROOT, idiot, refusal
from tests.support.disk import contents, cut_at_each_system_call
from tests.support.player import Person


def run(*words):
    return main([*map(str, words)])


@pytest.fixture
def backup(stored, tmp_path):
    assert run("backup", "--data", stored, tmp_path / "backup.json") == 0
    return tmp_path / "backup.json"


@pytest.fixture
def other(tmp_path):
    """Another device's folder, with a game and a night of its own."""
    me = (
        Person(tmp_path / "other")
        .on_the_handheld()
        .choose("MORE", "SETTINGS")
        .set("BRIGHTNESS", "5")
        .do("hold:b")
        .choose("KEEP SCORE")
    )
    me.until("result", "a").do("a hold:b").choose("IDIOT").do("a a").store.close()
    return tmp_path / "other"


def records(folder):
    return dict(each_record(Store(folder, read_only=True)))


def with_games(folder, games):
    record = (folder / "history/000001.json").read_text()
    for number in range(3, games + 2):
        (folder / f"history/{number:06}.json").write_text(
            record.replace('"number": 1', f'"number": {number}')
        )
    return folder


def test_a_backup_is_still_in_the_first_releases_format(backup):
    data = json.loads(backup.read_text())
    digest = hashlib.sha256(json.dumps(data["files"], sort_keys=True).encode()).hexdigest()
    assert (data["version"], data["backup"], data["sha256"], len(data["files"])) == (1, "idiot", digest, 7)


@pytest.mark.parametrize("games", [0, 3])
def test_a_streamed_export_is_what_one_piece_of_json_would_be(stored, tmp_path, games):
    exported = idiot("export", "--data", with_games(stored, games) if games else tmp_path).stdout
    assert exported == json.dumps(json.loads(exported), indent=1) + "\n"


@pytest.mark.parametrize(
    "resaved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: json.dumps(json.loads(text), indent=2).replace("\n", "\r\n").encode(),
        lambda text: json.dumps(json.loads(text), sort_keys=True, ensure_ascii=False).encode(),
    ],
)
def test_a_backup_that_an_editor_has_saved_reads_the_same_in_chunks_of_any_size(backup, monkeypatch, resaved):
    clean = dict(read_backup(backup))
    backup.write_bytes(resaved(backup.read_text()))
    for size in (1, 7, 1000):
        monkeypatch.setattr(json_stream, "_CHUNK", size)
        assert dict(read_backup(backup)) == clean


def test_a_backup_that_is_cut_short_or_has_more_after_it_is_refused(backup):
    whole = backup.read_bytes().rstrip()
    for content in (*(whole[:end] for end in range(0, len(whole), 97)), whole[:-1], whole + b"{}"):
        backup.write_bytes(content)
        with pytest.raises(Refusal, match="damaged"):
            list(read_backup(backup))


def test_a_value_that_never_ends_is_refused_at_the_limit():
    endless = io.StringIO('{"a": "' + "x" * 1_000_000)
    stream = json_stream.JsonStream(endless, longest=100_000)
    with pytest.raises(ValueError, match="too long"):
        [stream.value() for _ in stream.keys()]  # noqa: SIM118
    assert endless.tell() < 300_000


def test_peoples_settings_move_and_the_devices_own_stay(stored, other, tmp_path):
    (stored / "sheet.json").unlink()
    me = Person(stored, mode="score").choose("POINTS").set("1ST OUT", "9")
    me.app.context.settings["kiosk.code"] = "up up down b left right a b"
    run("backup", "--data", stored, file := tmp_path / "backup.json")
    assert (run("restore", "--data", other, "--force", file), "kiosk.code" in file.read_text()) == (0, False)
    settings = Person(other).app.context.settings
    assert (settings["score.points"][0], settings["brightness"]) == (9, 5)
    file.write_text(file.read_text().replace('"score.points": [9', '"score.points": [8'))
    assert run("restore", "--data", tmp_path / "new", file) == 2


def test_the_first_releases_backup_leaves_the_settings_alone(other):
    before = (other / "settings.json").read_bytes()
    assert run("restore", "--data", other, "--force", ROOT / "tests/samples/format-1.backup.json") == 0
    assert (other / "settings.json").read_bytes() == before


@pytest.mark.parametrize("command", ["backup", "export"])
def test_a_game_that_is_filed_at_any_moment_of_a_backup_or_export_is_in_it_once(
    tmp_path, monkeypatch, capsys, command
):
    Person(tmp_path / "ready").choose("KEEP SCORE").until("result", "a").store.close()
    read = data_folder._read
    for moment in itertools.count():
        folder, reads = shutil.copytree(tmp_path / "ready", tmp_path / str(moment)), itertools.count()
        me = Person(folder)

        def file_it_meanwhile(path, me=me, reads=reads, moment=moment):
            if next(reads) == moment:
                me.do("a")
            return read(path)

        with monkeypatch.context() as patched:
            patched.setattr(data_folder, "_read", file_it_meanwhile)
            assert run(command, "--data", folder) == 0
        out = json.loads(capsys.readouterr().out)
        if command == "export":
            assert len(out["games"]) == 1
        else:
            assert ("history/000001" in out["files"]) != bool(out["files"]["sheet"]["sheet"])
        if me.screen == "result":
            break
    assert moment > 3


@pytest.mark.parametrize("call", ["write_bytes", "rename", "mkdir"])
def test_a_restore_that_fails_at_any_step_changes_nothing(backup, other, monkeypatch, call):
    monkeypatch.setattr(os, "sync", lambda: None)
    before, real = contents(other), getattr(Path, call)
    for fatal in itertools.count():
        calls = itertools.count()

        def failing(*args, calls=calls, fatal=fatal, **options):
            if next(calls) == fatal:
                raise OSError(errno.ENOSPC, "No space left on device")
            return real(*args, **options)

        monkeypatch.setattr(Path, call, failing)
        if run("restore", "--data", other, "--force", backup) == 0:
            break
        assert contents(other) == before
    assert fatal > 2


def test_a_restore_that_is_cut_at_any_system_call_leaves_the_old_or_the_new(
    backup, stored, other, monkeypatch
):
    monkeypatch.setattr(os, "sync", lambda: None)
    old, new, found = records(other), records(stored), []

    def ready(copy):
        args = Namespace(file=backup, data=copy, force=True)
        return lambda: restore.run(args)

    for copy in cut_at_each_system_call(other, ready):
        with closing(Store(copy)) as next_start:
            next_start.lock()
        found.append([old, new].index(records(copy)))
        if found[-1]:
            assert records(copy / "before-restore-1") == old
    assert (found == sorted(found), set(found)) == (True, {0, 1})


def test_nothing_reads_a_folder_in_the_middle_of_a_restore(stored):
    (stored / ".restore-placing").mkdir()
    assert "restore" in refusal(idiot("export", "--data", stored))


@pytest.mark.parametrize("command", ["export", "backup", "restore"])
def test_a_long_history_is_never_all_in_memory(stored, tmp_path, monkeypatch, command):
    monkeypatch.setattr(os, "sync", lambda: None)
    peaks = []
    # Each twice: one run may pay for the imports, or for the growth of Python's table of interned strings.
    for games in (100, 100, 600, 600):
        run("backup", "--data", with_games(stored, games), "--force", file := tmp_path / "backup.json")
        words = ["--data", tmp_path / "new", "--force", file] if command == "restore" else ["--data", stored]
        with Path(os.devnull).open("w") as nowhere, redirect_stdout(nowhere):
            tracemalloc.start()
            run(command, *words)
            peaks.append(tracemalloc.get_traced_memory()[1])
            tracemalloc.stop()
    assert (min(peaks[2:]) - min(peaks[:2])) / 500 < len((stored / "history/000001.json").read_text())


@pytest.mark.parametrize("command", ["export", "backup", "restore"])
def test_there_is_a_progress_bar_on_a_terminal(stored, backup, tmp_path, command):
    outside, inside = pty.openpty()
    words = ["--data", tmp_path / "new", backup] if command == "restore" else ["--data", stored]
    subprocess.run([*IDIOT, command, *words], stdout=subprocess.DEVNULL, stderr=inside, cwd=ROOT, check=True)
    assert os.read(outside, 4096).endswith(b"#] 100%\r\x1b[K")
    for end in (outside, inside):
        os.close(end)


def test_a_good_backup_is_never_replaced_by_an_empty_or_partial_one(stored, backup, tmp_path):
    good = backup.read_bytes()
    (stored / "history/000001.json").write_text("")
    assert [run("backup", "--data", folder, "--force", backup) for folder in (tmp_path, stored)] == [2, 2]
    assert backup.read_bytes() == good


def test_a_backup_harms_no_other_file(stored, tmp_path):
    (tmp_path / "link.json").symlink_to(real := tmp_path / "real.json")
    (draft := tmp_path / "real.json.tmp").write_text("mine")
    assert (run("backup", "--data", stored, tmp_path / "link.json"), real.exists(), draft.read_text()) == (
        0,
        True,
        "mine",
    )
    assert run("backup", "--data", stored, "--force", stored / "roster.json") == 2


@pytest.mark.parametrize("command", ["backup", "export"])
def test_a_restore_in_the_middle_of_a_backup_or_export_is_noticed(
    stored, backup, monkeypatch, capsys, command
):
    read, restores = data_folder._read, [[*IDIOT, "restore", "--data", stored, "--force", backup]]

    def restore_meanwhile(path):
        if path.name == "000001.json" and restores:
            subprocess.run(restores.pop(), cwd=ROOT, check=True)
        return read(path)

    monkeypatch.setattr(data_folder, "_read", restore_meanwhile)
    assert (run(command, "--data", stored), "a restore changed" in capsys.readouterr().err) == (2, True)


HEAD = '{"version": 1, "backup": "idiot", "files": {'
NO_BACKUPS = {
    "a list": ("[", "[],", "[]]"),
    "lists under a key": ('{"data": [', "[],", "[]]}"),
    "objects as the version": ('{"version": [', "{},", "{}]}"),
    "many keys": ("{", '"a":0,', '"a":0}'),
    "a long key": ('{"', "x", '": 0}'),
    "lists under a name that we never write": (HEAD + '"x": [', "[],", "[]]}}"),
    "objects in a record": (HEAD + '"stats": [', '{"a":0},', "{}]}}"),
    "lists after a long text": (HEAD + '"stats": ["' + "x" * 3_000_000 + '",', "[],", "[]]}}"),
    "a text with a wide letter": (HEAD + '"stats": "\U0001f0cf', "x", '"}}'),
    "one record over and over": (HEAD, '"sheet": {"sheet": null},', '"x": 0}}'),
    "nesting": (HEAD + '"stats": ', "[", "}}"),
}


@pytest.mark.parametrize("shape", NO_BACKUPS)
def test_a_large_file_that_is_no_backup_is_refused_in_little_memory(tmp_path, shape):
    head, middle, tail = NO_BACKUPS[shape]
    (path := tmp_path / "large.json").write_text(head + middle * (31_000_000 // len(middle)) + tail)
    tracemalloc.start()
    try:
        with pytest.raises(Refusal, match="not a backup"):
            assert len(list(itertools.islice(read_backup(path), 3))) < 3
        assert tracemalloc.get_traced_memory()[1] < 50_000_000
    finally:
        tracemalloc.stop()
        path.unlink()


def test_a_sheet_of_ten_thousand_rounds_is_restored(stored, tmp_path):
    sheet = json.loads((path := stored / "history/000001.json").read_text())
    path.write_text(json.dumps(sheet | {"game": "idiot", "rounds": sheet["rounds"][:1] * 10_000}))
    assert run("backup", "--data", stored, file := tmp_path / "backup.json") == 0
    assert len(dict(read_backup(file))["history/000001"]["rounds"]) == 10_000
