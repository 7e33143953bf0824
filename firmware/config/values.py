"""Values that are not TOML, as people type them: with any quotes or none, and lists with any separator."""

import re
from typing import NamedTuple

from firmware.config.toml_values import SHORT_STRING, toml_value

_DOUBLE = '"\u201c\u201d\u201e\u00ab\u00bb'
_SINGLE = "'\u2018\u2019\u201a"
QUOTES = _DOUBLE + _SINGLE
TRIPLE_QUOTES = ('"""', "'''")
COMMENT = ("#", ";", "//")
COMMAS = ",;|\uff0c\uff1b\u3001"  # and what stands for one; the last three are East Asian keyboards'
_SEPARATORS = COMMAS + "\t\n"
_LONGEST_TEXT = 200  # how far to look for a closing quote that TOML would not take; no setting is as long

HASH_NEEDS_QUOTES = "a # begins a comment; to keep it, put the text in quotes"
NESTED_LIST = "a list cannot hold another list"

_WELL_QUOTED = re.compile(SHORT_STRING)
_BEFORE_A_SETTING = re.compile(rf"(?:{SHORT_STRING})[\s,;]+(?=[\w.-]+\s*=)")
_IN_OTHER_BRACKETS = re.compile(rf"[({{]\s*[{QUOTES}].*[)}}]")
# What may follow the quote that closes a value, and one that closes an item of a list.
_AFTER_A_VALUE = re.compile(r"\s*(?:#|$)")
_AFTER_AN_ITEM = re.compile(rf"[^\S\n]*(?:[#{COMMAS}\]\n]|$)|\s+[{QUOTES}]")
_BARE_ITEM = re.compile(rf"[^{_SEPARATORS}#\]]*")


class Items(NamedTuple):
    """A list as far as it was read."""

    items: list[str]
    rest: str | None  # what follows its closing bracket; None if there was none
    doubt: str = ""  # why these may not be the items that were meant


def unescaped(text: str) -> str:
    """TOML's escapes. If any backslash begins none, as in C:\\games, the text was not written with them."""
    escaped = toml_value(f'"""{text}"""', 0) if "\\" in text else None
    return escaped[0] if escaped else text


def line_end(text: str, start: int) -> int:
    end = text.find("\n", start)
    return len(text) if end < 0 else end


def _quoted(text: str, start: int, followed_by: re.Pattern[str]) -> tuple[str, int] | None:
    """If quotes open here: the text in them, and where they end. A quote in the middle of it is part of it."""
    if not text.startswith(tuple(QUOTES), start):
        return None
    kind = _DOUBLE if text[start] in _DOUBLE else _SINGLE
    if (found := _WELL_QUOTED.match(text, start)) and followed_by.match(text, found.end()):
        end = found.end()
    else:
        reach = min(line_end(text, start), start + _LONGEST_TEXT)
        closings = (at + 1 for at in range(start + 1, reach) if text[at] in kind)
        end = next((at for at in closings if followed_by.match(text, at)), 0)
    if not end:
        return None
    inside = text[start + 1 : end - 1]
    return unescaped(inside) if kind == _DOUBLE else inside, end


def _without_a_lone_quote(text: str) -> str:
    """Its partner was forgotten. After a digit it may mean inches, so there it stays."""
    if sum(map(text.count, _DOUBLE)) != 1:
        return text
    if text[0] in _DOUBLE:
        return text[1:].strip()
    return text[:-1].strip() if text[-1] in _DOUBLE and not text[-2].isdigit() else text


def another_setting(text: str) -> int | None:
    """Where a second setting begins, if one follows a quoted value on its line."""
    found = _BEFORE_A_SETTING.match(text)
    return found.end() if found else None


def loose_value(typed: str) -> tuple[str | list[str], bool]:
    """A text or a list, and whether it ended at a ``#`` that may be part of it, as in Stall #4.

    Raises ``ValueError`` if it cannot be told what was meant.
    """
    if (quotes := typed[:3]) in TRIPLE_QUOTES:
        inside, closed, _ = typed[3:].rpartition(quotes)
        if not closed:
            raise ValueError(f"this text lacks its closing {quotes}")
        return unescaped(inside) if quotes[0] == '"' else inside, False
    if typed.startswith("["):
        listed, rest = _sure_items(typed[1:])
        if rest is None:
            raise ValueError("this list lacks its ]")
        if any(item.startswith("[") for item in listed) and "]" in rest:
            raise ValueError(NESTED_LIST)
        # If more follows, it is text that only begins with a bracket.
        if not rest.strip(" \t,;") or rest.lstrip(" \t,").startswith(COMMENT):
            return listed, False
    elif _IN_OTHER_BRACKETS.fullmatch(typed):
        return _sure_items(typed[1:-1])[0], False
    elif _begins_a_list(typed) or "\n" in typed:
        listed, _ = _sure_items(typed)
        return listed[0] if len(listed) == 1 else listed, False
    if quoted := _quoted(typed, 0, _AFTER_A_VALUE):
        return quoted[0], False
    value, _, comment = typed.partition("#")
    return _without_a_lone_quote(value.strip()), bool(comment[:1].strip())


def _begins_a_list(text: str) -> bool:
    """Whether this starts with a quoted item and goes on to another."""
    quoted = _quoted(text, 0, _AFTER_AN_ITEM)
    following = text[quoted[1] :].lstrip() if quoted else ""
    return following.startswith(tuple(COMMAS + QUOTES))


def _sure_items(text: str) -> tuple[list[str], str | None]:
    listed, rest, doubt = items(text)
    if doubt:
        raise ValueError(doubt)
    return listed, rest


def items(text: str) -> Items:
    """The items of a list, from just after any opening bracket. It may have comments, and run over lines."""
    found: list[str] = []
    doubt = ""
    at = 0
    while at < len(text):
        if text[at] == "]":
            return Items(found, text[at + 1 :], doubt)
        if text[at].isspace() or text[at] in _SEPARATORS:
            at += 1
        elif text.startswith(("#", "//"), at):
            at = line_end(text, at)
        elif quoted := _quoted(text, at, _AFTER_AN_ITEM):
            item, end = quoted
            is_loose = text[at] in _DOUBLE and not _WELL_QUOTED.fullmatch(text, at, end)
            if is_loose and any(quote in item for quote in _DOUBLE):
                doubt = "the quotes in this list do not pair up, or a comma is missing"
            found.append(item)
            at = end
        elif bare := _BARE_ITEM.match(text, at):
            found.append(_without_a_lone_quote(bare[0].strip()))
            at = bare.end()
            if text[at : at + 1] == "#" and text[at + 1 : at + 2].isdigit():
                doubt = HASH_NEEDS_QUOTES
    return Items(found, None, doubt)
