"""The pictures of starting and stopping."""

from display import art, pages
from display.canvas import Canvas
from display.font import HUGE, LARGE
from display.sprite import WIDTH

HOW_TO_SWITCH_ON = "TO SWITCH ON AGAIN, CUT THE POWER AND CONNECT IT AGAIN."


def draw_logo(canvas: Canvas) -> None:
    canvas.draw(art.JESTER, 7, 2)
    canvas.text("IDIOT", 0, 31, HUGE)


def starting() -> Canvas:
    """The logo lies where it does on home, so that only the rest changes."""
    canvas = Canvas()
    draw_logo(canvas)
    canvas.text("STARTING...", (50 + WIDTH) // 2, 24, align="centre")
    return canvas


def stopping(why: str) -> Canvas:
    canvas = Canvas()
    pages.heading(canvas, "POWERING OFF")
    text = f"{why.upper()}.\nWAIT FOR THE PI'S GREEN LIGHT TO GO OUT. {HOW_TO_SWITCH_ON}"
    pages.lines(canvas, LARGE.wrap(text, pages.TEXT_WIDTH))
    return canvas
