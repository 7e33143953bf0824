"""Telling systemd that the game is up and alive."""

import os
from contextlib import suppress
from pathlib import Path

# The service's status when nothing is wrong.
PLAYING = "Playing"
SETTING_UP = "Setting up"
FIRST_FRAME = "first-frame"  # a file in the service's runtime folder; an update is kept once it is there


class Notifier:
    """Does nothing outside a service."""

    def __init__(self) -> None:
        self._address = os.environ.get("NOTIFY_SOCKET", "")
        microseconds = os.environ.get("WATCHDOG_USEC", "")
        self.period = int(microseconds) // 3000 if microseconds.isdigit() else 0  # ms between signs of life
        self._next = 0

    @property
    def in_service(self) -> bool:
        return bool(self._address)

    def send(self, message: str) -> None:
        if self._address:
            import socket  # nothing is sent before the first picture

            address = "\0" + self._address[1:] if self._address.startswith("@") else self._address
            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
                systemd.sendto(message.encode(), socket.MSG_DONTWAIT, address)

    def first_frame(self) -> None:
        if folder := os.environ.get("RUNTIME_DIRECTORY"):
            with suppress(OSError):
                Path(folder, FIRST_FRAME).touch()

    def alive(self, now: int) -> int | None:
        """Feed the watchdog if it is time. Returns when to come again."""
        if not self.period:
            return None
        if now >= self._next:
            self.send("WATCHDOG=1")
            self._next = now + self.period
        return self._next
