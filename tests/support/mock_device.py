"""``idiot device`` as a process on mock pins and a fake bus. It prints whether the panel is on when that changes."""

import sys

import smbus2

from firmware.cli import main
from tests.support.buses import Bus, Controller


class Telling(Controller):
    def command(self, sent):
        was = self.on
        super().command(sent)
        if self.on != was:
            print("on" if self.on else "off", flush=True)


if __name__ == "__main__":
    smbus2.SMBus = Bus(Telling())
    sys.exit(main(["device", *sys.argv[1:]]))
