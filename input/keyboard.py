"""A terminal's keyboard as the six keys."""

import re

from input.keys import Edge, Key

# A terminal is told letters and not places, so every press has a key that is no letter.
LOCKED_LEGEND = (
    "Arrows: move   A: Enter or Space   B: Backspace or Esc",
    "Long presses: Tab is A, Home is B, and Shift with an arrow",
)
LEGEND = (f"{LOCKED_LEGEND[0]}   Ctrl-C or Q: quit", LOCKED_LEGEND[1])
TYPING_LEGEND = ("Type it.   Enter: done   Backspace: rub out   Esc: B", LOCKED_LEGEND[1])

ENTER, ESCAPE, RUB_OUT = ("\r", "\n", "\r\n"), "\x1b", ("\x7f", "\x08")
QUIT = ("q", "Q", "\x03", "\x04")

_ARROWS = {"A": Key.UP, "B": Key.DOWN, "C": Key.RIGHT, "D": Key.LEFT}
_PLAIN = dict.fromkeys([*ENTER, *" za"], Key.A) | dict.fromkeys([*RUB_OUT, ESCAPE, *"xb"], Key.B)
_PLAIN |= dict(zip("kjhl", (Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT), strict=True))
_LONG = {"\t": Key.A} | dict.fromkeys(("\x1b[H", "\x1bOH", "\x1b[1~", "\x1b[7~"), Key.B)
_STROKE = re.compile(r"\x1b[\[O][0-9;]*[@-~]|\r\n|.", re.DOTALL)
_UNFINISHED = re.compile(rb"\x1b([\[O][0-9;]*)?\Z")


def unfinished(typed: bytes) -> bool:
    """Whether the bytes may end inside an arrow key's sequence."""
    return bool(_UNFINISHED.search(typed))


def strokes(typed: str) -> list[str]:
    """What each key sent."""
    return _STROKE.findall(typed)


def edge_of(stroke: str) -> Edge | None:
    """A capital letter is a long press too."""
    if stroke in _LONG:
        return Edge(_LONG[stroke], "hold")
    if stroke.startswith(ESCAPE) and stroke != ESCAPE:
        key, long = _ARROWS.get(stroke[-1]), ";" in stroke
    else:
        key, long = _PLAIN.get(stroke.lower()), stroke.isupper()
    return Edge(key, "hold" if long else "tap") if key else None
