"""Reading a large JSON object a member at a time."""

import json
import re
from collections.abc import Iterator
from typing import Any, TextIO

_CHUNK = 1 << 16
_SHORT = 1 << 18
_WIDEST = 4  # bytes for each character of a text that is not all ASCII
_SPACE = re.compile(r"\s*")


def _items(text: str) -> int:
    """At least as many as there are in it. Each costs some 100 bytes to decode, however short it is."""
    return sum(map(text.count, ",[{"))


class JsonStream:
    """Anything that is not JSON raises ``ValueError``, and so does a value that would take too much memory.

    That is one of more than ``longest`` bytes as text, or with more than ``most_items`` in its lists and objects.
    """

    def __init__(self, file: TextIO, longest: int, most_items: int = 300_000) -> None:
        self._file, self._longest, self._most_items = file, longest, most_items
        self._text, self._place = "", 0
        self._decode = json.JSONDecoder().raw_decode

    def keys(self) -> Iterator[str]:
        """The keys of the object that comes next. After each, read its value with ``value`` or ``keys``."""
        self._take("{")
        if self._next() == "}":
            self._take("}")
            return
        while True:
            key = self.value(short=True)
            if not isinstance(key, str):
                raise ValueError("a key must be text")
            self._take(":")
            yield key
            if self._take(",}") == "}":
                return

    def value(self, *, short: bool = False) -> Any:
        """``short`` is for one that has no need of more than a few pages."""
        self._next()
        while True:
            try:
                value, end = self._decode(self._text, self._place)
            except ValueError:
                if not self._read_more(short):
                    raise
            else:
                if end < len(self._text) or not self._read_more(short):  # a number may go on
                    self._place = end
                    return value

    def at_the_end(self) -> bool:
        return not self._next()

    def _next(self) -> str:
        """The next character that is not a space, or nothing at the end of the file."""
        while True:
            spaces = _SPACE.match(self._text, self._place)
            self._place = spaces.end() if spaces else self._place
            if self._place < len(self._text) or not self._read_more():
                return self._text[self._place : self._place + 1]

    def _take(self, expected: str) -> str:
        found = self._next()
        if not found or found not in expected:
            raise ValueError(f"one of {expected} expected")
        self._place += 1
        return found

    def _read_more(self, short: bool = False) -> bool:
        """Twice as much each time, so that a long value is not decoded over and over, but never past the limits."""
        pieces = [unread := self._text[self._place :]]
        self._text, self._place = unread, 0
        size, items, width = len(unread), _items(unread), 1 if unread.isascii() else _WIDEST
        longest = _SHORT if short else self._longest
        if size * width > longest or items > self._most_items:
            raise ValueError("a value is too long")
        while piece := self._file.read(_CHUNK):
            pieces.append(piece)
            size, items = size + len(piece), items + _items(piece)
            width = width if piece.isascii() else _WIDEST
            if size >= 2 * len(unread) or size * width > longest or items > self._most_items:
                break
        self._text = "".join(pieces)
        return len(pieces) > 1
