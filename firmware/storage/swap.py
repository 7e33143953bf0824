"""Replacing many files of the data folder at once: all of them or none, even if the power goes.

The new files are first written inside a work folder. Its name then says how far the swap has got, so whoever next
locks the data folder can finish it.
"""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from firmware.files import sync_folder

# The work folder's names, in turn.
_WRITING = ".restore-writing"
_CLEARING = ".restore-clearing"
_PLACING = ".restore-placing"
# How the name of the folder with the replaced files begins.
RESTORE = "before-restore"
UNDO = "before-undo"
DISCARD = "discard"  # they are not kept


@contextmanager
def prepared(folder: Path) -> Iterator[Path]:
    """An empty folder for the new files. Unless ``swap_in`` is called meanwhile, they are thrown away."""
    work = folder / _WRITING
    _delete(work)
    try:
        for part in ("new", "old"):
            (work / part).mkdir(parents=True)
        yield work / "new"
    finally:
        _delete(work)


def earlier(folder: Path) -> list[Path]:
    """The folders that hold what swaps have replaced, the latest last."""
    with suppress(OSError):
        found = (path for path in folder.iterdir() if re.fullmatch(f"({RESTORE}|{UNDO})-[0-9]+", path.name))
        return sorted(found, key=_number)
    return []


def _number(path: Path) -> int:
    return int(path.name.rpartition("-")[2])


def discard(path: Path) -> None:
    """Delete a folder that ``earlier`` lists. It is renamed first, so that a power cut cannot leave half of it on offer."""
    with suppress(OSError), prepared(path.parent) as work:
        path.rename(work / path.name)


def swap_in(folder: Path, replaced: Iterable[str], kind: str = RESTORE) -> Path | None:
    """Move these names aside and the new files in. Returns where the old ones are now, if there were any."""
    (folder / _WRITING / "replaced").write_text("\n".join(replaced))
    if kind != RESTORE:
        (folder / _WRITING / kind).mkdir()  # for whoever finishes it
    os.sync()  # once, as an fsync for each of 50,000 files would take a Pi an hour
    _enter(folder, _WRITING, _CLEARING)
    try:
        return finish(folder)
    except OSError:
        _undo(folder)
        raise


def unfinished(folder: Path) -> bool:
    return any(os.path.exists(folder / stage) for stage in (_CLEARING, _PLACING))  # noqa: PTH110 (it never raises)


def finish(folder: Path) -> Path | None:
    """Carry a swap on from wherever it has got to. It does nothing if there is none."""
    if not unfinished(folder):
        return None
    if (work := folder / _CLEARING).exists():
        _move(_replaced(work), folder, work / "old")
        _enter(folder, _CLEARING, _PLACING)
    work = folder / _PLACING
    aside = None
    _move(_replaced(work), work / "new", folder)
    if any(work.glob("old/*")) and not (work / DISCARD).exists():
        number = max(map(_number, earlier(folder)), default=0) + 1
        aside = folder / f"{UNDO if (work / UNDO).exists() else RESTORE}-{number}"
        (work / "old").rename(aside)
    with suppress(OSError):  # all is in place, and only the work folder is left
        _enter(folder, _PLACING, _WRITING)
        _delete(folder / _WRITING)
    return aside


def _delete(work: Path) -> None:
    import shutil  # no start should wait for it

    shutil.rmtree(work, ignore_errors=True)


def _undo(folder: Path) -> None:
    if (work := folder / _PLACING).exists():
        _move(_replaced(work), folder, work / "new")
        _enter(folder, _PLACING, _CLEARING)
    work = folder / _CLEARING
    _move(_replaced(work), work / "old", folder)
    _enter(folder, _CLEARING, _WRITING)


def _replaced(work: Path) -> list[str]:
    return (work / "replaced").read_text().split("\n")


def _move(names: Iterable[str], source: Path, target: Path) -> None:
    for name in names:
        with suppress(FileNotFoundError):
            (source / name).rename(target / name)


def _enter(folder: Path, stage: str, next_stage: str) -> None:
    sync_folder(folder)
    (folder / stage).rename(folder / next_stage)
    sync_folder(folder)
