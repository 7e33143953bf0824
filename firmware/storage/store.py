"""The store: named records that survive a power cut, damage and a full disk."""

import errno
import fcntl
import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from engine.game import Json
from firmware.errors import Refusal
from firmware.storage import swap
from firmware.storage.folder import DataFolder
from firmware.storage.records import LARGEST_FILE, decode, encode

T = TypeVar("T")


def default_folder() -> Path:
    if state := os.environ.get("STATE_DIRECTORY"):
        return Path(state)
    try:
        return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "idiot"
    except RuntimeError:
        raise Refusal("there is no home folder to keep saves in; give a folder with --data") from None


class Store(DataFolder):
    """A data folder, and in memory whatever could not be written to it yet. With no folder, that is everything."""

    def __init__(self, folder: Path | None = None, *, read_only: bool = False) -> None:
        super().__init__(folder, read_only)
        self.fault: str | None = None  # why the last write failed
        self.saves: Counter[str] = Counter()  # how often each name has been saved since the start
        self.loaded: dict[str, object] = {}  # what its reader made of a name; forgotten when that is saved
        self._deferred = False
        self._unsaved: dict[str, bytes] = {}
        self._at_close: dict[str, Json] = {}
        self._waits: dict[str, set[str]] = {}  # for a name, those that must reach the disk first
        self._lock: int | None = None

    def lock(self) -> None:
        """Claim the folder for this process. The lock is on the folder itself, so it needs no write."""
        if self.folder is None or self._lock is not None:
            return
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            lock = os.open(self.folder, os.O_RDONLY | os.O_DIRECTORY)
        except (FileExistsError, NotADirectoryError):
            raise Refusal(f"{self.folder} is not a folder; give another with --data") from None
        except OSError as error:
            if error.errno in (errno.ENAMETOOLONG, errno.ELOOP):  # no waiting will mend these
                raise Refusal(f"cannot use {self.folder}: {error.strerror}") from None
            self._failed(error)
            return
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            os.close(lock)
            raise Refusal(
                f"another copy is already running on {self.folder}; close it, or give another folder with --data"
            ) from None
        self._lock = lock
        try:
            swap.finish(self.folder)
        except OSError as error:
            raise Refusal(
                f"cannot finish the restore or import that was cut short in {self.folder}: {error.strerror}"
            ) from None

    def close(self) -> None:
        for name, data in list(self._at_close.items()):
            self.save(name, data)
        self.flush()
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def has(self, name: str) -> bool:
        return name in self._unsaved or super().has(name)

    def names(self, shelf: str) -> set[str]:
        """What is stored under ``shelf/``."""
        return set(self.each_name(shelf))

    def each_name(self, shelf: str) -> Iterator[str]:
        yield from [name.removeprefix(f"{shelf}/") for name in self._unsaved if name.startswith(f"{shelf}/")]
        yield from super().each_name(shelf)

    def peek(self, name: str) -> Json | None:
        return decode(self._unsaved[name]) if name in self._unsaved else super().peek(name)

    def load(self, name: str, parse: Callable[[Json], T]) -> T | None:
        return parse(decode(self._unsaved[name])) if name in self._unsaved else super().load(name, parse)

    def save(self, name: str, data: Json, *, after: str | None = None) -> None:
        """Never raises: what cannot be written stays in memory, and ``fault`` says why.

        From now on, ``name`` does not reach the disk before ``after`` has.
        """
        self._unsaved[name] = encode(data)
        self._at_close.pop(name, None)
        self.saves[name] += 1
        self.loaded.pop(name, None)
        if after and after in self._unsaved:
            self._waits.setdefault(name, set()).add(after)
        if not self._deferred:
            self.flush()

    def save_at_close(self, name: str, data: Json) -> None:
        """For what may be lost to a power cut, but not to a clean stop."""
        self._at_close[name] = data

    @contextmanager
    def deferred(self) -> Iterator[None]:
        """Write whatever is saved in this block at its end, so that the panel need not wait for the card."""
        self._deferred = True
        saves = self.saves.total()
        try:
            yield
        finally:
            self._deferred = False
            if self.saves.total() > saves:
                self.flush()

    def delete(self, name: str) -> None:
        self._forget_unsaved(name)
        self.loaded.pop(name, None)
        try:
            for path in reversed(self.copies(name)):
                self.touched.add(path)
                path.unlink(missing_ok=True)
        except OSError as error:
            self._failed(error)

    def note_swapped(self, files: Iterable[str]) -> None:
        """These files of the folder were replaced behind the store's back."""
        self.loaded.clear()
        self.touched.update(self.folder / file for file in files if self.folder)

    @property
    def behind(self) -> bool:
        """Whether something has still to reach the disk."""
        return bool(self.folder and self._unsaved)

    def flush(self) -> None:
        """Try to write all that is still only in memory."""
        if self.folder is None or not self._unsaved:
            return
        try:
            self.lock()
        except Refusal:
            self.fault = "FOLDER IN USE"
            return
        self.fault = None
        for name in sorted(self._unsaved, key=lambda name: name in self._waits):  # those that wait go last
            if self._waits.get(name, set()).isdisjoint(self._unsaved):
                self._write(name)

    def _write(self, name: str) -> None:
        if name in self.unreadable and super().has(name):
            self.fault = f"CANNOT READ {self.copies(name)[0].name.upper()}"
        elif len(self._unsaved[name]) > LARGEST_FILE:
            self.fault = "TOO LARGE"
        else:
            try:
                self._write_both(name, self._unsaved[name])
            except OSError as error:
                self._failed(error)
            else:
                self._forget_unsaved(name)

    def _forget_unsaved(self, name: str) -> None:
        """It is written or deleted, so nothing waits for it any more."""
        self._unsaved.pop(name, None)
        self._waits = {waiter: rest for waiter, names in self._waits.items() if (rest := names - {name})}

    def _failed(self, error: OSError) -> None:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            self.fault = "DISK FULL"
        elif error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
            self.fault = "READ-ONLY"
        else:
            self.fault = "DISK ERROR"
