"""The words on either side of the holder's cards. They give way to a big hand."""

from collections.abc import Sequence

from display.canvas import Canvas
from display.font import LARGE, RANK, SMALL, SMALL_RANK
from display.sprite import WIDTH
from engine.cards import Rank, spread
from engine.idiot.position import Idiot
from firmware.games.idiot.players import draw_name
from firmware.games.idiot.words import listed
from firmware.table.hand import TOP, Room
from firmware.table.nameplates import ordinal

_AFTER_YOU = 21
_BEFORE_THE_ROWS = 94
# For the cards: in the middle; between the words; and after YOU alone.
ROOMS = ((WIDTH - _BEFORE_THE_ROWS, _BEFORE_THE_ROWS), (_AFTER_YOU, _BEFORE_THE_ROWS), (_AFTER_YOU, WIDTH))
_SOURCES = {"hand": "HAND", "up": "FACE UP", "down": "BLIND"}


def draw_beside(canvas: Canvas, view: Idiot, holder: int, cards: Room, blind: Sequence[Rank]) -> None:
    """At the left, whose cards these are and which. At the right, the row that comes after them, if it is known."""
    (left, right), source = cards, view.source(holder)
    if left >= _AFTER_YOU:
        draw_name(canvas, "YOU", 1, TOP + 1, left, moving=view.turn == holder)
        which = _SOURCES[source]
        canvas.text(which if SMALL.width(which) < left else "ROW", 0, TOP + 10, SMALL)
    if right > _BEFORE_THE_ROWS or source == "down":
        return
    if source == "hand" and view.ups[holder]:
        ranks = listed(spread(view.ups[holder]))
        canvas.text("FACE UP", WIDTH, TOP + 1, SMALL, "right")
        canvas.text(
            ranks, WIDTH, TOP + 8, RANK if RANK.width(ranks) < WIDTH - right - 2 else SMALL_RANK, "right"
        )
    elif view.downs[holder]:
        canvas.text("THEN", WIDTH, TOP + 1, SMALL, "right")
        if blind:
            canvas.text(
                listed(blind) + " ?" * (len(view.downs[holder]) - 1), WIDTH, TOP + 8, SMALL_RANK, "right"
            )
        else:
            canvas.text(f"{len(view.downs[holder])} BLIND", WIDTH, TOP + 8, SMALL, "right")


def draw_out(canvas: Canvas, view: Idiot, holder: int) -> None:
    """In place of the cards."""
    if holder in view.out:
        canvas.text(f"YOU ARE OUT, {ordinal(view.out.index(holder))}", WIDTH // 2, TOP + 4, LARGE, "centre")
