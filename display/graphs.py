"""Lines and bars, in the room between a heading and the bottom line."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

from display.canvas import Canvas
from display.font import SMALL
from display.sprite import WIDTH, block, faint

TOP = 13
BOTTOM = 53


def draw_line(canvas: Canvas, points: Sequence[tuple[int, int]]) -> None:
    """Through points that run from left to right."""
    for (left, start), (right, end) in pairwise(points):
        steps = max(right - left, 1)
        for step in range(steps):
            ends = start + (end - start) * step // steps, start + (end - start) * (step + 1) // steps
            canvas.draw(block(1, max(ends) - min(ends) + 1), left + step, min(ends))
    if points:
        canvas.draw(block(3, 3), points[-1][0] - 1, points[-1][1] - 1)


def draw_bars(canvas: Canvas, counts: Sequence[int], first: str, last: str) -> None:
    """A bar for each count, with words under the first and the last."""
    most, pitch, bottom = max(*counts, 1), (WIDTH - 18) // len(counts), BOTTOM - 7
    canvas.text(SMALL.fit(str(max(counts)), 16), 16, TOP, SMALL, "right")
    canvas.draw(faint(block(pitch * len(counts), 1)), 18, bottom + 1)
    for place, count in enumerate(counts):
        height = ceil(count * (bottom - TOP + 1) / most)  # so that a count of one shows
        canvas.draw(block(pitch - 1, height), 18 + pitch * place, bottom + 1 - height)
    canvas.text(first, 18, bottom + 3, SMALL)
    canvas.text(last, 18 + pitch * len(counts), bottom + 3, SMALL, "right")
