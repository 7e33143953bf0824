"""Keeping the world told how the device is: systemd, the log, and the card if the start fails."""

import io
import signal
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress

from firmware.device.letterbox import Letterbox
from firmware.device.notify import Notifier
from firmware.errors import harmless, say
from firmware.shells.common import clock

REPORT_AFTER = 30_000  # ms that a fault must last from the start; and between tries to write of it


class Service:
    """``stopping`` is set by SIGTERM and its like, which also call ``interrupt``."""

    def __init__(self, letterbox: Letterbox | None) -> None:
        self.systemd = Notifier()
        self.stopping = self.ready = False
        self.has_worked = False  # a frame has been shown, with the buttons live
        self.interrupt: Callable[[], None] = lambda: None
        self._letterbox, self._report_due = letterbox, clock() + REPORT_AFTER
        self._request: Iterator[object] | None = None
        self._reported = False  # a report is on the card, or on its way
        self._trouble, self._status = "", ""
        with suppress(ValueError):  # off the main thread, signals are the caller's business
            for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
                signal.signal(number, self._stop)

    def _stop(self, *_: object) -> None:
        self.stopping = True
        self.interrupt()

    def attend(self) -> int | None:
        """Feed the watchdog, and go on with any request to the helper. Returns when to come again."""
        due = self.systemd.alive(clock())
        if self._request is None:
            return due
        try:
            if next(self._request, None) is None:
                self._request = None
        except OSError as error:
            say(f"the helper failed: {error.strerror}")
            self._request, self._reported = None, False
        return clock() + 1

    def tell(self, trouble: str, otherwise: str) -> None:
        if trouble != self._trouble:
            say(trouble or "the hardware is working now")
        if (status := trouble or otherwise) != self._status:
            self.systemd.send(f"STATUS={harmless(status)}")
        self._trouble, self._status = trouble, status

    def be_ready(self) -> None:
        if not self.ready:
            self.systemd.send("READY=1")
            self.ready = True

    def first_frame(self) -> None:
        if not self.has_worked:
            self.systemd.first_frame()
            self.has_worked = True

    def report(self, faults: Mapping[str, str], written: Callable[[Mapping[str, str]], bytes]) -> None:
        """Put the doctor's report of these faults on the card, once, if they are more than a late start."""
        if self._letterbox and not (self._reported or self._request) and clock() >= self._report_due:
            from firmware.device.ask_helper import post

            self._reported, self._report_due = True, clock() + REPORT_AFTER
            self._request = post(self._letterbox.folder, {"report": io.BytesIO(written(faults))})

    def mend_buses(self, config: Mapping[str, object]) -> None:
        """Have config.txt changed, and the Pi started again, if the card's config has come to need another bus."""
        from firmware.device.boot_config import is_out_of_date

        if self._letterbox and self.systemd.in_service:
            with suppress(OSError):
                if is_out_of_date((self._letterbox.folder.parent / "config.txt").read_bytes(), config):
                    from firmware.device.ask_helper import ask

                    self._request = ask("buses")
