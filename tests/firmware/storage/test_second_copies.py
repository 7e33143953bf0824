"""Every record survives one damaged file."""

import errno
import json
import os
import shutil

import pytest

from firmware.backups.backup import IN_PLAY, each_record, personal_settings
from firmware.backups.upkeep import upkeep
from firmware.cli import main
from firmware.scorekeeper.book import Book
from firmware.storage.jobs import finish
from firmware.storage.store import Store
from tests.support.command import ROOT
from tests.support.disk import unreadable
from tests.support.player import Person

SAMPLES = ROOT / "tests/samples"
DAMAGE = {
    "a byte cut": lambda content: content[:40] + content[41:],
    "emptied": lambda content: b"",
    "a digit changed": lambda content: content.replace(b"5, 4, 3", b"6, 4, 3").replace(b'd": 1', b'd": 7'),
}


def run(*words):
    return main([*map(str, words)])


def everything(folder):
    store = Store(folder, read_only=True)
    return dict(each_record(store)), personal_settings(store)


def damage(path, how="a byte cut"):
    path.write_bytes(DAMAGE[how](path.read_bytes()))


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "sync", lambda: None)


@pytest.fixture
def written(stored, tmp_path):
    """One of everything, each saved only once, by this release."""
    store = Store(tmp_path / "written")
    for name, data in each_record(Store(stored, read_only=True)):
        store.save(name, data)
    store.close()
    return store.folder


@pytest.fixture
def restored(tmp_path):
    assert run("restore", "--data", tmp_path / "restored", SAMPLES / "format-1.backup.json") == 0
    return tmp_path / "restored"


@pytest.fixture
def upgraded(stored):
    finish(upkeep(Store(stored)))
    return stored


@pytest.mark.parametrize("origin", ["written", "restored", "upgraded"])
@pytest.mark.parametrize("how", ["a byte cut", "emptied"])
def test_any_one_file_may_be_damaged(request, tmp_path, origin, how):
    folder = request.getfixturevalue(origin)
    whole = everything(folder)
    for number, path in enumerate(folder.rglob("*.json")):
        copy = shutil.copytree(folder, tmp_path / str(number))
        # Without a check line, a byte cut from a name leaves nothing to notice.
        damage(copy / path.relative_to(folder), "emptied" if origin == "upgraded" else how)
        assert everything(copy) == whole, path.name


@pytest.mark.parametrize(
    ("origin", "name"), [("written", "history/000001"), ("written", "stats"), ("upgraded", "history/000001")]
)
def test_a_changed_digit_is_damage(request, origin, name):
    folder = request.getfixturevalue(origin)
    whole, before = everything(folder), (folder / f"{name}.json").read_bytes()
    damage(folder / f"{name}.json", "a digit changed")
    assert json.loads((folder / f"{name}.json").read_bytes()) != json.loads(before)
    assert everything(folder) == whole


@pytest.mark.parametrize("first", ["000001.json", "000001.previous.json"])
def test_a_damaged_file_is_mended_so_that_the_other_may_go_next(written, first):
    whole = everything(written)
    for file in sorted(["000001.json", "000001.previous.json"], key=lambda file: file != first):
        damage(written / "history" / file)
        assert Book(Store(written)).past(1)
    assert (everything(written), run("export", "--data", written)) == (whole, 0)


def test_a_game_that_was_filed_survives_past_games_and_a_forced_backup(written, tmp_path):
    assert run("backup", "--data", written, file := tmp_path / "backup.json") == 0
    damage(written / "history/000001.json")
    store = Store(written)
    assert (Book(store).past(1).number, "nothing is lost" in store.news[0]) == (1, True)
    assert run("backup", "--data", written, "--force", file) == 0
    assert "history/000001" in json.loads(file.read_text())["files"]


@pytest.mark.parametrize("name", [*IN_PLAY, "roster"])
def test_the_latest_change_survives_too(tmp_path, name):
    store = Store(tmp_path)
    for move in (1, 2):
        store.save(name, {"move": move})
    damage(tmp_path / f"{name}.json", "emptied")
    assert Store(tmp_path).load(name, dict) == {"move": 2}


def test_a_second_copy_that_a_power_cut_emptied_is_made_again(tmp_path):
    Store(tmp_path).save("idiot", {"move": 1})
    for file in ("idiot.previous.json", "idiot.json"):
        damage(tmp_path / file, "emptied")
        assert Store(tmp_path).load("idiot", dict) == {"move": 1}


def test_an_earlier_releases_copy_is_brought_up_to_date(stored):
    (stored / "rules.previous.json").write_text('{"version": 1, "tonight": "IDIOT", "sets": {}}')
    rules = Store(stored).load("rules", dict)
    damage(stored / "rules.json", "emptied")
    assert Store(stored).load("rules", dict) == rules


def test_a_file_that_the_card_cannot_read_is_taken_from_its_copy(written):
    whole = everything(written)
    with unreadable(written / "history/000001.json", errno.EIO):
        assert everything(written) == whole


@pytest.mark.parametrize("name", ["history/000001", "roster", "rules", "stats"])
def test_no_backup_is_replaced_by_one_that_lacks_what_was_set_aside(written, tmp_path, capsys, name):
    run("backup", "--data", written, file := tmp_path / "backup.json")
    good, store = file.read_bytes(), Store(written)
    for path in store.copies(name):
        damage(path)
    assert store.load(name, dict) is None
    if name == "rules":  # begun again
        store.save(name, {"tonight": "IDIOT", "sets": {}})
    assert (run("backup", "--data", written, "--force", file), file.read_bytes()) == (2, good)
    assert "was not replaced" in capsys.readouterr().err


@pytest.mark.parametrize("name", [*IN_PLAY, "sheet"])
def test_a_move_waits_for_the_card_only_for_the_first_file_and_its_folder(tmp_path, monkeypatch, name):
    (store := Store(tmp_path)).save(name, {"move": 1})
    waits = []
    monkeypatch.setattr(os, "fsync", waits.append)
    store.save(name, {"move": 2})
    assert len(waits) == 2


def test_every_file_that_the_store_changes_is_touched(stored):
    def files():
        return {(path, path.read_bytes()) for path in stored.rglob("*") if path.is_file()}

    (stored / "rules.json").rename(stored / "rules.json.damaged-1")
    damage(stored / "stats.json", "emptied")
    before, store = files(), Store(stored)
    finish(upkeep(store))
    store.load("stats", dict)
    store.delete("history/000001")
    store.log("trouble")
    assert {path for path, _ in before ^ files()} <= store.touched


def test_a_backup_among_the_saves_gets_no_copy(tmp_path):
    Person(tmp_path).do("a a").store.close()
    run("backup", "--data", tmp_path, tmp_path / "mine.json")
    finish(upkeep(Store(tmp_path)))
    assert not (tmp_path / "mine.previous.json").exists()
