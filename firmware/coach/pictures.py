"""The coach's figures: a chance, two moves side by side, and the graph of a game."""

from collections.abc import Sequence

from display import pages
from display.canvas import Canvas
from display.font import SMALL
from display.graphs import draw_line
from display.sprite import WIDTH, block, faint
from firmware.table import hand

# The graph's box.
_LEFT = 13
_TOP = 12
_TALL = 37


def percent(chance: float) -> str:
    """Only a proof is rounded to 100%."""
    return f"{min(round(100 * chance), 99 if chance < 1 else 100)}%"


def goal(players: int) -> str:
    """What a chance is of."""
    return "WIN" if players == 2 else "NOT LAST"


def says_of_a_chance(chance: float, players: int) -> str:
    return f"your chance {'to win' if players == 2 else 'of not being last'} is {percent(chance)}"


def longest_that_fits(texts: Sequence[str], room: int) -> str:
    """They run from the longest to the shortest."""
    return next((text for text in texts if SMALL.width(text) <= room), texts[-1])


def draw_chance(canvas: Canvas, chance: float, players: int) -> None:
    """At the right of the bottom line, as fully as there is room for."""
    taken = max((label.x + label.width for label in canvas.labels if label.y >= pages.FOOT), default=0)
    for text in (f"{goal(players)} {percent(chance)}", percent(chance)):
        if taken + 3 + SMALL.width(text) <= WIDTH:
            canvas.text(text, WIDTH, pages.FOOT + 1, SMALL, "right")
            return


def draw_beside_the_pile(canvas: Canvas, x: int, y: int, rows: Sequence[tuple[Sequence[str], float]]) -> None:
    """Two short rows, each of a chance and the longest of its labels that fits."""
    canvas.cover(x - 1, y - 1, WIDTH - x + 1, hand.TOP - hand.LIFT - y + 1)
    for number, (labels, chance) in enumerate(rows):
        figure = percent(chance)
        canvas.text(longest_that_fits(labels, WIDTH - x - SMALL.width(figure) - 3), x, y + 6 * number, SMALL)
        canvas.text(figure, WIDTH, y + 6 * number, SMALL, "right")


def draw_graph(canvas: Canvas, chances: Sequence[float], mistakes: Sequence[int], cursor: int | None) -> None:
    """A line through the chances, over a dotted 50%. An arrow stands under each mistake."""

    def across(place: int) -> int:
        return _LEFT + 2 + (WIDTH - _LEFT - 5) * place // max(len(chances) - 1, 1)

    for label, y in (("100", _TOP), ("50", _TOP + _TALL // 2 - 2), ("0", _TOP + _TALL - 5)):
        canvas.text(label, _LEFT - 2, y, SMALL, "right")
    canvas.draw(faint(block(WIDTH - _LEFT, 1)), _LEFT, _TOP + _TALL // 2)
    canvas.draw(block(1, _TALL), _LEFT, _TOP)
    points = [
        (across(place), _TOP + round((1 - chance) * (_TALL - 1))) for place, chance in enumerate(chances)
    ]
    draw_line(canvas, points)
    for place in mistakes:
        canvas.draw(SMALL.sprite("↑"), across(place) - 2, _TOP + _TALL + 1)
    if cursor is not None:
        canvas.draw(faint(block(1, _TALL)), across(cursor), _TOP)
