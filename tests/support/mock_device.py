"""``idiot device`` as a process on mock pins and a fake bus.

It prints whether the panel is on when that changes, and taps Down for each line on standard input.
"""

import sys
import threading
import time
from pathlib import Path

import smbus2

from firmware.cli import main
from firmware.commands import device
from firmware.device import ask_helper, gauges, logins
from tests.support.buses import Bus
from tests.support.chips import SSD1306


class Telling(SSD1306):
    def command(self, sent):
        was = self.on
        super().command(sent)
        if self.on != was:
            print("on" if self.on else "off", flush=True)


def tap_for_each_line():
    for _ in sys.stdin.buffer.raw:  # the buffer's lock would hold up the exit
        down = sys.modules["gpiozero"].Device.pin_factory.pin(22)
        down.drive_low()
        time.sleep(0.1)
        down.drive_high()


if __name__ == "__main__":
    smbus2.SMBus, device.GOODBYE = Bus(Telling()), 0
    logins.SESSIONS = gauges.POWER_SUPPLIES = Path("nowhere")
    ask_helper.SOCKET = "nowhere"
    threading.Thread(target=tap_for_each_line, daemon=True).start()
    sys.exit(main(["device", *sys.argv[1:]]))
