"""What the device has taken from the letterbox, so that each thing there counts once, and what it has put there."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import IO, Any
from zlib import crc32

from engine.game import Json
from firmware.config.options import OPTIONS
from firmware.storage.settings import Settings
from firmware.storage.shapes import by_name, many, one
from firmware.storage.store import Store

RECORD = "letterbox"  # left out of a backup
RULES = "rules:"  # before the mark of a rule file
MOST_FILES = 1000
_TAIL = 65_536  # the whole of a rule file, and a backup's checksums


def _parse(data: Json) -> tuple[Json, list[str], dict[str, str]]:
    config = one(dict, data["config"])
    settings = {key: OPTIONS[key].check(config[key]) for key in config if key in OPTIONS}
    return settings, many(str, data["files"]), by_name(str, data.get("copied", {}))


def mark_of(file: IO[bytes]) -> str:
    """Tells one content from another. A date would not do: FAT's shift with the time zone."""
    size = file.seek(0, os.SEEK_END)
    file.seek(max(size - _TAIL, 0))
    return f"{size}:{crc32(file.read()):08x}"


def mark_at(path: Path) -> str:
    """The mark of a file, or nothing if it cannot be read."""
    try:
        with path.open("rb") as file:
            return mark_of(file)
    except OSError:
        return ""


class Seen:
    """The card's settings as they last were, and a mark for each file that has been dealt with.

    ``copied`` has the digest of the last file of each kind that this device wrote there.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self.config, self._files, self.copied = store.load(RECORD, _parse) or ({}, [], {})

    def __contains__(self, mark: str) -> bool:
        return mark in self._files

    def add(self, mark: str) -> None:
        if mark not in self._files:
            self._files = [*self._files, mark][-MOST_FILES:]
            self._save()

    def forget_rules_but(self, marks: list[str]) -> None:
        """Forget the rule files that have gone, so that one that is put back counts afresh."""
        kept = [mark for mark in self._files if mark in marks or not mark.startswith(RULES)]
        if kept != self._files:
            self._files = kept
            self._save()

    def note_copied(self, digests: Mapping[str, str]) -> None:
        self.copied |= digests
        self._save()

    def forget_the_records(self) -> None:
        """After a restore the card's rule files count afresh, and the scores there are somebody else's."""
        self.copied = {}
        self._files = [mark for mark in self._files if not mark.startswith(RULES)]
        self._save()

    def apply(self, on_card: Mapping[str, Any], settings: Settings) -> None:
        """A line that is new or changed on the card undoes the choice that was made on the device before it."""
        if on_card != self.config:
            settings.forget([key for key, value in on_card.items() if self.config.get(key) != value])
            self.config = dict(on_card)
            self._save()

    def _save(self) -> None:
        data = {"config": self.config, "files": self._files, "copied": self.copied}
        self._store.save(RECORD, data, after="settings")
