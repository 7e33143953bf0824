"""The kiosk's demo. Each picture is smaller than the panel and wanders over it, because an OLED burns in."""

from collections.abc import Sequence
from typing import NamedTuple

from display import pages, qr
from display.canvas import Canvas
from display.font import HUGE, LARGE, SMALL
from display.sprite import HEIGHT, WIDTH, Sprite, enlarged
from firmware.table import art, cards
from firmware.table.cards import Face

INVITATION = "PRESS ANY BUTTON"
REVEALED = 6  # steps into a highlight
_WIDE = 106


class Highlight(NamedTuple):
    """One moment of a game between bots."""

    face: Sprite
    reaction: Sprite
    pile: list[Face]
    news: str
    lesson: str
    blind: bool = False
    burns: bool = False


def _wander(beat: int, width: int, height: int) -> tuple[int, int]:
    """The top centre of a picture of this size. It bounces, so over time it is everywhere equally."""

    def bounce(steps: int, room: int) -> int:
        """From ``room`` down to 0 and up again."""
        return abs(steps % (2 * room + 2) - room) % (room + 1) if room > 0 else 0

    return width // 2 + 1 + bounce(3 * beat, WIDTH - width - 2), bounce(beat, HEIGHT - height)


def _invite(canvas: Canvas, text: str, x: int, y: int) -> None:
    canvas.text(text, x, y, LARGE if LARGE.width(text) <= _WIDE else SMALL, "centre")


def draw_title(canvas: Canvas, beat: int, invitation: str = INVITATION) -> None:
    x, y = _wander(beat, _WIDE, 40)
    cards.fan(canvas, [Face("2"), Face("10"), Face("A", art.SUIT_MARKS[0])], x - 46, y + 2)
    canvas.text("IDIOT", x + 46, y, HUGE, "right")
    canvas.text("A CARD GAME", x + 46, y + 17, align="right")
    _invite(canvas, invitation, x, y + 33)


def draw_words(canvas: Canvas, beat: int, text: str, invitation: str = INVITATION) -> None:
    lines = [*filter(None, LARGE.wrap(text, _WIDE)[:4])]
    x, y = _wander(beat, _WIDE, 10 * len(lines) + 11)
    for number, line in enumerate(lines):
        canvas.text(line, x, y + 10 * number, align="centre")
    _invite(canvas, invitation, x, y + 10 * len(lines) + 4)


def draw_face(canvas: Canvas, beat: int, face: Sprite, text: str, invitation: str) -> None:
    x, y = _wander(beat, _WIDE, 34)
    canvas.draw(enlarged(face, 2), x - 52, y)
    pages.lines(canvas, LARGE.wrap(text, 78)[:3], x - 26, y)
    canvas.text(invitation, x, y + 29, SMALL, "centre")


def draw_highlight(canvas: Canvas, beat: int, step: int, highlight: Highlight, invitation: str) -> None:
    """The cards land, or are turned over, and after a moment comes what that did."""
    x, y = _wander(beat, _WIDE, 42)
    happened = step >= REVEALED
    canvas.draw(highlight.reaction if happened else highlight.face, x - 52, y + 4)
    if highlight.blind and not happened:
        cards.back(canvas, x - 38, y, cards.TALL)
    else:
        cards.fan(canvas, highlight.pile[-2:], x - 38, y)
    if highlight.burns and happened:
        canvas.cover(x - 38, y + 8, 26, 13)
        for flame in range(2):
            canvas.draw(art.FLAMES[(step + flame) % len(art.FLAMES)], x - 38 + 13 * flame, y + 8)
    pages.lines(canvas, LARGE.wrap(highlight.news, 62)[:2], x - 9, y + 2)
    if happened:
        canvas.text(
            highlight.lesson, x, y + 24, LARGE if LARGE.width(highlight.lesson) <= _WIDE else SMALL, "centre"
        )
    canvas.text(invitation, x, y + 37, SMALL, "centre")


def draw_puzzle(canvas: Canvas, beat: int, own: Sequence[str], top: str, theirs: Sequence[str]) -> None:
    x, y = _wander(beat, _WIDE, 42)
    canvas.text("CAN YOU WIN IN 2 MOVES?", x, y, SMALL, "centre")
    for label, ranks, left in (("YOURS", own, x - 52), ("PILE", [top], x - 7), ("THEIRS", theirs, x + 12)):
        canvas.text(label, left, y + 10, SMALL)
        for place, rank in enumerate(ranks):
            cards.slim(canvas, rank, left + 10 * place, y + 17, cards.MINI)
    _invite(canvas, "PRESS TO TRY IT", x, y + 35)


def draw_code(canvas: Canvas, beat: int, text: str, invitation: str) -> None:
    """A phone needs it still, so it only changes sides from one showing to the next."""
    on_the_left, half = beat % 2 == 0, WIDTH // 2
    qr.draw_code(canvas, text, 0 if on_the_left else half, half)
    lines = LARGE.wrap(f"SCAN ME, OR {invitation}", half - 6)
    pages.lines(canvas, lines, half + 6 if on_the_left else 0, beat // 2 % 4 * 4)
