"""What to say to a 128x64 controller: the SSD1306, its twin the SSD1309, or the SH1106."""

import re
from collections.abc import Iterator

from display.canvas import Canvas
from display.sprite import HEIGHT, WIDTH

# In place of a driver's name, while nobody knows which chip is there. Its bytes give the same picture on both.
EITHER = "either"

# The commands that we send ourselves.
DISPLAY_OFF = 0xAE
DISPLAY_ON = 0xAF
CONTRAST = 0x81
PRECHARGE = 0xD9
DESELECT_LEVEL = 0xDB
# An SSD1306 fills a window.
COLUMN_RANGE = 0x21
PAGE_RANGE = 0x22
# An SH1106 fills one page, from a column on.
PAGE_START = 0xB0
COLUMN_LOW = 0x00
COLUMN_HIGH = 0x10
COLUMN_OFFSET = 2  # its memory has two spare columns on the left
# An SSD1306 takes this to mean that it should fill one page at a time. An SH1106 has no command 20, so it passes
# that over, and takes the 02 for a move to column 2. Either is then at the left edge of its panel.
BY_PAGES = (0x20, 0x02)
NOTHING = 0xE3  # every controller takes it, and does nothing
PAGES = HEIGHT // 8  # a page is a row of bytes, each eight pixels tall

# The values of luma's constructors, which a test holds them to. But luma begins an SH1106 with 20 10, which would
# make an SSD1306 fill its window, and ends an SSD1306 with a drive that ``brightness`` sets instead.
_SSD1306 = bytes.fromhex("D5 80 A8 3F D3 00 40 8D 14 20 00 A1 C8 DA 12 A4 A6")
_SH1106 = bytes(BY_PAGES) + bytes.fromhex("B0 C8 00 10 40 A1 A6 A8 3F A4 D3 00 D5 F0 D9 22 DA 12 DB 20 8D 14")
SMALL_PANELS = {
    "ssd1306": _SSD1306,
    "ssd1309": _SSD1306 + bytes.fromhex("D9 F1 DB 40"),
    "sh1106": _SH1106,
    EITHER: _SH1106,
}
# A panel keeps its state from one program to the next. An SH1106 reads these bytes one by one as commands of its
# own. They only move its pointer and its start line, which its set-up then puts right; but for AD 8B, which is for it.
_WHATEVER_WAS_LEFT = bytes.fromhex(
    "2E 23 00 D6 00"  # stop scrolling, fading and zooming
    "20 00"  # so that the windows below count
    "21 AD 8B"  # an SH1106 switches its DC-DC converter on, and an SSD1306 sees only a window
    "21 00 7F 22 00 07"  # the whole panel: even by pages, real chips wrap inside the last window
)

# At luma's precharge and deselect level an SSD1306's contrast has little range, so lower contrasts lower those
# too. Each row is the least contrast that it is for, then those two. They never go below the values that the chip
# starts with, since some panels are black there. An SH1106 can go blank if they are changed at all.
_DRIVE = (
    (255, 0xF1, 0x40),
    (200, 0xB1, 0x30),
    (112, 0x71, 0x20),
    (64, 0x52, 0x20),
    (32, 0x32, 0x20),
    (0, 0x22, 0x20),
)

# Each byte with its bits in the other order.
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
# A gap is worth skipping only if it is longer than the command that skips it.
_CHANGED = re.compile(rb"[^\0](?:\0{0,6}[^\0])*")


def set_up(driver: str, contrast: int, *, from_any_state: bool) -> list[bytes]:
    """The commands that go before a whole frame. They leave the panel dark only if its state is unknown."""
    first = [bytes([DISPLAY_OFF]), _WHATEVER_WAS_LEFT] if from_any_state else []
    return [*first, SMALL_PANELS[driver], brightness(driver, contrast)]


def brightness(driver: str, contrast: int) -> bytes:
    if driver != "ssd1306":
        return bytes([CONTRAST, contrast])
    _, precharge, deselect = next(row for row in _DRIVE if contrast >= row[0])
    return bytes([CONTRAST, contrast, PRECHARGE, precharge, DESELECT_LEVEL, deselect])


def packed(canvas: Canvas, upside_down: bool) -> bytes:
    """The frame as it lies in the controller's memory, one page after another."""
    columns = canvas.columns()
    if upside_down:
        columns = columns[::-1].translate(_MIRRORED)
    return b"".join([columns[page::PAGES] for page in range(PAGES)])


def writes(driver: str, old: bytes | None, new: bytes) -> Iterator[tuple[tuple[int, ...], bytes]]:
    """The commands, each with the data to follow it, that turn one packed frame into another."""
    if driver == EITHER:
        if new != old:
            for page in range(PAGES):
                yield (COLUMN_LOW, COLUMN_HIGH, *BY_PAGES, PAGE_START | page), new[WIDTH * page :][:WIDTH]
        return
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
