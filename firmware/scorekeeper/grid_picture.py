"""A score sheet as a grid: a row for each player, and a column for each round."""

from collections.abc import Sequence

from display.canvas import Canvas
from display.font import LARGE, SMALL, Font
from display.sprite import WIDTH, block, faint, outline

_SMALL_ROWS = 7
_LARGE_ROWS = 5
_LEAST_NAMES_WIDTH = 34
_LEAST_TOTALS_WIDTH = SMALL.width("WON")

Row = tuple[str, Sequence[str], str]  # a name, its cells and its total


def _window(cursor: int, count: int, shown: int) -> range:
    """The rows or columns that show, with the cursor near the middle."""
    first = max(min(cursor - shown // 2, count - shown), 0)
    return range(first, min(first + shown, count))


def _font(rows: Sequence[Row]) -> Font:
    """Large, if the whole sheet then fits with no name cut short."""
    cells = len(rows[0][1]) * _column_width(rows, LARGE)
    across = _names_width(rows, LARGE) + cells + _totals_width(rows, LARGE)
    return LARGE if len(rows) <= _LARGE_ROWS and across <= WIDTH else SMALL


def _names_width(rows: Sequence[Row], font: Font) -> int:
    longest = max(font.width(name) for name, _, _ in rows)
    return _LEAST_NAMES_WIDTH if font is SMALL else max(_LEAST_NAMES_WIDTH, longest + 4)


def _column_width(rows: Sequence[Row], font: Font) -> int:
    rounds, least = str(len(rows[0][1])), "00" if font is SMALL else "0"
    return max(font.width(text) for _, cells, _ in rows for text in (*cells, rounds, least)) + 4


def _totals_width(rows: Sequence[Row], font: Font) -> int:
    return max(_LEAST_TOTALS_WIDTH, *(font.width(total) for _, _, total in rows)) + 3


def draw_grid(
    canvas: Canvas, rows: Sequence[Row], headings: tuple[str, str], cursor: tuple[int, int], held: int | None
) -> None:
    """``headings`` are for the rounds and the totals.

    ``cursor`` is a row and a column. ``held`` is a row whose cell in that column is outlined.
    """
    rounds, font = len(rows[0][1]), _font(rows)
    left, width, pitch = _names_width(rows, font), _column_width(rows, font), font.height + 2
    right = WIDTH - _totals_width(rows, font)
    left = min(left, right - width)  # names give way to the longest of numbers
    columns = _window(cursor[1], rounds, (right - left) // width)
    shown = _window(cursor[0], len(rows), _SMALL_ROWS)
    more = {
        "←": columns.start > 0,
        "→": columns.stop < rounds,
        "↑": shown.start > 0,
        "↓": shown.stop < len(rows),
    }
    canvas.text(f"{headings[0]} " + "".join(arrow for arrow in more if more[arrow]), 0, 0, SMALL)
    canvas.text(headings[1], WIDTH, 0, SMALL, "right")
    canvas.draw(faint(block(WIDTH, 1)), 0, 6)
    if font is LARGE:  # or a name such as PLAYER 1 runs into its places
        canvas.draw(faint(block(1, pitch * len(rows))), left - 2, pitch)
    for place, column in enumerate(columns):
        canvas.text(str(column + 1), left + width * (place + 1) - 2, 0, SMALL, "right")
    for line, row in enumerate(shown):
        (name, cells, total), y = rows[row], 1 + pitch * (line + 1)
        canvas.text(font.fit(name, left - 1), 0, y, font)
        canvas.text(total, WIDTH, y, font, "right")
        for place, column in enumerate(columns):
            x = left + width * place
            if (row, column) == cursor:
                canvas.draw(block(width, pitch), x, y - 1)
            elif (row, column) == (held, cursor[1]):
                canvas.draw(outline(width, pitch + 2), x, y - 2)
            canvas.text(cells[column], x + width - 2, y, font, "right")
