"""The OLED. The only module that imports luma.

luma speaks to the bus, and drives the larger panels, whose set-up we keep to send again. To the 128x64 controllers
we send a set-up of our own, and then only the bytes that changed.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from importlib.util import find_spec
from typing import Any

import luma.core.error

from display.buses import I2c, Spi
from display.canvas import Canvas
from display.controllers import DISPLAY_OFF, DISPLAY_ON, SMALL_PANELS, brightness, packed, set_up, writes
from display.sprite import HEIGHT, WIDTH
from display.wiring import DRIVERS, Wiring

RESET = 0.01  # seconds
SSD1322_DISPLAY_OFF = 0xA4


class PanelError(Exception):
    """The panel cannot be reached. The message names the cause and the cure."""


class _Link:
    """Stands between luma's driver and its bus, so that one driver outlives any number of unpluggings."""

    def __init__(self) -> None:
        self.bus: Any = None
        self.set_up: list[tuple[bool, list[int]]] = []  # what the driver sent before there was a bus

    def command(self, *command: int) -> None:
        if self.bus:
            self.bus.command(*command)
        else:
            self.set_up.append((True, list(command)))

    def data(self, data: list[int]) -> None:
        if self.bus:
            self.bus.data(data)
        else:
            self.set_up.append((False, data))

    def cleanup(self) -> None:
        bus, self.bus = self.bus, None
        if bus:
            with suppress(OSError):
                bus.cleanup()


class _SmallPanel:
    """A 128x64 controller. ``send`` gives what the panel then shows, to be handed back as ``shown``."""

    def __init__(self, driver: str, link: _Link) -> None:
        self._driver, self._link = driver, link

    def set_up(self, contrast: int, from_any_state: bool) -> None:
        for command in set_up(self._driver, contrast, from_any_state=from_any_state):
            self._link.command(*command)

    def set_contrast(self, contrast: int) -> None:
        self._link.command(*brightness(self._driver, contrast))

    def send(self, canvas: Canvas, turned: int, shown: bytes | None) -> bytes:
        pages = packed(canvas, upside_down=bool(turned))
        for command, data in writes(self._driver, shown, pages):
            self._link.command(*command)
            self._link.data(list(data))
        return pages


class _LargePanel:
    """The same for a larger one, through luma's driver. The game is in its middle."""

    def __init__(self, driver: str, link: _Link) -> None:
        import luma.oled.device

        self._link, self._size = link, DRIVERS[driver]
        self._blanking = SSD1322_DISPLAY_OFF if driver == "ssd1322" else DISPLAY_OFF
        self._driver = getattr(luma.oled.device, driver)

        class SetUpOnly(self._driver):  # type: ignore[name-defined,misc]
            """luma's constructors end with these three, and to repeat them would flicker."""

            def contrast(self, level: int = 0) -> None: ...

            clear = show = contrast

        mode = {} if driver == "ssd1351" else {"mode": "1"}  # the colour panel has no one-bit mode
        self._device = SetUpOnly(link, *self._size, **mode)
        self._device.persist = True

    def set_up(self, contrast: int, from_any_state: bool) -> None:
        for is_command, sent in self._link.set_up:
            if not is_command:
                self._link.data(sent)
            elif sent[0] != self._blanking or from_any_state:
                self._link.command(*sent)
            elif sent[1:]:
                self._link.command(*sent[1:])
        self.set_contrast(contrast)

    def set_contrast(self, contrast: int) -> None:
        self._driver.contrast(self._device, contrast)

    def send(self, canvas: Canvas, turned: int, shown: bytes | None) -> bytes:
        from PIL import Image

        image = Image.new("1", self._size)
        image.paste(canvas.image(), ((image.width - WIDTH) // 2, (image.height - HEIGHT) // 2))
        if shown is None:
            self._device.framebuffer.prev_image = None  # luma sends only what differs from this
        self._device.display(image.rotate(-turned).convert(self._device.mode))
        return canvas.columns()


class Oled:
    """A panel that may be absent, or come and go. Every call that needs it raises ``PanelError`` meanwhile."""

    def __init__(self, wiring: Wiring, gpio: Any = None, *, lit: bool = False) -> None:
        """``gpio`` drives the DC and reset lines, in the manner of RPi.GPIO. Nothing is opened yet.

        ``lit`` says that the panel has a picture already, and should not be blanked on the way to the next.
        """
        self._wiring, self._gpio = wiring, gpio
        self._link = _Link()
        self._shown: bytes | None = b"" if lit else None  # None while the panel's state is unknown
        self._contrast = -1
        self._dark = False

    def show(self, canvas: Canvas, contrast: int, *, flipped: bool = False, afresh: bool = False) -> None:
        """Light the panel with this frame. ``afresh`` resends everything, for a panel that lost power."""
        with self._bus() as panel:
            if whole := afresh or not self._shown:
                panel.set_up(contrast, from_any_state=self._shown is None)  # which blanks it
            elif contrast != self._contrast:
                panel.set_contrast(contrast)
            self._contrast = contrast
            turned = (self._wiring.rotate + 180 * flipped) % 360
            self._shown = panel.send(canvas, turned, None if whole else self._shown)
            if whole:
                self._link.command(DISPLAY_ON)
                self._dark = False

    def darken(self) -> None:
        if not self._dark:
            with self._bus():
                self._link.command(DISPLAY_OFF)
            self._dark, self._shown = True, None

    def close(self) -> None:
        if self._link.bus or self._shown == b"":
            with suppress(PanelError):
                self.darken()
        self._link.cleanup()

    @cached_property
    def _panel(self) -> _SmallPanel | _LargePanel:
        driver = self._wiring.driver
        return (_SmallPanel if driver in SMALL_PANELS else _LargePanel)(driver, self._link)

    @contextmanager
    def _bus(self) -> Iterator[_SmallPanel | _LargePanel]:
        """Open the bus if need be, and turn any failure on it into a ``PanelError``."""
        try:
            panel = self._panel  # before there is a bus, so that the link keeps a large one's set-up
            if not self._link.bus:
                self._link.bus = self._open()
            yield panel
        except (OSError, ImportError, luma.core.error.Error) as error:
            opened, self._shown = bool(self._link.bus), None
            self._link.cleanup()
            raise PanelError(self._explain(error, opened)) from error

    def _open(self) -> Any:
        wiring = self._wiring
        if wiring.reset is not None:
            self._gpio.setup(wiring.reset, self._gpio.OUT)
            for level in (self._gpio.LOW, self._gpio.HIGH):
                self._gpio.output(wiring.reset, level)
                time.sleep(RESET)
        if not find_spec("PIL"):  # a 32-bit Pi that was installed from a card
            return Spi(wiring, self._gpio) if wiring.bus == "spi" else I2c(wiring)

        from luma.core.interface.serial import i2c, spi

        if wiring.bus == "i2c":
            return i2c(port=wiring.port, address=wiring.address)
        return spi(
            gpio=self._gpio,
            port=wiring.port,
            device=wiring.chip_select,
            bus_speed_hz=wiring.speed,
            gpio_DC=wiring.dc,
            gpio_RST=None,
        )

    def _explain(self, error: Exception, opened: bool) -> str:
        wiring, bus = self._wiring, self._wiring.bus
        if isinstance(error, ImportError):
            return f"no panel: the Python module {error.name} is missing. Run idiot card again, or: sudo make install"
        if isinstance(error, PermissionError | luma.core.error.DevicePermissionError):
            return f"no panel: no permission for {wiring.node}. Run: sudo usermod -aG {bus} $USER, then log in again."
        if not opened and isinstance(error, FileNotFoundError | luma.core.error.DeviceNotFoundError):
            return f"no panel: {wiring.node} is missing, so {bus.upper()} is off. Run: sudo idiot install, then reboot."
        if bus == "i2c":
            return (
                f"no panel answers at I2C address 0x{wiring.address:02X} on {wiring.node}. "
                "Check the wiring of SDA, SCL, 3V3 and GND, and panel.address in the config."
            )
        return f"no panel: {wiring.node} failed ({error}). Check panel.speed in the config, and run: idiot doctor"
