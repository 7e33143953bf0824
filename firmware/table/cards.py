"""Card art."""

from functools import lru_cache
from typing import Literal, NamedTuple

from display.canvas import Canvas
from display.font import HUGE_RANK, LARGE, RANK
from display.sprite import HEIGHT, Sprite, block, faint, outline, tile

Look = Literal["plain", "faint", "chosen"]

TALL = (17, 18)  # the stock and the pile
MINI = (10, 11)  # a table row


class Face(NamedTuple):
    """What is printed on a card."""

    rank: str
    mark: Sprite | None = None  # a suit, or a picture
    powers: tuple[Sprite, ...] = ()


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
    # The first lies under the rank, where it shows in a fan.
    for power, (dx, dy) in zip(face.powers, ((2, height - 7), (width - 7, 2)), strict=False):
        canvas.invert(power, x + dx, y + dy)


def slim(canvas: Canvas, rank: str, x: int, y: int, size: tuple[int, int], look: Look = "plain") -> None:
    """A card with room for its rank alone."""
    blank(canvas, x, y, *size, look)
    canvas.text(rank, x + size[0] // 2, y + 2, RANK, "centre")


def big(canvas: Canvas, rank: str, x: int, y: int, look: Look = "plain", copies: int = 1) -> None:
    """A card in big print, which has room for its rank alone. It is wider if it stands for several."""
    blank(canvas, x, y, big_width(copies), TALL[1], look)
    canvas.text(rank, x + 9, y + 2, HUGE_RANK, "centre")
    if copies > 1:
        canvas.text(f"x{copies}", x + 16, y + 9)


def big_width(copies: int) -> int:
    return TALL[0] + (9 if copies > 1 else 0)


@lru_cache(maxsize=64)
def _weave(width: int, height: int) -> Sprite:
    """The pattern on a card's back: stripes, since dots on a small one would look like a die."""
    stripes = ((x, y) for x in range(2, width - 2) for y in range(2, height - 2) if (x + y) % 3 == 0)
    return Sprite(width, height, sum(1 << HEIGHT * x + y for x, y in stripes))


def back(canvas: Canvas, x: int, y: int, size: tuple[int, int], look: Look = "plain") -> None:
    """A face-down card."""
    blank(canvas, x, y, *size, look)
    canvas.invert(_weave(*size), x, y)


def heap(
    canvas: Canvas, cards: int, x: int, y: int, size: tuple[int, int] = TALL, look: Look = "plain"
) -> None:
    """A face-down heap, lying on its side over its count, so that it is not taken for a card of that number."""
    width, height = size
    canvas.erase(block(width, height), x, y)
    if cards:
        for layer in reversed(range(min(cards, 2))):
            back(
                canvas, x + 2 * layer, y + 2 - 2 * layer, (width - 2, height - 11), "plain" if layer else look
            )
    else:
        blank(canvas, x, y + 2, width - 2, height - 11, "faint")
    canvas.text(str(cards), x + width // 2, y + height - 7, LARGE, "centre")


def fan(canvas: Canvas, faces: list[Face], x: int, y: int, size: tuple[int, int] = TALL) -> None:
    """The top of a pile, spread so that each rank shows."""
    if not faces:
        blank(canvas, x, y, *size, "faint")
    for place, face in enumerate(faces):
        card(
            canvas,
            face if place == len(faces) - 1 else Face(face.rank, None, face.powers[:1]),
            x + 9 * place,
            y,
            size,
        )


def big_pile(canvas: Canvas, faces: list[Face], x: int, y: int) -> None:
    """The top of a pile in big print, side by side."""
    if not faces:
        blank(canvas, x, y, *TALL, "faint")
    for place, face in enumerate(faces):
        big(canvas, face.rank, x + (TALL[0] + 1) * place, y)
