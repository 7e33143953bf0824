"""A backup: one JSON file that holds the saves, rule sets, statistics and score history."""

import hashlib
import json
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from engine.game import Json
from firmware.errors import Refusal
from firmware.games import KINDS
from firmware.records.book import parse_roster, parse_sheet
from firmware.records.files import read_limited
from firmware.records.history import HISTORY
from firmware.records.rule_sets import parse_rule_sets
from firmware.records.sheet import Sheet
from firmware.records.stats import parse_stats
from firmware.records.store import NewerFormat, Store, decode, encode

LARGEST = 64 * 1024  # kB


def _parsers() -> dict[str, Callable[[Json], object]]:
    games = {game: partial(kind.saved().parse, Store()) for game, kind in KINDS.items()}
    return {
        **games,
        "rules": parse_rule_sets,
        "stats": parse_stats,
        "roster": parse_roster,
        "sheet": parse_sheet,
    }


def _checked(name: str, data: Json) -> Json:
    """The data, once the code that will load it has read it."""
    (Sheet.from_json if re.fullmatch(f"{HISTORY}/[0-9]{{1,9}}", name) else _parsers()[name])(data)
    return data


def _digest(files: object) -> str:
    return hashlib.sha256(json.dumps(files, sort_keys=True).encode()).hexdigest()


def stored_names(store: Store) -> list[str]:
    names = [*_parsers(), *(f"{HISTORY}/{name}" for name in sorted(store.names(HISTORY)) if name.isdigit())]
    return [name for name in names if store.has(name)]


def gather(store: Store) -> dict[str, Json]:
    """Every record by name."""
    return {name: data for name in stored_names(store) if (data := store.load(name, partial(_checked, name)))}


def pack(files: dict[str, Json]) -> bytes:
    """The bytes of a backup."""
    return encode({"backup": "idiot", "sha256": _digest(files), "files": files}) + b"\n"


def unpack(path: Path) -> dict[str, Json]:
    """Every record of a backup by name, each checked."""
    content = read_limited(path, LARGEST)
    try:
        data = decode(content)
        if data["sha256"] != _digest(data["files"]):
            raise ValueError("wrong checksum")
        return {name: _checked(name, each) for name, each in data["files"].items()}
    except NewerFormat as error:
        raise Refusal(f"{path} is from a newer version: {error}") from None
    except Exception:  # damage can take any shape
        raise Refusal(f"{path} is damaged, or is not a backup; nothing was changed") from None
