"""Between rounds: places, points and seats. The pocket game and the scorekeeper share these."""

from collections.abc import Sequence
from typing import NamedTuple

from display import pages
from display.canvas import Canvas
from display.font import LARGE, SMALL
from display.sprite import WIDTH, Sprite, block, outline
from display.village.art import badge
from engine.village.scores import points, title


class Score(NamedTuple):
    """One row of a score board."""

    picture: Sprite | None
    name: str
    note: str  # a title, in small type where there is room
    gained: str
    total: str


def placed(finish: Sequence[tuple[str, int]], table: Sequence[int]) -> list[Score]:
    """A round's titles and points, from each name and total in finishing order."""
    players = len(finish)
    return [
        Score(
            badge(place, players),
            name,
            title(place, players).upper(),
            f"+{points(place, players, table)}",
            str(total),
        )
        for place, (name, total) in enumerate(finish)
    ]


def draw_scores(canvas: Canvas, scores: Sequence[Score], first: int) -> None:
    for line, score in enumerate(scores[first : first + pages.LINES]):
        y = pages.BODY + pages.LINE * line
        if score.picture:
            canvas.draw(score.picture, 0, y)
        canvas.text(score.total, WIDTH - 4, y, align="right")
        gained = WIDTH - 7 - max(LARGE.width(score.total), 9)
        canvas.text(score.gained, gained, y + 1, SMALL, "right")
        edge = gained - SMALL.width(score.gained) - 3
        end = canvas.text(LARGE.fit(score.name, edge - 8), 8, y)
        if (x := max(end + 4, 32)) + SMALL.width(score.note) <= edge:
            canvas.text(score.note, x, y + 1, SMALL)
    pages.scroll_bar(canvas, first, len(scores))


def draw_seating(canvas: Canvas, seated: Sequence[tuple[str, Sprite | None]]) -> None:
    """A long table from above. The first name opens, and play runs clockwise from the top right."""
    down = (len(seated) + 1) // 2
    pitch = min(45 // down, 14)
    top = pages.BODY + (43 - pitch * (down - 1) - 7) // 2
    left, right = 56, 72
    canvas.draw(outline(right - left, 45), left, pages.BODY - 1)
    canvas.text("↓", right - 7, 31, SMALL)
    canvas.text("↑", left + 2, 31, SMALL)
    for seat, (shown, picture) in enumerate(seated):
        on_right = seat < down
        y = top + pitch * (seat if on_right else 2 * down - 1 - seat - len(seated) % 2)
        if picture:
            canvas.draw(picture, right + 2 if on_right else left - 7, y)
        if on_right:
            canvas.text(shown, right + 9, y)
        else:
            canvas.text(shown, left - 9, y, align="right")
        if not seat:
            canvas.invert(block(LARGE.width(shown) + 2, 9), right + 8, y - 1)
