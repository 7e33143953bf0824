"""The tour's pictures: lives and coins, a table's card, the souvenirs and the road."""

from collections.abc import Sequence

from display.canvas import Canvas
from display.font import LARGE, SMALL
from display.sprite import WIDTH, block, faint, outline, sheet, tile
from firmware.table.art import SUIT_MARKS
from firmware.table.faces import rival_face
from firmware.table.rivals import RIVALS
from firmware.tour.art import SOUVENIR_PICTURES, TOWN_PICTURES
from firmware.tour.route import STOPS
from firmware.tour.run import Run
from firmware.tour.towns import Stop
from firmware.ui.speech import joined, some

HEART = SUIT_MARKS[1]
COIN, CROSS = sheet("""
    ..###.. .......
    .#####. .#...#.
    ###.### ..#.#..
    ###.### ...#...
    ###.### ..#.#..
    .#####. .#...#.
    ..###.. .......
""")


def says_of_the_purse(run: Run) -> str:
    return f"you have {some(run.lives, 'life', 'lives')} and {some(run.coins, 'coin')}"


def says_of_souvenirs(who: str, names: Sequence[str]) -> str:
    return f"{who} carry {joined(f'the {name.lower()}' for name in names)}" if names else ""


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
        x = 16 + 37 * place if len(stop.rivals) > 2 else 17 + 39 * place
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


def draw_carried(canvas: Canvas, run: Run, y: int) -> int:
    """Those that are idle in this deal are crossed out. Gives the x after them."""
    end = draw_souvenirs(canvas, run.carried, 0, y, run.pockets)
    for place, souvenir in enumerate(run.souvenirs):
        if not souvenir.times(run.stop, run.dealt_with):
            canvas.erase(block(11, 3), 14 * place, y + 4)
            canvas.draw(block(11, 1), 14 * place, y + 5)
    return end


def draw_road(canvas: Canvas, run: Run, y: int) -> None:
    """A solid mark for each stop that is behind, or a cross if the player was its Idiot."""
    pitch = (WIDTH - 7) // (STOPS - 1)
    left = (WIDTH - 7 - pitch * (STOPS - 1)) // 2
    canvas.draw(faint(block(pitch * (STOPS - 1), 1)), left, y + 3)
    for stop in range(STOPS):
        canvas.erase(block(7, 7), left + pitch * stop, y)
        mark = tile(7, 7) if stop < run.passed else outline(7, 7)
        canvas.draw(CROSS if stop in run.lost_at else mark, left + pitch * stop, y)
