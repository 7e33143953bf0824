"""A picture on an I2C panel without luma, whose import and Pillow's would keep a Zero W dark two seconds longer."""

from contextlib import closing, suppress

import smbus2

from display.canvas import Canvas
from display.controllers import DISPLAY_ON, NOTHING, SMALL_PANELS, packed, set_up, writes
from display.wiring import Wiring

ADDRESSES = (0x3C, 0x3D)
_COMMANDS, _DATA = 0x00, 0x40  # the first byte of a write says which follows


def show_early(wiring: Wiring, canvas: Canvas, contrast: int, *, flipped: bool = False) -> bool:
    """False if the panel is large, needs a pin, or does not answer. ``Oled`` then says what is wrong."""
    if wiring.bus != "i2c" or wiring.reset is not None or wiring.driver not in SMALL_PANELS:
        return False
    pages = packed(canvas, upside_down=bool(wiring.rotate) != flipped)
    try:
        with closing(smbus2.SMBus(wiring.port)) as bus:

            def command(*sent: int) -> None:
                bus.write_i2c_block_data(wiring.address, _COMMANDS, list(sent))

            for sent in set_up(wiring.driver, contrast, from_any_state=True):
                command(*sent)
            for place, data in writes(wiring.driver, None, pages):
                command(*place)
                bus.i2c_rdwr(smbus2.i2c_msg.write(wiring.address, bytes([_DATA]) + data))
            command(DISPLAY_ON)
    except OSError:
        return False
    return True


def find_i2c_panel(port: int = 1) -> int | None:
    """The address at which a panel answers. Nothing tells its controller: a person must look."""
    for address in ADDRESSES:
        with suppress(OSError), closing(smbus2.SMBus(port)) as bus:
            bus.write_i2c_block_data(address, _COMMANDS, [NOTHING])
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
