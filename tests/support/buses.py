"""Fake I2C and SPI buses, and controllers that turn the bytes on them back into pixels."""

import errno
import os
import random

from PIL import Image

from tests.support.chips import SH1106, SSD1306

SIZES = {"ssd1322": (256, 64), "ssd1327": (128, 128), "ssd1351": (128, 128)}
# How many bytes follow each of an SSD1327's commands.
_ARGUMENTS = dict.fromkeys((0x81, 0xA0, 0xA1, 0xA2, 0xA8, 0xAB, 0xB1, 0xB3, 0xB6, 0xBC, 0xBE, 0xD5), 1) | {
    0x15: 2,
    0x75: 2,
    0xB8: 8,
}


def chip(kind="ssd1306", reading="sheet"):
    """The controller that this driver is for."""
    if kind in SIZES:
        return LargePanel(kind)
    return (SH1106 if kind == "sh1106" else SSD1306)(reading)


class LargePanel:
    """Only luma's own code speaks to these. Each wakes up dark, not set up, and with noise in its memory."""

    def __init__(self, kind):
        self.kind, self.size = kind, SIZES[kind]
        self.bytes = self.blackouts = 0
        self.power_up()

    def power_up(self):
        self.on = self.set_up = False
        self.contrast = None
        self._stride, rows = {"ssd1322": (240, 64), "ssd1327": (64, 128), "ssd1351": (256, 128)}[self.kind]
        self._ram = bytearray(random.Random(1).randbytes(self._stride * rows))
        self._columns, self._rows = (0, self._stride - 1), (0, rows - 1)
        self._x = self._y = 0
        self._waiting = None

    def command(self, sent):
        self.bytes += len(sent)
        sent = list(sent)
        if self.kind in ("ssd1322", "ssd1351"):  # their arguments come as data
            (self._waiting,) = sent
            self._obey(self._waiting, [])
            return
        while sent:
            code, taken = sent[0], 1 + _ARGUMENTS.get(sent[0], 0)
            self._obey(code, sent[1:taken])
            sent = sent[taken:]

    def _obey(self, code, args):
        if code == 0xAE or (code, self.kind) == (0xA4, "ssd1322"):
            self.blackouts += self.on
            self.on = False
        elif code == 0xAF:
            self.on = True
        elif code == 0xAB:  # the regulator
            self.set_up = True
        elif code in (0x81, 0xC1) and args:
            self.contrast = args[0]
        elif code == 0x15 and args:
            wide = 2 if self.kind in ("ssd1322", "ssd1351") else 1
            self._columns = (args[0] * wide, args[1] * wide + wide - 1)
            self._x = self._columns[0]
        elif code == 0x75 and args:
            self._rows, self._y = args, args[0]

    def data(self, sent):
        self.bytes += len(sent)
        if self._waiting not in (None, 0x5C):
            self._obey(self._waiting, list(sent))
            return
        sent = bytes(sent)
        while sent:
            room = self._columns[1] + 1 - self._x
            run, sent = sent[:room], sent[room:]
            start = self._y * self._stride + self._x
            self._ram[start : start + len(run)] = run
            self._x += len(run)
            if self._x > self._columns[1]:
                self._x = self._columns[0]
                self._y = self._y + 1 if self._y < self._rows[1] else self._rows[0]

    def _pixel(self, x, y):
        if self.kind == "ssd1351":
            return self._ram[y * 256 + 2 * x]
        if self.kind == "ssd1322":
            return self._ram[y * 240 + 56 + x // 2] & (0x0F if x % 2 else 0xF0)
        return self._ram[y * 64 + x // 2] & (0xF0 if x % 2 else 0x0F)

    def image(self):
        """What a person sees."""
        width, height = self.size
        if not (self.on and self.set_up):
            return Image.new("1", self.size)
        pixels = bytes(255 if self._pixel(x, y) else 0 for y in range(height) for x in range(width))
        return Image.frombytes("L", self.size, pixels).convert("1")

    def shows(self, image):
        return self.image().tobytes() == image.tobytes()


class Bus:
    """Stands in for both ``smbus2.SMBus`` and ``spidev.SpiDev``."""

    def __init__(self, controller, dc=None):
        self.controller, self.dc = controller, dc
        self.node_error = None  # an errno for opening the bus
        self.plugged = True
        self.address = 0x3C
        self.opened, self.failing_writes = None, 0
        self.chips = {}  # besides the panel: each address's registers

    def __call__(self, port=None):
        if port is not None:
            self.open(port)
        return self

    def open(self, *where):
        if self.node_error:
            raise OSError(self.node_error, os.strerror(self.node_error), "/dev/bus")
        self.opened = where

    def close(self):
        self.opened = None

    def plug_in(self):
        self.controller.power_up()
        self.plugged = True

    def _acknowledge(self, address):
        if not self.plugged or address != self.address:
            raise OSError(errno.EREMOTEIO, "Remote I/O error")

    def write_i2c_block_data(self, address, control, sent):
        self._acknowledge(address)
        (self.controller.data if control == 0x40 else self.controller.command)(sent)

    def read_byte_data(self, address, register):
        if address not in self.chips:
            raise OSError(errno.EREMOTEIO, "Remote I/O error")
        return self.chips[address].get(register, 0)

    def write_byte_data(self, address, register, value):
        if self.failing_writes:
            self.failing_writes -= 1
            raise OSError(errno.EREMOTEIO, "Remote I/O error")
        chip = self.chips[address]
        is_protected = address == 0x57 and register != 0x0B and chip.get(0x0B) != 0x29  # a PiSugar 3's rule
        if not is_protected:
            chip[register] = value

    def read_word_data(self, address, register):
        """The chip sends its high byte first, and SMBus takes that for the low one."""
        high, low = divmod(self.read_byte_data(address, register) & 0xFFFF, 256)
        return 256 * low + high

    def i2c_rdwr(self, message):
        control, *sent = bytes(message)
        self.write_i2c_block_data(message.addr, control, sent)

    def writebytes(self, sent):
        if self.plugged:
            (self.controller.data if self.dc.state else self.controller.command)(sent)
