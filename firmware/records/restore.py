"""Putting a backup into a data folder: all of it or nothing."""

import os
from collections.abc import Iterator
from pathlib import Path

from engine.game import Json
from firmware.errors import Refusal
from firmware.records import swap
from firmware.records.backup import SETTINGS, Progress, read_backup, single_names
from firmware.records.history import HISTORY, STANDINGS
from firmware.records.settings import OF_THE_DEVICE, parse_settings
from firmware.records.store import LARGEST_FILE, Store, encode


def _with_the_devices_own(settings: Json, present: Store) -> Json:
    chosen = present.load(SETTINGS, parse_settings) or {}
    return {key: chosen[key] for key in chosen if key in OF_THE_DEVICE} | settings


def _hand_over(new: Path, folder: Path) -> None:
    """What root restores must still belong to the service's user."""
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # a browser has no users
        owner = folder.stat()
        for place, _, files in os.walk(new):
            for name in (".", *files):
                os.chown(Path(place, name), owner.st_uid, owner.st_gid, follow_symlinks=False)


class Restore:
    """Whoever runs its ``steps`` must hold the folder's lock. To stop before the last changes nothing."""

    def __init__(self, backup: Path, folder: Path) -> None:
        self._backup, self._folder = backup, folder
        self._present = Store(folder, read_only=True)
        self.written = 0
        self.aside: Path | None = None  # where the old saves are now, if there were any

    def steps(self, progress: Progress) -> Iterator[None]:
        """Yields after each record."""
        with swap.prepared(self._folder) as new:
            (new / HISTORY).mkdir()
            for name, data in read_backup(self._backup, progress):
                (new / f"{name}.json").write_bytes(self._content(name, data))
                self.written += name != SETTINGS
                yield
            _hand_over(new.parent, self._folder)
            # Everything goes, because a history makes sense only with its own roster.
            names = [*single_names(), STANDINGS]
            if (new / f"{SETTINGS}.json").exists():
                names.append(SETTINGS)
            files = [path.name for name in names for path in self._present.copies(name)]
            self.aside = swap.swap_in(self._folder, [HISTORY, *files])

    def _content(self, name: str, data: Json) -> bytes:
        content = encode(_with_the_devices_own(data, self._present) if name == SETTINGS else data)
        if len(content) > LARGEST_FILE:
            raise Refusal(
                f"{name} in {self._backup} is larger than {LARGEST_FILE // 10**6} MB; nothing was changed"
            )
        return content
