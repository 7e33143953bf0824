"""The tour's pictures: lives and coins, a table's card, the souvenirs and the road."""

from collections.abc import Sequence

from display.canvas import Canvas
from display.font import LARGE, SMALL
from display.sprite import WIDTH, block, faint, outline, sheet, tile
from firmware.table.art import SUIT_MARKS
from firmware.table.faces import rival_face
from firmware.table.rivals import RIVALS
from firmware.tour.art import SOUVENIR_PICTURES, TOWN_PICTURES
from firmware.tour.towns import Stop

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


def draw_table_card(canvas: Canvas, stop: Stop, about: str, rules: Sequence[str]) -> None:
    """Under a heading: the town, each rival and their souvenirs, a line about the town, and up to three rules."""
    canvas.draw(TOWN_PICTURES[stop.town], 0, 12)
    for place, name in enumerate(stop.rivals):
        x = (16 if len(stop.rivals) > 2 else 18) + 37 * place
        canvas.draw(rival_face(name), x, 13)
        canvas.text(name, x + 12, 12)
        canvas.text(RIVALS[name].level.upper(), x + 12, 20, SMALL)
    for place, name in enumerate(reversed(stop.theirs), 1):
        canvas.draw(SOUVENIR_PICTURES[name], WIDTH + 1 - 12 * place, 13)
    canvas.text(about.upper(), 0, 28, SMALL)
    font, top, pitch = (SMALL, 36, 7) if len(rules) > 2 else (LARGE, 37, 9)
    for number, rule in enumerate(rules):
        canvas.text(rule.upper(), 0, top + pitch * number, font)


def draw_souvenirs(canvas: Canvas, names: Sequence[str], x: int, y: int, pockets: int = 0) -> int:
    """In a row, with a faint box for each empty pocket. Gives the x after them."""
    for place in range(max(len(names), pockets)):
        canvas.draw(SOUVENIR_PICTURES[names[place]] if place < len(names) else faint(outline(11, 11)), x, y)
        x += 14
    return x


def cross_out(canvas: Canvas, x: int, y: int) -> None:
    """A souvenir that has been drawn here."""
    canvas.erase(block(11, 3), x, y + 4)
    canvas.draw(block(11, 1), x, y + 5)


def draw_road(canvas: Canvas, passed: int, stops: int, y: int) -> None:
    """A solid mark for each stop that is behind."""
    pitch = (WIDTH - 7) // (stops - 1)
    left = (WIDTH - 7 - pitch * (stops - 1)) // 2
    canvas.draw(faint(block(pitch * (stops - 1), 1)), left, y + 3)
    for stop in range(stops):
        canvas.erase(block(7, 7), left + pitch * stop, y)
        canvas.draw((tile if stop < passed else outline)(7, 7), left + pitch * stop, y)
