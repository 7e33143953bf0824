"""The panel's bus without luma, whose interface these follow.

luma cannot be imported without Pillow. The installer has neither, a first picture does not wait for them, and a
32-bit Pi could get Pillow only over a network.
"""

from collections.abc import Sequence
from typing import Any

import smbus2

from display.controllers import DISPLAY_ON, set_up, writes
from display.wiring import Wiring

# The first byte of a write on I2C says which follows.
COMMANDS = 0x00
DATA = 0x40


class I2c:
    """Opened at once. Any fault is an ``OSError``."""

    def __init__(self, wiring: Wiring) -> None:
        self._address, self._bus = wiring.address, smbus2.SMBus(wiring.port)

    def command(self, *command: int) -> None:
        self._bus.write_i2c_block_data(self._address, COMMANDS, list(command))

    def data(self, data: Sequence[int]) -> None:
        self._bus.i2c_rdwr(smbus2.i2c_msg.write(self._address, bytes([DATA, *data])))

    def cleanup(self) -> None:
        self._bus.close()


class Spi:
    """The same for SPI, where a pin tells commands from data."""

    def __init__(self, wiring: Wiring, gpio: Any) -> None:
        """``gpio`` drives the DC line, in the manner of RPi.GPIO."""
        import spidev  # only a Pi has it

        self._dc, self._gpio, self._bus = wiring.dc, gpio, spidev.SpiDev()
        gpio.setup(wiring.dc, gpio.OUT)
        self._bus.open(wiring.port, wiring.chip_select)
        self._bus.max_speed_hz = wiring.speed

    def command(self, *command: int) -> None:
        self._gpio.output(self._dc, self._gpio.LOW)
        self._bus.writebytes(list(command))

    def data(self, data: Sequence[int]) -> None:
        self._gpio.output(self._dc, self._gpio.HIGH)
        self._bus.writebytes(list(data))

    def cleanup(self) -> None:
        self._bus.close()


def show_once(bus: I2c | Spi, driver: str, pages: bytes, contrast: int) -> None:
    """Light a 128x64 panel with one packed frame, whatever state it was in, and close the bus."""
    try:
        for command in set_up(driver, contrast, from_any_state=True):
            bus.command(*command)
        for place, data in writes(driver, None, pages):
            bus.command(*place)
            bus.data(data)
        bus.command(DISPLAY_ON)
    finally:
        bus.cleanup()
