"""A picture on an I2C panel without luma, whose import and Pillow's would keep a Zero W dark two seconds longer."""

from contextlib import closing, suppress

import smbus2

from display.canvas import Canvas
from display.controllers import (
    COLUMN_HIGH,
    COLUMN_LOW,
    COLUMN_OFFSET,
    CONTRAST,
    DISPLAY_ON,
    NOTHING,
    PAGE_START,
    PAGES,
    drive,
    packed,
    writes,
)
from display.wiring import Wiring

# What luma's constructors send. A test holds that these are the same.
SET_UP = {
    "ssd1306": bytes.fromhex("AE D5 80 A8 3F D3 00 40 8D 14 20 00 A1 C8 DA 12 D9 F1 DB 40 A4 A6"),
    "sh1106": bytes.fromhex("AE 20 10 B0 C8 00 10 40 A1 A6 A8 3F A4 D3 00 D5 F0 D9 22 DA 12 DB 20 8D 14"),
}
SET_UP["ssd1309"] = SET_UP["ssd1306"]
ADDRESSES = (0x3C, 0x3D)
_COMMANDS, _DATA = 0x00, 0x40  # the first byte of a write says which follows


def show_early(wiring: Wiring, canvas: Canvas, contrast: int, *, flipped: bool = False) -> bool:
    """False if the panel is large, needs a pin, or does not answer. ``Oled`` then says what is wrong."""
    if wiring.bus != "i2c" or wiring.reset is not None or wiring.driver not in SET_UP:
        return False
    pages = packed(canvas, upside_down=bool(wiring.rotate) != flipped)
    try:
        with closing(smbus2.SMBus(wiring.port)) as bus:

            def command(*sent: int) -> None:
                bus.write_i2c_block_data(wiring.address, _COMMANDS, list(sent))

            command(*SET_UP[wiring.driver])
            for setting in ({CONTRAST: contrast} | drive(wiring.driver, contrast)).items():
                command(*setting)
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


def clear_margin(wiring: Wiring) -> None:
    """Driven as an SH1106, an SSD1306 shows the picture too, but with two columns of noise beside it."""
    with suppress(OSError), closing(smbus2.SMBus(wiring.port)) as bus:
        for page in range(PAGES):
            bus.write_i2c_block_data(wiring.address, _COMMANDS, [PAGE_START | page, COLUMN_LOW, COLUMN_HIGH])
            bus.write_i2c_block_data(wiring.address, _DATA, [0] * COLUMN_OFFSET)
