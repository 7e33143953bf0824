"""The same picture on a monitor, through the Linux framebuffer, in whole pixels of white on black."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from display.canvas import Canvas
from display.font import LARGE, SMALL
from display.sprite import HEIGHT, WIDTH, block, faint, tile

DEVICE = Path("/dev/fb0")
FACTS = Path("/sys/class/graphics/fb0")
CONSOLE = Path("/dev/tty0")  # whichever text console is in front
BAND = 13  # rows above and below the picture, for the owner's line and the buttons
_ROW = WIDTH // 8  # bytes
_WHITE = {
    8: b"\x0f",
    16: b"\xff" * 2,
    24: b"\xff" * 3,
    32: b"\xff" * 4,
}  # by depth; 15 is the console's white


class Geometry(NamedTuple):
    """A framebuffer's visible size in pixels, its bits to a pixel, and its bytes to a line."""

    width: int
    height: int
    depth: int
    stride: int


def read_geometry(facts: Path) -> Geometry:
    """Raises ``OSError`` if there is no framebuffer, or none that can be drawn on."""
    try:
        sizes = [(facts / "virtual_size").read_text()]
        depth, stride = (int((facts / name).read_text()) for name in ("bits_per_pixel", "stride"))
        if (facts / "modes").exists():  # it may have more room than shows
            sizes += (facts / "modes").read_text().splitlines()[:1]
        widths, heights = zip(
            *(map(int, re.findall(r"(\d+)[,x](\d+)", size)[0]) for size in sizes), strict=True
        )
    except (ValueError, IndexError):
        raise OSError("the framebuffer does not say what it is") from None
    geometry = Geometry(min(widths), min(heights), depth, stride)
    if depth not in _WHITE or geometry.width < WIDTH or geometry.height < HEIGHT + 2 * BAND:
        raise OSError(f"cannot draw on {geometry}")
    return geometry


def _rows(canvas: Canvas, count: int) -> list[bytes]:
    """Each with its leftmost pixel in the highest bit. A 32-bit Pi has no Pillow to do this."""
    by_columns = f"{int.from_bytes(canvas.columns(), 'little'):0{WIDTH * HEIGHT}b}"[::-1]
    return [int(by_columns[y::HEIGHT], 2).to_bytes(_ROW) for y in range(count)]


def _above(line: str) -> list[bytes]:
    canvas = Canvas()
    font = LARGE if LARGE.width(line) <= WIDTH else SMALL
    lines = font.wrap(line, WIDTH)[:2]
    for number, text in enumerate(lines):
        canvas.text(text, WIDTH // 2, 6 * number if len(lines) > 1 else 2, font, "centre")
    if len(lines) == 1:
        canvas.draw(faint(block(WIDTH, 1)), 0, BAND - 2)
    return _rows(canvas, BAND)


def _below() -> list[bytes]:
    canvas = Canvas()
    canvas.draw(faint(block(WIDTH, 1)), 0, 1)
    for x, key in ((0, "←"), (10, "↑"), (20, "↓"), (30, "→"), (72, "A"), (101, "B")):
        canvas.draw(tile(9, 9), x, 3)
        canvas.text(key, x + 5, 5, SMALL, "centre")
    for x, meaning in ((41, "CHOOSE"), (83, "PLAY"), (112, "BACK")):
        canvas.text(meaning, x, 5, SMALL)
    return _rows(canvas, BAND)


def show_cursor(shown: bool) -> None:
    """The text console's, which would blink through the picture. Without leave to write there, it stays as it is."""
    with suppress(OSError):
        console = os.open(CONSOLE, os.O_WRONLY | os.O_NOCTTY | os.O_NONBLOCK)
        try:
            os.write(console, b"\x1b[?25h" if shown else b"\x1b[?25l")
        finally:
            os.close(console)


class Monitor:
    """Any of its methods may raise ``OSError``, as when the monitor goes. Then close it, and try another later."""

    def __init__(self, device: Path, facts: Path) -> None:
        self.geometry = width, height, depth, stride = read_geometry(facts)
        self._scale = scale = min(width // WIDTH, height // (HEIGHT + 2 * BAND))
        white = _WHITE[depth] * scale
        black = bytes(len(white))
        self._eights = [
            b"".join(white if byte << bit & 0x80 else black for bit in range(8)) for byte in range(256)
        ]
        left, top = (width - scale * WIDTH) // 2, (height - scale * (HEIGHT + 2 * BAND)) // 2
        self._origin = top * stride + left * depth // 8
        self._line: str | None = None
        self._bands: tuple[list[bytes], list[bytes]] = ([], [])
        self._shown: list[bytes] = []
        self._file = os.open(device, os.O_WRONLY)

    def wipe(self) -> None:
        """The text console shares the screen, and this clears whatever it has written."""
        _, height, _, stride = self.geometry
        os.pwrite(self._file, bytes(height * stride), 0)
        self._shown = [bytes(_ROW)] * (HEIGHT + 2 * BAND)

    def show(self, frame: Canvas | None, line: str) -> None:
        """None is a dark screen. Only what has changed is sent."""
        if not self._shown:
            self.wipe()
        if line != self._line:
            self._line, self._bands = line, (_above(line), _below())
        above, below = self._bands
        rows = [*above, *_rows(frame, HEIGHT), *below] if frame else [bytes(_ROW)] * len(self._shown)
        for y, (old, new) in enumerate(zip(self._shown, rows, strict=True)):
            if old != new:
                self._send(y, old, new)
        self._shown = rows

    def _send(self, y: int, old: bytes, new: bytes) -> None:
        changed = (int.from_bytes(old) ^ int.from_bytes(new)).to_bytes(_ROW)
        first, end = _ROW - len(changed.lstrip(b"\0")), len(changed.rstrip(b"\0"))
        span = b"".join([self._eights[byte] for byte in new[first:end]])
        stride = self.geometry.stride
        start = self._origin + y * self._scale * stride + first * len(self._eights[0])
        for offset in range(start, start + self._scale * stride, stride):
            os.pwrite(self._file, span, offset)

    def close(self) -> None:
        os.close(self._file)
