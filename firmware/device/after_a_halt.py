"""Have the battery board cut its output, or a halted Pi would go on draining the cell.

systemd runs this as the very last thing, when the card is no longer written to. The registers are those that each
board's maker sets for the same purpose.
"""

import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import smbus2

from firmware.device import gauges
from firmware.device.system import SAVES
from firmware.storage.settings import TRUSTED_GAUGE, Settings
from firmware.storage.store import Store

TRIES = 100  # as the maker's own program makes, since one failed transfer would leave the cell draining


def _change(bus: Any, address: int, register: int, *, clear: int = 0, set_to: int = 0) -> None:
    bus.write_byte_data(address, register, bus.read_byte_data(address, register) & ~clear | set_to)


def _cut_a_pisugar_3(bus: Any) -> None:
    bus.write_byte_data(gauges.PISUGAR_3, 0x0B, 0x29)  # lift its write protection
    _change(bus, gauges.PISUGAR_3, 0x02, clear=0x20)
    bus.write_byte_data(gauges.PISUGAR_3, 0x0B, 0)


def _cut_a_pisugar_2(bus: Any) -> None:
    _change(bus, gauges.PISUGAR_2, 0x0C, clear=0xF8, set_to=9 << 3)  # a light load is under 108 mA
    _change(bus, gauges.PISUGAR_2, 0x04, clear=0xC0)  # for 8 seconds
    _change(bus, gauges.PISUGAR_2, 0x02, set_to=0x03)  # and then it switches off
    _change(bus, gauges.PISUGAR_2, 0x01, clear=0x04)  # stop the 5 V converter now


_CUTS = {"pisugar3": _cut_a_pisugar_3, "pisugar2": _cut_a_pisugar_2}


def cut_the_power(saves: Path) -> None:
    """Nothing is ever written to a chip that is only guessed to be a battery's."""
    gauge = Settings(Store(saves, read_only=True), {}).recall_text(TRUSTED_GAUGE)
    for _ in range(TRIES if gauge in _CUTS else 0):
        with suppress(OSError), closing(smbus2.SMBus(gauges.I2C_PORT)) as bus:
            if gauges.read(gauge):
                _CUTS[gauge](bus)
                return
        time.sleep(0.01)


if __name__ == "__main__":
    cut_the_power(Path(SAVES))
