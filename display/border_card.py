"""A picture that only the right driver shows whole."""

from display.canvas import Canvas
from display.font import HUGE
from display.sprite import HEIGHT, WIDTH, block


def border_card(driver: str) -> Canvas:
    """The wrong driver shifts the border two columns off the panel, or leaves most of it noise."""
    canvas = Canvas()
    canvas.draw(block(WIDTH, HEIGHT), 0, 0)
    canvas.erase(block(WIDTH - 2, HEIGHT - 2), 1, 1)
    canvas.text(driver.upper(), WIDTH // 2, 8, HUGE, "centre")
    for line, text in enumerate(("IS YOUR DRIVER IF THE", "BORDER HAS FOUR SIDES", "AND THERE IS NO NOISE")):
        canvas.text(text, WIDTH // 2, 29 + 10 * line, align="centre")
    return canvas
