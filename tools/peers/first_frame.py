"""The device path in a fresh process, on mock pins and a bus that goes nowhere.

``bare`` and ``picture`` print a line and exit as soon as the panel is lit with a picture. ``idiot`` does so when the
buttons are live and the app's own frame has been sent. ``games`` plays on.
"""

import os
import sys
from typing import Any

import smbus2


def resident() -> str:
    with open("/proc/self/statm") as statm:  # noqa: PTH123 (the bare script must not pay for pathlib)
        return f"{int(statm.read().split()[1]) * os.sysconf('SC_PAGE_SIZE') / 1e6:.1f}"


class Bus:
    on = drawn = False

    def __init__(self, port: int) -> None: ...

    def write_i2c_block_data(self, address: int, control: int, data: list[int]) -> None:
        self.on |= data == [0xAF]
        self._exit_if_lit()

    def i2c_rdwr(self, message: Any) -> None:
        self.drawn |= any(bytes(message)[1:])
        self._exit_if_lit()

    def _exit_if_lit(self) -> None:
        if self.on and self.drawn and sys.argv[1] in ("bare", "picture"):
            print(flush=True)
            os._exit(0)

    def read_byte_data(self, address: int, register: int) -> int:
        raise OSError("no gauge")

    read_word_data = read_byte_data

    def close(self) -> None: ...


def exit_when_ready(self: object, message: str) -> None:
    if message == "READY=1":
        print(flush=True)
        os._exit(0)


def bare() -> None:
    from gpiozero import Button
    from luma.core.interface.serial import i2c
    from luma.core.render import canvas
    from luma.oled.device import ssd1306

    with Button(5), canvas(ssd1306(i2c())) as draw:
        draw.text((0, 0), "Idiot", fill=1)


def games() -> None:
    """A thousand games with A alone, the first few against the expert."""
    from firmware.app import App
    from firmware.config.boards import board
    from firmware.shells.device import Handheld
    from firmware.shells.script import obey
    from firmware.storage.store import Store

    app = App(Store(), {}, seed=1)
    handheld = Handheld(app, board({}), lambda: app.context.now)
    for game in range(1, 1001):
        app.context.settings["idiot.level"] = "expert" if game < 20 else "normal"
        obey(app, "hold:b")
        while app.screen.name != "result":
            obey(app, "a")
            obey(app, "wait:100")
            if game % 10 == 0:
                handheld.step(until=0)
        if game in (100, 500, 1000):
            print(resident(), end=" ")


def phones() -> None:
    """The device's loop at a table of phones. It prints the link, and runs until it is killed."""
    from firmware.app import App
    from firmware.config.boards import board
    from firmware.shells.common import clock
    from firmware.shells.device import Handheld
    from firmware.shells.script import obey, wait
    from firmware.storage.store import Store

    app = App(Store(), {"phones.address": "127.0.0.1"}, seed=1, now=clock() - 9000, can_listen=True)
    handheld = Handheld(app, board({}))
    wait(app, 5000)  # for all that idleness loads
    for word in ("choose:WITH_FRIENDS", "choose:ON_OUR_PHONES", "wait:100", "b", "right", "b"):
        obey(app, word)
    print(app.screen.facts()["join"], flush=True)
    while True:
        handheld.step()


if __name__ == "__main__":
    smbus2.SMBus = Bus  # type: ignore[assignment,misc]
    if sys.argv[1] in ("idiot", "picture"):
        from firmware.cli import main
        from firmware.device.notify import Notifier

        Notifier.send = exit_when_ready  # type: ignore[method-assign]
        main(["device", *sys.argv[2:]])
    else:
        {"bare": bare, "games": games, "phones": phones}[sys.argv[1]]()
