"""The kiosk's demo. Each picture is smaller than the panel and wanders over it, because an OLED burns in."""

from collections.abc import Sequence

from display import art, cards
from display.canvas import Canvas
from display.cards import Face
from display.font import HUGE, LARGE, SMALL
from display.sprite import HEIGHT, WIDTH

INVITATION = "PRESS ANY BUTTON"


def _wander(beat: int, width: int, height: int) -> tuple[int, int]:
    """The top centre of a picture of this size. It bounces, so over time it is everywhere equally."""

    def bounce(steps: int, room: int) -> int:
        """From ``room`` down to 0 and up again."""
        return abs(steps % (2 * room + 2) - room) % (room + 1) if room > 0 else 0

    return width // 2 + 1 + bounce(3 * beat, WIDTH - width - 2), bounce(beat, HEIGHT - height)


def draw_title(canvas: Canvas, beat: int) -> None:
    x, y = _wander(beat, 84, 38)
    canvas.draw(art.JESTER, x - 42, y)
    canvas.text("IDIOT", x + 42, y + 7, HUGE, "right")
    canvas.text(INVITATION, x, y + 31, align="centre")


def draw_words(canvas: Canvas, beat: int, text: str) -> None:
    lines = [*filter(None, LARGE.wrap(text, 104)[:4]), INVITATION]
    x, y = _wander(beat, max(map(LARGE.width, lines)), 10 * len(lines) + 1)
    for number, line in enumerate(lines[:-1]):
        canvas.text(line, x, y + 10 * number, align="centre")
    canvas.text(INVITATION, x, y + 10 * len(lines) - 6, align="centre")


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
