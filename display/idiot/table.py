"""The table of Idiot: opponents along the top, the stock and the pile in the middle."""

from collections.abc import Sequence

from display import cards
from display.art import SUIT_MARKS
from display.canvas import Canvas
from display.cards import MINI, TALL, Face
from display.font import SMALL, SMALL_RANK
from display.idiot.words import FACES, requirement
from display.seats import Seat, name_tag, ordinal, others
from display.sprite import WIDTH, Sprite, block, faint
from engine.cards import JOKER, Rank, size, spread
from engine.idiot.position import Idiot

MIDDLE = 16
PILE = 19
FACTS = 57
ROWS, SMALL_ROWS = 32, 19  # the width of a player's table rows


def suit_mark(rank: Rank, suit: int) -> Sprite | None:
    return None if rank == JOKER else SUIT_MARKS[suit]


def face(rank: Rank, suit: int) -> Face:
    return Face(FACES[rank], suit_mark(rank, suit))


def draw_opponents(canvas: Canvas, view: Idiot, holder: int, seats: Sequence[Seat]) -> None:
    shown = others(view, holder)
    pitch = (WIDTH + 4) // len(shown)
    for column, seat in enumerate(shown):
        left, right = pitch * column, pitch * (column + 1) - 4
        gone = seat in view.out and not view.cards_left(seat)
        last = f"OUT {ordinal(view.out.index(seat))}" if gone else seats[seat].last
        held = "" if gone else str(size(view.hands[seat]))
        if column:
            canvas.draw(faint(block(1, 13)), left - 2, 0)
        if len(shown) == 1:
            if picture := seats[seat].picture:
                canvas.draw(picture, 0, 0)
                left = picture.width + 3
            end = name_tag(canvas, seats[seat].name, left, 0, 40, view.turn == seat)
            canvas.text(held and f"HOLDS {held}", end + 4, 0, SMALL)
            canvas.text(last, left, 7)
        else:
            rows = ROWS if len(shown) == 2 else _small_rows(canvas, view, seat, right)
            room = right - left - rows - SMALL.width(held) - 5
            end = name_tag(canvas, seats[seat].name, left, 0, room, view.turn == seat)
            canvas.text(held, end + 2, 0, SMALL)
            canvas.text(last, left, 8, SMALL)
        if len(shown) < 3:
            draw_rows(canvas, spread(view.ups[seat]), len(view.downs[seat]), right - ROWS, 0)


def _small_rows(canvas: Canvas, view: Idiot, seat: int, right: int) -> int:
    """Both table rows in small type, each face-up card over a dash. Returns their width."""
    left, downs = right - SMALL_ROWS, len(view.downs[seat])
    for place, rank in enumerate(spread(view.ups[seat])):
        canvas.text(FACES[rank], left + 3 + 7 * place, 0, SMALL_RANK, "centre")
    pitch = (SMALL_ROWS + 2) // max(downs, 3)
    for place in range(downs):
        canvas.draw(
            block(pitch - 2, 1 if view.ups[seat] else 7), left + pitch * place, 6 if view.ups[seat] else 0
        )
    return SMALL_ROWS


def draw_rows(canvas: Canvas, ups: Sequence[Rank], downs: int, x: int, y: int) -> None:
    """Face-up cards with a dash for each face-down card, or the backs once they lie bare."""
    pitch = (ROWS + 1) // max(downs, 3)
    for place in range(downs):
        if ups:
            canvas.draw(block(pitch - 3, 1), x + 1 + pitch * place, y + MINI[1] + 1)
        else:
            cards.back(canvas, x + pitch * place, y, (pitch - 1, MINI[1]))
    for place, rank in enumerate(ups):
        cards.slim(canvas, FACES[rank], x + 11 * place, y, MINI)


def draw_middle(canvas: Canvas, view: Idiot, suit: Sprite | None, stuck: bool = False) -> None:
    """``suit`` is that of the pile's top card."""
    cards.heap(canvas, len(view.stock), 0, MIDDLE)
    shown = list(view.pile[-3:])
    if view.to_beat() and view.to_beat() not in shown:
        shown[0] = view.to_beat()
    cards.fan(canvas, [Face(FACES[rank], suit) for rank in shown], PILE, MIDDLE)
    canvas.text(requirement(view), FACTS, MIDDLE)
    canvas.text(f"PILE {len(view.pile)}", FACTS, MIDDLE + 9, SMALL)
    canvas.text("NONE FITS" if stuck else _side_fact(view), FACTS, MIDDLE + 15, SMALL)
    if view.rules.turn and len(view.hands) > 2:
        canvas.text("→→" if view.direction > 0 else "←←", WIDTH, MIDDLE + 1, SMALL, "right")


def _side_fact(view: Idiot) -> str:
    if view.pile and view.pile[-1] in view.rules.glass:
        return "GLASS" + (f" x{view.run()}" if view.run() > 1 else "")
    return f"{view.run()} ALIKE" if view.run() > 1 else ""


def draw_own_rows(canvas: Canvas, view: Idiot, holder: int) -> None:
    """The holder's rows, less the one that they are playing from."""
    source = view.source(holder)
    if source != "down":
        ups = spread(view.ups[holder]) if source == "hand" else []
        draw_rows(canvas, ups, len(view.downs[holder]), WIDTH - ROWS, MIDDLE + 8)


def point_at_stock(canvas: Canvas) -> None:
    canvas.invert(block(TALL[0] - 2, TALL[1] - 2), 1, MIDDLE + 1)


def point_at_pile(canvas: Canvas, view: Idiot) -> None:
    canvas.invert(block(TALL[0] - 2, TALL[1] - 2), PILE + 1 + 9 * (len(view.pile[-3:]) - 1), MIDDLE + 1)
