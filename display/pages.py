"""The furniture that screens share: headings, lists, text, banners and the bottom line."""

from collections.abc import Sequence
from typing import NamedTuple

from display.canvas import Canvas, Label
from display.font import LARGE, SMALL
from display.sprite import WIDTH, block, faint, outline, tile

BODY = 12  # where the text under a heading begins
FOOT = 57  # where the bottom line begins
LINE = 9  # the height of a line
LINES = 5  # how many fit between the heading and the bottom line
TEXT_WIDTH = WIDTH
BAR = WIDTH - 4  # of progress, when it is full


class Row(NamedTuple):
    """One line of a list."""

    label: str
    value: str = ""
    turns: bool = False  # Left and Right change the value


def heading(canvas: Canvas, title: str, aside: str = "") -> None:
    """A title, a side fact at the right, and a dotted rule beneath."""
    edge = WIDTH - SMALL.width(aside) - 4 if aside else WIDTH
    canvas.text(LARGE.fit(title, edge), 0, 0)
    canvas.text(aside, WIDTH, 1, SMALL, "right")
    canvas.draw(faint(block(WIDTH, 1)), 0, 9)


def page_mark(page: int, count: int) -> str:
    """Which page this is, if there is more than one."""
    return f"← {page + 1}/{count} →" if count > 1 else ""


def _key(canvas: Canvas, key: str, action: str, x: int, small: bool, y: int = FOOT) -> None:
    font = SMALL if small else LARGE
    canvas.draw(tile(7, 7), x, y)
    canvas.invert(SMALL.sprite(key), x + 2, y + 1)
    canvas.draw(font.sprite(action), x + 9, y + 1 if small else y)
    canvas.labels.append(Label(f"{key} {action}", x, y, 9 + font.sprite(action).width, 7))


def footer(canvas: Canvas, a: str = "", b: str = "BACK", note: str = "") -> None:
    """The bottom line: what A will do, a note, and what B will do. The later ones give way for room."""
    canvas.keys, left, right = {"A": a, "B": b}, 0, WIDTH
    if a:
        _key(canvas, "A", a, 0, small=False)
        left = 13 + LARGE.sprite(a).width
    if b and (x := WIDTH - 9 - SMALL.sprite(b).width) >= left:
        _key(canvas, "B", b, x, small=True)
        right = x - 3
    if left + SMALL.sprite(note).width <= right:
        canvas.text(note, left, FOOT + 1, SMALL)


def stacked_keys(canvas: Canvas, a: str, b: str) -> None:
    """In place of the bottom line, where a picture leaves only the left half."""
    canvas.keys = {"A": a, "B": b}
    if a:
        _key(canvas, "A", a, 0, small=False, y=FOOT - 9)
    _key(canvas, "B", b, 0, small=True)


def in_place_of_the_footer(canvas: Canvas, text: str) -> None:
    canvas.keys = {}
    canvas.cover(0, FOOT, WIDTH, 7)
    canvas.text(text, WIDTH // 2, FOOT, align="centre")


def lines(canvas: Canvas, texts: Sequence[str], x: int = 0, y: int = BODY) -> None:
    for number, text in enumerate(texts):
        canvas.text(text, x, y + LINE * number)


def paragraph(canvas: Canvas, text: str, room: int = LINES) -> None:
    """The whole text in the room of this many lines, in small type if it must be."""
    if len(wrapped := LARGE.wrap(text, TEXT_WIDTH)) <= room:
        lines(canvas, wrapped)
        return
    for number, line in enumerate(SMALL.wrap(text, TEXT_WIDTH)):
        canvas.text(line, 0, BODY + (SMALL.height + 2) * number, SMALL)


def rows(
    canvas: Canvas,
    items: Sequence[Row],
    cursor: int | None,
    first: int,
    x: int = 0,
    y: int = BODY,
    shown: int = LINES,
) -> None:
    """A list from its row ``first`` on, with a bar on the cursor's row."""
    right = WIDTH - 3 if len(items) > shown else WIDTH
    for index, row in enumerate(items[first : first + shown], first):
        top = y + LINE * (index - first)
        if index == cursor:
            canvas.draw(tile(right - x, LINE), x, top - 1)
        value = f"← {row.value} →" if row.turns and index == cursor else row.value
        canvas.text(value, right - 2, top, align="right")
        room = right - x - 4 - (LARGE.sprite(value).width + 3 if value else 0)
        label = row.label if LARGE.sprite(row.label).width <= room else LARGE.fit(row.label, room)
        canvas.text(label, x + 2, top)
    scroll_bar(canvas, first, len(items), y, shown)


def scroll_bar(canvas: Canvas, first: int, items: int, y: int = BODY, shown: int = LINES) -> None:
    if items > shown:
        track = LINE * shown
        thumb = max(track * shown // items, 4)
        canvas.draw(faint(block(1, track)), WIDTH - 1, y - 1)
        canvas.draw(block(2, thumb), WIDTH - 2, y - 1 + (track - thumb) * first // (items - shown))


def progress(canvas: Canvas, text: str, share: float) -> None:
    """What is being done, over a bar."""
    canvas.text(text, WIDTH // 2, 20, align="centre")
    canvas.draw(outline(WIDTH, 9), 0, 34)
    canvas.draw(block(int(BAR * share), 5), 2, 36)


def banner(canvas: Canvas, text: str, y: int) -> None:
    """A box of words across whatever is there."""
    texts = LARGE.wrap(text, WIDTH - 8)
    height = LINE * len(texts) + 4
    canvas.cover(0, y, WIDTH, height)
    canvas.draw(outline(WIDTH, height), 0, y)
    for number, line in enumerate(texts):
        canvas.text(line, WIDTH // 2, y + 3 + LINE * number, align="centre")


def coaching(canvas: Canvas, text: str) -> None:
    """One or two lines across the top, over whatever is there."""
    canvas.cover(0, 0, WIDTH, 15)
    texts = LARGE.wrap(text, WIDTH)
    top = 3 if len(texts) == 1 else 0
    for number, line in enumerate(texts):
        canvas.text(line, WIDTH // 2, top + 8 * number, align="centre")
