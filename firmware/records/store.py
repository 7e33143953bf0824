"""The data folder: versioned JSON files that survive a power cut, damage and a full disk."""

import errno
import fcntl
import json
import os
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from engine.game import Json
from firmware.errors import Refusal
from firmware.records.files import write_whole

T = TypeVar("T")

VERSION = 1
LARGEST_FILE = 1_000_000
LARGEST_LOG = 4_000


class NewerFormat(ValueError):
    """A later release wrote this."""


def default_folder() -> Path:
    if state := os.environ.get("STATE_DIRECTORY"):
        return Path(state)
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "idiot"


def encode(data: Json) -> bytes:
    return json.dumps({"version": VERSION} | data).encode()


def decode(content: bytes) -> Json:
    data = json.loads(content)
    if not isinstance(data, dict) or type(version := data.pop("version", None)) is not int or version < 1:
        raise ValueError("it has no version")
    if version > VERSION:
        raise NewerFormat(f"its format is {version}, and this release reads up to {VERSION}")
    return data


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(LARGEST_FILE)


class Store:
    """With no folder, it keeps everything in memory."""

    def __init__(self, folder: Path | None = None, *, read_only: bool = False) -> None:
        self.folder, self._read_only = folder, read_only
        self.news: list[str] = []  # about files that were set aside, for the screen
        self.fault: str | None = None  # why the last write failed
        self.saves = Counter[str]()  # how often each name has been saved since the start
        self.loaded: dict[str, object] = {}  # what its reader made of a name; forgotten when that is saved
        self._deferred = False
        self._unsaved: dict[str, bytes] = {}
        self._waits: list[tuple[str, str]] = []  # a name, and one that must reach the disk first
        self._stuck: dict[Path, str] = {}  # bad files that could not be moved yet, and why they are bad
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

    def close(self) -> None:
        self.flush()
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def load(self, name: str, parse: Callable[[Json], T]) -> T | None:
        """The last good copy, or None. Whatever ``parse`` cannot read is set aside."""
        if name in self._unsaved:
            return parse(decode(self._unsaved[name]))
        told = False
        for path in self.copies(name):
            if path in self._stuck:
                continue
            try:
                loaded = parse(decode(_read(path)))
            except (FileNotFoundError, NotADirectoryError):
                continue
            except Exception as error:  # damage can take any shape
                kind = "newer" if isinstance(error, NewerFormat) else "damaged"
                self._stuck[path] = kind
                if not self._read_only:
                    with suppress(OSError):
                        self._set_aside(path)
                if not told:
                    cause = "is from a newer version" if kind == "newer" else "is damaged"
                    fate = "left out" if self._read_only else "set aside, not deleted"
                    self.news.append(f"The {name} save {cause}. It is {fate}.")
                told = True
            else:
                if told:
                    self.news[-1] += " The one before it is in use."
                return loaded
        return None

    def peek(self, name: str) -> Json | None:
        """The latest copy, or None if there is any trouble with it. Nothing is set aside or told."""
        with suppress(OSError, ValueError, RecursionError, IndexError):
            return decode(self._unsaved.get(name) or _read(self.copies(name)[0]))
        return None

    def save(self, name: str, data: Json, *, after: str | None = None) -> None:
        """Never raises: what cannot be written stays in memory, and ``fault`` says why.

        From now on, ``name`` does not reach the disk before ``after`` has.
        """
        self._unsaved[name] = encode(data)
        self.saves[name] += 1
        self.loaded.pop(name, None)
        if after:
            self._waits.append((name, after))
        if not self._deferred:
            self.flush()

    @contextmanager
    def deferred(self) -> Iterator[None]:
        """Write whatever is saved in this block at its end, so that the panel need not wait for the card."""
        self._deferred, saves = True, self.saves.total()
        try:
            yield
        finally:
            self._deferred = False
            if self.saves.total() > saves:
                self.flush()

    def has(self, name: str) -> bool:
        return name in self._unsaved or any(map(os.path.exists, self.copies(name)))

    def names(self, shelf: str) -> set[str]:
        """What is stored under ``shelf/``."""
        return set(self.each_name(shelf))

    def each_name(self, shelf: str) -> Iterator[str]:
        """The same as they are found, and perhaps twice."""
        yield from [name.removeprefix(f"{shelf}/") for name in self._unsaved if name.startswith(f"{shelf}/")]
        if self.folder:
            with suppress(OSError), os.scandir(self.folder / shelf) as entries:
                yield from (each.name.partition(".")[0] for each in entries if each.name.endswith(".json"))

    def delete(self, name: str) -> None:
        self._unsaved.pop(name, None)
        self.loaded.pop(name, None)
        try:
            for path in reversed(self.copies(name)):
                path.unlink(missing_ok=True)
        except OSError as error:
            self._failed(error)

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
        for name in sorted(self._unsaved, key=lambda name: name in dict(self._waits)):
            self._waits = [wait for wait in self._waits if wait[1] in self._unsaved]
            if name not in dict(self._waits):
                self._write(name)

    def _write(self, name: str) -> None:
        path, previous = self.copies(name)
        try:
            for copy in (path, previous):
                self._set_aside(copy)
            path.parent.mkdir(exist_ok=True)
            write_whole(path, self._unsaved[name], keep_as=previous)
            del self._unsaved[name]
        except OSError as error:
            self._failed(error)

    def log(self, text: str) -> None:
        """Add to errors.log, which keeps only its latest lines."""
        if self.folder:
            path = self.folder / "errors.log"
            with suppress(OSError):
                earlier = path.read_bytes() if path.exists() else b""
                write_whole(path, (earlier + text.encode(errors="replace"))[-LARGEST_LOG:])

    def copies(self, name: str) -> list[Path]:
        """A name's file, and the one that holds the save before."""
        return [self.folder / f"{name}.json", self.folder / f"{name}.previous.json"] if self.folder else []

    def _set_aside(self, path: Path) -> None:
        if kind := self._stuck.get(path):
            places = (path.with_name(f"{path.name}.{kind}-{number}") for number in count(1))
            with suppress(FileNotFoundError):
                path.rename(next(place for place in places if not place.exists()))
            del self._stuck[path]

    def _failed(self, error: OSError) -> None:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            self.fault = "DISK FULL"
        elif error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
            self.fault = "READ-ONLY"
        else:
            self.fault = "DISK ERROR"


def reader(folder: Path | None) -> Store:
    """For a command that only looks. It takes no lock, so the game may be running."""
    folder = folder or default_folder()
    if not folder.is_dir():
        raise Refusal(f"there is no data folder {folder}; on a Pi, add --data /var/lib/idiot")
    if not os.access(folder, os.R_OK | os.X_OK):
        raise Refusal(f"no permission to read {folder}; run this with sudo")
    return Store(folder, read_only=True)
