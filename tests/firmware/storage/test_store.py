import errno
import json
import os

import pytest

from firmware.backups.backup import read_backup
from firmware.errors import Refusal
from firmware.scorekeeper.book import Book
from firmware.storage.folder import LARGEST_LOG
from firmware.storage.records import LARGEST_FILE, encode
from firmware.storage.store import Store


def test_the_error_log_keeps_only_its_latest_lines(tmp_path):
    for letter in "abc":
        Store(tmp_path).log(letter * LARGEST_LOG)
    assert (tmp_path / "errors.log").read_text() == "c" * LARGEST_LOG


def test_what_is_deleted_does_not_come_back_from_its_older_copy(tmp_path):
    store = Store(tmp_path)
    for number in (1, 2):
        store.save("game", {"move": number})
    store.delete("game")
    assert (store.load("game", dict), list(tmp_path.iterdir())) == (None, [])


def test_a_failed_write_leaves_no_draft_and_its_record_is_still_listed(tmp_path, monkeypatch):
    def fail(fd):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    store = Store(tmp_path)
    store.save("history/000001", {})
    assert (store.names("history"), list(tmp_path.glob("history/*"))) == ({"000001"}, [])


def test_an_older_roster_never_gives_out_a_filed_games_number():
    store = Store()
    store.save("roster", {"names": {"a": "Ann", "b": "Bea"}, "imported": [], "games": 1, "last": None})
    store.save("history/000002", {})
    book = Book(store)
    book.open_sheet("idiot", ["a", "b"], True, [])
    assert book.sheet.number == 3


def test_a_backup_from_a_later_release_is_not_called_damaged(tmp_path):
    (path := tmp_path / "backup.json").write_text(json.dumps({"version": 99, "backup": "idiot"}))
    with pytest.raises(Refusal, match="from a newer version"):
        list(read_backup(path))


def test_one_limit_serves_writing_and_reading(tmp_path):
    store, padding = Store(tmp_path), LARGEST_FILE - len(encode({"text": ""}))
    store.save("sheet", {"text": "x" * padding})
    store.save("sheet", {"text": "x" * (padding + 1)})
    assert (store.fault, len(Store(tmp_path).load("sheet", dict)["text"])) == ("TOO LARGE", padding)


def test_a_name_with_a_curly_apostrophe_is_the_same_player():
    store = Store()
    Book(store, ["O'Neil"]).save_roster()
    book = Book(store, ["O\u2019Neil"])
    assert list(book.names.values()) == ["O'Neil"] == [book.names[book.roster.find("o\u2019neil")]]
