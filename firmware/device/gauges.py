"""The battery gauges that we can read."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

POWER_SUPPLIES = Path("/sys/class/power_supply")
I2C_PORT = 1
PLAUSIBLE_VOLTS = (2.5, 4.6)  # of one lithium cell; anything else is another chip, or noise


class Reading(NamedTuple):
    """``on_mains`` is None if the gauge cannot tell, and ``volts`` if it does not say."""

    percent: float
    on_mains: bool | None = None
    volts: float | None = None


def _along(curve: Sequence[tuple[float, float]], volts: float) -> float:
    """The percentage on a curve of volts and percentages, from empty to full."""
    for (low_volts, low), (high_volts, high) in pairwise(curve):
        if volts < high_volts:
            return max(low + (high - low) * (volts - low_volts) / (high_volts - low_volts), 0)
    return 100


def _word(bus: Any, address: int, register: int, *, signed: bool = False) -> int:
    """These chips send the high byte first, and SMBus takes the first byte for the low one."""
    return int.from_bytes(bus.read_word_data(address, register).to_bytes(2, "little"), "big", signed=signed)


def _pisugar_3(bus: Any) -> Reading | None:
    high, low, percent, status = (bus.read_byte_data(0x57, register) for register in (0x22, 0x23, 0x2A, 0x02))
    return Reading(percent, bool(status & 0x80), (256 * high + low) / 1000)


def _pisugar_2(bus: Any) -> Reading | None:
    low, high, status = (bus.read_byte_data(0x75, register) for register in (0xA2, 0xA3, 0x55))
    if high & 0x20 or high == low == 0:  # marked by the chip as not to be used; or another chip
        return None
    volts = 2.6 + 0.00026855 * (256 * (high & 0x1F) + low)
    percent = _along(((3.1, 0), (3.66, 10), (3.86, 40), (4.0, 80), (4.16, 100)), volts)
    # Only the model with two lights has this flag, so its absence proves nothing.
    return Reading(percent, True if status & 0x10 else None, volts)


def _waveshare_ups(bus: Any) -> Reading | None:
    volts = 0.004 * (_word(bus, 0x43, 0x02) >> 3)
    milliamps = _word(bus, 0x43, 0x01, signed=True)
    # A full battery on mains wavers about zero, and no Pi runs on as little as 20 mA.
    return Reading(_along(((3.0, 0), (4.2, 100)), volts), milliamps > -20, volts)


def _max1704x(bus: Any) -> Reading | None:
    percent = _word(bus, 0x36, 0x04) >> 8
    return Reading(min(percent, 100), None, 0.000078125 * _word(bus, 0x36, 0x02))  # a full cell may read 101


def _system() -> Reading | None:
    """A gauge that a kernel driver holds."""
    for supply in sorted(POWER_SUPPLIES.glob("*")):
        facts = {}
        for name in ("capacity", "status", "scope"):
            with suppress(OSError):
                facts[name] = (supply / name).read_text(errors="replace").strip()
        if facts.get("capacity", "").isdecimal() and facts.get("scope") != "Device":  # not a wireless mouse's
            on_mains = {"Charging": True, "Full": True, "Not charging": True, "Discharging": False}
            return Reading(int(facts["capacity"]), on_mains.get(facts.get("status", "")))
    return None


def _on_i2c(read: Callable[[Any], Reading | None]) -> Callable[[], Reading | None]:
    def open_and_read() -> Reading | None:
        import smbus2  # the config needs the gauges' names long before this

        with closing(smbus2.SMBus(I2C_PORT)) as bus:
            return read(bus)

    return open_and_read


# In the order in which they are looked for.
GAUGES = {
    "system": _system,
    "pisugar3": _on_i2c(_pisugar_3),
    "pisugar2": _on_i2c(_pisugar_2),
    "waveshare-ups": _on_i2c(_waveshare_ups),
    "max1704x": _on_i2c(_max1704x),
}


def read(gauge: str) -> Reading | None:
    """None if it does not answer, or says what no battery could."""
    try:
        reading = GAUGES[gauge]()
    except OSError:
        return None
    if reading is None or reading.percent > 100:
        return None
    least, most = PLAUSIBLE_VOLTS
    return reading if reading.volts is None or least <= reading.volts <= most else None


def answering() -> Iterator[str]:
    """The gauges that give a reading now."""
    return (gauge for gauge in GAUGES if read(gauge))
