"""The pictures of the statistics. Each fills the room between a heading and the bottom line."""

from collections.abc import Sequence

from display.canvas import Canvas
from display.font import SMALL
from display.graphs import BOTTOM, TOP, draw_line
from display.sprite import WIDTH, block, faint, outline
from firmware.table.faces import rival_face
from firmware.tour.pictures import HEART

LATELY = 10  # games in the running share of wins


def _draw_curve(
    canvas: Canvas, values: Sequence[float], least: int, most: int, unit: str, bottom: int
) -> range:
    """Gives the x of each value."""
    canvas.text(f"{most}{unit}", 17, TOP, SMALL, "right")
    canvas.text(f"{least}{unit}", 17, bottom - 4, SMALL, "right")
    canvas.draw(block(1, bottom - TOP + 1), 19, TOP)
    canvas.draw(faint(block(WIDTH - 20, 1)), 20, bottom)
    pitch = max(min((WIDTH - 24) // max(len(values) - 1, 1), 10), 1)
    places = range(22, 22 + pitch * len(values), pitch)
    heights = (bottom - round((value - least) * (bottom - TOP) / (most - least)) for value in values)
    draw_line(canvas, list(zip(places, heights, strict=True)))
    return places


def draw_rating(canvas: Canvas, ratings: Sequence[int]) -> None:
    shown = ratings[-(WIDTH - 24) :]
    _draw_curve(canvas, shown, min(shown) // 100 * 100, max(shown) // 100 * 100 + 100, "", BOTTOM)


def draw_form(canvas: Canvas, results: Sequence[int]) -> None:
    """The running share of wins, over a tick for each game: up for a win, and down for last."""
    latest = [results[max(end - LATELY, 0) : end] for end in range(1, len(results) + 1)]
    shares = [100 * games.count(1) / len(games) for games in latest]
    for x, result in zip(_draw_curve(canvas, shares, 0, 100, "%", BOTTOM - 10), results, strict=True):
        canvas.draw(block(1, 4 if result else 1), x, BOTTOM - (6 if result > 0 else 3))
    canvas.text("WON", 17, BOTTOM - 5, SMALL, "right")


def draw_rivals(canvas: Canvas, rivals: Sequence[tuple[str, int]]) -> None:
    """Each name with how often they have been beaten. The unbeaten have no face yet."""
    for place, (name, beaten) in enumerate(rivals):
        row, column = divmod(place, 7)
        x, y = 3 + 18 * column, TOP + 21 * row
        canvas.draw(rival_face(name) if beaten else faint(outline(11, 11)), x, y)
        canvas.text(name, x + 6, y + 13, SMALL, "centre")


def draw_runs(canvas: Canvas, runs: Sequence[tuple[int, int, str]], stops: int) -> None:
    """Each run's stops passed, lives left and code."""
    for row, (passed, lives, code) in enumerate(runs):
        y = TOP - 1 + 9 * row
        canvas.text(code, 0, y)
        for stop in range(stops):
            canvas.draw(block(5, 5) if stop < passed else faint(outline(5, 5)), 38 + 6 * stop, y + 1)
        for life in range(lives if passed == stops else 0):
            canvas.draw(HEART, 102 + 8 * life, y)


def draw_shares(canvas: Canvas, shares: Sequence[tuple[str, int, int]]) -> None:
    """A bar for each label's wins, out of its games."""
    for row, (label, won, played) in enumerate(shares):
        y = TOP - 1 + 9 * row
        canvas.text(label, 0, y)
        canvas.draw(outline(60, 7), 35, y)
        canvas.draw(block(round(56 * won / played), 3), 37, y + 2)
        share = f"{won}/{played}"
        canvas.text(
            share if SMALL.width(share) <= 31 else f"{won / played:.0%}", WIDTH, y + 1, SMALL, "right"
        )
