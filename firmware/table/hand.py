"""The cards that the player chooses from, along the foot of the table."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from display.canvas import Canvas
from display.font import SMALL
from display.sprite import WIDTH, block
from firmware.table import cards
from firmware.table.cards import Face, Look

TOP = 39
LIFT = 2
TALLNESS = 17
# Where the dots go that count a stack's cards.
_PIPS = {1: [(2, 1)], 2: [(0, 1), (4, 1)], 3: [(0, 0), (4, 0), (2, 3)], 4: [(0, 0), (4, 0), (0, 3), (4, 3)]}
_WIDE = 11  # enough for a stack to show a power's mark beside its count
MOST_LARGE = 7  # a bigger hand is drawn as stacks


class Stack(NamedTuple):
    """The cards of one rank."""

    faces: Sequence[Face]
    legal: bool


def draw_hand(canvas: Canvas, stacks: Sequence[Stack], chosen: Mapping[int, int]) -> None:
    """``chosen`` gives, for a stack's index, how many of its cards are raised."""
    if sum(len(stack.faces) for stack in stacks) <= MOST_LARGE:
        _spread(canvas, stacks, chosen)
    else:
        _stacked(canvas, stacks, chosen)


def draw_backs(canvas: Canvas, backs: int, chosen: int | None) -> None:
    """The face-down row, once it is the one to play from."""
    for place, x in enumerate(_places(backs, 17, 20)):
        raised = place == chosen
        cards.back(canvas, x, _top(raised), (17, TALLNESS), "chosen" if raised else "plain")


def _places(items: int, width: int, widest_pitch: int) -> range:
    """The left edge of each card in a centred row."""
    pitch = min(widest_pitch, (WIDTH - width) // max(items - 1, 1))
    left = (WIDTH - width - pitch * (items - 1)) // 2
    return range(left, left + pitch * items, pitch)


def _look(stack: Stack, raised: bool) -> Look:
    if raised:
        return "chosen"
    return "plain" if stack.legal else "faint"


def _top(raised: bool) -> int:
    return TOP - LIFT if raised else TOP


def _spread(canvas: Canvas, stacks: Sequence[Stack], chosen: Mapping[int, int]) -> None:
    each = [
        (face, _look(stack, copy < chosen.get(index, 0)))
        for index, stack in enumerate(stacks)
        for copy, face in enumerate(stack.faces)
    ]
    for (face, look), x in zip(each, _places(len(each), 17, 20), strict=True):
        cards.card(canvas, face, x, _top(look == "chosen"), (17, TALLNESS), look)


def _widths(stacks: Sequence[Stack]) -> list[int]:
    """Where room is short, it goes to the stacks that have both a count and a power's mark to show."""
    for wide, narrow in ((12, 12), (12, 10), (_WIDE, 9)):
        widths = [wide if stack.faces[0].powers and len(stack.faces) > 1 else narrow for stack in stacks]
        if sum(widths) - len(widths) < WIDTH:
            return widths
    return [10] * len(stacks)


def _stacked(canvas: Canvas, stacks: Sequence[Stack], chosen: Mapping[int, int]) -> None:
    widths = _widths(stacks)
    gap = min((WIDTH - sum(widths)) // max(len(stacks) - 1, 1), 2)
    left = (WIDTH - sum(widths) - gap * (len(stacks) - 1)) // 2
    places = list(accumulate((width + gap for width in widths), initial=left))
    # Neighbours may share an edge, so the brighter card is drawn later.
    for index in sorted(range(len(stacks)), key=lambda index: (index in chosen, stacks[index].legal)):
        stack, x, raised = stacks[index], places[index], chosen.get(index, 0)
        y = _top(bool(raised))
        cards.slim(canvas, stack.faces[0].rank, x, y, (widths[index], TALLNESS), _look(stack, bool(raised)))
        _draw_count(canvas, stack.faces, raised, x, y + 10, widths[index])


def _draw_count(canvas: Canvas, faces: Sequence[Face], raised: int, x: int, y: int, width: int) -> None:
    """Pips, or a figure where they would not fit. A power's mark goes beside it, or stands for a single card."""
    powers, figure = faces[0].powers, SMALL.sprite(str(len(faces)))
    if powers and len(faces) == 1:
        canvas.invert(powers[0], x + (width - powers[0].width) // 2, y)
    elif powers and width >= _WIDE:
        canvas.invert(powers[0], x + 1, y)
        canvas.invert(figure, x + 7, y)
    elif len(faces) in _PIPS:
        for copy, (dx, dy) in enumerate(_PIPS[len(faces)]):
            dot = 1 if 0 < raised <= copy else 2  # small for a card that stays behind
            canvas.invert(block(dot, dot), x + width // 2 - 3 + dx, y + dy)
    else:
        canvas.invert(figure, x + (width - figure.width) // 2, y)
