"""The app on real buttons and a real panel, either of which may be late or go missing."""

import time
from collections.abc import Callable
from math import ceil
from typing import Any

from display import pages
from display.canvas import Canvas
from display.font import LARGE, capitals
from display.oled import Oled, PanelError
from display.power import stopping
from firmware.app import App
from firmware.config.boards import Board
from firmware.device.battery import POLL, Battery
from firmware.device.logins import someone_is_logged_in
from firmware.device.speaker import Speaker
from firmware.shells.battery_question import IsThereABattery
from firmware.shells.common import clock as real_clock
from firmware.shells.mirror import Mirror
from input.gpio import Buttons, GpioError, Outputs, sensor
from input.keys import Edge, Key

RETRY = 500  # ms
REFRESH = 2000  # SPI reports nothing, and I2C nothing between writes, so everything is resent this often
BATTERY_POLL = 1000
# Low readings, net of good ones.
BATTERY_WARNING = 2
BATTERY_EMPTY = 10

_MIRROR = {Key.UP: Key.DOWN, Key.DOWN: Key.UP, Key.LEFT: Key.RIGHT, Key.RIGHT: Key.LEFT}


class Handheld:
    """Call ``step`` in a loop. What is wrong with the hardware meanwhile is in ``faults``."""

    def __init__(
        self, app: App, board: Board, clock: Callable[[], int] = real_clock, *, lit: bool = False
    ) -> None:
        """``lit`` says that the panel has a first picture already."""
        self.app = app
        self.faults: dict[str, str] = {}  # by part, each with its cure
        self._board, self._clock = board, clock
        self._outputs = Outputs()
        self._oled = Oled(board.panel, self._outputs, lit=lit)
        self._mirror = Mirror(app, clock())
        self._buttons: Buttons | None = None
        self._low_pin: Any = None
        self._meaning: dict[Key, Key] = {}  # of each switch when it was last pressed
        self._shown: tuple[object, ...] = ()
        self._low_readings = 0
        self._speaker: Speaker | None = None
        self.lacks: dict[str, str] = {}  # the same, for parts that the game plays on without
        self._battery = Battery(
            board.gauge, app.context.settings, clock() + RETRY
        )  # the first frame comes first
        self.staying_on = ""  # why an idle power-off has been put off
        app.idleness.needed = self._needed
        app.context.is_the_handheld = True
        self._buttons_due = self._panel_due = self._low_pin_due = clock()

    def step(self, until: int | None = None) -> None:
        """Wait for a switch, a timer or ``until``, whichever is first, and bring the panel up to date."""
        timers = [until, self.app.due, self._panel_due, self._battery.due]
        if self._speaker:
            timers.append(self._speaker.due)
        if self._low_pin:
            timers.append(self._low_pin_due)
        if self._pins_are_wanted:
            timers.append(self._buttons_due)
        seconds = max(min(timer for timer in timers if timer is not None) - self._clock(), 0) / 1000
        if self._buttons:
            self._buttons.doze(not self.app.lit)
            edges = self._buttons.wait(seconds)
        else:
            time.sleep(seconds)
            edges = []
        now = self._clock()
        if self._pins_are_wanted and now >= self._buttons_due:
            self._claim_pins(now)
        # One edge at a time: its frame goes out before the card is written, and that before the next edge counts.
        for moved in [[edge] for edge in edges] or [[]]:
            with self.app.saving_afterwards():
                self.app.step(map(self._handed, moved), now)
                self._paint(now)
        if self._low_pin and now >= self._low_pin_due:
            self._read_low_pin(now)
        if self._battery.due is not None and now >= self._battery.due:
            self._read_gauge(now)
        self._paint(now)
        self._mirror.show(self.app.frame() if self.app.lit else None, now)
        self._sound()

    def interrupt(self) -> None:
        if self._buttons:
            self._buttons.interrupt()

    def close(self) -> None:
        self._oled.close()
        for part in (self._mirror, self._speaker, self._outputs, self._low_pin, self._buttons):
            if part:
                part.close()

    def say_goodbye(self) -> bool:
        """Show why it is powering off, and how to switch on again. False if the panel cannot."""
        try:
            flipped = self.app.context.settings["left_handed"]
            self._oled.show(stopping(self.app.why_finished), self.app.contrast, flipped=flipped)
        except (PanelError, GpioError):
            return False
        return True

    def _needed(self) -> bool:
        """An idle Pi may be one that somebody is still setting up."""
        if self.faults or self.app.context.store.behind:
            self.staying_on = "there is a fault"
        elif not self._meaning:
            self.staying_on = "no button has been pressed yet"
        elif someone_is_logged_in():
            self.staying_on = "someone is logged in"
        else:
            self.staying_on = ""
        return bool(self.staying_on)

    def _handed(self, edge: Edge) -> Edge:
        """The edge as a left-handed player means it."""
        if edge.kind == "press":
            mirrored = self.app.context.settings["left_handed"]
            self._meaning[edge.key] = _MIRROR.get(edge.key, edge.key) if mirrored else edge.key
        return edge._replace(key=self._meaning[edge.key])

    @property
    def _pins_are_wanted(self) -> bool:
        """A spare switch is not worth waking up for."""
        return not self._buttons or bool(self.lacks.keys() & {"a button", "battery pin"})

    def _claim_pins(self, now: int) -> None:
        self._buttons_due = now + (REFRESH if self._buttons else RETRY)
        try:
            if self._buttons:
                self._buttons.claim_the_rest()
            else:
                self._buttons = Buttons(self._board.buttons, lambda: self._clock() / 1000)
        except GpioError as error:
            self.faults["buttons"] = str(error)
            return
        self.faults.pop("buttons", None)
        self._tell_of_lost_buttons(self._buttons)
        try:
            if self._board.battery is not None and not self._low_pin:
                self._low_pin = sensor(self._board.battery, self._board.battery_active_low)
            self.lacks.pop("battery pin", None)
        except GpioError as error:
            if "battery pin" not in self.lacks:
                self.app.tell("NO BATTERY WARNING", f"Its pin, GPIO {self._board.battery}, cannot be used.")
            self.lacks["battery pin"] = f"no battery warning: {error}"

    def _tell_of_lost_buttons(self, buttons: Buttons) -> None:
        told = self.lacks.pop("a button", None)
        if not (lost := buttons.lost):
            return
        self.lacks["a button"] = " ".join(
            f"no button {key.name}: {buttons.bad_pins[pin]}" for key, pin in lost.items()
        )
        if not told:
            names = ", ".join(f"{key.name} (GPIO {pin})" for key, pin in lost.items())
            self.app.tell(
                "A BUTTON IS LOST", f"{names}. Something else holds it, or it is no pin. The others work."
            )

    def _sound(self) -> None:
        cues = self.app.take_cues()
        if self._board.buzzer is None or not self._buttons or "buzzer" in self.lacks:
            return
        try:
            self._speaker = self._speaker or Speaker(self._board.buzzer)
            self._speaker.step(cues, self._clock())
            if self.app.finished:
                self._speaker.hush()
        except GpioError as error:
            self.lacks["buzzer"], self._speaker = f"no sound: {error}", None

    def _read_low_pin(self, now: int) -> None:
        self._low_pin_due = now + BATTERY_POLL
        low = self._low_pin.is_active
        self._low_readings = max(self._low_readings + (1 if low else -1), 0)
        if self._low_readings >= BATTERY_EMPTY:
            self.app.finish("the battery needs charging")
        elif low and self._low_readings >= BATTERY_WARNING:
            self.app.warn(f"LOW BATTERY: OFF IN {BATTERY_EMPTY - self._low_readings} S", 2 * BATTERY_POLL)

    def _read_gauge(self, now: int) -> None:
        battery = self._battery
        newly_low = battery.poll(now)
        self.app.set_charge(battery.charge)
        if battery.off_at is not None and now >= battery.off_at:
            self.app.finish("the battery needs charging")
        elif battery.off_at is not None:
            self.app.warn(
                f"LOW BATTERY: OFF IN {ceil((battery.off_at - now) / 1000)} S\nPLUG IT IN", POLL + RETRY
            )
            self.app.context.cues.append("battery")
        elif newly_low and battery.charge:
            if battery.is_trusted or self.app.stack[0].unattended:  # a kiosk's visitor cannot say
                self.app.warn(f"LOW BATTERY: {battery.charge.percent}%", POLL)
            elif not isinstance(self.app.screen, IsThereABattery):
                self.app.open(IsThereABattery(battery))
            self.app.context.cues.append("battery")

    def _paint(self, now: int) -> None:
        app, due = self.app, now >= self._panel_due
        if app.finished or ("panel" in self.faults and not due):
            return
        frame = _complaint(self.faults["buttons"]) if "buttons" in self.faults else app.frame()
        flipped = app.context.settings["left_handed"]
        shown = (frame.bits, app.lit, app.contrast, flipped)
        if due:
            self._panel_due = now + REFRESH
        elif shown == self._shown:
            return
        try:
            if app.lit:
                self._oled.show(frame, app.contrast, flipped=flipped, afresh=due)
            else:
                self._oled.darken()
            self._shown = shown
            self.faults.pop("panel", None)
        except (PanelError, GpioError) as error:
            self.faults["panel"] = str(error)
            self._panel_due = now + RETRY


def _complaint(fault: str) -> Canvas:
    canvas = Canvas()
    pages.heading(canvas, "WAITING FOR THE BUTTONS")
    pages.lines(canvas, LARGE.wrap(capitals(fault), pages.TEXT_WIDTH)[: pages.LINES])
    return canvas
