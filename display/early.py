"""Finding an I2C panel, and a picture on it before luma is imported."""

from contextlib import closing, suppress

import smbus2

from display.buses import COMMANDS, I2c, show_once
from display.canvas import Canvas
from display.controllers import NOTHING, SMALL_PANELS, packed
from display.wiring import Wiring

ADDRESSES = (0x3C, 0x3D)


def show_early(wiring: Wiring, canvas: Canvas, contrast: int, *, flipped: bool = False) -> bool:
    """False if the panel is large, needs a pin, or does not answer. ``Oled`` then says what is wrong."""
    if wiring.bus != "i2c" or wiring.reset is not None or wiring.driver not in SMALL_PANELS:
        return False
    pages = packed(canvas, upside_down=bool(wiring.rotate) != flipped)
    try:
        show_once(I2c(wiring), wiring.driver, pages, contrast)
    except OSError:
        return False
    return True


def find_i2c_panel(port: int = 1) -> int | None:
    """The address at which a panel answers. Nothing tells its controller: a person must look."""
    for address in ADDRESSES:
        with suppress(OSError), closing(smbus2.SMBus(port)) as bus:
            bus.write_i2c_block_data(address, COMMANDS, [NOTHING])
            return address
    return None


def why_no_i2c_panel(port: int = 1) -> str:
    """The cause and the cure, when ``find_i2c_panel`` finds none."""
    node = Wiring(port=port).node
    try:
        smbus2.SMBus(port).close()
    except PermissionError:
        return f"no panel: no permission for {node}. Run: sudo usermod -aG i2c $USER, then log in again."
    except OSError:
        return f"no panel: {node} is missing, so I2C is off. Run: sudo idiot install, then reboot."
    return (
        f"no panel answers at I2C address 0x3C or 0x3D on {node}. Check the wiring of SDA, SCL, 3V3 and GND."
    )
