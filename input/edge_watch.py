"""Waiting for an edge inside the kernel, which costs nothing until it comes.

lgpio cannot do that: it looks for edges 2,000 times a second. The layouts here are those of linux/gpio.h.
"""

import fcntl
import os
import select
import struct
from collections.abc import Sequence

_GET_LINE = 0xC250B407  # GPIO_V2_GET_LINE_IOCTL
_INPUT = 1 << 2
_RISING = 1 << 4
_FALLING = 1 << 5
_PULL_UP = 1 << 8
_MOST_LINES = 64
# The lines, a name for their user, the flags, the number of lines, and the file that the kernel gives back.
_REQUEST = struct.Struct(f"={_MOST_LINES}I 32s Q 264x I 24x i")
_EVENT = struct.Struct("=Q I I 32x")  # nanoseconds, the kind of edge, and the line
_FELL = 2


class EdgeWatch:
    """Holds some lines of a GPIO chip as inputs, pulled up. Raises ``OSError`` if it cannot have them."""

    def __init__(self, chip: str, lines: Sequence[int]) -> None:
        unused = [0] * (_MOST_LINES - len(lines))
        flags = _INPUT | _RISING | _FALLING | _PULL_UP
        request = bytearray(_REQUEST.pack(*lines, *unused, b"idiot", flags, len(lines), 0))
        with open(chip, "rb", buffering=0) as file:  # noqa: PTH123
            fcntl.ioctl(file, _GET_LINE, request)
        self._events: int = _REQUEST.unpack(request)[-1]

    def wait(self, seconds: float) -> list[tuple[int, bool, float]]:
        """Each edge as its line, whether it went low, and the kernel's time in seconds."""
        if not select.select([self._events], [], [], seconds)[0]:
            return []
        events = _EVENT.iter_unpack(os.read(self._events, _MOST_LINES * _EVENT.size))
        return [(line, kind == _FELL, nanoseconds / 1e9) for nanoseconds, kind, line in events]

    def close(self) -> None:
        os.close(self._events)
