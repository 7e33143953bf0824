"""The tour's pictures: lives and coins, a table's card, and the road."""

from collections.abc import Sequence

from display import pages
from display.canvas import Canvas
from display.font import LARGE, SMALL
from display.sprite import WIDTH, block, faint, outline, sheet, tile
from firmware.table.art import SUIT_MARKS
from firmware.table.faces import rival_face

HEART = SUIT_MARKS[1]
(COIN,) = sheet("""
    ..###..
    .#####.
    ###.###
    ###.###
    ###.###
    .#####.
    ..###..
""")


def draw_purse(canvas: Canvas, lives: int, coins: int) -> None:
    """At the right of the heading."""
    left = WIDTH - LARGE.width(str(coins)) - COIN.width - 2
    canvas.text(str(coins), WIDTH, 0, align="right")
    canvas.draw(COIN, left, 0)
    for life in range(lives):
        canvas.draw(HEART, left - 11 - 8 * life, 0)


def draw_table_card(canvas: Canvas, rivals: Sequence[tuple[str, str]], rules: Sequence[str]) -> None:
    """Under a heading: each rival's face, name and level, and then up to three rules."""
    pitch = WIDTH // max(len(rivals), 2) + 1
    for place, (name, level) in enumerate(rivals):
        canvas.draw(rival_face(name), pitch * place, 13)
        canvas.text(name, pitch * place + 13, 12)
        canvas.text(level.upper(), pitch * place + 13, 20, SMALL)
    pages.lines(canvas, [rule.upper() for rule in rules], y=28)


def draw_road(canvas: Canvas, passed: int, stops: int, y: int) -> None:
    """A solid mark for each stop that is behind."""
    pitch = (WIDTH - 7) // (stops - 1)
    left = (WIDTH - 7 - pitch * (stops - 1)) // 2
    canvas.draw(faint(block(pitch * (stops - 1), 1)), left, y + 3)
    for stop in range(stops):
        canvas.erase(block(7, 7), left + pitch * stop, y)
        canvas.draw((tile if stop < passed else outline)(7, 7), left + pitch * stop, y)
