"""What the tables of both games show about a player."""

from typing import NamedTuple

from display.canvas import Canvas
from display.font import SMALL
from display.sprite import Sprite
from engine.game import Position
from firmware.ui.speech import some


class Nameplate(NamedTuple):
    """What a table shows of a player, besides their cards."""

    name: str
    last: str = ""  # their last move, in a few letters
    picture: Sprite | None = None
    shortest: str = ""  # in place of ``last``, where that does not fit


def others(view: Position, holder: int) -> list[int]:
    """The holder's opponents, from the left of the screen."""
    seats = len(view.hands)
    return [(holder + step) % seats for step in range(1, seats)]


def ordinal(place: int) -> str:
    """The place of whoever has ``place`` players ahead of them."""
    return f"{place + 1}{('ST', 'ND', 'RD', 'TH')[min(place, 3)]}"


def counted(cards: int) -> str:
    return some(cards, "card").upper()


def what_fits(cards: str, is_all: bool) -> str:
    return "everything fits" if is_all else f"what fits is {cards}" if cards else "nothing fits"


def name_tag(canvas: Canvas, name: str, x: int, y: int, width: int, moving: bool) -> int:
    """A name, pointed at while it is that player's turn. Returns the x just past it."""
    if not moving:
        return canvas.text(SMALL.fit(name, width), x, y, SMALL)
    pointer = SMALL.sprite("←")
    end = canvas.text(SMALL.fit(name, width - pointer.width - 1), x, y, SMALL)
    canvas.draw(pointer, end + 1, y)
    return end
