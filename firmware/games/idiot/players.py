"""The other players at a game of Idiot: the strip along the top of the table, and everyone in full."""

from collections.abc import Sequence

from display.canvas import Canvas
from display.font import LARGE, SMALL
from display.sprite import WIDTH, Sprite, block, faint
from engine.cards import Rank, size, spread
from engine.idiot.position import Idiot
from engine.idiot.rules import Rules
from firmware.games.idiot.marks import HAND, POWER_MARKS, TABLE_ROWS
from firmware.games.idiot.words import FACES, grouped
from firmware.table import cards
from firmware.table.cards import MINI
from firmware.table.nameplates import Nameplate, ordinal

ROWS = 32  # the width of a player's table rows, with three cards face up
PEEK = 3  # how far a face-down card shows from under a face-up one
_NARROW = 16  # less than this, and three large letters would run into the neighbour's
_ROOMY = 44  # a player's name and count fit side by side


def in_order_of_play(view: Idiot, holder: int) -> list[int]:
    """The next player first, and those who are out last."""
    seats = len(view.hands)
    ring = [(holder + step * view.direction) % seats for step in range(1, seats)]
    return sorted(ring, key=lambda seat: not view.cards_left(seat))


def rows_width(ups: int) -> int:
    return ROWS if ups <= 3 else 9 * ups + 1


def draw_rows(
    canvas: Canvas, ups: Sequence[Rank], downs: int, x: int, y: int, rules: Rules | None = None
) -> None:
    """The face-up cards, lying on the backs of the face-down ones, with the marks of their powers under these rules."""
    width = rows_width(len(ups))

    def places(count: int) -> list[int]:
        pitch = min((width - MINI[0]) // max(count - 1, 1), 11 if width == ROWS else 9)
        return [x + pitch * place for place in range(count)]

    for left in places(downs):
        cards.back(canvas, left, y + PEEK, MINI)
    if ups:  # or slivers of the backs would show between them
        canvas.erase(block(places(len(ups))[-1] - x + MINI[0], MINI[1]), x, y)
    for left, rank in zip(places(len(ups)), ups, strict=True):
        _draw_small_card(canvas, rank, left, y, rules)


def _draw_small_card(canvas: Canvas, rank: Rank, x: int, y: int, rules: Rules | None) -> None:
    if rules and (powers := rules.powers(rank)):
        cards.badged(canvas, FACES[rank], POWER_MARKS[powers[0]], x, y)
    else:
        cards.slim(canvas, FACES[rank], x, y, MINI)


def _draw_name(canvas: Canvas, name: str, x: int, y: int, width: int, moving: bool) -> int:
    """Dark on light while it is their turn. Returns the x just past it."""
    font = LARGE if width >= _NARROW else SMALL
    name = font.fit(name, width)
    if moving:
        canvas.draw(block(font.width(name) + 2, LARGE.height + 1), x - 1, y)
    return canvas.text(name, x, y + (LARGE.height - font.height) // 2, font)


def _draw_count(canvas: Canvas, view: Idiot, seat: int, brief: bool, x: int, y: int, width: int) -> None:
    """The size of their hand. In brief, once that is gone, how many cards they have on the table."""
    if not view.cards_left(seat) and seat in view.out:  # a last card may still fail
        canvas.text(ordinal(view.out.index(seat)), x, y)
        return
    on_the_table = brief and not view.hands[seat]
    mark, held = (TABLE_ROWS, view.cards_left(seat)) if on_the_table else (HAND, size(view.hands[seat]))
    canvas.draw(mark, x, y)
    text, left = str(min(held, 99)), mark.width + 1
    font = LARGE if left + LARGE.width(text) <= width else SMALL
    canvas.text(text, x + left, y + LARGE.height - font.height, font)


def _draw_player(
    canvas: Canvas, view: Idiot, seat: int, shown: Nameplate, box: tuple[int, int, int], brief: bool
) -> None:
    """Two lines, in a box of an x, a y and a width. Their last move shows only where there is room."""
    (x, y, width), moving = box, view.turn == seat
    if width < _ROOMY:
        _draw_name(canvas, shown.name, x, y, width, moving)
        _draw_count(canvas, view, seat, brief, x, y + 8, width)
        return
    end = _draw_name(canvas, shown.name, x, y, width - 20, moving)
    _draw_count(canvas, view, seat, brief, end + 4, y, x + width - end - 4)
    font = LARGE if LARGE.width(shown.last) <= width else SMALL
    canvas.text(font.fit(shown.last, width), x, y + (8 if font is LARGE else 9), font)


def _draw_in_full(
    canvas: Canvas, view: Idiot, seat: int, shown: Nameplate, x: int, y: int, width: int
) -> None:
    ups = spread(view.ups[seat])
    room = width - rows_width(len(ups)) - 2
    _draw_player(canvas, view, seat, shown, (x, y, room), brief=False)
    if room < _ROOMY:  # beside the name, or they might be taken for the neighbour's
        room = min(room, max(LARGE.width(shown.name), 16) + 1)
    draw_rows(canvas, ups, len(view.downs[seat]), x + room + 2, y, view.rules)


def strip(view: Idiot, holder: int) -> dict[int, tuple[int, int]]:
    """Each opponent's left edge and width. The next player's part is wider, by their rows."""
    first, *others = in_order_of_play(view, holder)
    each = (WIDTH + 1 - rows_width(size(view.ups[first]))) // (len(others) + 1)
    left = WIDTH + 1 - each * len(others)
    return {first: (0, left - 1)} | {seat: (left + each * n + 1, each - 2) for n, seat in enumerate(others)}


def draw_opponents(canvas: Canvas, view: Idiot, holder: int, seats: Sequence[Nameplate]) -> None:
    """The next player with their rows, and then the rest in brief."""
    (first, (left, width)), *others = strip(view, holder).items()
    if not others and (picture := seats[first].picture):
        canvas.draw(picture, 0, 1)
        left = picture.width + 3
    _draw_in_full(canvas, view, first, seats[first], left, 0, width - left - (2 if others else 0))
    for seat, (left, width) in others:
        canvas.draw(faint(block(1, 15)), left - 2, 0)
        _draw_player(canvas, view, seat, seats[seat], (left, 0, width), brief=True)


def draw_everyone(canvas: Canvas, view: Idiot, holder: int, seats: Sequence[Nameplate]) -> int:
    """Every opponent in full, in the order of play. Returns the y below them."""
    shown = in_order_of_play(view, holder)
    across = 1 if len(shown) <= 3 else 2
    pitch = (WIDTH + 4) // across
    for number, seat in enumerate(shown):
        row, column = divmod(number, across)
        _draw_in_full(canvas, view, seat, seats[seat], pitch * column, 16 * row, pitch - 4)
    if across > 1:
        canvas.draw(faint(block(1, 46)), pitch - 3, 0)
    return 16 * (row + 1)


def draw_remark(canvas: Canvas, view: Idiot, face: Sprite, words: str) -> None:
    """A face and its words, over the strip. A lone opponent's rows stay in view."""
    width = WIDTH - rows_width(max(map(size, view.ups))) - 2 if len(view.hands) == 2 else WIDTH
    canvas.cover(0, 0, width, 15)
    canvas.draw(face, 0, 1)
    lines = LARGE.wrap(f'"{words}"', width - face.width - 3)
    for number, line in enumerate(lines):
        canvas.text(line, face.width + 3, 8 * number if len(lines) > 1 else 3)


def draw_open_hand(canvas: Canvas, view: Idiot, seat: int) -> None:
    """An opponent whose every card is known: their hand in full, and their rows."""
    ups = spread(view.ups[seat])
    room = WIDTH - (rows_width(len(ups)) + 2 if ups or view.downs[seat] else 0)
    draw_rows(canvas, ups, len(view.downs[seat]), room + 2, 0, view.rules)
    canvas.draw(HAND, 0, 2)
    held, left = view.hand(seat), HAND.width + 3
    if not held:
        canvas.text("NO HAND", left, 2)
    elif left + 9 * len(held) < room:
        pitch = min((room - left - MINI[0]) // max(len(held) - 1, 1), 11)
        for place, rank in enumerate(held):
            _draw_small_card(canvas, rank, left + pitch * place, 0, view.rules)
    else:
        font = LARGE if len(LARGE.wrap(grouped(held), room - left)) <= 2 else SMALL
        for number, line in enumerate(font.wrap(grouped(held), room - left)[:2]):
            canvas.text(line, left, 8 * number, font)
