"""Short animations. Each draws one of its steps over a table."""

from display.canvas import Canvas
from display.font import HUGE, LARGE
from display.sprite import HEIGHT, WIDTH, block, enlarged
from firmware.table import cards
from firmware.table.art import FLAMES
from firmware.table.cards import Face

STEP = 70  # ms
BURN_STEPS = 10
PICK_UP_STEPS = 9
FLIP_STEPS = 30
OUT_STEPS = 20
_BIG = (38, 54)
_TURNING = {11: 28, 12: 16, 13: 4, 14: 16, 15: 28}  # the card's width at each step of its turn
REVEALED = 16


def caption(canvas: Canvas, text: str, x: int, y: int) -> None:
    """Words in place of the facts beside the pile."""
    canvas.cover(x - 1, y, WIDTH - x + 1, 19)
    for number, line in enumerate(LARGE.wrap(text, WIDTH - x)[:2]):
        canvas.text(line, x, y + 1 + 9 * number)


def burn(canvas: Canvas, step: int, x: int, y: int) -> None:
    """Flames climb the pile at (x, y) and leave nothing."""
    eaten = min(3 * max(step - 2, 0), 18)
    if eaten:
        canvas.cover(x, y + 18 - eaten, 35, eaten)
    for flame in range(3 if step < BURN_STEPS - 1 else 0):
        canvas.draw(FLAMES[(step + flame) % len(FLAMES)], x + 12 * flame, y + 6 - eaten // 3 - flame % 2 * 2)


def pick_up(canvas: Canvas, step: int, count: int, start: tuple[int, int], end: tuple[int, int]) -> None:
    """A few card backs fly, one after another."""
    flight = PICK_UP_STEPS - 4
    for delay in range(min(count, 4)):
        if 0 <= (flown := step - delay) <= flight:
            x, y = (a + (b - a) * flown // flight for a, b in zip(start, end, strict=True))
            canvas.cover(x, y, 13, 16)
            cards.back(canvas, x, y, (13, 16))


def flip(canvas: Canvas, step: int, face: Face, who: str, needs: str, verdict: str) -> None:
    """The whole screen: a pause on the card's back, then the reveal."""
    canvas.cover(0, 0, WIDTH, HEIGHT)
    width, height = _TURNING.get(step, _BIG[0]), _BIG[1]
    tremble = step % 2 if 6 <= step < min(_TURNING) else 0
    x, y, text = 2 + (_BIG[0] - width) // 2 + tremble, 5, 46
    if step <= 13:
        cards.back(canvas, x, y, (width, height))
    else:
        cards.blank(canvas, x, y, width, height, "chosen")
    canvas.text(LARGE.fit(who, WIDTH - text), text, 6)
    canvas.text(needs, text, 17)
    if step < REVEALED:
        canvas.text("." * min(1 + step // 3, 3), text, 34, HUGE)
        return
    canvas.text(face.rank, x + 4, y + 4, HUGE)
    if face.mark:
        mark = enlarged(face.mark, 3)
        canvas.invert(mark, x + width - 4 - mark.width, y + height - 4 - mark.height)
    for power, (dx, dy) in zip(face.powers, ((4, 21), (width - 14, 6)), strict=False):
        canvas.invert(enlarged(power, 2), x + dx, y + dy)
    headline, _, detail = verdict.partition("\n")
    canvas.text(headline, text, 32, HUGE)
    canvas.text(detail, text, 51)


def celebration(canvas: Canvas, step: int, headline: str, place: str) -> None:
    """The whole screen: confetti comes down on either side of the news."""
    for piece in range(14):
        x = piece * 37 % 24 + (WIDTH - 26) * (piece % 2)
        canvas.draw(block(2, 2 + piece % 2), x, (piece * 23 + step * (2 + piece % 3)) % HEIGHT)
    canvas.text(headline, WIDTH // 2, 8, align="centre")
    canvas.text("OUT!", WIDTH // 2, 22 - (step % 4 < 2), HUGE, "centre")
    canvas.text(place, WIDTH // 2, 45, align="centre")
