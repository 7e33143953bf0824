"""Card art."""

from functools import lru_cache
from typing import Literal, NamedTuple

from display.canvas import Canvas
from display.font import LARGE, RANK
from display.sprite import HEIGHT, Sprite, block, faint, outline, tile

Look = Literal["plain", "faint", "chosen"]

TALL = (17, 20)  # the stock and the pile
MINI = (10, 11)  # a table row


class Face(NamedTuple):
    """What is printed on a card."""

    rank: str
    mark: Sprite | None = None  # a suit, or a picture


def blank(canvas: Canvas, x: int, y: int, width: int, height: int, look: Look = "plain") -> None:
    """A card with nothing on it: solid if chosen, dotted if faint."""
    canvas.erase(block(width, height), x, y)
    if look == "chosen":
        canvas.draw(tile(width, height), x, y)
    elif look == "faint":
        canvas.draw(faint(outline(width, height)), x, y)
    else:
        canvas.draw(outline(width, height), x, y)


def card(canvas: Canvas, face: Face, x: int, y: int, size: tuple[int, int], look: Look = "plain") -> None:
    """A card with its rank in the corner and its mark opposite."""
    width, height = size
    blank(canvas, x, y, width, height, look)
    canvas.text(face.rank, x + 2, y + 2, RANK)
    if face.mark:
        canvas.invert(face.mark, x + width - 2 - face.mark.width, y + height - 2 - face.mark.height)


def slim(canvas: Canvas, rank: str, x: int, y: int, size: tuple[int, int], look: Look = "plain") -> None:
    """A card with room for its rank alone."""
    blank(canvas, x, y, *size, look)
    canvas.text(rank, x + size[0] // 2, y + 2, RANK, "centre")


@lru_cache(maxsize=64)
def _weave(width: int, height: int) -> Sprite:
    """The pattern on a card's back: a dot wherever two diagonals cross."""
    crossings = (
        (x, y) for x in range(2, width - 2) for y in range(2, height - 2) if (x + y) % 4 == 0 == (x - y) % 4
    )
    return Sprite(width, height, sum(1 << HEIGHT * x + y for x, y in crossings))


def back(canvas: Canvas, x: int, y: int, size: tuple[int, int], look: Look = "plain") -> None:
    """A face-down card."""
    blank(canvas, x, y, *size, look)
    canvas.invert(_weave(*size), x, y)


def heap(canvas: Canvas, cards: int, x: int, y: int, size: tuple[int, int] = TALL) -> None:
    """A face-down heap that shows how many cards it has."""
    width, height = size
    if not cards:
        blank(canvas, x, y, width, height, "faint")
        return
    back(canvas, x, y, size)
    canvas.erase(block(width - 2, 11), x + 1, y + height // 2 - 5)
    canvas.text(str(cards), x + (width + 1) // 2, y + height // 2 - 3, LARGE, "centre")


def fan(canvas: Canvas, faces: list[Face], x: int, y: int, size: tuple[int, int] = TALL) -> None:
    """The top of a pile, spread so that each rank shows."""
    if not faces:
        blank(canvas, x, y, *size, "faint")
    for place, face in enumerate(faces):
        card(canvas, face if place == len(faces) - 1 else Face(face.rank), x + 9 * place, y, size)
