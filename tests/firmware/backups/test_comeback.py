"""What an older release set aside comes back, beside whatever was done since."""

import json
import os
from contextlib import closing

import pytest

from firmware.backups.backup import each_record
from firmware.backups.upkeep import upkeep
from firmware.cli import main
from firmware.house_rules.rule_sets import RuleSets
from firmware.pocket.stats import records
from firmware.scorekeeper.book import Book
from firmware.storage.jobs import finish
from firmware.storage.store import Store
from tests.support.command import ROOT
from tests.support.disk import contents, cut_at_each_system_call
from tests.support.player import Person


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "sync", lambda: None)


def roll_back(folder, *names, why="damaged"):
    """As an older release does with both copies of what it cannot read."""
    finish(upkeep(Store(folder)))
    for name in names:
        for path in Store(folder).copies(name):
            path.rename(f"{path}.{why}-1")


def since(folder, name, **changes):
    """The older release then saves something else under that name."""
    data = json.loads((folder / f"{name}.json.damaged-1").read_text())
    (folder / f"{name}.json").write_text(json.dumps(data | changes))


def start(folder):
    with closing(Store(folder)) as store:
        store.lock()
        finish(upkeep(store))
    return store


def everything(folder):
    return dict(each_record(Store(folder, read_only=True)))


def status(command, folder):
    return main([command, "--data", str(folder)])


@pytest.mark.parametrize("why", ["damaged", "newer"])
def test_everything_comes_back_and_until_then_no_command_exits_with_0(stored, capsys, why):
    whole = everything(stored)
    roll_back(stored, *whole, why=why)
    assert [status(command, stored) for command in ("export", "backup")] == [2, 2]
    assert "Start the game once" in capsys.readouterr().err
    start(stored)
    assert everything(stored).keys() == whole.keys()
    assert all(everything(stored)[name] == whole[name] for name in whole.keys() - {"sheet", "history/000001"})
    assert [status(command, stored) for command in ("export", "backup")] == [0, 0]
    settled = contents(stored)
    assert (start(stored).news, contents(stored)) == ([], settled)


def test_games_whose_places_were_taken_are_filed_once_wherever_the_power_goes(stored):
    book = Book(Store(stored))
    first, open_sheet = book.past(1), book.sheet
    roll_back(stored, "history/000001", "sheet")
    since(stored, "history/000001", points=[9, 1], names=first.names | {first.players[0]: "Zed"})
    names = open_sheet.names | {open_sheet.players[0]: "Zed"}
    since(stored, "sheet", sheet=open_sheet.to_json() | {"points": [8, 1], "names": names})
    for copy in cut_at_each_system_call(stored, lambda copy: lambda: start(copy)):
        book = Book(start(copy))
        assert (book.past(1).points, book.sheet.points) == ([9, 1], [8, 1])
        assert sorted(len(sheet.rounds) for sheet in book.filed) == [len(open_sheet.rounds), 6, 6]


def test_names_rule_sets_and_statistics_are_joined_with_the_newer_ones(stored):
    names = dict(Book(Store(stored)).names)
    ((key, before),) = records(Store(stored)).items()
    roll_back(stored, "roster", "rules", "stats")
    since(stored, "roster", names={"a": "ANN", "z": "Zed"}, last=None, games=0)
    since(stored, "rules", sets={"HOUSE 1": {"skip": ["8"]}})
    since(stored, "stats")
    store = start(stored)
    book, sets = Book(store), RuleSets(store)
    assert sorted(book.names.values()) == sorted({*names.values(), "ANN", "Zed"} - {"Ann"})
    assert list(store.peek("roster")["merged"].values()) == ["a"]
    assert (sets.tonight.skip, sets.sets["HOUSE 1 2"].skip) == ({8}, {11})
    assert records(store)[key].played >= before.played


def test_statistics_that_were_begun_again_are_added_up(stored):
    roll_back(stored, "stats")
    since(stored, "stats", counted={"idiot": ["new"]})
    assert [record.played for record in records(start(stored)).values()] == [2]


def test_a_game_that_was_dealt_since_is_not_replaced(stored):
    roll_back(stored, "idiot")
    (stored / "idiot.json").write_bytes(
        newer := (ROOT / "tests/samples/format-1-party.idiot.json").read_bytes()
    )
    assert "kept as idiot.json.old-" in start(stored).news[0]
    assert (stored / "idiot.json").read_bytes() == newer


@pytest.mark.parametrize("content", ['{"version": 99}', "{"])
def test_what_still_cannot_be_read_stays_and_is_never_left_out_silently(stored, content):
    (stored / "history/000001.json").write_text(content)
    assert Book(Store(stored)).past(1) is None
    start(stored)
    assert [path.read_text() for path in stored.glob("history/*")] == [content]
    assert [status(command, stored) for command in ("export", "backup")] == [2, 2]


def test_what_was_set_aside_goes_with_its_own_records_in_a_restore(stored):
    roll_back(stored, "rules")
    assert (
        main(["restore", "--data", str(stored), "--force", str(ROOT / "tests/samples/format-1.backup.json")])
        == 0
    )
    assert [path.parent.name for path in stored.rglob("rules.json.damaged-1")] == ["before-restore-1"]


@pytest.mark.parametrize("real_time", [False, True])
def test_a_start_does_all_this(stored, real_time):
    roll_back(stored, "history/000001", "settings")
    me = Person(stored, real_time=real_time).do("wait:2000")
    assert (me.app.context.settings["brightness"], Book(me.store).numbers()) == (2, [1])
    assert (stored / "history/000001.previous.json").exists()


def test_a_start_lists_the_history_only_after_another_program_has_changed_it(stored, monkeypatch):
    start(stored)
    with closing(start(stored)) as store:
        Book(store).file_sheet()
    listed, listdir = [], os.listdir
    monkeypatch.setattr(os, "listdir", lambda folder: listed.append(folder) or listdir(folder))
    start(stored)
    assert set(listed) == {stored}
    (stored / "history/000002.previous.json").unlink()
    start(stored)
    assert (stored / "history/000002.previous.json").exists()
