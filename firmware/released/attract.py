"""The demo's picture of a live game, from before it showed highlights."""

from collections.abc import Sequence

from display import cards
from display.attract import INVITATION, _wander
from display.canvas import Canvas
from display.cards import Face
from display.font import SMALL

LONGEST_GAME, MOVE, DAY = 60, 1400, 24 * 3600 * 1000


def draw_game(
    canvas: Canvas, beat: int, players: Sequence[tuple[str, int]], pile: list[Face], news: str, lesson: str
) -> None:
    """``players`` are names and counts of cards."""
    x, y = _wander(beat, 114, 47)
    cards.fan(canvas, pile, x + 4, y)
    for row, (name, held) in enumerate(players):
        top = y + 7 * row + (4 if len(players) == 2 else 1)
        canvas.text(name, x - 42, top, SMALL)
        canvas.text(f"{held} LEFT", x - 2, top, SMALL, "right")
    canvas.text(news, x, y + 24, align="centre")
    canvas.text(lesson, x, y + 33, SMALL, "centre")
    canvas.text(INVITATION, x, y + 42, SMALL, "centre")
