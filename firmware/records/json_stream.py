"""Reading a large JSON object a member at a time."""

import json
import re
from collections.abc import Iterator
from typing import Any, TextIO

_CHUNK = 1 << 16
_SPACE = re.compile(r"\s*")


class JsonStream:
    """Anything that is not JSON raises ``ValueError``, and so does a value of more than ``longest`` characters."""

    def __init__(self, file: TextIO, longest: int) -> None:
        self._file, self._longest = file, longest
        self._text, self._place = "", 0
        self._decode = json.JSONDecoder().raw_decode

    def keys(self) -> Iterator[str]:
        """The keys of the object that comes next. After each, read its value with ``value`` or ``keys``."""
        self._take("{")
        if self._next() == "}":
            self._take("}")
            return
        while True:
            key = self.value()
            if not isinstance(key, str):
                raise ValueError("a key must be text")
            self._take(":")
            yield key
            if self._take(",}") == "}":
                return

    def value(self) -> Any:
        self._next()
        while True:
            try:
                value, end = self._decode(self._text, self._place)
            except ValueError:
                if not self._read_more():
                    raise
            else:
                if end < len(self._text) or not self._read_more():  # a number may go on in the next chunk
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

    def _read_more(self) -> bool:
        unread = len(self._text) - self._place
        if unread > self._longest:
            raise ValueError("a value is too long")
        if more := self._file.read(max(_CHUNK, unread)):
            self._text, self._place = self._text[self._place :] + more, 0
        return bool(more)
