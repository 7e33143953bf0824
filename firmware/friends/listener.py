"""Getting the device onto a network and the relay listening, and keeping both so."""

import select
import socket
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal

from engine.game import Json
from firmware.device import hotspot, machine
from firmware.friends.link import Heard, Link, Orders, made_up
from firmware.storage.shapes import one
from firmware.ui.context import Context

RECORD = "hotspot"  # its name and password, which stay the same so that phones join again by themselves
WIFI_PATIENCE = 90_000  # ms after a power cut; the network starts only once the game has
TRY_AGAIN = 3000  # ms after the relay has stopped
STARTING = 20  # seconds that a script waits for the relay
POLL = 25  # ms

Stage = Literal["wifi", "country", "hotspot", "starting", "open", "fault"]


def can_make_a_hotspot(context: Context) -> bool:
    return context.is_the_handheld and Path(hotspot.SOCKET).exists()


def _parse(data: Json) -> tuple[str, str]:
    return one(str, data["name"]), one(str, data["password"])


class Listener:
    """Call ``poll`` often. ``link`` is there while the ``stage`` is open, and is a new one after any break."""

    def __init__(self, context: Context, secret: str, port: int, by_hotspot: bool, patience: int = 0) -> None:
        """``patience`` is how long to wait for the Wi-Fi before making a hotspot."""
        self._context, self._secret, self.port, self.by_hotspot = context, secret, port, by_hotspot
        self.stage: Stage = "starting"
        self.fault = ""
        self.network = ("", "")  # the hotspot's name and password
        self.link: Link | None = None
        self._starting: Link | None = None
        self._helper: socket.socket | None = None
        self._steps = self._serving(context.now + patience)

    def poll(self) -> list[Heard]:
        next(self._steps, None)
        return self.link.receive() if self.link else []

    def start_again(self, by_hotspot: bool) -> None:
        self.close()
        self.by_hotspot, self.stage = by_hotspot, "starting"
        self._steps = self._serving(self._context.now + WIFI_PATIENCE)

    def close(self) -> None:
        for part in (self.link or self._starting, self._helper):
            if part:
                part.close()
        self.link = self._starting = self._helper = None
        self._steps = iter(())

    def _serving(self, give_up: int) -> Iterator[None]:
        context = self._context
        yield  # so that the panel first says what it is doing
        address: str = context.settings["phones.address"] or ""
        while context.is_the_handheld and not (self.by_hotspot or address or machine.addresses()):
            self.stage, self.by_hotspot = "wifi", context.now >= give_up and can_make_a_hotspot(context)
            yield from self._pause(500)
        try:
            if self.by_hotspot:
                yield from self._making_the_hotspot()
            while True:
                yield from self._relaying(hotspot.ADDRESS if self.by_hotspot else address)
                yield from self._pause(TRY_AGAIN)
        except OSError as error:
            self.stage, self.fault = "fault", error.strerror or str(error)

    def _pause(self, duration: int) -> Iterator[None]:
        until = self._context.now + duration
        while self._context.now < until:
            yield

    def _making_the_hotspot(self) -> Iterator[None]:
        settings, store = self._context.settings, self._context.store
        while not (country := settings["phones.country"] or machine.wifi_country()):
            self.stage = "country"
            yield
        if not (network := store.load(RECORD, _parse)):
            network = f"Idiot-{made_up(4)}", made_up(12)
            store.save(RECORD, {"name": network[0], "password": network[1]})
        self.stage, self.network = "hotspot", network
        helper = self._helper = socket.socket(socket.AF_UNIX)
        helper.connect(hotspot.SOCKET)
        helper.sendall(f"{country} {' '.join(network)}\n".encode())
        while not self._is_ready(helper):
            yield
        verdict, _, why = helper.recv(200).decode(errors="replace").strip().partition(" ")
        if verdict != "ok":
            raise OSError(0, f"No hotspot. {why or 'The system did not answer'}")

    def _is_ready(self, line: socket.socket) -> bool:
        """Under a simulated clock, real time does not pass unless we wait."""
        return bool(select.select([line], [], [], 0 if self._context.real_time else STARTING)[0])

    def _relaying(self, address: str) -> Iterator[None]:
        self.stage = "starting"
        port = self.port or self._context.settings["phones.port"]
        otherwise = next(iter(machine.addresses()), "127.0.0.1")
        link = self._starting = Link(Orders(self._secret, address, port, otherwise=otherwise))
        while not (link.join or link.fault):
            if self._is_ready(link.socket):
                link.receive()
            else:
                yield
        if link.join:
            self.stage, self.link, self.port = "open", link, link.port
        while not link.fault:
            yield
        self.stage, self.fault, self.link, self._starting = "fault", link.fault, None, None
        with suppress(OSError):
            link.close()
