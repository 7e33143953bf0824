"""The files of the data folder. Each record has two alike, NAME.json and NAME.previous.json."""

import errno
import json
import os
import stat
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from engine.game import Json
from firmware.errors import Refusal
from firmware.files import numbered, write_unhurried, write_whole
from firmware.storage.check_line import has_check_line, is_intact, with_check_line
from firmware.storage.names import files_of, spoken
from firmware.storage.records import LARGEST_FILE, NewerFormat, decode

T = TypeVar("T")

LARGEST_LOG = 4_000  # bytes
_MARK = 1_000_000_000  # a date in 2001, which no change to a folder would give it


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


class DataFolder:
    """Reads and writes both files of a record, mends one from the other, and sets bad ones aside."""

    def __init__(self, folder: Path | None, read_only: bool) -> None:
        self.folder = folder
        self.news: list[str] = []  # about files that were set aside or cannot be read, for the screen
        self.unreadable: set[str] = set()  # names whose files may be sound, so they are never written over
        self.touched: set[Path] = set()  # written, moved or deleted, for a shell that mirrors the folder
        self._read_only = read_only
        self._stuck: dict[Path, str] = {}  # bad files that could not be moved yet, and why they are bad

    def copies(self, name: str) -> list[Path]:
        """A record's file, and its second copy."""
        return [self.folder / file for file in files_of(name)] if self.folder else []

    def has(self, name: str) -> bool:
        return any(map(_may_exist, self.copies(name)))

    def each_name(self, shelf: str) -> Iterator[str]:
        """The records in the folder ``shelf``, as they are found. A name may come twice."""
        if not self.folder:
            return
        try:
            with os.scandir(self.folder / shelf) as entries:
                yield from (entry.name.partition(".")[0] for entry in entries if entry.name.endswith(".json"))
            self.unreadable.discard(shelf)
        except OSError as error:
            if not _is_absence(error, self.folder / shelf):
                self._cannot_read(shelf, self.folder / shelf, error)

    def mark_in_order(self, shelf: str) -> None:
        """Note that each record on a shelf has its two files, and that there is nothing else.

        The mark is the folder's date, so any program that adds, moves or deletes a file there takes it off.
        """
        with suppress(OSError):
            if self.folder:
                os.utime(self.folder / shelf, (_MARK, _MARK))

    def is_marked_in_order(self, shelf: str) -> bool:
        with suppress(OSError):
            return self.folder is not None and (self.folder / shelf).stat().st_mtime == _MARK
        return False

    def peek(self, name: str) -> Json | None:
        """The first file, or None if there is any trouble with it. Nothing is set aside or told."""
        with suppress(OSError, ValueError, RecursionError, IndexError):
            return decode(_read(self.copies(name)[0]))
        return None

    def load(self, name: str, parse: Callable[[Json], T]) -> T | None:
        """What ``parse`` makes of the first good copy, or None. A copy that makes it raise is set aside.

        A file that cannot be read is not damaged: it stays where it is, and a read-only store raises ``Refusal``.
        """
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
                if not unread:
                    self.unreadable.discard(name)
                    self._reject(name, bad, good=content)
                    self._mend(name, path, content)
                elif not is_intact(content):  # a copy from before check lines may be out of date
                    break
                elif not self._read_only:
                    self._cannot_read(name, *unread)
                return loaded
        self._reject(name, bad)
        if unread:
            self._cannot_read(name, *unread)
        return None

    def copy(self, name: str) -> None:
        """Give a second copy to a record that has none."""
        first, second = self.copies(name)
        if content := _read_or_nothing(first):
            self._write_copy(second, with_check_line(content))

    def move(self, path: Path, place: Path) -> None:
        """Rename a file in the folder. Raises ``OSError``."""
        self.touched |= {path, place}
        path.replace(place)

    def log(self, text: str) -> None:
        """Add to errors.log, which keeps only its latest lines."""
        if self.folder:
            path = self.folder / "errors.log"
            self.touched.add(path)
            with suppress(OSError):
                earlier = path.read_bytes() if path.exists() else b""
                write_whole(path, (earlier + text.encode(errors="replace"))[-LARGEST_LOG:])

    def _write_both(self, name: str, content: bytes) -> None:
        """Raises ``OSError`` unless the first file is safe. Only a new record waits for the second too."""
        first, second = self.copies(name)
        self.unreadable.discard(name)
        self._set_aside(first)
        self._set_aside(second)
        shelf = name.rpartition("/")[0]
        was_in_order = shelf and self.is_marked_in_order(shelf)
        first.parent.mkdir(exist_ok=True)
        self.touched.add(first)
        write_whole(first, content)
        self._write_copy(second, content, wait=not _may_exist(second))
        if was_in_order and second.exists():
            self.mark_in_order(shelf)

    def _write_copy(self, path: Path, content: bytes, wait: bool = False) -> None:
        """A failure loses nothing, and the next load tries again."""
        self.touched.add(path)
        write = write_whole if wait else write_unhurried
        with suppress(OSError):
            write(path, content)

    def _check_against_its_copy(self, name: str, path: Path, content: bytes) -> None:
        """A record on a shelf never changes. So if it is from before check lines, its copy can vouch for it."""
        first, second = self.copies(name)
        if "/" in name and path == first and not has_check_line(content):
            copy = _read_or_nothing(second)
            if is_intact(copy) and json.loads(copy) != json.loads(content):
                raise ValueError("it is not what was written")

    def _mend(self, name: str, good: Path, content: bytes) -> None:
        """Make a record's other file from the good one, if it is missing, damaged or out of date."""
        first, second = self.copies(name)
        other = second if good == first else first
        if self._read_only or other in self._stuck:
            return
        content = with_check_line(content)
        if with_check_line(_read_or_nothing(other)) != content:
            self._write_copy(other, content)

    def _reject(self, name: str, bad: dict[Path, Exception], good: bytes = b"") -> None:
        """Set bad files aside, and tell of it. ``good`` is the copy that takes their place, if there is one."""
        if not bad:
            return
        fate = "left out" if self._read_only else "set aside, not deleted"
        save = spoken(name)
        instead = " The one before it is in use." if good else ""
        if any(isinstance(error, NewerFormat) for error in bad.values()):
            why = "newer"
            self.news.append(f"{save} is from a newer version. It is {fate}.{instead}")
        elif not is_intact(good):
            why = "damaged"
            self.news.append(f"{save} is damaged. It is {fate}.{instead}")
        else:
            why = "damaged-copy"
            if not self._read_only:
                news = f"{save} was damaged. It is mended from its copy, and nothing is lost."
                self.news.append(news)
        for path in bad:
            self._stuck[path] = why
            if not self._read_only:
                with suppress(OSError):
                    self._set_aside(path)

    def _set_aside(self, path: Path) -> None:
        if why := self._stuck.get(path):
            with suppress(FileNotFoundError):
                self.move(path, numbered(path, why))
            del self._stuck[path]

    def _cannot_read(self, name: str, path: Path, error: OSError) -> None:
        if self._read_only:
            cure = "; run this with sudo" if isinstance(error, PermissionError) else ""
            raise Refusal(f"cannot read {path}: {error.strerror}{cure}") from None
        if name not in self.unreadable:
            self.unreadable.add(name)
            self.news.append(f"Cannot read {path.name}: {error.strerror}. It is left as it is.")
