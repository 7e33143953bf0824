"""What is written over a table: the bottom line, a tip, and the coach's words."""

from collections.abc import Sequence
from typing import Any

from display import pages
from display.canvas import Canvas
from display.font import LARGE, SMALL
from display.sprite import HEIGHT, WIDTH, Sprite, tile
from firmware.table.views import View


def clear_footer(canvas: Canvas) -> None:
    canvas.cover(0, pages.FOOT, WIDTH, HEIGHT - pages.FOOT)


def draw_hurry(canvas: Canvas, view: View[Any], b: str = "", note: str = "") -> None:
    """The bottom line while the holder watches."""
    turn = view.position.turn
    if set(view.people) <= set(view.position.out):
        pages.footer(canvas, "SKIP TO THE RESULT", b="")
    else:
        whose = "" if turn is None or turn == view.seat else f"{view.names[turn]} TO PLAY"
        pages.footer(canvas, "HURRY", b, note or whose)


def draw_powers(canvas: Canvas, verb: str, powers: Sequence[tuple[Sprite, str]]) -> None:
    """The bottom line for a card with a power: what A does, and then each mark with its meaning."""
    pages.footer(canvas, verb, b="")
    x = canvas.labels[-1].width + 4
    for mark, meaning in powers:
        if x + mark.width + 2 + SMALL.width(meaning) <= WIDTH:
            canvas.draw(mark, x, pages.FOOT + 1)
            x = canvas.text(meaning, x + mark.width + 2, pages.FOOT + 1, SMALL) + 3


def draw_reason(canvas: Canvas, text: str, height: int) -> None:
    """Along the top, in place of whatever is there down to this height."""
    canvas.cover(0, 0, WIDTH, height)
    font = LARGE if len(LARGE.wrap(text, WIDTH)) <= height // 8 else SMALL
    lines = font.wrap(text, WIDTH)
    top = max(height - 8 * len(lines), 0) // 2
    for number, line in enumerate(lines):
        canvas.text(line, WIDTH // 2, top + 8 * number, font, "centre")


def draw_tip(canvas: Canvas, text: str, x: int, y: int, height: int) -> None:
    """Dark on light, beside the pile, so that the opponents and the hand stay in view."""
    canvas.cover(x - 1, y, WIDTH - x + 1, height + 1)
    canvas.draw(tile(WIDTH - x + 1, height), x - 1, y)
    lines = LARGE.wrap(text, WIDTH - x - 2)
    for number, line in enumerate(lines):
        canvas.text(
            line, (x + WIDTH) // 2, y + (height + 1 - 8 * len(lines)) // 2 + 8 * number, align="centre"
        )


def draw_in_the_footer(canvas: Canvas, text: str) -> None:
    """In place of all on the bottom line but what A will do, if there is room."""
    a = next(label for label in canvas.labels if label.y >= pages.FOOT)
    if a.width + 3 + SMALL.width(text) <= WIDTH:
        canvas.cover(a.width, pages.FOOT, WIDTH - a.width, HEIGHT - pages.FOOT)
        canvas.text(text, WIDTH, pages.FOOT + 1, SMALL, "right")
