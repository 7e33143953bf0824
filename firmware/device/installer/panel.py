"""The installer's progress on the panel, with only the libraries that Lite comes with."""

from contextlib import ExitStack, closing, suppress
from typing import Any

from display import pages
from display.canvas import Canvas
from display.controllers import EITHER, packed
from display.font import LARGE, capitals
from display.sprite import WIDTH, block, outline
from display.wiring import Wiring
from firmware.config.boards import board, is_chosen
from firmware.device.letterbox import NOTE

CONTRAST = 64
_MARGIN = 4


def picture(title: str, text: str, share: float | None) -> Canvas:
    canvas = Canvas()
    canvas.text(title, WIDTH // 2, 1, align="centre")
    for number, line in enumerate(LARGE.wrap(capitals(text), WIDTH - 2 * _MARGIN)[: pages.LINES]):
        canvas.text(line, WIDTH // 2, 16 + pages.LINE * number, align="centre")
    if share is not None:
        canvas.draw(outline(WIDTH - 2 * _MARGIN, 9), _MARGIN, 32)
        canvas.draw(block(int((WIDTH - 2 * _MARGIN - 4) * share), 5), _MARGIN + 2, 34)
        canvas.text("IT TAKES A FEW MINUTES.", WIDTH // 2, 46, align="centre")
        canvas.text("LEAVE THE POWER ON.", WIDTH // 2, 55, align="centre")
    return canvas


def waiting_for_wifi() -> Canvas:
    text = f"This Pi needs it once. If this stays for ten minutes, see {NOTE} on the card."
    return picture("WAITING FOR WI-FI", text, None)


class Panel:
    """It shows what it can. No fault of the panel's may stop an install."""

    def __init__(self, config: dict[str, Any]) -> None:
        self._config = config
        self._held = ExitStack()  # an SPI panel keeps its picture only while its reset line is driven
        self._pins: Any = None

    def show(self, canvas: Canvas) -> None:
        with suppress(Exception):
            from display.early import show_early
            from firmware.device.finding import find_panel

            wiring = (
                board(self._config).panel if is_chosen(self._config) else find_panel()._replace(driver=EITHER)
            )
            if wiring.bus == "spi":
                self._show_on_spi(wiring, canvas)
            else:
                show_early(wiring, canvas, CONTRAST)

    def release(self) -> None:
        """Let the game have the pins."""
        self._pins = None
        with suppress(Exception):
            self._held.close()

    def _show_on_spi(self, wiring: Wiring, canvas: Canvas) -> None:
        from display.buses import Spi, show_once
        from input.gpio import Outputs, release_pins

        if not self._pins:
            self._held.callback(release_pins)
            self._pins = self._held.enter_context(closing(Outputs()))
        pins = self._pins
        if wiring.reset is not None:
            pins.setup(wiring.reset)
            pins.output(wiring.reset, pins.HIGH)
        frame = packed(canvas, upside_down=bool(wiring.rotate))
        show_once(Spi(wiring, pins), wiring.driver, frame, CONTRAST)
