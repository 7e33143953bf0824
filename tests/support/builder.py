"""Somebody who takes a new device through its first start."""

from firmware.commands import device
from firmware.config.boards import FOUND, board
from firmware.shells.first_start import FirstStart
from tests.support.buses import chip

BONNET, HAT, ODD = (17, 22, 27, 23, 5, 6), (6, 19, 5, 26, 21, 20), (4, 12, 13, 16, 18, 19)


class Builder:
    """Somebody with a new device, who answers from what the panel shows."""

    def __init__(self, pins, bus, driver="ssd1306", on="i2c", panel=None):
        self.pins, self.bus, self.now = pins, bus, 0
        self.panel = bus.controller = panel or chip(driver)
        bus.address = {"i2c": 0x3C, "0x3D": 0x3D, "spi": None}[on]
        self.start = FirstStart(device.finding.BUTTON_PINS, lambda: self.now)
        self.wait(20)

    def wait(self, duration):
        self.now += duration
        self.start.step(until=self.now)
        return self

    def press(self, *pins, lasting=60):
        for pin in pins:
            self.pins.pin(pin).drive_low()
            self.wait(20).wait(lasting).pins.pin(pin).drive_high()
            self.wait(20)
        return self

    def sees_four_sides(self):
        image = self.panel.image()
        return all(image.getpixel(edge) for edge in ((0, 20), (127, 20), (60, 0), (60, 63)))

    def answer(self, buttons):
        self.press(*buttons)
        for _ in range(2):
            if not self.start.questions.found:
                self.press(buttons[4] if self.sees_four_sides() else buttons[5])
        return board({FOUND: self.start.questions.found})

    @property
    def words(self):
        return " ".join(label.text for label in self.start.questions.frame().labels)
