"""A file of settings as people type it: TOML, and much that is nearly TOML.

It is read a setting at a time, so that a slip in one costs no other. A value that is valid TOML means what TOML
says, and any other is read loosely. Either way it is given as text or a list of texts, for the setting to make sense of.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from firmware.config import values
from firmware.config.text_files import UNREADABLE, read_text
from firmware.config.toml_values import DEEPEST, toml_value
from firmware.errors import BadLine

_NAME = rf"[\w\s.\\{values.QUOTES}-]*"
_HEADING = re.compile(rf"(?P<opening>\[*)(?P<name>{_NAME})(?P<closing>\]*)")
_SETTING = re.compile(rf"(?P<name>{_NAME})(?:==|[=:\uff1d])[^\S\n]*")
_FIRST_LETTER = re.compile(r"\S")
_ONE_WORD = re.compile(r'\w+|"[\w .-]*"')  # the loose reader agrees with TOML on these
_TOO_MANY_BRACKETS = re.compile(rf"(?:[\[{{]\s*){{{DEEPEST + 1}}}")
_TABLES = ("score", "kiosk", "panel", "pins", "battery", "buzzer", "rules")

_TOO_DEEP = f"this is nested too deeply; the limit is {DEEPEST}"
_NOT_UTF_8 = "some letters here cannot be read; save the file as UTF-8"
_NO_SETTING = 'this is not a setting; write name = "value"'


class Entry(NamedTuple):
    """One setting, and its line from 1."""

    key: str  # with its table: "panel.bus"
    value: str | list[str]
    line: int
    maybe_cut: bool = False  # it has no quotes, and ends at a # that may be part of it


class Slip(NamedTuple):
    """A line that is at fault."""

    line: int
    cause: str


class _Heading(NamedTuple):
    table: str
    lacks: str  # a bracket
    length: int


def read_entries(path: Path) -> Iterator[Entry]:
    """Every setting in the file. Raises ``BadLine`` at the first slip."""
    for found in scan(read_text(path)):
        if isinstance(found, Slip):
            raise BadLine(path, *found)
        yield found


def scan(text: str) -> Iterator[Entry | Slip]:
    """Every setting and every slip, in order."""
    table = ""
    number = 1
    start = end = 0
    while found := _FIRST_LETTER.search(text, end):
        number += text.count("\n", start, found.start())
        start = found.start()
        line = _line_from(text, start)
        end = start + len(line)
        if line.startswith(values.COMMENT):
            continue
        if heading := _heading(line):
            table = heading.table + "."
            end = start + heading.length  # a setting may follow on the same line
            if table.count(".") > DEEPEST:
                table = "?."
                yield Slip(number, _TOO_DEEP)
            elif heading.lacks:
                yield Slip(number, f"this heading lacks its {heading.lacks}")
        elif (setting := _SETTING.match(line)) and (name := _unquoted(setting["name"])):
            first = line[setting.end() :]
            if not _ONE_WORD.fullmatch(first) and (valid := toml_value(text, start + setting.end())):
                value, end = valid
                yield from _entries(table + name, value, number)
            else:
                typed, end = _loose_extent(text, first, start + setting.end())
                yield from _loose_entries(table + name, typed, number)
        else:
            yield Slip(number, _NOT_UTF_8 if UNREADABLE in line else _NO_SETTING)


def _line_from(text: str, start: int) -> str:
    """TextEdit has two line breaks of its own. TOML says that they do not end a comment."""
    line = text[start : values.line_end(text, start)]
    if not line.startswith("#"):
        line = line.partition("\u2028")[0].partition("\u2029")[0]
    return line.rstrip()


def _heading(line: str) -> _Heading | None:
    found = _HEADING.match(line)
    if not found or not (found["opening"] or found["closing"]):
        return None
    table = _unquoted(found["name"])
    if found["opening"] and found["closing"]:
        return _Heading(table, "", found.end())
    if table.lower() not in _TABLES:  # with one bracket, it could as well be a piece of a list
        return None
    return _Heading(table, "]" if found["opening"] else "[", found.end())


def _unquoted(name: str) -> str:
    return ".".join(values.unescaped(part.strip().strip(values.QUOTES)) for part in name.split("."))


def _entries(key: str, value: object, line: int, maybe_cut: bool = False) -> Iterator[Entry | Slip]:
    """A table gives one for each setting in it."""
    parts = value if isinstance(value, list) else [value]
    if key.count(".") >= DEEPEST:
        yield Slip(line, _TOO_DEEP)
    elif isinstance(value, dict):
        for name, each in value.items():
            yield from _entries(f"{key}.{name}", each, line)
    elif not all(isinstance(part, str) for part in parts):
        yield Slip(line, values.NESTED_LIST)
    elif any(UNREADABLE in str(part) for part in parts):
        yield Slip(line, _NOT_UTF_8)
    else:
        yield Entry(key, value if isinstance(value, list) else str(value), line, maybe_cut)


def _loose_extent(text: str, first: str, start: int) -> tuple[str, int]:
    """The whole of a value that is not TOML, and where it ends. ``first`` is as much as is on its first line."""
    if cut := values.another_setting(first):
        return first[:cut].rstrip(" \t,;"), start + cut
    lines = [first]
    end = start + len(first)
    while found := _FIRST_LETTER.search(text, end):
        line = _line_from(text, found.start())
        if not _goes_on(lines, line):
            break
        if not lines[0]:  # its list may open on the very next line
            if text.count("\n", end, found.start()) > 1:
                break
            lines[0] = line
        elif not line.startswith(values.COMMENT):
            lines.append(line)
        end = found.start() + len(line)
    return "\n".join(lines), end


def _goes_on(lines: list[str], following: str) -> bool:
    """Whether the next line belongs to the value that has these lines so far."""
    heading = _heading(following)
    if not lines[0]:
        return following.startswith("[") and not (heading and heading.table.lower() in _TABLES)
    if heading or _is_a_setting(following):
        return False
    if lines[0].startswith(values.TRIPLE_QUOTES):
        return lines[0][:3] not in (lines[-1] if len(lines) > 1 else lines[0][3:])
    if lines[0].startswith("["):
        return values.items(lines[-1]).rest is None
    return lines[-1].endswith((",", ";"))


def _is_a_setting(line: str) -> bool:
    """In ``"Time: 5"`` the colon is inside the quotes, so what comes before it is no name."""
    found = _SETTING.match(line)
    return found is not None and sum(map(found["name"].count, values.QUOTES)) % 2 == 0


def _loose_entries(key: str, typed: str, line: int) -> Iterator[Entry | Slip]:
    is_table = typed.startswith("{") and "=" in typed
    if _TOO_MANY_BRACKETS.match(typed) or (is_table and typed.count("{") > DEEPEST):
        yield Slip(line, _TOO_DEEP)
    elif is_table:
        inside = typed[1:].rpartition("}")[0] or typed[1:]
        for part in re.split(r"[,;](?=\s*[\w.-]+\s*=)", inside):
            name, _, rest = part.partition("=")
            yield from _loose_entries(f"{key}.{_unquoted(name)}", rest.strip(), line)
    else:
        try:
            value, maybe_cut = values.loose_value(typed)
        except ValueError as error:
            yield Slip(line, _NOT_UTF_8 if UNREADABLE in typed else str(error))
        else:
            yield from _entries(key, value, line, maybe_cut)
