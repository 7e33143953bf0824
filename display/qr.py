"""QR codes at two pixels a module, which is the least that a phone reads from this panel."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from display.canvas import Canvas
from display.sprite import HEIGHT, Sprite, block, enlarged, from_rows

GROUND = 70  # the width of the lit ground, on which the modules are dark
_VERSION = 3  # the largest that fits
_PLAIN = re.compile(r"[0-9A-Z $%*+\-./:]*")
_PLAIN_ROOM = 77  # characters
_BYTES_ROOM = 53


def fits(text: str) -> bool:
    """Capitals, digits and a few signs are packed tighter than other text."""
    return len(text) <= _PLAIN_ROOM if _PLAIN.fullmatch(text) else len(text.encode()) <= _BYTES_ROOM


def _pieces(entry: str, room: Callable[[str], bool]) -> Iterator[str]:
    """The entry whole or, if no code can hold it, in parts."""
    while entry:
        length = next(length for length in range(len(entry), 0, -1) if room(entry[:length]))
        yield entry[:length]
        entry = entry[length:]


def paged(title: str, entries: Sequence[str]) -> list[str]:
    """As few texts as will hold the entries. Each begins with the title, and says which of them it is.

    Every one ``fits``: the title gives way to a long entry, and no entry loses a character.
    """

    def text(mark: str, part: Sequence[str]) -> str:
        # A colon there would make a phone take it for a link.
        return f"{title}{mark} - {' / '.join(part)}".lstrip()

    def room(*part: str) -> bool:
        return fits(text(" 00/00" if len(entries) < 25 else " 000/000", part))

    if fits(text("", entries)):
        return [text("", entries)]
    while title and not all(map(room, entries or [""])):
        title = title[:-1].rstrip()
    parts: list[list[str]] = [[]]
    for piece in (piece for entry in entries for piece in _pieces(entry, room)):
        if not room(*parts[-1], piece):
            parts.append([])
        parts[-1].append(piece)
    return [text(f" {number}/{len(parts)}", part) for number, part in enumerate(parts, 1)]


@lru_cache(maxsize=8)
def modules(text: str) -> Sprite:
    """The dark modules of a text that ``fits``."""
    import segno  # it takes a Zero seconds

    code = segno.make_qr(text, error="L", version=_VERSION, encoding="utf-8" if not text.isascii() else None)
    return enlarged(from_rows(["".join("#" if dark else "." for dark in row) for row in code.matrix]), 2)


def draw_code(canvas: Canvas, text: str, x: int = 0, ground: int = GROUND) -> None:
    code = modules(text)
    canvas.draw(block(ground, HEIGHT), x, 0)
    canvas.erase(code, x + (ground - code.width) // 2, (HEIGHT - code.height) // 2)
