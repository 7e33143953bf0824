"""Finding the hardware when no board is chosen, and keeping what was found."""

from collections.abc import Mapping
from typing import Any

from display.early import find_i2c_panel
from display.wiring import Wiring
from engine.game import Json
from firmware.config.boards import BOARDS, FOUND, board
from firmware.config.options import OPTIONS
from input.keys import Key

RECORD = "hardware"  # among the saves, and left out of a backup
# Not the buses, the serial port, or an SPI panel's DC and reset lines.
BUTTON_PINS = (4, 5, 6, 12, 13, *range(16, 24), 26, 27)
# The usual ones.
I2C_BOARD = "adafruit-bonnet"
SPI_BOARD = "waveshare-hat"


def parse_found(data: Json) -> Json:
    found = {key: OPTIONS[key].check(value) for key, value in data.items()}
    board({FOUND: found})
    return found


def find_panel() -> Wiring:
    """An SPI panel never answers, so it is only what is left when no I2C panel does.

    Nothing tells which controller it has. The first guess is an SH1106, as that picture can be read on both.
    """
    if address := find_i2c_panel():
        return Wiring("sh1106", address=address)
    return board({"board": "bare"} | _panel_keys(board({"board": SPI_BOARD}).panel)).panel


def same_place(one: Wiring, other: Wiring) -> bool:
    return one.bus == other.bus and (one.bus == "spi" or one.address == other.address)


def board_with(buttons: Mapping[int, Key], bus: str) -> str:
    """The board that has these buttons beside a panel on this bus."""
    for name in BOARDS:
        known = board({"board": name})
        if known.panel.bus == bus and buttons.items() <= known.buttons.items():
            return name
    return "bare"


def as_found(panel: Wiring, buttons: Mapping[int, Key]) -> dict[str, Any]:
    """A config for this hardware. A known board keeps its spare switches."""
    name = board_with(buttons, panel.bus)
    pins = {f"pins.{key.value}": [pin] for pin, key in buttons.items()} if name == "bare" else {}
    return {"board": name} | _panel_keys(panel) | pins


def _panel_keys(panel: Wiring) -> dict[str, Any]:
    keys = {"panel.driver": panel.driver, "panel.bus": panel.bus, "panel.rotate": panel.rotate}
    return keys | ({"panel.address": panel.address} if panel.bus == "i2c" else {})
