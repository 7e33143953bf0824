"""Frames as text for a terminal."""

from functools import cache
from typing import NamedTuple

from display.canvas import Canvas
from display.sprite import HEIGHT, WIDTH


class Cell(NamedTuple):
    """The pixels that one character shows."""

    across: int
    down: int

    @property
    def size(self) -> tuple[int, int]:
        """The columns and lines that a frame needs."""
        return WIDTH // self.across, HEIGHT // self.down


BLOCKS = Cell(1, 2)
BRAILLE = Cell(2, 4)  # for a window of 80x24


@cache
def _braille(left: int, right: int) -> str:
    """Two columns of four pixels. Unicode numbers the top three of each first, and the bottom pair last."""
    return chr(0x2800 | left & 7 | (right & 7) << 3 | (left & 8) << 3 | (right & 8) << 4)


def render(canvas: Canvas, cell: Cell) -> list[str]:
    """The frame as lines of text."""
    data = canvas.columns()
    columns = [int.from_bytes(data[8 * x : 8 * x + 8], "little") for x in range(WIDTH)]
    if cell == BLOCKS:
        return ["".join(" ▀▄█"[column >> y & 3] for column in columns) for y in range(0, HEIGHT, 2)]
    pairs = list(zip(columns[::2], columns[1::2], strict=True))
    return ["".join(_braille(a >> y & 15, b >> y & 15) for a, b in pairs) for y in range(0, HEIGHT, 4)]
