"""A Pi's radio and NetworkManager, as far as the hotspot's commands can tell."""

import socket
import subprocess
import threading
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from firmware.device import hotspot


class Radio:
    """As Raspberry Pi OS comes: blocked, switched off, and with no country."""

    def __init__(self, root):
        self.root, self.devices = root, "wlan0:wifi\nlo:loopback\n"
        self.is_on, self.is_blocked, self.country, self.profile = False, True, "00", None

    @property
    def switches(self):
        return self.is_on, self.is_blocked, self.country, self.profile

    def run(self, *command):
        match command:
            case ("nmcli", "radio", "wifi"):
                return "enabled\n" if self.is_on else "disabled\n"
            case ("nmcli", "radio", "wifi", state):
                self.is_on = state == "on"
            case ("nmcli", *_, "general"):
                return "running\n"
            case ("nmcli", *_, "device"):
                return self.devices
            case ("rfkill", "block" | "unblock" as verb, "wifi"):
                self.is_blocked = verb == "block"
            case ("rfkill", *_):
                return "blocked\n" if self.is_blocked else "unblocked\n"
            case ("iw", "reg", "set", country):
                self.country = country
            case ("iw", "reg", "get"):
                return f"global\ncountry {self.country}: DFS-UNSET\n"
            case ("nmcli", "connection", "delete", _):
                self.profile = None
            case ("nmcli", "--wait", *_):
                if self.is_blocked or not self.is_on:
                    raise subprocess.CalledProcessError(4, command)
                self.profile = (self.root / hotspot.PROFILE).read_text()
        return ""


@contextmanager
def a_pi_with_no_network():
    """The real helper answers the game, as systemd would have it."""

    def answer():
        with suppress(OSError):
            while True:
                with server.accept()[0] as game, game.makefile("rwb", 0) as line:
                    radio.is_down.clear()
                    hotspot.serve(line, line, hotspot.Hotspot(radio.root, radio.run))
                radio.is_down.set()

    with TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as server:
        radio = Radio(Path(folder))
        radio.is_down = threading.Event()
        server.bind(place := f"{folder}/hotspot")
        server.listen()
        threading.Thread(target=answer, daemon=True).start()
        with patch.object(hotspot, "SOCKET", place), patch("firmware.device.machine.addresses", list):
            yield radio
        server.shutdown(socket.SHUT_RDWR)
