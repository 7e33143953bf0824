"""Backups as a whole in memory, from before they were streamed."""

import io
from pathlib import Path

from engine.game import Json
from firmware.records.backup import SETTINGS, each_record, read_backup, write_backup
from firmware.records.store import Store

LARGEST = 64 * 1024  # kB. It no longer applies.


def gather(store: Store) -> dict[str, Json]:
    return dict(each_record(store))


def pack(files: dict[str, Json]) -> bytes:
    content = io.BytesIO()
    write_backup(content, sorted(files.items()))
    return content.getvalue()


def unpack(path: Path) -> dict[str, Json]:
    return {name: data for name, data in read_backup(path) if name != SETTINGS}
