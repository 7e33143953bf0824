"""The six keys, and how their ups and downs become taps, repeats and long presses."""

from collections.abc import Container
from enum import Enum
from typing import Literal, NamedTuple

# Times are in ms.
HOLD = 500
ARROW_HOLD = 350  # a held arrow is a gesture, and a game asks for many
FIRST_REPEAT = 400
REPEAT = 120
LAST_REPEAT = 5000  # a key that is down for longer counts as jammed


class Key(Enum):
    """The device's six buttons."""

    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    A = "a"
    B = "b"


ARROWS = frozenset({Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT})


class Edge(NamedTuple):
    """What a shell saw. A keyboard cannot tell when a key rises, so it reports a whole tap or hold."""

    key: Key
    kind: Literal["press", "release", "tap", "hold"]


class Press(NamedTuple):
    """What a screen is told: a tap, a repeat or a long press."""

    key: Key
    long: bool = False


class _Down:
    # Not a dataclass: to import those would hold the first picture up by a second on a Zero W.
    def __init__(self, since: int, due: int, undecided: bool) -> None:
        self.since, self.due = since, due
        self.undecided = undecided  # it may yet turn out to be a long press


class Keypad:
    """Turns edges into presses.

    Most keys count as soon as they go down, and an arrow then repeats. A key that has a long press, as B does,
    cannot: it counts as a tap when it comes up again, or as a long press once it has been down for ``HOLD``.
    """

    def __init__(self) -> None:
        self._down: dict[Key, _Down] = {}

    @property
    def due(self) -> int | None:
        return min((down.due for down in self._down.values()), default=None)

    def feed(self, edge: Edge, now: int, holds: Container[Key]) -> Press | None:
        """The press that this edge makes, if any. ``holds`` are the keys whose long press means something."""
        key, kind = edge
        if kind == "release":
            down = self._down.pop(key, None)
            return Press(key) if down and down.undecided else None
        # Another key ends a repeat, so that a jammed arrow blocks nothing.
        self._down = {other: down for other, down in self._down.items() if down.undecided}
        if kind == "press" and key in holds:
            self._down[key] = _Down(now, now + (ARROW_HOLD if key in ARROWS else HOLD), undecided=True)
            return None
        if kind == "press" and key in ARROWS:
            self._down[key] = _Down(now, now + FIRST_REPEAT, undecided=False)
        return Press(key, long=kind == "hold" and key in holds)

    def tick(self, now: int) -> Press | None:
        """The next long press or repeat that has fallen due."""
        for key, down in self._down.items():
            if down.due <= now:
                down.due = now + REPEAT
                if down.undecided or now - down.since >= LAST_REPEAT:
                    del self._down[key]
                return Press(key, long=down.undecided)
        return None

    def forget(self) -> None:
        """Let the keys that are down do nothing more: a press belongs to the screen where it began."""
        self._down.clear()
