"""The table of Idiot: its cards' faces, and the stock and the pile in the middle."""

from display.canvas import Canvas
from display.font import HUGE, SMALL, SMALL_RANK
from display.sprite import WIDTH, Sprite, block
from engine.cards import JOKER, Rank, spread
from engine.idiot.position import Idiot
from engine.idiot.rules import Rules
from firmware.games.idiot.marks import POWER_MARKS
from firmware.games.idiot.players import ROWS, draw_rows, rows_width
from firmware.games.idiot.rule_card import powers_of
from firmware.games.idiot.words import FACES, listed, requirement
from firmware.table import cards
from firmware.table.art import SUIT_MARKS
from firmware.table.cards import TALL, Face

MIDDLE = 16
PILE = 19
FACTS = 56
OPEN_FACTS = 38  # where they are with no stock to show


def suit_mark(rank: Rank, suit: int) -> Sprite | None:
    return None if rank == JOKER else SUIT_MARKS[suit]


def face(rank: Rank, suit: int, rules: Rules | None = None) -> Face:
    """With the marks of its powers under these rules."""
    powers = tuple(POWER_MARKS[power] for power in powers_of(rules, rank)) if rules else ()
    return Face(FACES[rank], suit_mark(rank, suit), powers)


def draw_middle(
    canvas: Canvas, view: Idiot, suit: Sprite | None, stuck: bool = False, news: str = ""
) -> None:
    """``suit`` is that of the pile's top card. ``news`` shows if there is nothing more pressing to say."""
    cards.heap(canvas, len(view.stock), 0, MIDDLE)
    _draw_pile(canvas, view, suit, PILE)
    canvas.text(requirement(view), FACTS, MIDDLE)
    canvas.text(f"PILE {min(len(view.pile), 99)}", FACTS, MIDDLE + 9, SMALL)
    canvas.text("STUCK" if stuck else _side_fact(view) or news, FACTS, MIDDLE + 15, SMALL)


def draw_open_middle(canvas: Canvas, view: Idiot, suit: Sprite | None) -> None:
    """For a puzzle: the whole pile, and the cards that lie face down somewhere."""
    _draw_pile(canvas, view, suit, 0)
    canvas.text(requirement(view), OPEN_FACTS, MIDDLE)
    room, down = WIDTH - ROWS - OPEN_FACTS, listed(view.unseen())
    if len(view.pile) > 3:  # or the fan shows it all
        pile = _first_that_fits([f"PILE: {listed(view.pile)}", f"PILE OF {len(view.pile)}"], room)
        canvas.text(pile, OPEN_FACTS, MIDDLE + 9, SMALL_RANK)
    if any(view.downs):
        text = _first_that_fits([f"FACE DOWN: {down}", f"DOWN: {down}", f"DN: {down}", "DOWN: SEE B"], room)
        canvas.text(text, OPEN_FACTS, MIDDLE + 15, SMALL_RANK)


def _first_that_fits(texts: list[str], room: int) -> str:
    return next(text for text in texts if SMALL_RANK.width(text) <= room)


def draw_open_verdict(canvas: Canvas, text: str) -> None:
    """Dark on light, in place of what the pile asks for."""
    canvas.cover(OPEN_FACTS - 1, MIDDLE - 1, WIDTH, 9)
    canvas.draw(block(WIDTH - OPEN_FACTS + 1, 9), OPEN_FACTS - 1, MIDDLE - 1)
    canvas.text(text, (OPEN_FACTS + WIDTH) // 2, MIDDLE, align="centre")


def _draw_pile(canvas: Canvas, view: Idiot, suit: Sprite | None, x: int) -> None:
    shown = list(view.pile[-3:])
    if view.to_beat() and view.to_beat() not in shown:
        shown[0] = view.to_beat()
    cards.fan(canvas, [face(rank, 0, view.rules)._replace(mark=suit) for rank in shown], x, MIDDLE)


def _side_fact(view: Idiot) -> str:
    if view.run() > 1:
        return f"{view.run()} ALIKE"
    return "GLASS" if view.pile and view.pile[-1] in view.rules.glass else ""


def draw_own_rows(canvas: Canvas, view: Idiot, holder: int) -> None:
    """The holder's rows, less the one that they are playing from."""
    source = view.source(holder)
    if source != "down":
        ups = spread(view.ups[holder]) if source == "hand" else []
        draw_rows(canvas, ups, len(view.downs[holder]), WIDTH - rows_width(len(ups)), MIDDLE + 8, view.rules)


def label_face_up(canvas: Canvas) -> None:
    """Beside the face-up row once it is played from, or it would pass for a hand."""
    canvas.text("FACE", 0, 42, SMALL)
    canvas.text("UP", 0, 49, SMALL)


def draw_jump(canvas: Canvas, share: float) -> None:
    """The invitation to jump in, over a bar of the time that is left."""
    canvas.cover(FACTS - 1, MIDDLE, WIDTH - FACTS + 1, 21)
    canvas.text("JUMP?", FACTS, MIDDLE, HUGE)
    canvas.draw(block(max(round((WIDTH - FACTS) * share), 1), 3), FACTS, MIDDLE + 16)


def point_at_stock(canvas: Canvas) -> None:
    canvas.invert(block(TALL[0] - 4, TALL[1] - 13), 1, MIDDLE + 3)


def point_at_pile(canvas: Canvas, view: Idiot, x: int = PILE) -> None:
    canvas.invert(block(TALL[0] - 2, TALL[1] - 2), x + 1 + 9 * (len(view.pile[-3:]) - 1), MIDDLE + 1)
