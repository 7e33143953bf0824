"""The battery's picture."""

from math import ceil
from typing import NamedTuple

from display.canvas import Canvas
from display.sprite import block, sheet

_SHELL, _PLUS, _SLASH = sheet("""
    #########. .......... ..........
    #.......#. .......... ......#...
    #.......## ....#..... .....#....
    #.......## ...###.... ....#.....
    #.......## ....#..... ...#......
    #.......#. .......... ..#.......
    #########. .......... ..........
""")
ICON_WIDTH = _SHELL.width
_COLUMNS = 5  # when it is full


class Charge(NamedTuple):
    """How the battery stands."""

    percent: int
    on_mains: bool = False
    low: bool = False


def draw_battery(canvas: Canvas, charge: Charge, x: int, y: int) -> None:
    """Filled to its level; or with a plus on mains, or struck through when it is low."""
    canvas.cover(x - 1, y, ICON_WIDTH + 1, _SHELL.height)
    canvas.draw(_SHELL, x, y)
    if charge.low:
        canvas.draw(_SLASH, x, y)
    elif charge.on_mains:
        canvas.draw(_PLUS, x, y)
    else:
        canvas.draw(block(ceil(_COLUMNS * charge.percent / 100), 3), x + 2, y + 2)
