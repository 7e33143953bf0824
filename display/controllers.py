"""What to say to a 128x64 controller: the SSD1306, its twin the SSD1309, or the SH1106."""

import re
from collections.abc import Iterator

from display.canvas import Canvas
from display.sprite import HEIGHT, WIDTH

# The commands that we send ourselves.
DISPLAY_OFF, DISPLAY_ON, CONTRAST = 0xAE, 0xAF, 0x81
COLUMN_RANGE, PAGE_RANGE = 0x21, 0x22  # an SSD1306 fills a window
PAGE_START, COLUMN_LOW, COLUMN_HIGH = 0xB0, 0x00, 0x10  # an SH1106 fills one page, from a column on
COLUMN_OFFSET = 2  # its memory has two spare columns on the left
PRECHARGE, DESELECT_LEVEL = 0xD9, 0xDB
NOTHING = 0xE3  # every controller takes it, and does nothing
PAGES = HEIGHT // 8  # a page is a row of bytes, each eight pixels tall

# At luma's precharge and deselect level an SSD1306's contrast has little range, so lower contrasts lower those
# too. Each row is the least contrast that it is for, then those two. An SH1106 can go blank if they are changed.
_DRIVE = (
    (255, 0xF1, 0x40),
    (200, 0xB1, 0x30),
    (112, 0x71, 0x20),
    (48, 0x41, 0x20),
    (8, 0x21, 0x00),
    (0, 0x11, 0x00),
)

# Each byte with its bits in the other order.
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
# A gap is worth skipping only if it is longer than the command that skips it.
_CHANGED = re.compile(rb"[^\0](?:\0{0,6}[^\0])*")


def drive(driver: str, contrast: int) -> dict[int, int]:
    """The commands that go with this contrast, each with its value."""
    if driver != "ssd1306":
        return {}
    _, precharge, deselect = next(row for row in _DRIVE if contrast >= row[0])
    return {PRECHARGE: precharge, DESELECT_LEVEL: deselect}


def packed(canvas: Canvas, upside_down: bool) -> bytes:
    """The frame as it lies in the controller's memory, one page after another."""
    columns = canvas.columns()
    if upside_down:
        columns = columns[::-1].translate(_MIRRORED)
    return b"".join([columns[page::PAGES] for page in range(PAGES)])


def writes(driver: str, old: bytes | None, new: bytes) -> Iterator[tuple[tuple[int, ...], bytes]]:
    """The commands, each with the data to follow it, that turn one packed frame into another."""
    if old is None and driver != "sh1106":
        yield (COLUMN_RANGE, 0, WIDTH - 1, PAGE_RANGE, 0, PAGES - 1), new
        return
    for page, left, right in _changes(old, new):
        data = new[WIDTH * page + left : WIDTH * page + right]
        if driver == "sh1106":
            high, low = divmod(left + COLUMN_OFFSET, 16)
            yield (PAGE_START | page, COLUMN_LOW | low, COLUMN_HIGH | high), data
        else:
            yield (COLUMN_RANGE, left, right - 1, PAGE_RANGE, page, page), data


def _changes(old: bytes | None, new: bytes) -> Iterator[tuple[int, int, int]]:
    """Each page, first column and end column that must be sent."""
    # XOR leaves a zero for each byte that has not changed.
    differs = (int.from_bytes(old) ^ int.from_bytes(new)).to_bytes(len(new)) if old else b"\1" * len(new)
    for page in range(PAGES):
        for run in _CHANGED.finditer(differs[WIDTH * page : WIDTH * (page + 1)]):
            yield page, *run.span()
