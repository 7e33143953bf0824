"""A score sheet as a grid: a row for each player, and a column for each round."""

from collections.abc import Container, Sequence

from display.canvas import Canvas
from display.font import SMALL
from display.sprite import WIDTH, block, faint, outline

ROWS, _PITCH, _NAMES = 7, 7, 34


def _window(cursor: int, count: int, shown: int) -> range:
    """Those that show, with the cursor near the middle."""
    first = max(min(cursor - shown // 2, count - shown), 0)
    return range(first, min(first + shown, count))


def draw_grid(
    canvas: Canvas,
    rows: Sequence[tuple[str, Sequence[str], str]],
    totals_are: str,
    cursor: tuple[int, int],
    held: Container[tuple[int, int]] = (),
) -> None:
    """Each row is a name, its cells and its total. ``cursor`` and ``held`` are rows and columns."""
    rounds = len(rows[0][1])
    width = max(SMALL.width(text) for _, cells, _ in rows for text in (*cells, str(rounds), "00")) + 4
    right = WIDTH - max(SMALL.width(text) for text in (totals_are, *(total for _, _, total in rows))) - 3
    columns = _window(cursor[1], rounds, (right - _NAMES) // width)
    shown = _window(cursor[0], len(rows), ROWS)
    more = ("↑" if shown[0] else "") + ("↓" if shown[-1] < len(rows) - 1 else "")
    canvas.text(f"RD {'←' if columns[0] else ''}{'→' if columns[-1] < rounds - 1 else ''}{more}", 0, 0, SMALL)
    canvas.text(totals_are, WIDTH, 0, SMALL, "right")
    canvas.draw(faint(block(WIDTH, 1)), 0, 6)
    for place, column in enumerate(columns):
        canvas.text(str(column + 1), _NAMES + width * (place + 1) - 2, 0, SMALL, "right")
    for line, row in enumerate(shown):
        (name, cells, total), y = rows[row], 8 + _PITCH * line
        canvas.text(SMALL.fit(name, _NAMES - 1), 0, y, SMALL)
        canvas.text(total, WIDTH, y, SMALL, "right")
        for place, column in enumerate(columns):
            x = _NAMES + width * place
            if (row, column) == cursor:
                canvas.draw(block(width, _PITCH), x, y - 1)
            elif (row, column) in held:
                canvas.draw(outline(width, _PITCH + 2), x, y - 2)
            canvas.text(cells[column], x + width - 2, y, SMALL, "right")
