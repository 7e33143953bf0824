"""A picture on an I2C panel without luma, whose import and Pillow's would keep a Zero W dark two seconds longer."""

from contextlib import closing

import smbus2

from display.canvas import Canvas
from display.controllers import CONTRAST, DISPLAY_ON, drive, packed, writes
from display.wiring import Wiring

# What luma's constructors send. A test holds that these are the same.
SET_UP = {
    "ssd1306": bytes.fromhex("AE D5 80 A8 3F D3 00 40 8D 14 20 00 A1 C8 DA 12 D9 F1 DB 40 A4 A6"),
    "sh1106": bytes.fromhex("AE 20 10 B0 C8 00 10 40 A1 A6 A8 3F A4 D3 00 D5 F0 D9 22 DA 12 DB 20 8D 14"),
}
SET_UP["ssd1309"] = SET_UP["ssd1306"]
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
