"""``firmware.typed_toml``: the first reader of typed files, which gave values their TOML types."""

import codecs
import json
import re
import tomllib
from collections.abc import Container, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from firmware.errors import BadLine, Refusal
from firmware.records.files import read_limited

LARGEST = 64  # kB
_HEADER = re.compile(r"\s*\[+([^\]]*)\]")
_KEY = re.compile(r"""\s*([\w.\s"'-]+?)\s*=""")
_VALUE = re.compile(r"""([\w. \t-]+)=\s*([^#]*)(#.*|)""")
_CURLY = str.maketrans("\u201c\u201d\u201e\u2018\u2019", '"""\'\'')


class Entry(NamedTuple):
    """One setting as it was typed, and its line from 1."""

    key: str  # with its table: "panel.bus"
    value: Any
    line: int


def read_entries(path: Path, ignored: Container[int] = ()) -> list[Entry]:
    """Every setting in the file, but for those on the ``ignored`` lines."""
    typed = enumerate(re.split(r"\r\n|\r|\n", read_text(path)), 1)
    lines = ["" if number in ignored else _mended(line.strip()) for number, line in typed]
    try:
        tables = tomllib.loads("\n".join(lines) + "\n")
    except (ValueError, RecursionError) as error:
        found = re.fullmatch(r"(.*) \(at (?:line (\d+).*|end of document)\)", str(error))
        if not found:
            raise Refusal(f"{path}: this is not TOML that can be read") from None
        line = int(found[2] or max(n for n, text in enumerate(lines, 1) if text))
        twice = "overwrite" in found[1] or "twice" in found[1]
        cause = "this is set twice" if twice else f'{found[1].lower()}; write name = "value"'
        raise BadLine(path, line, cause) from None
    places = dict(_places(lines))
    return [Entry(key, value, _line(key, places)) for key, value in _flat(tables)]


def read_text(path: Path) -> str:
    content = read_limited(path, LARGEST)
    encoding = "utf-16" if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    try:
        return content.decode(encoding).rstrip("\x1a")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise BadLine(path, line, "this is not UTF-8; save the file as UTF-8") from None


def _mended(line: str) -> str:
    """The line, or a repair that makes it TOML: straight quotes, quotes round bare words, and no spaces in a key."""
    straight = re.sub(r"[^\S\t]", " ", line.translate(_CURLY))
    tries = [line, straight]
    if found := _VALUE.fullmatch(straight):
        key, value, comment = found[1].strip(), found[2].strip(), found[3]
        key = key if "." in key else "_".join(key.split())
        tries.append(f"{key} = {value}{comment}")
        # In "Stall #4" the # may be meant as text, so that is left to be refused.
        if value and not re.match(r"#\S", comment):
            if value.startswith("["):
                value = re.sub(
                    r"""("[^"]*"|'[^']*')|(\w(?:[\w -]*\w)?)""", lambda m: m[1] or f'"{m[2]}"', value
                )
            elif value[0] not in "\"'{":
                value = json.dumps(value, ensure_ascii=False)
            tries += [f"{key} = {value}{comment}", f"{key} = [{value}]{comment}"]
    for attempt in tries:
        try:
            tomllib.loads(attempt)
        except (ValueError, RecursionError):
            continue
        return attempt
    return line


def _flat(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        if isinstance(value, dict) and prefix.count(".") < 3:
            yield from _flat(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _places(lines: list[str]) -> Iterator[tuple[str, int]]:
    def bare(name: str) -> str:
        return ".".join(part.strip().strip("\"'") for part in name.split("."))

    table = ""
    for number, line in enumerate(lines, 1):
        if found := _HEADER.match(line):
            table = bare(found[1]) + "."
            yield table[:-1], number
        elif "=" in line and (found := _KEY.match(line)):
            yield table + bare(found[1]), number


def _line(key: str, places: dict[str, int]) -> int:
    while key and key not in places:
        key = key.rpartition(".")[0]
    return places.get(key, 1)
