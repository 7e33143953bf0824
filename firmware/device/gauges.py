"""The battery gauges that we can read. Each level is worked out as its maker's own software does it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, suppress
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

POWER_SUPPLIES = Path("/sys/class/power_supply")
I2C_PORT = 1
PLAUSIBLE_VOLTS = (2.5, 4.6)  # of one lithium cell; anything else is another chip, or noise
# Their addresses.
PISUGAR_3 = 0x57
PISUGAR_2 = 0x75
WAVESHARE_UPS = 0x43
MAX1704X = 0x36

# Volts, and the percentage that goes with each.
_PISUGAR_3_CURVE = {
    3.1: 0,
    3.32: 4.5,
    3.49: 25.6,
    3.58: 49,
    3.62: 55,
    3.7: 65,
    3.8: 77,
    3.9: 88,
    4.05: 95,
    4.1: 100,
}
_PISUGAR_2_CURVE = {
    3.1: 0,
    3.49: 3.2,
    3.52: 6.5,
    3.66: 10,
    3.79: 25.5,
    3.86: 40,
    3.92: 65,
    4.0: 80,
    4.05: 95,
    4.16: 100,
}
_WAVESHARE_CURVE = {3.0: 0, 4.2: 100}


class Reading(NamedTuple):
    """``on_mains`` is None if the gauge cannot tell, and ``volts`` if it does not say.

    ``proved`` means that the chip has said what it is. Any other may be something else at a gauge's address.
    """

    percent: float
    on_mains: bool | None = None
    volts: float | None = None
    proved: bool = False


def _along(curve: Mapping[float, float], volts: float) -> float:
    for (low_volts, low), (high_volts, high) in pairwise(curve.items()):
        if volts < high_volts:
            return max(low + (high - low) * (volts - low_volts) / (high_volts - low_volts), 0)
    return 100


def _word(bus: Any, address: int, register: int, *, signed: bool = False) -> int:
    """These chips send the high byte first, and SMBus takes the first byte for the low one."""
    return int.from_bytes(bus.read_word_data(address, register).to_bytes(2, "little"), "big", signed=signed)


def _pisugar_3(bus: Any) -> Reading | None:
    model, mode, status, high, low = (
        bus.read_byte_data(PISUGAR_3, register) for register in (0, 1, 2, 0x22, 0x23)
    )
    volts = (256 * high + low) / 1000
    proved = (model, mode) == (3, 0x0F)  # what its maker's own updater looks for
    plugged_in, feeding_the_pi = status & 0x80, status & 0x20  # if it is not, the Pi has a cable of its own
    return Reading(_along(_PISUGAR_3_CURVE, volts), bool(plugged_in or not feeding_the_pi), volts, proved)


def _pisugar_2(bus: Any) -> Reading | None:
    low, high, status = (bus.read_byte_data(PISUGAR_2, register) for register in (0xA2, 0xA3, 0x55))
    if high & 0x20 or high == low == 0:  # below zero on the chip's scale; or another chip
        return None
    volts = 2.6 + 0.00026855 * (256 * (high & 0x1F) + low)
    # Only the model with two lights has this flag, so its absence proves nothing.
    return Reading(_along(_PISUGAR_2_CURVE, volts), True if status & 0x10 else None, volts)


def _waveshare_ups(bus: Any) -> Reading | None:
    volts = 0.004 * (_word(bus, WAVESHARE_UPS, 0x02) >> 3)
    milliamps = _word(bus, WAVESHARE_UPS, 0x01, signed=True)
    with suppress(OSError):
        bus.read_byte_data(0x2D, 0)  # only the HAT (D) has a chip here, and its current runs the other way
        milliamps = -milliamps
    # A full battery on mains wavers about zero, and no Pi runs on as little as 20 mA.
    return Reading(_along(_WAVESHARE_CURVE, volts), milliamps > -20, volts)


def _max1704x(bus: Any) -> Reading | None:
    percent = _word(bus, MAX1704X, 0x04) >> 8
    return Reading(
        min(percent, 100), None, 0.000078125 * _word(bus, MAX1704X, 0x02)
    )  # a full cell may read 101


def _system() -> Reading | None:
    """A gauge that a kernel driver holds."""
    for supply in sorted(POWER_SUPPLIES.glob("*")):
        facts = {}
        for name in ("capacity", "status", "scope"):
            with suppress(OSError):
                facts[name] = (supply / name).read_text(errors="replace").strip()
        if facts.get("capacity", "").isdecimal() and facts.get("scope") != "Device":  # not a wireless mouse's
            on_mains = {"Charging": True, "Full": True, "Not charging": True, "Discharging": False}
            return Reading(int(facts["capacity"]), on_mains.get(facts.get("status", "")), proved=True)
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


# For the panel's question.
NAMES = {
    "pisugar3": "PISUGAR 3",
    "pisugar2": "PISUGAR 2",
    "waveshare-ups": "WAVESHARE UPS",
    "max1704x": "MAX1704X",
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
