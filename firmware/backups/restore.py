"""Putting a backup into a data folder: all of it or nothing. What it replaces can be brought back."""

import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from engine.game import Json
from firmware.backups.aside import ASIDE
from firmware.backups.backup import SETTINGS, Progress, personal_settings, read_backup, single_names
from firmware.errors import Refusal
from firmware.scorekeeper.history import HISTORY, STANDINGS
from firmware.storage import swap
from firmware.storage.names import kind_of
from firmware.storage.records import LARGEST_FILE, encode
from firmware.storage.settings import OF_THE_DEVICE, parse_settings
from firmware.storage.store import Store


def write_record(new: Path, name: str, content: bytes) -> None:
    for path in Store(new).copies(name):
        path.write_bytes(content)


def _with_the_devices_own(settings: Json, folder: Path) -> Json:
    chosen = Store(folder, read_only=True).load(SETTINGS, parse_settings) or {}
    return {key: chosen[key] for key in chosen if key in OF_THE_DEVICE} | settings


def hand_over(new: Path, folder: Path) -> None:
    """What root writes must still belong to the service's user."""
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # a browser has no users
        owner = folder.stat()
        for place, _, files in os.walk(new):
            for name in (".", *files):
                os.chown(Path(place, name), owner.st_uid, owner.st_gid, follow_symlinks=False)


def _swap_in(new: Path, folder: Path, kind: str) -> Path | None:
    """Everything goes, because a history makes sense only with its own roster."""
    hand_over(new.parent, folder)
    names = [*single_names(Store()), STANDINGS]
    if Store(new).has(SETTINGS):
        names.append(SETTINGS)
    files = {path.name for path in new.iterdir()}
    for path in folder.iterdir():
        record = ASIDE.fullmatch(path.name) or re.fullmatch(r"(?P<name>\w+)(\.previous)?\.json", path.name)
        if record and kind_of(record["name"]) in names:
            files.add(path.name)
    return swap.swap_in(folder, sorted({HISTORY, *files}), kind)


def undo_steps(earlier: Path, progress: Progress) -> Iterator[None]:
    """Bring back one of the folders that ``swap.earlier`` lists. What it replaces becomes another of them.

    As with a ``Restore``, the caller must hold the lock, and to stop before the last step changes nothing.
    """
    folder = earlier.parent
    with swap.prepared(folder) as new:
        (new / HISTORY).mkdir()
        files = [path for path in earlier.rglob("*") if path.is_file()]
        for done, path in enumerate(files, 1):
            place = new / path.relative_to(earlier)
            place.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, place)
            progress(done, len(files))
            yield
        if (then := Store(earlier, read_only=True)).has(SETTINGS):
            write_record(new, SETTINGS, encode(_with_the_devices_own(personal_settings(then), folder)))
        _swap_in(new, folder, swap.UNDO if earlier.name.startswith(swap.RESTORE) else swap.RESTORE)
    swap.discard(earlier)


class Restore:
    """Whoever runs its ``steps`` must hold the folder's lock. To stop before the last changes nothing."""

    def __init__(self, backup: Path, folder: Path) -> None:
        self._backup = backup
        self._folder = folder
        self.written = 0
        self.aside: Path | None = None  # where the old saves are now, if there were any

    def steps(self, progress: Progress) -> Iterator[None]:
        """Yields after each record."""
        with swap.prepared(self._folder) as new:
            (new / HISTORY).mkdir()
            for name, data in read_backup(self._backup, progress):
                write_record(new, name, self._content(name, data))
                if name != SETTINGS:
                    self.written += 1
                yield
            self.aside = _swap_in(new, self._folder, swap.RESTORE)

    def _content(self, name: str, data: Json) -> bytes:
        content = encode(_with_the_devices_own(data, self._folder) if name == SETTINGS else data)
        if len(content) > LARGEST_FILE:
            fault = f"is larger than {LARGEST_FILE // 10**6} MB; nothing was changed"
            raise Refusal(f"{name} in {self._backup} {fault}", f"{name} in {self._backup.name} {fault}")
        return content
