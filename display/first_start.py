"""The pictures of the first start."""

from display.canvas import Canvas
from display.font import HUGE, LARGE, SMALL
from display.sprite import HEIGHT, WIDTH, Sprite, block, from_rows, outline, tile, to_rows

MARGIN = 2
_BUTTON = 9
_PLACES = {"UP": (14, 0), "DOWN": (14, 20), "LEFT": (4, 10), "RIGHT": (24, 10), "B": (38, 16), "A": (48, 6)}
_MARKS = {"UP": "↑", "DOWN": "↓", "LEFT": "←", "RIGHT": "→"}
_USES = {"A": "TO PLAY", "B": "TO GO BACK"}
_STICK = "ON A STICK, PUSH THAT WAY"
_ANY = "PICK ANY BUTTON FOR IT"


def _upside_down(sprite: Sprite) -> Sprite:
    return from_rows([row[::-1] for row in reversed(to_rows(sprite))])


def _draw_buttons(canvas: Canvas, wanted: str, top: int) -> None:
    for name, (x, y) in _PLACES.items():
        canvas.draw((tile if name == wanted else outline)(_BUTTON, _BUTTON), x, top + y)
        mark = SMALL.sprite(_MARKS.get(name, name))
        canvas.invert(mark, x + (_BUTTON - mark.width) // 2, top + y + 2)


def ask_for_button(
    canvas: Canvas, name: str, number: int, total: int, remark: str, lost_pin: int | None
) -> None:
    """Ask for one button. The first question has a tip, written upside down, for a panel that is upside down."""
    canvas.text("SET UP THE BUTTONS", MARGIN, 0)
    canvas.text(f"{number}/{total}", WIDTH - MARGIN, 1, SMALL, "right")
    _draw_buttons(canvas, name, 12)
    canvas.text("PRESS" if name in _USES else "PUSH", 94, 12, align="centre")
    canvas.text(name, 94, 22, HUGE, "centre")
    canvas.text(_USES.get(name, ""), 94, 38, align="centre")
    if lost_pin is not None:
        canvas.text(f"ITS GPIO {lost_pin} IS IN USE.", WIDTH // 2, 48, align="centre")
        canvas.text("FREE IT, OR PICK ANOTHER BUTTON", WIDTH // 2, 58, SMALL, "centre")
    elif number == 1:
        for y, text in ((56, "UPSIDE DOWN?"), (47, "HOLD ANY BUTTON")):
            sprite = _upside_down(LARGE.sprite(text))
            canvas.draw(sprite, (WIDTH - sprite.width) // 2, y)
    else:
        canvas.text(remark or (_ANY if name in _USES else _STICK), WIDTH // 2, 48, align="centre")
        canvas.text("HOLD A BUTTON TO START AGAIN", WIDTH // 2, 58, SMALL, "centre")


def ask_about_frame(canvas: Canvas) -> None:
    """The wrong driver pushes one side off the panel."""
    canvas.draw(block(WIDTH, HEIGHT), 0, 0)
    canvas.erase(block(WIDTH - 2 * MARGIN, HEIGHT - 2 * MARGIN), MARGIN, MARGIN)
    for y, text in (
        (9, "LOOK AT THE FRAME."),
        (21, "DOES IT HAVE ALL"),
        (30, "FOUR SIDES?"),
        (47, "A: YES      B: NO"),
    ):
        canvas.text(text, WIDTH // 2, y, align="centre")
    canvas.text("←", 5, 28)
    canvas.text("→", WIDTH - 5, 28, align="right")
