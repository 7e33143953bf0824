"""A terminal's keyboard as the six keys."""

import re

from input.keys import Edge, Key

LOCKED_LEGEND = (
    "Arrows: move   A: Enter, Space or Z   B: Backspace, Esc or X",
    "Long press, in capitals: K up, J down, H left, L right, Z is A, X is B",
)
LEGEND = (f"{LOCKED_LEGEND[0]}   Q: quit", LOCKED_LEGEND[1])

_ARROWS = {b"A": Key.UP, b"B": Key.DOWN, b"C": Key.RIGHT, b"D": Key.LEFT}
_PLAIN = dict.fromkeys(b"\r\n za", Key.A) | dict.fromkeys(b"\x7f\x08\x1bxb", Key.B)
_PLAIN |= dict(zip(b"kjhl", (Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT), strict=True))
_QUIT = (b"q", b"Q", b"\x03", b"\x04")
_STROKE = re.compile(rb"\x1b[\[O]([0-9;]*)([@-~])|\r\n|.", re.DOTALL)
_UNFINISHED = re.compile(rb"\x1b([\[O][0-9;]*)?\Z")


def unfinished(typed: bytes) -> bool:
    """Whether the bytes may end inside an arrow key's sequence."""
    return bool(_UNFINISHED.search(typed))


def decode(typed: bytes, may_quit: bool = True) -> tuple[list[Edge], bool]:
    """The keys in these bytes, and whether the player quit."""
    edges: list[Edge] = []
    for stroke in _STROKE.finditer(typed):
        if may_quit and stroke[0] in _QUIT:
            return edges, True
        if stroke[2]:
            key, long = _ARROWS.get(stroke[2]), b";" in stroke[1]
        else:
            key, long = _PLAIN.get(stroke[0].lower()[0]), stroke[0].isupper()
        if key:
            edges.append(Edge(key, "hold" if long else "tap"))
    return edges, False
