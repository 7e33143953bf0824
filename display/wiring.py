"""How a panel is connected."""

from typing import NamedTuple

# luma's driver classes, and each panel's size.
DRIVERS = {
    "ssd1306": (128, 64),
    "ssd1309": (128, 64),
    "sh1106": (128, 64),
    "ssd1322": (256, 64),
    "ssd1327": (128, 128),
    "ssd1351": (128, 128),
}
# luma refuses any other speed.
SPI_SPEEDS = (500_000, *(mhz * 1_000_000 for mhz in (1, 2, 4, 8, 16, 20, 24, 28, 32)))


class Wiring(NamedTuple):
    """``speed`` is in Hz, ``rotate`` in degrees, and ``dc`` and ``reset`` are BCM pin numbers."""

    driver: str = "ssd1306"
    bus: str = "i2c"
    port: int = 1
    address: int = 0x3C
    chip_select: int = 0
    speed: int = 400_000
    rotate: int = 0
    dc: int | None = None
    reset: int | None = None

    @property
    def node(self) -> str:
        return f"/dev/spidev{self.port}.{self.chip_select}" if self.bus == "spi" else f"/dev/i2c-{self.port}"
