"""Reading a large JSON object a member at a time.

ijson does this too, but in the pure Python that a Pi Zero and a browser need it is 22 times slower (0.68 s against
0.03 s for 2,000 sheets), and it has no limit on the memory that one value may take.
"""

import json
import re
from collections.abc import Iterator
from typing import Any, TextIO

_CHUNK = 64 * 1024
_SHORT = 256 * 1024
_MOST_ITEMS = 300_000  # in the lists and objects of one value
_WIDEST = 4  # bytes for each character of a text that is not all ASCII
_SPACE = re.compile(r"\s*")


class _Cost:
    """The memory that some JSON would take to decode, counted a piece at a time."""

    def __init__(self, longest: int) -> None:
        self._longest = longest
        self.length = 0
        self._width = 1
        self._items = 0  # each costs some 100 bytes, however short it is

    def add(self, piece: str) -> None:
        self.length += len(piece)
        self._items += sum(map(piece.count, ",[{"))
        if not piece.isascii():
            self._width = _WIDEST

    @property
    def too_high(self) -> bool:
        return self.length * self._width > self._longest or self._items > _MOST_ITEMS


class JsonStream:
    """Raises ``ValueError`` for anything that is not JSON, and for a value of too many items or ``longest`` bytes."""

    def __init__(self, file: TextIO, longest: int) -> None:
        self._file = file
        self._longest = longest
        self._text = ""
        self._place = 0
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

    def items(self) -> Iterator[Any]:
        """The items of the list that comes next. Any other value is passed over."""
        if self._next() != "[":
            self.value()
            return
        self._take("[")
        if self._next() == "]":
            self._take("]")
            return
        while True:
            yield self.value()
            if self._take(",]") == "]":
                return

    def value(self, *, short: bool = False) -> Any:
        """The value that comes next. With ``short``, it may take only a few pages."""
        self._next()
        while True:
            try:
                value, end = self._decode(self._text, self._place)
            except ValueError:
                if not self._read_more(short):
                    raise
            else:
                if end < len(self._text):
                    self._place = end
                    return value
                if not self._read_more(short):  # a number may go on in the next piece
                    self._place = len(self._text)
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
        """Returns False at the end of the file. It doubles the text, so a long value is not decoded over and over."""
        unread = self._text[self._place :]
        cost = _Cost(_SHORT if short else self._longest)
        cost.add(unread)
        if cost.too_high:
            raise ValueError("a value is too long")
        pieces = [unread]
        while piece := self._file.read(_CHUNK):
            pieces.append(piece)
            cost.add(piece)
            if cost.length >= 2 * len(unread) or cost.too_high:
                break
        self._text = "".join(pieces)
        self._place = 0
        return len(pieces) > 1
