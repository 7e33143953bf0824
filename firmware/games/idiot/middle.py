"""The table of Idiot: its cards' faces, and the stock and the pile in the middle."""

from display.canvas import Canvas
from display.font import HUGE, SMALL, SMALL_RANK
from display.sprite import WIDTH, Sprite, block, outline
from engine.cards import JOKER, Rank
from engine.idiot.position import Idiot
from engine.idiot.rules import Rules
from firmware.games.idiot.glimpses import Glimpse
from firmware.games.idiot.marks import POWER_MARKS
from firmware.games.idiot.rule_card import powers_of
from firmware.games.idiot.words import FACES, listed, requirement
from firmware.table import cards
from firmware.table.art import SUIT_MARKS
from firmware.table.cards import TALL, Face
from firmware.table.flights import Box

MIDDLE = 16
PILE = 19
FACTS = 58
_GLIMPSED = (0, MIDDLE, TALL[0], 9)  # the stock's top card, when it may be seen
OPEN_FACTS = 38  # where they are with no stock to show


def suit_mark(rank: Rank, suit: int) -> Sprite | None:
    return None if rank == JOKER else SUIT_MARKS[suit]


def face(rank: Rank, suit: int, rules: Rules | None = None) -> Face:
    """With the marks of its powers under these rules."""
    powers = tuple(POWER_MARKS[power] for power in powers_of(rules, rank)) if rules else ()
    return Face(FACES[rank], suit_mark(rank, suit), powers)


def draw_stock_and_facts(canvas: Canvas, view: Idiot, stuck: bool, news: str) -> None:
    """On either side of the pile. An empty stock is left out."""
    if view.stock:
        cards.heap(canvas, len(view.stock), 0, MIDDLE)
    canvas.text(requirement(view), FACTS, MIDDLE)
    pile = f"PILE OF {len(view.pile)}" if view.pile else ""
    canvas.text(f"STUCK! {pile}" if stuck else pile, FACTS, MIDDLE + 8, SMALL)
    canvas.text(news, FACTS, MIDDLE + 14, SMALL)


def draw_glimpse(canvas: Canvas, seen: Glimpse) -> None:
    """The stock's top card lies face up, and the next player's hand is in place of the news."""
    if seen.stock:
        canvas.cover(0, MIDDLE, TALL[0], 10)
        canvas.draw(outline(*_GLIMPSED[2:]), 0, MIDDLE)
        canvas.text(FACES[seen.stock[0]], TALL[0] // 2 + 1, MIDDLE + 2, SMALL_RANK, "centre")
    if seen.hand:
        canvas.cover(FACTS, MIDDLE + 14, WIDTH - FACTS, 5)
        ranks = listed(sorted(set(seen.hand)))
        texts = [f"HAS {listed(seen.hand)}", f"HAS {ranks}", ranks.replace(" ", ""), "HAS: SEE MENU"]
        canvas.text(_first_that_fits(texts, WIDTH - FACTS - 13), FACTS, MIDDLE + 14, SMALL_RANK)


def draw_open_facts(canvas: Canvas, view: Idiot) -> None:
    """For a puzzle: the whole pile, and the cards that lie face down somewhere."""
    canvas.text(requirement(view), OPEN_FACTS, MIDDLE)
    room, down = WIDTH - OPEN_FACTS, listed(view.unseen())
    if len(view.pile) > 1:
        pile = _first_that_fits([f"PILE: {listed(view.pile)}", f"PILE OF {len(view.pile)}"], room)
        canvas.text(pile, OPEN_FACTS, MIDDLE + 9, SMALL_RANK)
    if any(view.downs):
        text = _first_that_fits([f"FACE DOWN: {down}", f"DOWN: {down}", "FACE DOWN: SEE THE MENU"], room)
        canvas.text(text, OPEN_FACTS, MIDDLE + 15, SMALL_RANK)


def _first_that_fits(texts: list[str], room: int) -> str:
    return next(text for text in texts if SMALL_RANK.width(text) <= room)


def draw_open_verdict(canvas: Canvas, text: str) -> None:
    """In place of what the pile asks for."""
    canvas.cover(OPEN_FACTS - 1, MIDDLE, WIDTH, 8)
    canvas.text(text, OPEN_FACTS, MIDDLE + 1)


def _showing(view: Idiot, big_print: bool) -> list[Rank]:
    """The top of the pile. The card that must be beaten is always among them."""
    if big_print:
        return list(dict.fromkeys(rank for rank in (view.to_beat(), *view.pile[-1:]) if rank))
    shown = list(view.pile[-3:])
    if view.to_beat() and view.to_beat() not in shown:
        shown[0] = view.to_beat()
    return shown


def draw_pile(canvas: Canvas, view: Idiot, suit: int, x: int, big_print: bool) -> None:
    """``suit`` is that of the top card."""
    faces = [face(rank, suit, view.rules) for rank in _showing(view, big_print)]
    (cards.big_pile if big_print else cards.fan)(canvas, faces, x, MIDDLE)


def top_card(view: Idiot, x: int, big_print: bool) -> Box:
    """Its place, in a pile that begins at this x."""
    pitch = TALL[0] + 1 if big_print else 9
    return x + pitch * (len(_showing(view, big_print)) - 1), MIDDLE, *TALL


def draw_jump(canvas: Canvas, share: float) -> None:
    """The invitation to jump in, over a bar of the time that is left."""
    canvas.cover(FACTS - 1, MIDDLE, WIDTH - FACTS + 1, 19)
    canvas.text("JUMP?", FACTS, MIDDLE, HUGE)
    canvas.draw(block(max(round((WIDTH - FACTS) * share), 1), 2), FACTS, MIDDLE + 16)


def point_at_stock(canvas: Canvas, is_face_up: bool) -> None:
    if is_face_up:
        point_at(canvas, _GLIMPSED)
    else:
        canvas.invert(block(TALL[0] - 4, TALL[1] - 13), 1, MIDDLE + 3)


def point_at(canvas: Canvas, card: Box) -> None:
    x, y, width, height = card
    canvas.invert(block(width - 2, height - 2), x + 1, y + 1)
