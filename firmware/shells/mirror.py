"""Keeping a monitor in step with the panel. It may come late, go, or never be there, and none of that is a fault."""

from contextlib import suppress

from display import monitor
from display.canvas import Canvas
from display.font import capitals
from firmware.app import App

LOOK_EVERY = 4000  # ms
WIPES = (20_000, 60_000, 180_000)  # ms after it is found, by when the boot's last messages have come


class Mirror:
    """It has no timer of its own: the panel's refresh calls ``show`` often enough."""

    def __init__(self, app: App, now: int) -> None:
        self._app, self._look_due = app, now + 1  # the panel's first frame comes first
        self._monitor: monitor.Monitor | None = None
        self._wipes: list[int] = []
        self._shown: tuple[object, ...] = ()

    def show(self, frame: Canvas | None, now: int) -> None:
        try:
            if now >= self._look_due:
                self._look(now)
            line = self._app.context.settings["kiosk.message"]
            if self._monitor and self._shown != (shown := (frame and frame.bits, line)):
                self._monitor.show(frame and self._app.public_frame(), capitals(line))
                self._shown = shown
        except OSError:
            self.close()

    def _look(self, now: int) -> None:
        self._look_due = now + LOOK_EVERY
        if not self._app.context.settings["monitor"]:
            return
        if self._monitor and self._monitor.geometry != monitor.read_geometry(monitor.FACTS):
            self.close()
        if not self._monitor:
            self._monitor = monitor.Monitor(monitor.DEVICE, monitor.FACTS)
            self._wipes = [now + wait for wait in WIPES]
        elif self._wipes and now >= self._wipes[0]:
            del self._wipes[0]
            self._monitor.wipe()
            self._shown = ()
        monitor.show_cursor(False)  # each time, since a login prompt that starts late brings it back

    def close(self) -> None:
        if self._monitor:
            with suppress(OSError):
                self._monitor.wipe()
            monitor.show_cursor(True)
            self._monitor.close()
        self._monitor, self._shown = None, ()
