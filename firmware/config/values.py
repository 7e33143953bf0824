"""Values as people type them: with any quotes or none, and lists with any separator."""

import re
from typing import NamedTuple

_DOUBLE, _SINGLE = '"\u201c\u201d\u201e\u00ab\u00bb', "'\u2018\u2019\u201a"
QUOTES = _DOUBLE + _SINGLE
LONGEST_TEXT = 200  # how far to look for a closing quote that TOML would not take; no setting is as long
HASH_NEEDS_QUOTES = "a # begins a comment; to keep it, put the text in quotes"
COMMAS = ",;|\uff0c\uff1b\u3001"  # and what stands for one; the last three are East Asian keyboards'
_SEPARATORS = COMMAS + "\t\n"
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|U000[0-9a-fA-F]{5}|.?)", re.DOTALL)
_ESCAPED = {"b": "\b", "t": "\t", "n": "\n", "f": "\f", "r": "\r", '"': '"', "\\": "\\"}
_WELL_QUOTED = re.compile(r'"(?:[^"\\\n]|\\.)*"' + r"|'[^'\n]*'")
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
    escapes = _ESCAPE.findall(text)
    if not all(each in _ESCAPED or len(each) > 1 for each in escapes):
        return text
    return _ESCAPE.sub(lambda found: _ESCAPED.get(found[1]) or chr(int(found[1][1:], 16)), text)


def _line_end(text: str, start: int) -> int:
    end = text.find("\n", start)
    return len(text) if end < 0 else end


def _quoted(text: str, start: int, followed_by: re.Pattern[str]) -> tuple[str, int] | None:
    """The text in the quotes that open here, and where they end. A quote in the middle of it is part of it."""
    kind = _DOUBLE if text[start] in _DOUBLE else _SINGLE
    if (found := _WELL_QUOTED.match(text, start)) and followed_by.match(text, found.end()):
        end = found.end()
    else:
        reach = min(_line_end(text, start), start + LONGEST_TEXT)
        closings = (at + 1 for at in range(start + 1, reach) if text[at] in kind)
        end = next((at for at in closings if followed_by.match(text, at)), 0)
    if not end:
        return None
    inside = text[start + 1 : end - 1]
    return unescaped(inside) if kind == _DOUBLE else inside, end


def _has_a_quote(text: str) -> bool:
    return any(quote in text for quote in _DOUBLE)


def _without_a_lone_quote(text: str) -> str:
    """Its partner was forgotten. After a digit it may mean inches, so there it stays."""
    if sum(map(text.count, _DOUBLE)) != 1:
        return text
    if text[0] in _DOUBLE:
        return text[1:].strip()
    return text[:-1].strip() if text[-1] in _DOUBLE and not text[-2].isdigit() else text


def another_setting(text: str) -> int | None:
    """Where a second setting begins, if one follows a quoted value on its line."""
    first = _WELL_QUOTED.match(text)
    found = first and re.compile(r"[\s,;]+(?=[\w.-]+\s*=)").match(text, first.end())
    return found.end() if found else None


def single(text: str) -> tuple[str, bool]:
    """One value, and whether it ended at a ``#`` that may have been meant as part of it, as in Stall #4."""
    if text[:1] and text[0] in QUOTES and (quoted := _quoted(text, 0, _AFTER_A_VALUE)):
        return quoted[0], False
    value, _, comment = text.partition("#")
    is_toml = re.fullmatch(r"[\d.]+|true|false", value.strip())  # which says that it is a comment
    return _without_a_lone_quote(value.strip()), bool(comment[:1].strip()) and not is_toml


def begins_a_list(text: str) -> bool:
    """Whether this starts with a quoted item and goes on to another."""
    quoted = _quoted(text, 0, _AFTER_AN_ITEM) if text[:1] and text[0] in QUOTES else None
    following = text[quoted[1] :].lstrip() if quoted else ""
    return bool(following) and following[0] in COMMAS + QUOTES


def items(text: str) -> Items:
    """The items of a list, from just after any opening bracket. It may have comments, and run over lines."""
    found: list[str] = []
    at, doubt = 0, ""
    while at < len(text):
        if text[at] == "]":
            return Items(found, text[at + 1 :], doubt)
        if text[at].isspace() or text[at] in _SEPARATORS:
            at += 1
        elif text.startswith(("#", "//"), at):
            at = _line_end(text, at)
        elif text[at] in QUOTES and (quoted := _quoted(text, at, _AFTER_AN_ITEM)):
            if (
                text[at] in _DOUBLE
                and not _WELL_QUOTED.fullmatch(text, at, quoted[1])
                and _has_a_quote(quoted[0])
            ):
                doubt = "the quotes in this list do not pair up, or a comma is missing"
            found.append(quoted[0])
            at = quoted[1]
        elif bare := _BARE_ITEM.match(text, at):
            found.append(_without_a_lone_quote(bare[0].strip()))
            at = bare.end()
            if text[at : at + 1] == "#" and text[at + 1 : at + 2].isdigit():
                doubt = HASH_NEEDS_QUOTES
    return Items(found, None, doubt)
