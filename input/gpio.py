"""Claiming GPIO pins. The only module that imports gpiozero."""

import os
import time
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import gpiozero

from input.edge_watch import EdgeWatch
from input.keys import Key
from input.switches import Switches

_HEADER_CHIPS = {
    maker + chip
    for maker in (b"raspberrypi,", b"brcm,")
    for chip in (b"rp1-gpio", b"bcm2835-gpio", b"bcm2711-gpio")
}


class GpioError(Exception):
    """The pins cannot be used. The message names the cause and the cure."""


def header_chip(devices: Path = Path("/sys/bus/gpio/devices")) -> int | None:
    """The number of the chip behind the 40-pin header. On a Pi 5 it changes with the kernel."""
    for compatible in sorted(devices.glob("gpiochip*/of_node/compatible")):
        if set(compatible.read_bytes().split(b"\0")).intersection(_HEADER_CHIPS):
            return int(compatible.parent.parent.name.removeprefix("gpiochip"))
    return None


def pin_factory() -> Any:
    """The factory in use, the one that ``GPIOZERO_PIN_FACTORY`` names, or lgpio. Never a silent fallback."""
    if gpiozero.Device.pin_factory is None:
        name = os.environ.get("GPIOZERO_PIN_FACTORY") or "lgpio"
        try:
            if name.lower() == "lgpio":
                gpiozero.Device.pin_factory = _lgpio_factory()
            else:
                with warnings.catch_warnings(action="ignore"):
                    gpiozero.Device.ensure_pin_factory()
        except Exception as error:  # lgpio's errors are plain Exceptions
            raise GpioError(_explain(name, error)) from error
    return gpiozero.Device.pin_factory


def release_pins() -> None:
    """For a process that lives on. With lgpio, a closed pin stays claimed until its factory is closed."""
    factory, gpiozero.Device.pin_factory = gpiozero.Device.pin_factory, None
    if factory:
        factory.close()


def _lgpio_factory() -> Any:
    import lgpio
    from gpiozero.pins.lgpio import LGPIOFactory, LGPIOPin

    chip = header_chip() or 0

    class HeaderFactory(LGPIOFactory):  # type: ignore[misc]
        """gpiozero 2.0.1 ignores its chip argument, so its constructor is passed over."""

        def __init__(self) -> None:
            super(LGPIOFactory, self).__init__()
            self._handle = None
            self._handle = lgpio.gpiochip_open(chip)
            self._chip, self.pin_class = chip, LGPIOPin

        @contextmanager
        def watch(self, pins: Sequence[int]) -> Iterator[EdgeWatch]:
            """Take these inputs away from lgpio for a while."""
            for pin in pins:
                lgpio.gpio_free(self._handle, pin)
            try:
                with closing(EdgeWatch(f"/dev/gpiochip{chip}", pins)) as watch:
                    yield watch
            finally:
                for pin in pins:
                    lgpio.gpio_claim_input(self._handle, pin, lgpio.SET_PULL_UP)

    return HeaderFactory()


def _explain(factory: str, error: Exception) -> str:
    chips = list(Path("/dev").glob("gpiochip*"))
    if factory != "lgpio":
        return (
            f"no GPIO: the pin factory {factory!r} failed ({error}). Unset GPIOZERO_PIN_FACTORY to use lgpio."
        )
    if not chips:
        return "no GPIO: this machine has no /dev/gpiochip. Run this on a Raspberry Pi, or type idiot to play here."
    if isinstance(error, ImportError | AttributeError):
        return "no GPIO: lgpio is not installed. Run: sudo make install"
    if isinstance(error, FileNotFoundError):
        return "no GPIO: lgpio cannot write in this folder. Start from a folder of your own."
    if not all(os.access(chip, os.R_OK | os.W_OK) for chip in chips):
        return (
            "no GPIO: no permission for /dev/gpiochip. Run: sudo usermod -aG gpio $USER, then log in again."
        )
    return f"no GPIO: {error}. Check that this is a Raspberry Pi, or type idiot to play here."


@contextmanager
def _using(pin: int) -> Iterator[None]:
    """Turn any failure with this pin into a ``GpioError``."""
    try:
        yield
    except Exception as error:
        raise GpioError(
            f"cannot use GPIO {pin}: {error}. Check the pins in the config, and stop any other program that "
            "holds them (sudo systemctl stop idiot)."
        ) from error


def _claim(kind: Any, pin: int, **options: object) -> Any:
    factory = pin_factory()
    with _using(pin):
        return kind(pin, pin_factory=factory, **options)


class Buttons(Switches):
    """The switches on these pins, each with the key that it stands for. A pin that cannot be had costs only itself.

    Raises ``GpioError`` if none can.
    """

    def __init__(self, pins: Mapping[int, Key], clock: Callable[[], float] = time.monotonic) -> None:
        super().__init__(pin_factory(), clock)
        self._pins = pins
        self.bad_pins = dict.fromkeys(pins, "")  # each with the cause and the cure
        self.claim_the_rest()
        if self.bad_pins.keys() == pins.keys():
            raise GpioError(next(iter(self.bad_pins.values())))

    def claim_the_rest(self) -> None:
        for pin in list(self.bad_pins):
            try:
                self._claim_one(pin)
                del self.bad_pins[pin]
            except GpioError as error:
                self.bad_pins[pin] = str(error)

    def _claim_one(self, pin: int) -> None:
        # Not a Button, which drops the time of an edge and has a thread that wakes ten times a second.
        device = sensor(pin, active_low=True)
        with ExitStack() as on_failure, _using(pin):
            on_failure.callback(device.close)
            self.add(pin, device, self._pins[pin])
            on_failure.pop_all()

    @property
    def lost(self) -> dict[Key, int]:
        """Each key that has no switch left, with its first pin."""
        working = {key for pin, key in self._pins.items() if pin not in self.bad_pins}
        return {key: pin for pin, key in reversed(list(self._pins.items())) if key not in working}


def sensor(pin: int, active_low: bool) -> Any:
    """An input to poll through ``is_active``. Left unconnected, it reads as inactive."""
    return _claim(gpiozero.InputDevice, pin, pull_up=active_low)


class Piezo:
    """A passive buzzer between a pin and ground."""

    def __init__(self, pin: int) -> None:
        self._pin = pin
        self._device = _claim(gpiozero.PWMOutputDevice, pin)
        self.sound(0)

    def sound(self, hertz: float) -> None:
        """Hold this pitch until told otherwise. 0 is silence."""
        with _using(self._pin):
            if hertz:
                self._device.frequency = hertz
                self._device.value = 0.5
            else:
                # lgpio's thread would go on waking for a silent wave, and it stops with the pin at any level.
                self._device.frequency = None
                self._device.pin.state = False

    def close(self) -> None:
        with suppress(GpioError):
            self.sound(0)
        self._device.close()


class Outputs:
    """The little of RPi.GPIO that luma needs for a panel's DC and reset lines, on gpiozero's pins."""

    LOW, HIGH, OUT = 0, 1, 0

    def __init__(self) -> None:
        self._pins: dict[int, Any] = {}

    def setup(self, pin: int, mode: int = OUT) -> None:
        if pin not in self._pins:
            self._pins[pin] = _claim(gpiozero.OutputDevice, pin)

    def output(self, pin: int, value: int) -> None:
        self._pins[pin].value = value

    def close(self) -> None:
        while self._pins:
            self._pins.popitem()[1].close()
