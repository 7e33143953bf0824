"""Choices laid out as the buttons are, and text with its accents. Typing uses both."""

import unicodedata
from collections.abc import Sequence

from display.canvas import Canvas
from display.font import LARGE, capitals
from display.sprite import outline, sheet, tile

# Acute, grave, circumflex, diaeresis, tilde, ring, caron and cedilla, as Unicode's combining marks.
ACCENTS = "\u0301\u0300\u0302\u0308\u0303\u030a\u030c\u0327"
_CEDILLA = "\u0327"  # the one that goes below
_PLACES = ((-1, 0), (0, -1), (0, 0), (1, 0), (0, 1))  # of Left, Up, A, Right and Down
_MARKS = dict(
    zip(
        ACCENTS,
        sheet("""
            ..## ##.. .##. .... .#.# .##. #..# ..#.
            .#.. ..#. #..# #..# #.#. .##. .##. .##.
        """),
        strict=True,
    )
)


def draw_accented(canvas: Canvas, text: str, x: int, y: int) -> int:
    """The type has no accents, so they are drawn in the three rows above it. Returns the x just past the text."""
    plain = ""
    for letter in unicodedata.normalize("NFD", text):
        if letter in _MARKS and plain:
            left = x + LARGE.width(plain) - LARGE.width(plain[-1])
            canvas.invert(_MARKS[letter], left, y + (LARGE.height if letter == _CEDILLA else -3))
        else:
            plain += letter if letter in LARGE.glyphs else capitals(letter)
    return canvas.text(plain, x, y)


def draw_pad(canvas: Canvas, labels: Sequence[str], centre: tuple[int, int], width: int) -> None:
    """What Left, Up, A, Right and Down will choose, each in a box of this width. A's is the lit one."""
    for label, (across, down) in zip(labels, _PLACES, strict=False):
        if label:
            x, y = centre[0] + across * (width + 1) - width // 2, centre[1] + 13 * down - 6
            canvas.draw(outline(width, 14) if across or down else tile(width, 14), x, y)
            draw_accented(canvas, label, x + (width - LARGE.width(capitals(label) or label)) // 2, y + 4)
