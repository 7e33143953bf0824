"""The other players at a game of Idiot: the strip along the top of the table, and everyone in full."""

from collections.abc import Sequence

from display.canvas import Canvas
from display.font import HUGE_RANK, LARGE, SMALL
from display.sprite import WIDTH, Sprite, block, faint
from engine.cards import Rank, size, spread
from engine.idiot.position import Idiot
from firmware.games.idiot.marks import HAND, TABLE_ROWS
from firmware.games.idiot.words import FACES, grouped
from firmware.table import cards
from firmware.table.cards import MINI
from firmware.table.nameplates import Nameplate, ordinal

ROWS = 32  # the width of a player's table rows, with three cards face up
_BIG_GAP = 7  # between two ranks in big print
_NARROW = 16  # less than this, and three large letters would run into the neighbour's
_ROOMY = 44  # a player's name and count fit side by side


def in_order_of_play(view: Idiot, holder: int) -> list[int]:
    """The next player first, and those who are out last."""
    seats = len(view.hands)
    ring = [(holder + step * view.direction) % seats for step in range(1, seats)]
    return sorted(ring, key=lambda seat: not view.cards_left(seat))


def rows_width(ups: int) -> int:
    return ROWS if ups <= 3 else 9 * ups + 1


def draw_rows(canvas: Canvas, ups: Sequence[Rank], downs: int, x: int, y: int) -> None:
    """The face-up cards, and beside them the backs of any face-down ones that they no longer cover."""
    width = rows_width(len(ups))
    count = max(len(ups), min(downs, 3)) if ups else downs
    pitch = min((width - MINI[0]) // max(count - 1, 1), 11)
    for place in range(count):
        if place < len(ups):
            cards.slim(canvas, FACES[ups[place]], x + pitch * place, y + 1, MINI)
        else:
            cards.back(canvas, x + pitch * place, y + 1, MINI)


def draw_name(canvas: Canvas, name: str, x: int, y: int, width: int, moving: bool) -> int:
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
        draw_name(canvas, shown.name, x, y, width, moving)
        _draw_count(canvas, view, seat, brief, x, y + 8, width)
        return
    end = draw_name(canvas, shown.name, x, y, width - 20, moving)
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
    draw_rows(canvas, ups, len(view.downs[seat]), x + room + 2, y)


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


def draw_one_opponent(canvas: Canvas, view: Idiot, holder: int, seats: Sequence[Nameplate]) -> None:
    """For big print: whoever is moving, or else the next player."""
    seat = in_order_of_play(view, holder)[0] if view.turn in (None, holder) else view.mover
    x = WIDTH
    for rank in reversed(spread(view.ups[seat])):
        x -= HUGE_RANK.width(FACES[rank]) + _BIG_GAP
        canvas.draw(faint(block(1, 14)), x + _BIG_GAP // 2, 0)  # or they would read as one number
        canvas.text(FACES[rank], x + _BIG_GAP, 0, HUGE_RANK)
    if not view.ups[seat]:
        draw_rows(canvas, [], len(view.downs[seat]), x := WIDTH - ROWS, 0)
    _draw_player(canvas, view, seat, seats[seat], (0, 0, x - 1), brief=False)


def draw_everyone(canvas: Canvas, view: Idiot, holder: int, seats: Sequence[Nameplate]) -> None:
    """Every player in full, in the order of play, with the holder last."""
    shown = [*in_order_of_play(view, holder), holder]
    across = 1 if len(shown) <= 3 else 2
    pitch = (WIDTH + 4) // across
    for number, seat in enumerate(shown):
        row, column = divmod(number, across)
        _draw_in_full(canvas, view, seat, seats[seat], pitch * column, 19 * row, pitch - 4)
    if across > 1:
        canvas.draw(faint(block(1, 54)), pitch - 3, 0)


def draw_remark(canvas: Canvas, face: Sprite, words: str) -> None:
    """A face and its words, over the strip."""
    canvas.cover(0, 0, WIDTH, 15)
    canvas.draw(face, 0, 1)
    lines = LARGE.wrap(words, WIDTH - face.width - 3)
    for number, line in enumerate(lines):
        canvas.text(line, face.width + 3, 8 * number if len(lines) > 1 else 3)


def draw_open_hand(canvas: Canvas, view: Idiot, seat: int) -> None:
    """An opponent whose every card is known: their hand in full, and their rows."""
    ups = spread(view.ups[seat])
    room = WIDTH - (rows_width(len(ups)) + 2 if ups or view.downs[seat] else 0)
    draw_rows(canvas, ups, len(view.downs[seat]), room + 2, 0)
    canvas.draw(HAND, 0, 2)
    held, left = view.hand(seat), HAND.width + 3
    if not held:
        canvas.text("NO HAND", left, 2)
    elif left + 9 * len(held) < room:
        pitch = min((room - left - MINI[0]) // max(len(held) - 1, 1), 11)
        for place, rank in enumerate(held):
            cards.slim(canvas, FACES[rank], left + pitch * place, 1, MINI)
    else:
        font = LARGE if len(LARGE.wrap(grouped(held), room - left)) <= 2 else SMALL
        for number, line in enumerate(font.wrap(grouped(held), room - left)[:2]):
            canvas.text(line, left, 8 * number, font)
