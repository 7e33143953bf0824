"""The 128x64 frame that every screen draws on."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from display.font import LARGE, Font
from display.sprite import HEIGHT, WIDTH, Sprite, block

if TYPE_CHECKING:
    from PIL.Image import Image

Align = Literal["left", "centre", "right"]
_FRAME = block(WIDTH, HEIGHT).bits


class Label(NamedTuple):
    """A string on the frame, and the box that it fills."""

    text: str
    x: int
    y: int
    width: int
    height: int

    def meets(self, x: int, y: int, width: int, height: int) -> bool:
        across = self.x < x + width and x < self.x + self.width
        return across and self.y < y + height and y < self.y + self.height


def _placed(sprite: Sprite, x: int, y: int) -> int:
    """The sprite's bits at (x, y). Rows beyond the edge are cut first, or they would wrap into the next column."""
    bits = sprite.bits
    if y < 0 or y + sprite.height > HEIGHT:
        top, bottom = max(-y, 0), min(sprite.height, HEIGHT - y)
        bits &= block(sprite.width, max(bottom - top, 0)).bits << top
    shift = HEIGHT * x + y
    return bits << shift if shift >= 0 else bits >> -shift


class Canvas:
    """The pixels, laid out as a sprite's are, and the strings that were written on them."""

    def __init__(self) -> None:
        self.bits = 0
        self.labels: list[Label] = []
        self.keys: dict[str, str] = {}  # what A and B will do, even if there was no room to write it

    def draw(self, sprite: Sprite, x: int, y: int) -> None:
        self.bits |= _placed(sprite, x, y)

    def erase(self, sprite: Sprite, x: int, y: int) -> None:
        self.bits ^= self.bits & _placed(sprite, x, y)

    def invert(self, sprite: Sprite, x: int, y: int) -> None:
        self.bits ^= _placed(sprite, x, y)

    def cover(self, x: int, y: int, width: int, height: int) -> None:
        """Darken a box, to draw something on top. Strings that it touches no longer count as shown."""
        self.erase(block(width, height), x, y)
        self.labels = [label for label in self.labels if not label.meets(x, y, width, height)]

    def cut(self, x: int, y: int, width: int, height: int) -> Sprite:
        """Take the pixels of a box off the frame, to draw them somewhere else."""
        picture = Sprite(width, height, self.bits >> HEIGHT * x + y & block(width, height).bits)
        self.erase(picture, x, y)
        return picture

    def paste(self, sprite: Sprite, x: int, y: int) -> None:
        """Draw it, and hide whatever is behind its box."""
        self.erase(block(sprite.width, sprite.height), x, y)
        self.draw(sprite, x, y)

    def text(self, text: str, x: int, y: int, font: Font = LARGE, align: Align = "left") -> int:
        """Write light on dark, or dark on light. Returns the x just past the text."""
        sprite = font.sprite(text)
        if align != "left":
            x -= sprite.width if align == "right" else (sprite.width + 1) // 2
        if text:
            self.bits ^= _placed(sprite, x, y)
            self.labels.append(Label(text, x, y, sprite.width, sprite.height))
        return x + sprite.width

    def columns(self) -> bytes:
        """Eight bytes for each column from the left; the lowest bit of the first is the top pixel."""
        return (self.bits & _FRAME).to_bytes(WIDTH * HEIGHT // 8, "little")

    def image(self) -> "Image":
        """The frame as a Pillow image of mode 1."""
        from PIL import Image  # the terminal starts sooner without it

        sideways = Image.frombytes("1", (HEIGHT, WIDTH), self.columns(), "raw", "1;R")
        return sideways.transpose(Image.Transpose.TRANSPOSE)
