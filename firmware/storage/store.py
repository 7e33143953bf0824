"""The data folder: versioned JSON files that survive a power cut, damage and a full disk.

Each record has two files, NAME.json and its second copy, NAME.previous.json.
"""

import errno
import fcntl
import json
import os
import stat
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal, TypeVar

from engine.game import Json
from firmware.errors import Refusal
from firmware.files import numbered, write_unhurried, write_whole
from firmware.storage import swap
from firmware.storage.check_line import has_check_line, is_intact, with_check_line

T = TypeVar("T")

VERSION = 1
LARGEST_FILE = 16_000_000  # bytes, to write and to read
LARGEST_LOG = 4_000
# These are saved at every move. To spare the card, their second copy is simply the save before.
ONE_MOVE_BEHIND = ("idiot", "village", "tour")


class NewerFormat(ValueError):
    """A later release wrote this."""


def default_folder() -> Path:
    if state := os.environ.get("STATE_DIRECTORY"):
        return Path(state)
    try:
        return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "idiot"
    except RuntimeError:
        raise Refusal("there is no home folder to keep saves in; give a folder with --data") from None


def encode(data: Json) -> bytes:
    return with_check_line(json.dumps({"version": VERSION} | data).encode())


def check_version(version: object) -> None:
    if type(version) is not int or version < 1:
        raise ValueError("it has no version")
    if version > VERSION:
        raise NewerFormat(f"its format is {version}, and this release reads up to {VERSION}")


def decode(content: bytes) -> Json:
    data = json.loads(content)
    if not isinstance(data, dict):
        raise ValueError("it is not an object")
    check_version(data.pop("version", None))
    if has_check_line(content) and not is_intact(content):
        raise ValueError("it is not what was written")
    return data


def _read(path: Path) -> bytes:
    with open(path, "rb", opener=lambda name, flags: os.open(name, flags | os.O_NONBLOCK)) as file:
        status = os.fstat(file.fileno())
        if not stat.S_ISREG(status.st_mode):  # a pipe would block for ever
            raise OSError(errno.EINVAL, "Not a plain file")
        if status.st_size > LARGEST_FILE:
            raise ValueError("we write nothing this large")
        return file.read()


def _read_or_nothing(path: Path) -> bytes:
    try:
        return _read(path)
    except (OSError, ValueError):
        return b""


def _is_absence(error: OSError, path: Path) -> bool:
    """A link that leads nowhere, as to a stick that is not mounted, is not the same as no file."""
    return isinstance(error, FileNotFoundError | NotADirectoryError) and not os.path.islink(path)  # noqa: PTH114


def _may_exist(path: Path) -> bool:
    """A file that we may not even look for is not an absent one."""
    try:
        path.lstat()
    except (FileNotFoundError, NotADirectoryError):
        return False
    except OSError:
        pass
    return True


class Store:
    """With no folder, it keeps everything in memory."""

    def __init__(self, folder: Path | None = None, *, read_only: bool = False) -> None:
        self.folder, self._read_only = folder, read_only
        self.news: list[str] = []  # about files that were set aside or cannot be read, for the screen
        self.unreadable: set[str] = set()  # names whose files may be sound, so they are never written over
        self.fault: str | None = None  # why the last write failed
        self.saves = Counter[str]()  # how often each name has been saved since the start
        self.loaded: dict[str, object] = {}  # what its reader made of a name; forgotten when that is saved
        self.touched = set[Path]()  # files written, moved or deleted, for a shell that mirrors the folder
        self._deferred = False
        self._unsaved: dict[str, bytes] = {}
        self._at_close: dict[str, Json] = {}
        self._waits: set[tuple[str, str]] = set()  # a name, and one that must reach the disk first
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
                f"cannot finish the restore that was cut short in {self.folder}: {error.strerror}"
            ) from None

    def close(self) -> None:
        for name, data in list(self._at_close.items()):
            self.save(name, data)
        self.flush()
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def load(self, name: str, parse: Callable[[Json], T]) -> T | None:
        """The last good copy, or None. Whatever ``parse`` cannot make sense of is set aside.

        A file that cannot be read is not damaged: it stays where it is, and a read-only store raises ``Refusal``.
        """
        if name in self._unsaved:
            return parse(decode(self._unsaved[name]))
        bad: dict[Path, Exception] = {}
        unread: tuple[Path, OSError] | None = None
        for path in self.copies(name):
            if path in self._stuck:
                continue
            try:
                content = _read(path)
                loaded = parse(decode(content))
                self._check_against_its_copy(name, path, content)
            except OSError as error:
                if not _is_absence(error, path):
                    unread = unread or (path, error)
            except (ImportError, MemoryError):  # our trouble, and not the file's
                raise
            except Exception as error:  # damage can take any shape
                if not unread:
                    bad[path] = error
            else:
                whole = is_intact(content) and name not in ONE_MOVE_BEHIND
                if unread and not whole:
                    break
                if not unread:
                    self.unreadable.discard(name)
                    self._reject(name, bad, "whole" if whole else "older")
                    self._mend(name, path, content)
                elif not self._read_only:
                    self._cannot_read(name, *unread)
                return loaded
        self._reject(name, bad, None)
        if unread:
            self._cannot_read(name, *unread)
        return None

    def _check_against_its_copy(self, name: str, path: Path, content: bytes) -> None:
        """A record on a shelf never changes. So if it is from before check lines, its copy can vouch for it."""
        first, second = self.copies(name)
        if "/" in name and path == first and not has_check_line(content):
            copy = _read_or_nothing(second)
            if is_intact(copy) and json.loads(copy) != json.loads(content):
                raise ValueError("it is not what was written")

    def _reject(self, name: str, bad: dict[Path, Exception], copy: Literal["whole", "older"] | None) -> None:
        """Set bad files aside, and tell of it. ``copy`` is what takes their place."""
        if not bad:
            return
        newer = any(isinstance(error, NewerFormat) for error in bad.values())
        nothing_lost = copy == "whole" and not newer
        for path in bad:
            self._stuck[path] = "newer" if newer else "damaged-copy" if nothing_lost else "damaged"
            if not self._read_only:
                with suppress(OSError):
                    self._set_aside(path)
        if not nothing_lost:
            cause = "is from a newer version" if newer else "is damaged"
            fate = "left out" if self._read_only else "set aside, not deleted"
            instead = " The one before it is in use." if copy else ""
            self.news.append(f"The {name} save {cause}. It is {fate}.{instead}")
        elif not self._read_only:
            self.news.append(f"The {name} save was damaged. It is mended from its copy, and nothing is lost.")

    def _mend(self, name: str, good: Path, content: bytes) -> None:
        """Make a record's other file from the good one, if it is missing, damaged or out of date."""
        (other,) = set(self.copies(name)) - {good}
        if self._read_only or other in self._stuck or (name in ONE_MOVE_BEHIND and _may_exist(other)):
            return
        content = with_check_line(content)
        if with_check_line(_read_or_nothing(other)) != content:
            self._write_copy(other, content, wait=False)

    def copy(self, name: str) -> None:
        """Give a second copy to a record that has none."""
        first, second = self.copies(name)
        if content := _read_or_nothing(first):
            self._write_copy(second, with_check_line(content), wait=False)

    def _write_copy(self, path: Path, content: bytes, wait: bool) -> None:
        """A failure loses nothing, and the next start tries again."""
        self.touched.add(path)
        with suppress(OSError):
            (write_whole if wait else write_unhurried)(path, content)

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
        self._at_close.pop(name, None)
        self.saves[name] += 1
        self.loaded.pop(name, None)
        if after and after in self._unsaved:
            self._waits.add((name, after))
        if not self._deferred:
            self.flush()

    def save_at_close(self, name: str, data: Json) -> None:
        """For what may be lost to a power cut, but not to a clean stop."""
        self._at_close[name] = data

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
        return name in self._unsaved or any(map(_may_exist, self.copies(name)))

    def names(self, shelf: str) -> set[str]:
        """What is stored under ``shelf/``."""
        return set(self.each_name(shelf))

    def each_name(self, shelf: str) -> Iterator[str]:
        """The same as they are found, and perhaps twice."""
        yield from [name.removeprefix(f"{shelf}/") for name in self._unsaved if name.startswith(f"{shelf}/")]
        if self.folder:
            try:
                with os.scandir(self.folder / shelf) as entries:
                    yield from (
                        each.name.partition(".")[0] for each in entries if each.name.endswith(".json")
                    )
                self.unreadable.discard(shelf)
            except OSError as error:
                if not _is_absence(error, self.folder / shelf):
                    self._cannot_read(shelf, self.folder / shelf, error)

    def delete(self, name: str) -> None:
        self._unsaved.pop(name, None)
        self.loaded.pop(name, None)
        try:
            for path in reversed(self.copies(name)):
                self.touched.add(path)
                path.unlink(missing_ok=True)
        except OSError as error:
            self._failed(error)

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
        for name in sorted(self._unsaved, key=lambda name: name in dict(self._waits)):
            self._waits = {wait for wait in self._waits if wait[1] in self._unsaved}
            if name not in dict(self._waits):
                self._write(name)

    def _write(self, name: str) -> None:
        path, previous = self.copies(name)
        if name in self.unreadable and any(map(_may_exist, (path, previous))):
            self.fault = f"CANNOT READ {path.name.upper()}"
            return
        if len(self._unsaved[name]) > LARGEST_FILE:
            self.fault = "TOO LARGE"
            return
        self.unreadable.discard(name)
        try:
            for copy in (path, previous):
                self._set_aside(copy)
            path.parent.mkdir(exist_ok=True)
            self.touched |= {path, previous}
            write_whole(path, self._unsaved[name], keep_as=previous if name in ONE_MOVE_BEHIND else None)
        except OSError as error:
            self._failed(error)
            return
        content, is_new = self._unsaved.pop(name), not _may_exist(previous)
        if is_new or name not in ONE_MOVE_BEHIND:
            self._write_copy(previous, content, wait=is_new)

    def log(self, text: str) -> None:
        """Add to errors.log, which keeps only its latest lines."""
        if self.folder:
            path = self.folder / "errors.log"
            self.touched.add(path)
            with suppress(OSError):
                earlier = path.read_bytes() if path.exists() else b""
                write_whole(path, (earlier + text.encode(errors="replace"))[-LARGEST_LOG:])

    def copies(self, name: str) -> list[Path]:
        """A name's file, and its second copy."""
        return [self.folder / f"{name}.json", self.folder / f"{name}.previous.json"] if self.folder else []

    def move(self, path: Path, place: Path) -> None:
        """Rename a file in the folder. Raises ``OSError``."""
        self.touched |= {path, place}
        path.replace(place)

    def _set_aside(self, path: Path) -> None:
        if kind := self._stuck.get(path):
            with suppress(FileNotFoundError):
                self.move(path, numbered(path, kind))
            del self._stuck[path]

    def _cannot_read(self, name: str, path: Path, error: OSError) -> None:
        if self._read_only:
            cure = "; run this with sudo" if isinstance(error, PermissionError) else ""
            raise Refusal(f"cannot read {path}: {error.strerror}{cure}") from None
        if name not in self.unreadable:
            self.unreadable.add(name)
            self.news.append(f"Cannot read {path.name}: {error.strerror}. It is left as it is.")

    def _failed(self, error: OSError) -> None:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            self.fault = "DISK FULL"
        elif error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
            self.fault = "READ-ONLY"
        else:
            self.fault = "DISK ERROR"
