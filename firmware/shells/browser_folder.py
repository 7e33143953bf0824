"""The data folder in a browser. It lives in memory, so the page is given each change to store."""

import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath
from typing import TypedDict
from zlib import crc32

Files = Mapping[str, str]  # each file's text, by its path inside the folder


class Changes(TypedDict):
    """A file that has gone is None. If ``whole``, any file that is not listed has gone too."""

    whole: bool
    files: dict[str, str | None]


def _with_earlier(stored: Files, earlier: Files) -> Files:
    """If the two disagree, the earlier saves are kept in a folder of their own, as a history needs its own roster."""
    if all(stored.get(name, text) == text for name, text in earlier.items()):
        return {**earlier, **stored}
    aside = f"local-storage-{crc32(json.dumps(earlier, sort_keys=True).encode()):08x}"
    return {**stored, **{f"{aside}/{name}": text for name, text in earlier.items()}}


class BrowserFolder:
    """``stored`` is what the page has kept, and ``earlier`` is what releases up to 1.4 left in localStorage."""

    def __init__(self, path: Path, stored: Files, earlier: Files) -> None:
        self.path = path
        path.mkdir(parents=True, exist_ok=True)
        for name, text in _with_earlier(stored, earlier).items():
            if (place := PurePosixPath(name)).name and not place.is_absolute() and ".." not in place.parts:
                (path / place).parent.mkdir(parents=True, exist_ok=True)
                (path / place).write_bytes(text.encode(errors="replace"))
        self._files, self._folders = self._top()
        self._all_is_new = bool(earlier)

    def changes(self, touched: Iterable[Path]) -> Changes | None:
        """Since the last call. Only the top of the folder is looked through, so a long history costs nothing.

        ``touched`` is what the store has changed. A restore goes round the store, but it always replaces a folder.
        """
        files, folders = self._top()
        if self._all_is_new or folders != self._folders:
            return self.everything()
        names = {name for name, _ in files.items() ^ self._files.items()}
        names |= {path.relative_to(self.path).as_posix() for path in touched}
        self._files = files
        return Changes(whole=False, files={name: self._text(name) for name in names}) if names else None

    def everything(self) -> Changes:
        self._all_is_new, (self._files, self._folders) = False, self._top()
        paths = (Path(place, name) for place, _, names in os.walk(self.path) for name in names)
        names = (path.relative_to(self.path).as_posix() for path in paths)
        return Changes(whole=True, files={name: self._text(name) for name in names})

    def _top(self) -> tuple[dict[str, tuple[int, ...]], dict[str, int]]:
        """The files and the folders, each with numbers that change when it is replaced."""
        files: dict[str, tuple[int, ...]] = {}
        folders = {}
        with os.scandir(self.path) as entries:
            for entry in entries:
                status = entry.stat()
                if entry.is_dir():
                    folders[entry.name] = status.st_ino
                else:
                    files[entry.name] = (status.st_ino, status.st_size, status.st_mtime_ns)
        return files, folders

    def _text(self, name: str) -> str | None:
        try:
            return (self.path / name).read_bytes().decode(errors="replace")
        except FileNotFoundError:
            return None
