"""A whole handheld on mock pins, a fake bus and a clock that the test winds."""

from firmware.app import App
from firmware.config.boards import board
from firmware.shells.device import Handheld
from firmware.shells.script import describe
from firmware.storage.store import Store
from input.keys import Key
from tests.support.buses import chip
from tests.support.menus import NamesRows


class Rig(NamesRows):
    def __init__(self, pins, bus, config=None, store=None, seed=1, panel=None):
        self.pins, self.bus, self.now = pins, bus, 0
        self.board = board(config or {})
        self.panel = bus.controller = panel or chip(self.board.panel.driver)
        self.app = App(store or Store(), config or {}, seed=seed, real_time=True)
        self.handheld = Handheld(self.app, self.board, lambda: self.now)
        self.wait(0)

    def wait(self, duration, stride=50):
        end = self.now + duration
        while True:
            self.now = min(self.now + stride, end)
            self.handheld.step(until=self.now)
            if self.now == end:
                return self

    def pin(self, name):
        return self.pins.pin(next(pin for pin, key in self.board.buttons.items() if key is Key(name)))

    def tap(self, names, pause=200):
        for name in names.split():
            self.pin(name).drive_low()
            self.wait(30).pin(name).drive_high()
            self.wait(pause)
        return self

    do = tap

    @property
    def text(self):
        return describe(self.app)["text"]

    @property
    def shows_the_game(self):
        return self.panel.shows(self.app.frame().image())
