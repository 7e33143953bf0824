"""The questions of the first start. This is no ``Screen``: it hears pins, since no key has one yet."""

from collections.abc import Container
from typing import Any

from display.canvas import Canvas
from display.controllers import EITHER
from display.first_start import ask_about_frame, ask_for_button
from display.wiring import Wiring
from firmware.config.boards import BOARDS
from firmware.device.finding import I2C_BOARD, SPI_BOARD, as_found, board_with
from input.keys import Key


class Questions:
    """Which way up, which button is which, and which controller. ``panel`` is the best guess so far."""

    def __init__(self, panel: Wiring) -> None:
        self.panel = self._first_guess = panel
        self.found: dict[str, Any] | None = None  # once all are answered
        self._buttons: dict[int, Key] = {}
        self._remark = ""
        self.busy_pins: Container[int] = ()  # that something else holds

    @property
    def wanted(self) -> Key | None:
        """The button that is being asked for."""
        return next((key for key in Key if key not in self._buttons.values()), None)

    @property
    def driven(self) -> Wiring:
        """Only the last question, which is there to show a wrong guess, is drawn by the guess."""
        return self.panel._replace(driver=EITHER) if self.wanted else self.panel

    @property
    def has_begun(self) -> bool:
        return bool(self._buttons)

    def tap(self, pin: int) -> None:
        known, self._remark = self._buttons.get(pin), ""
        if self.wanted and known:
            self._remark = f"THAT IS ALREADY {known.name}"
        elif self.wanted:
            self._buttons[pin] = self.wanted
            if not self.wanted and board_with(self._buttons, self.panel.bus) == SPI_BOARD:
                self.found = as_found(self.panel, self._buttons)  # it comes with one controller only
        elif known is Key.A:
            self.found = as_found(self.panel, self._buttons)
        elif known is Key.B:
            self.panel = self.panel._replace(driver="ssd1306" if self.panel.driver == "sh1106" else "sh1106")

    def hold(self) -> None:
        if not self.has_begun:
            self.panel = self.panel._replace(rotate=180 - self.panel.rotate)
        self.start_again()

    def start_again(self) -> None:
        self._buttons, self._remark = {}, ""
        self.panel = self.panel._replace(driver=self._first_guess.driver)

    def _lost_pin(self) -> int | None:
        """Where the usual board has the wanted button, if that pin cannot be had."""
        usual = BOARDS[SPI_BOARD if self.panel.bus == "spi" else I2C_BOARD]
        pin: int = usual[f"pins.{self.wanted and self.wanted.value}"][0]
        return pin if pin in self.busy_pins else None

    def frame(self) -> Canvas:
        canvas = Canvas()
        if self.wanted:
            ask_for_button(
                canvas, self.wanted.name, len(self._buttons) + 1, len(Key), self._remark, self._lost_pin()
            )
        else:
            ask_about_frame(canvas)
        return canvas
