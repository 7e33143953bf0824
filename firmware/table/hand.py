"""The cards that the player chooses from, along the foot of the table."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from display.canvas import Canvas
from display.font import SMALL
from display.sprite import WIDTH, block
from engine.cards import Rank
from firmware.table import cards
from firmware.table.cards import Face, Look

TOP = 39
LIFT = 2
TALLNESS = 17
HIGHEST = 34  # of all that is drawn here, with the dash over a new card
MOST_SPREAD = 6  # a bigger hand is drawn as stacks
_CARD = 17  # its width
_ARROW = 5  # the room for one, where a hand in big print goes on past the edge
# Where the dots go that count a stack's cards.
_PIPS = {1: [(2, 1)], 2: [(0, 1), (4, 1)], 3: [(0, 0), (4, 0), (2, 3)], 4: [(0, 0), (4, 0), (0, 3), (4, 3)]}
_WIDE = 11  # enough for a stack to show a power's mark beside its count

Room = tuple[int, int]  # a left and a right edge
WHOLE_WIDTH = (0, WIDTH)


class Stack(NamedTuple):
    """Cards of one rank. The first are ``raised`` by the cursor, and the last are ``new``."""

    rank: Rank
    faces: Sequence[Face]
    legal: bool
    raised: int = 0
    new: int = 0

    @property
    def look(self) -> Look:
        if self.raised:
            return "chosen"
        return "plain" if self.legal else "faint"

    def one_by_one(self) -> list["Stack"]:
        first_new = len(self.faces) - self.new
        return [
            Stack(self.rank, [face], self.legal, copy < self.raised, copy >= first_new)
            for copy, face in enumerate(self.faces)
        ]


class Place(NamedTuple):
    """Where a stack lies."""

    stack: Stack
    x: int
    width: int

    @property
    def y(self) -> int:
        return TOP - LIFT if self.stack.raised else TOP

    @property
    def box(self) -> tuple[int, int, int, int]:
        return self.x, HIGHEST, self.width, TOP + TALLNESS - HIGHEST


class Hand:
    """Laid out in the first of the rooms in which it fits, which may leave space for other things beside it."""

    def __init__(self, stacks: Sequence[Stack], rooms: Sequence[Room], big_print: bool) -> None:
        self._stacks, self._big_print = stacks, big_print
        if big_print:
            shown = _in_sight(stacks)
            rooms = rooms if len(shown) == len(stacks) else [(_ARROW, WIDTH - _ARROW)]
            widths = [cards.big_width(len(stack.faces)) for stack in shown]
        elif sum(len(stack.faces) for stack in stacks) <= MOST_SPREAD:
            shown = [card for stack in stacks for card in stack.one_by_one()]
            widths = [_CARD] * len(shown)
        else:
            shown, widths = stacks, _stacks_widths(stacks)
        self.places = [*map(Place, shown, lefts(widths, rooms), widths)]

    @property
    def edges(self) -> Room:
        if len(self.places) < len(self._stacks):  # so there are arrows too
            return WHOLE_WIDTH
        return self.places[0].x, self.places[-1].x + self.places[-1].width

    def draw(self, canvas: Canvas) -> None:
        # Neighbours may share an edge, so the brighter card is drawn later.
        for place in sorted(self.places, key=lambda place: (bool(place.stack.raised), place.stack.legal)):
            (stack, x, width), y = place, place.y
            if self._big_print:
                cards.big(canvas, stack.faces[0].rank, x, y - 1, stack.look, len(stack.faces))
            elif width == _CARD:
                cards.card(canvas, stack.faces[0], x, y, (width, TALLNESS), stack.look)
            else:
                cards.slim(canvas, stack.faces[0].rank, x, y, (width, TALLNESS), stack.look)
                _draw_count(canvas, stack.faces, stack.raised, x, y + 10, width)
            if stack.new:
                canvas.draw(block(3, 1), x + width // 2 - 1, y - 2 - self._big_print)
        if self.places and self.places[0].stack.rank != self._stacks[0].rank:
            canvas.text("←", 0, TOP + 4)
        if self.places and self.places[-1].stack.rank != self._stacks[-1].rank:
            canvas.text("→", WIDTH, TOP + 4, align="right")


def lefts(widths: Sequence[int], rooms: Sequence[Room]) -> list[int]:
    """The left edge of each card in a row that is centred in its room."""
    gaps = max(len(widths) - 1, 0)
    left, right = next((room for room in rooms if sum(widths) + gaps <= room[1] - room[0]), WHOLE_WIDTH)
    gap = min((right - left - sum(widths)) // max(gaps, 1), 3)
    first = (left + right - sum(widths) - gap * gaps) // 2
    return [*accumulate((width + gap for width in widths), initial=first)][:-1]


def draw_backs(
    canvas: Canvas, backs: int, chosen: int | None, rooms: Sequence[Room], ranks: Sequence[str] = ()
) -> Room:
    """The face-down row, once it is the one to play from, with any ranks that are known. Gives its edges."""
    places = lefts([_CARD] * backs, rooms)
    for place, x in enumerate(places):
        y, size = TOP - LIFT * (place == chosen), (_CARD, TALLNESS)
        look: cards.Look = "chosen" if place == chosen else "plain"
        if place < len(ranks):
            cards.slim(canvas, ranks[place], x, y, size, look)
        else:
            cards.back(canvas, x, y, size, look)
    return places[0], places[-1] + _CARD


def _in_sight(stacks: Sequence[Stack]) -> Sequence[Stack]:
    """As many as fit in big print, around the cursor's."""

    def width(shown: Sequence[Stack]) -> int:
        return sum(cards.big_width(len(stack.faces)) + 1 for stack in shown) - 1

    if width(stacks) <= WIDTH:
        return stacks
    cursor = max((place for place, stack in enumerate(stacks) if stack.raised), default=0)
    first, last = 0, len(stacks) - 1
    while width(stacks[first : last + 1]) > WIDTH - 2 * _ARROW:
        if cursor - first > last - cursor:
            first += 1
        else:
            last -= 1
    return stacks[first : last + 1]


def _stacks_widths(stacks: Sequence[Stack]) -> list[int]:
    """Where room is short, it goes to the stacks that have both a count and a power's mark to show."""
    for wide, narrow in ((12, 12), (12, 10), (_WIDE, 9)):
        widths = [wide if stack.faces[0].powers and len(stack.faces) > 1 else narrow for stack in stacks]
        if sum(widths) - len(widths) < WIDTH:
            return widths
    return [10] * len(stacks)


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
