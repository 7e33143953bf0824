"""The first start's questions, on whatever panel can be found and every pin that a button could be on."""

import time
from collections.abc import Callable, Iterable
from typing import Any

from display.early import why_no_i2c_panel
from display.oled import Oled, PanelError
from display.wiring import Wiring
from firmware.device.finding import find_panel, same_place
from firmware.shells.common import clock as real_clock
from firmware.shells.device import REFRESH, RETRY
from firmware.shells.questions import Questions
from input.gpio import GpioError, Outputs, sensor

POLL = 20  # ms. It is longer than a switch bounces.
HOLD = 1000  # longer than in the game, since a first press is often a firm one
# In ms without a press.
START_AGAIN = 60_000
GIVE_UP = 180_000
CONTRAST = 128


class FirstStart:
    """Call ``step`` in a loop, until ``found`` has the answers. What is wrong meanwhile is in ``faults``."""

    def __init__(self, pins: Iterable[int], clock: Callable[[], int] = real_clock) -> None:
        self.questions = Questions(find_panel())
        self.faults: dict[str, str] = {}
        self._pins, self._clock = list(pins), clock
        self._switches: dict[int, Any] = {}
        self._down: dict[int, int | None] = {}  # since when; None if this press is to do nothing more
        self._outputs = Outputs()
        self._oled: Oled | None = None
        self._driven: Wiring | None = None
        self._last_press = self._retry_due = self._panel_due = clock()
        self._changed = True
        self._missing = ""  # the button at which somebody got stuck

    @property
    def silent_for(self) -> int:
        return self._clock() - self._last_press

    @property
    def doubt(self) -> str:
        """Once it has given up: what may be wrong. Neither an SPI panel nor a loose button reports itself."""
        if self.silent_for < GIVE_UP:
            return ""
        if self._missing:
            return f"the set-up got as far as the button {self._missing}, which was never pressed. Check its wires."
        if self.questions.panel.bus == "spi":
            return f"{why_no_i2c_panel()} An SPI panel was tried too, and no button was pressed."
        return "a panel answers, but no button was pressed. If you pressed one, check its wires."

    def step(self, until: int | None = None) -> None:
        wait = POLL if until is None else min(max(until - self._clock(), 0), POLL)
        time.sleep(wait / 1000)
        now = self._clock()
        if now >= self._retry_due:
            self._retry_due = now + RETRY
            self._look_for_hardware()
        self._read_switches(now)
        wanted = self.questions.wanted
        if self.silent_for >= START_AGAIN and self.questions.has_begun:
            self._missing = wanted.name if wanted else ""
            self.questions.start_again()
            self._changed = True
        if now >= self._panel_due or (self._changed and "panel" not in self.faults):
            self._paint(now)

    def close(self) -> None:
        if self._oled:
            self._oled.close()
        for part in (self._outputs, *self._switches.values()):
            part.close()

    def _look_for_hardware(self) -> None:
        """I2C may be late, or a wire loose, so a panel that does not answer is never the last word."""
        if self.questions.panel.bus == "spi" or "panel" in self.faults:
            panel = find_panel()
            if not same_place(panel, self.questions.panel):
                self.questions, self._changed = Questions(panel), True
        busy = {}
        for pin in self._pins:
            try:
                if pin not in self._switches:
                    self._switches[pin] = sensor(pin, active_low=True)
                    self._down[pin] = None  # until it is seen to be open
            except GpioError as error:  # another board may hold this one
                busy[pin] = self.faults["buttons"] = str(error)
        self._changed |= set(busy) != self.questions.busy_pins
        self.questions.busy_pins = set(busy)
        if self._switches:
            self.faults.pop("buttons", None)

    def _read_switches(self, now: int) -> None:
        for pin, switch in self._switches.items():
            since = self._down.get(pin)
            if not switch.is_active:
                if self._down.pop(pin, None) is not None:
                    self.questions.tap(pin)
                    self._changed = True
            elif pin not in self._down:
                self._down[pin] = now if self.silent_for < GIVE_UP else None  # a waking press only wakes
                self._last_press, self._missing, self._changed = now, "", True
            elif since is not None and now - since >= HOLD:
                self._down[pin], self._changed = None, True
                self.questions.hold()

    def _paint(self, now: int) -> None:
        panel, afresh = self.questions.driven, now >= self._panel_due
        if not self._oled or panel != self._driven:
            if self._oled:
                self._oled.close()
            self._oled, self._driven, afresh = Oled(panel, self._outputs), panel, True
        self._changed = False
        if afresh:
            self._panel_due = now + REFRESH
        try:
            if self.silent_for >= GIVE_UP:
                self._oled.darken()
            else:
                self._oled.show(self.questions.frame(), CONTRAST, afresh=afresh)
            self.faults.pop("panel", None)
        except (PanelError, GpioError) as error:
            self.faults["panel"] = (
                f"{why_no_i2c_panel()} On SPI, {error}" if panel.bus == "spi" else str(error)
            )
            self._panel_due = now + RETRY
