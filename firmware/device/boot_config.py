"""Our block in the Pi's config.txt. Every other byte of the file is left as it is."""

import re
from collections.abc import Mapping
from typing import Any

from display.wiring import Wiring
from firmware.config import without_clashes
from firmware.config.boards import FOUND, SPI_PINS, board, claimed_pins, is_named

_BEGIN = b"# Begin Idiot handheld"
_END = b"# End Idiot handheld"
_BLOCK = re.compile(rb"^%b\r?\n(.*?)^%b(?:\r?\n|\Z)" % (_BEGIN, _END), re.MULTILINE | re.DOTALL)
# Our lines must mean the same whatever comes before them: these end any section, and any overlay's scope.
_AFRESH = [b"[all]", b"dtoverlay="]
# What we write after those, for each bus.
_FOR_SPI = (rb"dtparam=spi=on", rb"dtparam=i2c_arm=on")
_FOR_I2C = (rb"dtparam=i2c_arm=on", rb"dtparam=i2c_arm_baudrate=\d+")
_SPI_TOO = [b"# The panel may be on either bus.", b"dtparam=spi=on"]


def _newline(text: bytes) -> bytes:
    return b"\r\n" if b"\r\n" in text else b"\n"


def _strangers(block: re.Match[bytes]) -> list[bytes]:
    """Lines that somebody else put inside our block, even if they are like ours. They keep their sections."""
    lines = block[1].splitlines()
    for line in _AFRESH:
        if lines[:1] == [line]:
            del lines[0]
    end = next((place for place, line in enumerate(lines) if line.lstrip().startswith(b"[")), len(lines))
    shared, theirs = lines[:end], lines[end:]
    first = next((line for line in shared if line in (_FOR_SPI[0], _FOR_I2C[0])), None)
    for pattern in _FOR_SPI if first == _FOR_SPI[0] else _FOR_I2C:
        if ours := next((line for line in shared if re.fullmatch(pattern, line)), None):
            shared.remove(ours)
    if shared[: len(_SPI_TOO)] == _SPI_TOO:
        del shared[: len(_SPI_TOO)]
    return shared + theirs


def with_buses_for(text: bytes, config: Mapping[str, Any]) -> bytes:
    """config.txt with whatever this config's hardware needs. If it names no board, that is both buses."""
    # Root must come to the same answer, and it does not read what the first start found.
    config = without_clashes({key: value for key, value in config.items() if key != FOUND})
    profile = board(config)
    either = (
        not is_named(config) and "panel.bus" not in config and set(SPI_PINS).isdisjoint(claimed_pins(config))
    )
    return with_bus(text, profile.panel, profile.gauge not in ("none", "system"), spi_too=either)


def has_our_block(text: bytes) -> bool:
    return bool(_BLOCK.search(text))


def is_out_of_date(text: bytes, config: Mapping[str, Any]) -> bool:
    """Never, once the owner has taken our block out."""
    return has_our_block(text) and with_buses_for(text, config) != text


def with_bus(text: bytes, panel: Wiring, i2c_too: bool = False, spi_too: bool = False) -> bytes:
    """config.txt with our block added or brought up to date. ``i2c_too`` is for a gauge beside an SPI panel."""
    params = [b"spi=on"] if panel.bus == "spi" else [b"i2c_arm=on", b"i2c_arm_baudrate=%d" % panel.speed]
    if i2c_too and panel.bus == "spi":
        params.append(b"i2c_arm=on")
    newline, found = _newline(text), _BLOCK.search(text)
    lines = [
        _BEGIN,
        *_AFRESH,
        *(b"dtparam=" + param for param in params),
        *(_SPI_TOO if spi_too else []),
        *(_strangers(found) if found else []),
        _END,
    ]
    block = newline.join(lines) + newline
    if found:
        return text[: found.start()] + block + text[found.end() :]
    return text + (newline if text and not text.endswith(b"\n") else b"") + block


def without_bus(text: bytes) -> bytes:
    """config.txt with our block taken out."""
    if not (found := _BLOCK.search(text)):
        return text
    rest = b"".join(line + _newline(text) for line in _strangers(found)) + text[found.end() :]
    # Lines added later may rely on our [all].
    return text[: found.start()] + (b"[all]" + _newline(text) if rest.strip() else b"") + rest
