"""The table of Village Idiot: up to nine opponents along the top, then the discard pile and the pile."""

from collections.abc import Sequence

from display import pages
from display.canvas import Canvas
from display.font import LARGE, SMALL, SMALL_RANK
from display.sprite import HEIGHT, WIDTH, Sprite, block, enlarged
from engine.cards import Rank
from engine.village.moves import WILD, card_of
from engine.village.position import Village
from firmware.games.village.art import AT_REST, FOLK, POSES, TRADES, UNTITLED, badge
from firmware.games.village.rituals import Gesture
from firmware.games.village.words import requirement
from firmware.table import cards, hand
from firmware.table.cards import Face
from firmware.table.flights import Box
from firmware.table.nameplates import Nameplate, name_tag, others

MIDDLE = 20
PILE = 19
FACTS = 48
CARD = (17, 16)
CEREMONY_STEPS = 26
_PICTURES = FOLK | TRADES


def face(rank: Rank) -> Face:
    return Face(str(rank), _PICTURES[rank])


def laid_face(laid: int) -> Face:
    """A card as it lies on the pile, where a Laborer shows the number that it stands for."""
    return Face(str(laid % WILD), _PICTURES[card_of(laid)])


def roomy(view: Village) -> bool:
    """Whether there is room for whole words under each opponent."""
    return len(view.hands) <= 5


def _standing(canvas: Canvas, view: Village, seat: int, x: int, y: int, large: bool) -> None:
    """A player's title and how many cards they hold."""
    canvas.draw(UNTITLED if view.mayor is None else badge(seat, len(view.hands)), x, y)
    if held := view.cards_left(seat):
        if large:
            canvas.text(str(held), x + 7, y)
        else:
            canvas.text(str(held), x + 6, y + 1, SMALL)


def draw_opponents(canvas: Canvas, view: Village, holder: int, seats: Sequence[Nameplate]) -> None:
    shown = others(view, holder)
    pitch = WIDTH // len(shown)
    for column, seat in enumerate(shown):
        x = 1 + pitch * column
        name_tag(canvas, seats[seat].name, x, 0, pitch - 2, view.turn == seat)
        _standing(canvas, view, seat, x, 6, large=pitch >= 21)
        plate = seats[seat] if view.cards_left(seat) else Nameplate("", "OUT", shortest="OUT")
        font = SMALL if pitch > 17 else SMALL_RANK
        canvas.text(plate.last if font.width(plate.last) < pitch - 2 else plate.shortest, x, 14, font)


def draw_pile(canvas: Canvas, faces: Sequence[Face], big_print: bool) -> Box:
    """Gives the place of its top card."""
    if big_print:
        cards.big_pile(canvas, list(faces[-1:]), PILE, MIDDLE - 1)
        return PILE, MIDDLE - 1, *cards.TALL
    cards.fan(canvas, list(faces[-2:]), PILE, MIDDLE, CARD)
    return PILE + 9 * (len(faces) > 1), MIDDLE, *CARD


def draw_beside_the_pile(canvas: Canvas, view: Village, round_of: str, stuck: bool, giving: bool) -> None:
    """``giving`` is for a Mayor who chooses a penalty card, which need not fit the pile."""
    cards.heap(canvas, len(view.discard), 0, MIDDLE, CARD)
    canvas.text("GIVE ONE" if giving else requirement(view), FACTS, MIDDLE)
    canvas.text("NONE FITS" if stuck else f"DISCARDS {len(view.discard)}", FACTS, MIDDLE + 10, SMALL)
    canvas.text(f"RD {round_of}", WIDTH, MIDDLE + 1, SMALL, "right")


def draw_my_standing(canvas: Canvas, view: Village, holder: int) -> None:
    canvas.text("YOU", WIDTH - 19, MIDDLE + 10, SMALL, "right")
    _standing(canvas, view, holder, WIDTH - 17, MIDDLE + 8, large=True)


def draw_numbers(canvas: Canvas, numbers: Sequence[int], chosen: int) -> None:
    """The numbers that a Laborer may stand for, in place of the hand and the bottom line."""
    canvas.cover(0, hand.TOP - hand.LIFT, WIDTH, HEIGHT - hand.TOP + hand.LIFT)
    left = (WIDTH - 14 * len(numbers)) // 2 + 1
    for place, number in enumerate(numbers):
        y = hand.TOP + 3 - (hand.LIFT if place == chosen else 0)
        cards.slim(
            canvas, str(number), left + 14 * place, y, (12, 11), "chosen" if place == chosen else "plain"
        )


def draw_message(canvas: Canvas, text: str) -> None:
    """Words in place of the pile and the hand."""
    canvas.cover(0, MIDDLE, WIDTH, pages.FOOT - MIDDLE)
    pages.banner(canvas, text, MIDDLE + 2)


def draw_deeds(canvas: Canvas, view: Village, text: str, gesture: Gesture | None, share: float) -> None:
    """In place of the opponents: the mover, acting a gesture, with their title and cards; and a bar of time."""
    canvas.cover(0, 0, WIDTH, MIDDLE)
    canvas.draw(POSES[gesture] if gesture else AT_REST, 0, 2)
    _standing(canvas, view, view.mover, 11, 5, large=False)
    left = 27
    font = LARGE if len(LARGE.wrap(text, WIDTH - left)) <= 2 else SMALL
    lines = font.wrap(text, WIDTH - left)
    for number, line in enumerate(lines):
        canvas.text(line, left, (font.height + 1) * number + (4 if len(lines) == 1 else 0), font)
    if share > 0 and len(lines) < 3:
        canvas.draw(block(max(round(WIDTH * share), 1), 1), 0, MIDDLE - 3)


def draw_ceremony(canvas: Canvas, step: int, hat: Sprite, face: Sprite, text: str) -> None:
    """The whole screen: a hat comes down on a head."""
    canvas.cover(0, 0, WIDTH, HEIGHT)
    head, top = enlarged(face, 3), 26
    canvas.draw(head, 6, top)
    x, y = 6 + (head.width - hat.width) // 2, min(3 * step - hat.height, top - hat.height + 3)
    canvas.erase(block(hat.width, hat.height), x, y)
    canvas.draw(hat, x, y)
    if y == top - hat.height + 3:
        for number, line in enumerate(LARGE.wrap(text, WIDTH - 48)):
            canvas.text(line, 48, 22 + 10 * number)


def draw_note(canvas: Canvas, view: Village, text: str) -> None:
    """Dark on light, under what the pile asks for. The mover's title stays, as a rule may hang on it."""
    room = WIDTH - FACTS - 7
    font = LARGE if LARGE.width(text) < room else SMALL
    canvas.cover(FACTS - 1, MIDDLE + 8, WIDTH, 9)
    canvas.draw(block(room + 1, 9), FACTS - 1, MIDDLE + 8)
    canvas.text(font.fit(text, room), FACTS, MIDDLE + 9 + (LARGE.height - font.height) // 2, font)
    canvas.draw(badge(view.mover, len(view.hands)), WIDTH - 5, MIDDLE + 9)
