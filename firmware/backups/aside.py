"""The files that this release, or an older one, could not read and set aside."""

import os
import re
from collections.abc import Container, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from engine.game import Json
from firmware.files import read_start
from firmware.storage.records import LARGEST_FILE, decode
from firmware.storage.store import Store

ASIDE = re.compile(r"(?P<name>\w+)(?P<second>\.previous)?\.json\.(?P<why>damaged|newer)-(?P<number>[0-9]+)")
PLACES = TOP, PAST_GAMES = "", "history/"  # how a record's name begins


class Aside(NamedTuple):
    """One such file. They sort by record, first copies first, and then the latest first."""

    name: str
    is_second_copy: bool
    age: int  # the lower, the later it was set aside
    is_newer: bool
    path: Path

    def read(self) -> Json | None:
        """None unless this release can make sense of it."""
        with suppress(Exception):  # damage can take any shape
            data = decode(read_start(self.path, LARGEST_FILE))
            if "/" in self.name:
                data = data.get("sheet", data)  # an open sheet on its way into the history
            # Only now, as a file that is damaged for good must not slow every start.
            from firmware.backups.backup import checked

            return checked(self.name, data)
        return None


def files_in(store: Store, place: str) -> list[str]:
    with suppress(OSError):
        return os.listdir(store.folder / place) if store.folder else []  # noqa: PTH208 (thousands of paths are slow)
    return []


def set_aside(store: Store, places: Iterable[str] = PLACES) -> list[Aside]:
    found = []
    for place in places:
        for file in files_in(store, place):
            if not file.endswith(".json") and (match := ASIDE.fullmatch(file)):
                aside = Aside(
                    name=place + match["name"],
                    is_second_copy=bool(match["second"]),
                    age=-int(match["number"]),
                    is_newer=match["why"] == "newer",
                    path=Path(store.folder or "", place, file),
                )
                found.append(aside)
    return sorted(found)


def left_out(store: Store, wanted: Container[str]) -> Iterator[str]:
    """A sentence for each record that a copy of the store would lack. ``wanted`` has names and shelves."""
    told = set()
    for aside in set_aside(store):
        if aside.name in told or aside.name.partition("/")[0] not in wanted:
            continue
        if aside.read() is not None:
            why = "was set aside by an older version. Start the game once, to bring it back"
        elif aside.is_newer:
            why = "is from a newer version"
        elif not store.has(aside.name):
            why = "is damaged. Restore a backup that holds it, or delete the file"
        else:
            continue
        told.add(aside.name)
        yield f"{aside.path} is left out. It {why}."
