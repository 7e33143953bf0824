"""A backup: one JSON file of the saves, rule sets, statistics, score history and people's settings.

It is written and read a record at a time, so its size is limited only by the disk.
"""

import hashlib
import io
import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from pathlib import Path

from engine.game import Json
from firmware.backups.json_stream import JsonStream
from firmware.daily.saved import SavedDays
from firmware.errors import Refusal
from firmware.games import TITLES
from firmware.house_rules.rule_sets import parse_rule_sets
from firmware.pocket import form, saves
from firmware.pocket.stats import parse_stats
from firmware.puzzles.saved import SavedPuzzles
from firmware.scorekeeper.book import parse_sheet
from firmware.scorekeeper.history import HISTORY, History, record_name
from firmware.scorekeeper.roster import parse_roster
from firmware.scorekeeper.sheet import Sheet
from firmware.storage.holders import RECORD as HOLDERS
from firmware.storage.holders import everyones, parse_holders
from firmware.storage.names import kind_of
from firmware.storage.records import LARGEST_FILE, VERSION, NewerFormat, check_version
from firmware.storage.settings import parse_settings, personal
from firmware.storage.store import Store
from firmware.tour.saved import SavedTour

Progress = Callable[[int, int], object]  # is told how much is done, and of how much

SETTINGS = "settings"
IN_PLAY = (*TITLES, SavedTour.kind, SavedDays.kind)  # the records that change with every move
_MOST_KEYS = 20  # at the top of a backup; we write six
_TRIES = 20  # at reading the games between two changes of the statistics


def no_progress(done: int, total: int) -> None: ...


@cache
def _parsers() -> dict[str, Callable[[Json], object]]:
    games = {game: partial(saves.parse, game) for game in TITLES}
    return {
        **games,
        "rules": parse_rule_sets,
        "stats": parse_stats,
        form.RECORD: form.parse_form,
        **{each.kind: partial(each.parse, Store()) for each in (SavedPuzzles, SavedTour, SavedDays)},
        HOLDERS: parse_holders,
        "roster": parse_roster,
        "sheet": parse_sheet,
    }


def parser_of(name: str) -> Callable[[Json], object]:
    """The code that loads this record. Raises ``KeyError`` if no backup holds such a one."""
    return Sheet.from_json if re.fullmatch(f"{HISTORY}/[0-9]{{1,9}}", name) else _parsers()[kind_of(name)]


def checked(name: str, data: Json) -> Json:
    """The data, if it is sound as this record or as the settings. Otherwise it raises."""
    parse = parse_settings if name == SETTINGS else parser_of(name)
    parse(data)
    return data


def single_names(store: Store) -> list[str]:
    """The records that it may have, besides the history."""
    return list(dict.fromkeys([*_parsers(), *everyones(store)]))


def stored_names(store: Store) -> list[str]:
    return [*filter(store.has, single_names(store)), *map(record_name, History(store).numbers)]


class Checksum:
    """The SHA-256 of all the records as one JSON object with sorted keys.

    The history must be added in order. It sorts first, so the other records can wait until the end.
    """

    def __init__(self) -> None:
        self._hash = hashlib.sha256(b"{")
        self._waiting: dict[str, Json] = {}
        self._comma = ""
        self._latest = ""

    def add(self, name: str, data: Json) -> None:
        if name in self._waiting or (name.startswith(f"{HISTORY}/") and name <= self._latest):
            raise ValueError("a record comes twice, or out of order")
        if name.startswith(f"{HISTORY}/"):
            self._latest = name
            self._feed(name, data)
        else:
            self._waiting[name] = data

    def _feed(self, name: str, data: Json) -> None:
        self._hash.update(f"{self._comma}{json.dumps(name)}: {json.dumps(data, sort_keys=True)}".encode())
        self._comma = ", "

    def finish(self) -> str:
        for name in sorted(self._waiting):
            self._feed(name, self._waiting[name])
        self._hash.update(b"}")
        return self._hash.hexdigest()


def _checksum_of(settings: Json) -> str:
    return hashlib.sha256(json.dumps(settings, sort_keys=True).encode()).hexdigest()


def each_record(store: Store, progress: Progress = no_progress) -> Iterator[tuple[str, Json]]:
    """Every record, as they all were at one moment, even while the game is running."""

    def load(name: str) -> Json | None:
        return store.load(name, partial(checked, name))

    # The statistics say which games they have counted, so they must be of the same moment as the saves.
    for _ in range(_TRIES):
        single = {name: load(name) for name in (*everyones(store), "rules", HOLDERS)}
        if all(load(name) == data for name, data in single.items() if kind_of(name) == "stats"):
            break
    # A game is written to the history before its sheet is cleared, and its players to the roster before that.
    # So in this order nothing is missed, and at worst a sheet is met twice.
    single["sheet"] = load("sheet")
    names = sorted(map(record_name, History(store).numbers))
    single["roster"] = load("roster")
    if not (single["sheet"] and single["sheet"]["sheet"]):  # a filed game may have been reopened meanwhile
        single["sheet"] = load("sheet")

    sheet = parse_sheet(single["sheet"]) if single["sheet"] else None
    for done, name in enumerate(names, 1):
        if data := load(name):
            if sheet and name == record_name(sheet.number) and sheet.is_filed_as(Sheet.from_json(data)):
                single["sheet"] = {"sheet": None}
            yield name, data
        progress(done, len(names))
    yield from ((name, data) for name, data in single.items() if data)


def personal_settings(store: Store) -> Json:
    return personal(store.load(SETTINGS, parse_settings) or {})


def backup_pieces(records: Iterable[tuple[str, Json]], settings: Json | None = None) -> Iterator[bytes]:
    """A head, one piece for each record, and a tail with the checksums."""
    checksum = Checksum()
    comma = ""
    yield b'{"version": %d, "backup": "idiot", "files": {' % VERSION
    for name, data in records:
        checksum.add(name, data)
        yield f"{comma}{json.dumps(name)}: {json.dumps(data)}".encode()
        comma = ", "
    # In format 1 the settings stand apart, with a checksum of their own.
    rest: Json = {"sha256": checksum.finish()}
    if settings is not None:
        rest |= {SETTINGS: settings, "settings_sha256": _checksum_of(settings)}
    yield f"}}, {json.dumps(rest).removeprefix('{')}\n".encode()


def read_backup(path: Path, progress: Progress = no_progress) -> Iterator[tuple[str, Json]]:
    """Yields each record, and last any settings. Trust none until the end is reached without a ``Refusal``."""
    try:
        with path.open("rb") as file:
            text = io.TextIOWrapper(file, json.detect_encoding(file.peek(4)[:4]))
            size = path.stat().st_size  # 0 for a pipe
            for record in _records_in(JsonStream(text, LARGEST_FILE)):
                yield record
                if size:
                    progress(file.tell(), size)
    except Exception as error:  # damage can take any shape
        raise Refusal(_why_unread(path, error), _why_unread(path.name, error)) from None


def _why_unread(backup: Path | str, error: Exception) -> str:
    if isinstance(error, OSError):
        return f"cannot read {backup}: {error.strerror}"
    if isinstance(error, NewerFormat):
        return f"{backup} is from a newer version: {error}"
    return f"{backup} is damaged, or is not a backup; nothing was changed"


def _records_in(stream: JsonStream) -> Iterator[tuple[str, Json]]:
    checksum = Checksum()
    head = {}
    for number, key in enumerate(stream.keys()):
        if number > _MOST_KEYS:
            raise ValueError("no backup has so many parts")
        if key == "files":
            for name in stream.keys():  # noqa: SIM118 (it is no dict)
                parse = parser_of(name)  # first, so that nothing is read under a name that we never write
                data = stream.value()
                parse(data)
                checksum.add(name, data)
                yield name, data
        else:
            head[key] = stream.value(short=True)
        if key == "version":
            check_version(head[key])
    if "version" not in head or head["sha256"] != checksum.finish() or not stream.at_the_end():
        raise ValueError("it is not what was written")
    if SETTINGS in head or "settings_sha256" in head:
        if head["settings_sha256"] != _checksum_of(head[SETTINGS]):
            raise ValueError("wrong checksum")
        yield SETTINGS, personal(parse_settings(head[SETTINGS]))
