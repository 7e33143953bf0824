"""What the coach draws: its words over a table, and the graph of a game."""

from collections.abc import Sequence

from display import pages
from display.canvas import Canvas
from display.font import LARGE, SMALL
from display.graphs import draw_line
from display.sprite import HEIGHT, WIDTH, block, faint, tile
from firmware.table import hand

_LEFT, _TOP, _TALL = 13, 12, 37  # the graph's box


def percent(chance: float) -> str:
    """Only a proof is rounded to 100%."""
    return f"{min(round(100 * chance), 99 if chance < 1 else 100)}%"


def goal(players: int) -> str:
    """What a chance is of."""
    return "WIN" if players == 2 else "NOT LAST"


def whole_words(move: str, room: int) -> str:
    """As many words of a move's name as fit in small type. A count goes with its noun, or it would read as a rank."""
    words = SMALL.wrap(move, room)[0].removesuffix(" +").removesuffix(" AS")
    return words.rpartition(" ")[0] if move.removeprefix(words).startswith(" CARD") else words


def clear_footer(canvas: Canvas) -> None:
    canvas.cover(0, pages.FOOT, WIDTH, HEIGHT - pages.FOOT)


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
    canvas.cover(x - 1, y, WIDTH - x + 1, max(height, 39 - y))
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


def draw_chance(canvas: Canvas, chance: float, players: int) -> None:
    """At the right of the bottom line, as fully as there is room for."""
    taken = max((label.x + label.width for label in canvas.labels if label.y >= pages.FOOT), default=0)
    for text in (f"{goal(players)} {percent(chance)}", percent(chance)):
        if taken + 3 + SMALL.width(text) <= WIDTH:
            canvas.text(text, WIDTH, pages.FOOT + 1, SMALL, "right")
            return


def draw_beside_the_pile(canvas: Canvas, x: int, y: int, rows: Sequence[tuple[str, str]]) -> None:
    """Two short rows, each of a label and a figure."""
    canvas.cover(x - 1, y - 1, WIDTH - x + 1, hand.TOP - hand.LIFT - y + 1)
    for number, (label, figure) in enumerate(rows):
        canvas.text(whole_words(label, WIDTH - x - SMALL.width(figure) - 3), x, y + 6 * number, SMALL)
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
