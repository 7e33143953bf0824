"""One-bit pictures, each held in a single integer.

Pixel (x, y) is bit ``64 * x + y``. Drawing is then a shift and an OR, which a Pi Zero does many times faster
than a call into Pillow, and the bytes already lie in the order of an OLED's memory.
"""

from functools import lru_cache
from typing import NamedTuple

WIDTH = 128
HEIGHT = 64
_COLUMN_BYTES = HEIGHT // 8


class Sprite(NamedTuple):
    """A picture. Nothing changes one once it is made, so they can be cached."""

    width: int
    height: int
    bits: int


def _pixel(x: int, y: int) -> int:
    return 1 << HEIGHT * x + y


def _column(height: int) -> bytes:
    """One column, lit from the top down to this height."""
    return ((1 << min(height, HEIGHT)) - 1).to_bytes(_COLUMN_BYTES, "little")


def from_rows(rows: list[str]) -> Sprite:
    """A sprite from rows of text, in which ``#`` is lit."""
    bits = 0
    for column in reversed(list(zip(*rows, strict=True))):
        bits = bits << HEIGHT | int("".join(column[::-1]).replace("#", "1").replace(".", "0"), 2)
    return Sprite(len(rows[0]), len(rows), bits)


def to_rows(sprite: Sprite) -> list[str]:
    """The reverse of ``from_rows``."""
    return [
        "".join("#" if sprite.bits & _pixel(x, y) else "." for x in range(sprite.width))
        for y in range(sprite.height)
    ]


def sheet(grid: str) -> list[Sprite]:
    """The sprites of a text grid that shows them side by side, with spaces between."""
    lines = [line.split() for line in grid.strip().splitlines()]
    return [from_rows(list(rows)) for rows in zip(*lines, strict=True)]


@lru_cache(maxsize=512)
def block(width: int, height: int) -> Sprite:
    """A solid rectangle."""
    return Sprite(width, height, int.from_bytes(_column(height) * width, "little"))


@lru_cache(maxsize=128)
def tile(width: int, height: int) -> Sprite:
    """A block with its corners off."""
    right, bottom = width - 1, height - 1
    corners = _pixel(0, 0) | _pixel(right, 0) | _pixel(0, bottom) | _pixel(right, bottom)
    return Sprite(width, height, block(width, height).bits & ~corners)


@lru_cache(maxsize=128)
def outline(width: int, height: int) -> Sprite:
    """The edge of a tile."""
    inside = block(max(width - 2, 0), height - 2).bits << HEIGHT + 1  # moved one right and one down
    return Sprite(width, height, tile(width, height).bits & ~inside)


# A chequerboard over the whole frame.
_CHECKS = int.from_bytes((b"\x55" * _COLUMN_BYTES + b"\xaa" * _COLUMN_BYTES) * (WIDTH // 2), "little")


def faint(sprite: Sprite) -> Sprite:
    """Every other pixel."""
    return Sprite(sprite.width, sprite.height, sprite.bits & _CHECKS)


@lru_cache(maxsize=64)
def enlarged(sprite: Sprite, times: int) -> Sprite:
    rows = ["".join(pixel * times for pixel in row) for row in to_rows(sprite)]
    return from_rows([row for row in rows for _ in range(times)])
