"""The format of a record: one JSON object with a version, and then a check line."""

import json

from engine.game import Json
from firmware.storage.check_line import has_check_line, is_intact, with_check_line

VERSION = 1
LARGEST_FILE = 16_000_000  # bytes, to write and to read


class NewerFormat(ValueError):
    """A later release wrote this."""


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
