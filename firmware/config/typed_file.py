"""A file of settings as people type it: TOML, and much that is nearly TOML.

It is read a setting at a time, so that a slip in one costs no other. Every value is given as the text that was
typed, or a list of such texts; what it means is for the setting to say.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from firmware.config import values
from firmware.config.encodings import UNREADABLE, decoded, is_rich_text, without_formatting
from firmware.errors import BadLine, Refusal
from firmware.files import read_limited, read_start

LARGEST = 64  # kB
DEEPEST = 4  # parts in a dotted name, and tables within tables

_NAME = rf"[\w\s.{values.QUOTES}-]*"
_HEADING = re.compile(rf"(\[*)({_NAME})(\]*)(.*)")
_COMMENT = ("#", ";", "//")
# After an empty value, a line in brackets is its list, unless it is one of these.
_TABLES = ("score", "kiosk", "panel", "pins", "battery", "buzzer", "rules")
_SETTING = re.compile(rf"({_NAME})(?:==|[=:\uff1d])(.*)")
_RICH_TEXT = "this is rich text; save it as plain text (in TextEdit: Format, Make Plain Text)"
_TOO_DEEP = f"this is nested too deeply; the limit is {DEEPEST}"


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


def read_text(path: Path) -> str:
    return text_of(read_limited(path, LARGEST), path)


def text_of(content: bytes, source: object) -> str:
    if len(content) > 1024 * LARGEST:
        raise Refusal(f"{source} is larger than {LARGEST} kB")
    text = decoded(content)
    if is_rich_text(text):
        raise Refusal(f"{source}: {_RICH_TEXT}")
    return text


def salvage_text(path: Path) -> str:
    """As much as can be had of a file that ``read_text`` may refuse."""
    try:
        content = read_start(path, 1024 * LARGEST + 1)
    except Refusal:
        return ""
    text = decoded(content)
    if len(content) > 1024 * LARGEST:
        text = text.rpartition("\n")[0]
    return without_formatting(text) if is_rich_text(text) else text


def read_entries(path: Path) -> Iterator[Entry]:
    """Every setting in the file. Raises ``BadLine`` at the first slip."""
    for found in scan(read_text(path)):
        if isinstance(found, Slip):
            raise BadLine(path, *found)
        yield found


def scan(text: str) -> Iterator[Entry | Slip]:
    """Every setting and every slip, in order."""
    lines, table, number = [line.strip() for line in text.replace("\u200b", "").split("\n")], "", 0
    while number < len(lines):
        line, number, rest = lines[number], number + 1, ""
        if not line or line.startswith(_COMMENT):
            continue
        if heading := _heading(line):
            table, rest = heading.table + ".", heading.rest
            if table.count(".") > DEEPEST:
                table = "?."
                yield Slip(number, _TOO_DEEP)
            elif heading.lacks:
                yield Slip(number, f"this heading lacks its {heading.lacks}")
        elif (setting := _SETTING.fullmatch(line)) and (name := _bare(setting[1])):
            first = setting[2].strip()
            if cut := values.another_setting(first):
                first, rest = first[:cut].rstrip(" \t,;"), first[cut:]
            value = [first] if rest else _whole_value(first, lines, number)
            yield from _entries(table + name, "\n".join(value).strip(), number)
            number += len(value) - 1
        else:
            yield Slip(number, 'this is not a setting; write name = "value"')
        if rest:  # it is read as a line of its own
            number -= 1
            lines[number] = rest


class _Heading(NamedTuple):
    table: str
    lacks: str  # a bracket
    rest: str  # of its line


def _heading(line: str) -> _Heading | None:
    found = _HEADING.fullmatch(line)
    if not found or not (found[1] or found[3]):
        return None
    table, rest = _bare(found[2]), found[4].strip()
    if found[1] and found[3]:
        return _Heading(table, "", rest)
    # With one bracket it could as well be a piece of a list, so only a table that we have will do.
    return _Heading(table, "]" if found[1] else "[", rest) if table.lower() in _TABLES else None


def _heads_a_table(line: str) -> bool:
    heading = _heading(line)
    return heading is not None and heading.table.lower() in _TABLES


def _bare(name: str) -> str:
    return ".".join(part.strip().strip(values.QUOTES) for part in name.split("."))


def _begins_afresh(line: str) -> bool:
    return bool(_heading(line) or ((found := _SETTING.match(line)) and _is_a_name(found[1])))


def _is_a_name(text: str) -> bool:
    """In ``"Time: 5"`` the colon is inside the quotes, so what comes before it is no name."""
    return sum(map(text.count, values.QUOTES)) % 2 == 0


def _whole_value(first: str, lines: list[str], start: int) -> list[str]:
    """The lines of a value that begins with ``first``, and may go on from ``lines[start]``."""
    taken = [first]
    if first[:3] in ('"""', "'''"):
        for place in range(start, len(lines)):
            if first[:3] in taken[-1][3 if len(taken) == 1 else 0 :] or _begins_afresh(lines[place]):
                break
            taken.append(lines[place])
        return taken
    if not first and start < len(lines) and lines[start].startswith("[") and not _heads_a_table(lines[start]):
        taken.append(lines[start])  # the list opens on the next line
    bracketed = taken[-1].startswith("[")
    for place in range(start + len(taken) - 1, len(lines)):
        unfinished = values.items(taken[-1]).rest is None if bracketed else taken[-1].endswith((",", ";"))
        if not unfinished or _begins_afresh(lines[place]):
            break
        taken.append("" if lines[place].startswith(_COMMENT) else lines[place])
    return taken


def _entries(key: str, typed: str, line: int) -> Iterator[Entry | Slip]:
    if key.count(".") >= DEEPEST or re.match(rf"(?:[\[{{]\s*){{{DEEPEST + 1}}}", typed):
        yield Slip(line, _TOO_DEEP)
    elif typed.startswith("{") and "=" in typed:
        yield from _inline_table(key, typed, line)
    else:
        try:
            value, maybe_cut = _value(typed)
        except ValueError as error:
            yield Slip(line, str(error))
            return
        if UNREADABLE in "".join(value):
            yield Slip(line, "the encoding of these letters cannot be told; save the file as UTF-8")
        else:
            yield Entry(key, value, line, maybe_cut)


def _sure(found: values.Items) -> list[str]:
    if found.doubt:
        raise ValueError(found.doubt)
    return found.items


def _value(typed: str) -> tuple[str | list[str], bool]:
    if (quotes := typed[:3]) in ('"""', "'''"):
        inside, closed, _ = typed[3:].rpartition(quotes)
        if not closed:
            raise ValueError(f"this text lacks its closing {quotes}")
        return values.unescaped(inside.replace("\\\n", "")) if quotes[0] == '"' else inside, False
    if typed.startswith("["):
        found = values.items(typed[1:])
        listed, rest = _sure(found), found.rest
        if rest is None:
            raise ValueError("this list lacks its ]")
        if any(item.startswith("[") for item in listed) and "]" in rest:
            raise ValueError("a list cannot hold another list")
        # If more follows, it is text that only begins with a bracket.
        if not rest.strip(" \t,;") or rest.lstrip(" \t,").startswith(_COMMENT):
            return listed, False
    elif re.fullmatch(rf"[({{]\s*[{values.QUOTES}].*[)}}]", typed):  # a list in other brackets
        return _sure(values.items(typed[1:-1])), False
    elif values.begins_a_list(typed) or "\n" in typed:
        listed = _sure(values.items(typed))
        return listed[0] if len(listed) == 1 else listed, False
    return values.single(typed)


def _inline_table(key: str, typed: str, line: int) -> Iterator[Entry | Slip]:
    import tomllib  # few files have one, and every start would wait for it

    if typed.count("{") > DEEPEST or typed.count("[") > 50 or typed.count(".") > 50:
        yield Slip(line, _TOO_DEEP)
        return
    try:
        yield from _flat(key, tomllib.loads("table = " + typed, parse_float=str)["table"], line)
    except ValueError:  # so it is read as loosely as any other line
        inside = typed[1:].rpartition("}")[0] or typed[1:]
        for part in re.split(r"[,;](?=\s*[\w.-]+\s*=)", inside):
            name, _, value = part.partition("=")
            yield from _entries(f"{key}.{_bare(name)}", value.strip(), line)


def _flat(key: str, value: object, line: int) -> Iterator[Entry]:
    if isinstance(value, dict):
        for name, each in value.items():
            yield from _flat(f"{key}.{name}", each, line)
    else:
        yield Entry(key, [*map(str, value)] if isinstance(value, list) else str(value), line)
