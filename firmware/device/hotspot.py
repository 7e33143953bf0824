"""The Pi's own Wi-Fi network, through NetworkManager. systemd starts this as root when the game connects.

The request is one line: a country, a network's name and its password. The reply is ``ok`` and the Pi's address, or ``no``
and why. The hotspot lasts until the game hangs up. With ``--undo`` it only puts things back, as after a power cut.
"""

import json
import re
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO

from firmware.files import write_whole

SOCKET = "/run/idiot-hotspot.socket"
NAME = "idiot-hotspot"
ADDRESS = "10.42.0.1"
PROFILE = f"run/NetworkManager/system-connections/{NAME}.nmconnection"  # in memory, so a power cut clears it
BEFORE = "var/lib/idiot-hotspot/before.json"  # the switches, which the system does keep through a power cut
_REQUEST = r"([A-Z]{2}) ([\w-]{1,32}) (\w{8,63})\n"
# A first Zero W refuses its own password unless it is held to WPA2 with CCMP. No Pi's radio can protect frames as a host.
_SETTINGS = """[connection]
id={name}
type=wifi
autoconnect=false
[wifi]
mode=ap
band=bg
ssid={ssid}
[wifi-security]
key-mgmt=wpa-psk
proto=rsn
pairwise=ccmp
group=ccmp
pmf=1
psk={password}
[ipv4]
method=shared
address1={address}/24
[ipv6]
method=disabled
"""


def run(*command: str) -> str:
    """Its output. Raises ``OSError`` or ``SubprocessError``."""
    return subprocess.run(
        command,
        check=True,
        capture_output=True,
        text=True,
        stdin=subprocess.DEVNULL,
        env={"PATH": "/usr/sbin:/usr/bin"},
    ).stdout


class Hotspot:
    """``root`` and ``run`` stand for the system."""

    def __init__(self, root: Path = Path("/"), run: Callable[..., str] = run) -> None:
        self._root, self._run = root, run

    def _try(self, *command: str) -> str:
        with suppress(OSError, subprocess.SubprocessError):
            return self._run(*command)
        return ""

    def _wait_until(self, is_ready: Callable[[], bool]) -> None:
        """For half a minute at most. The next command then says what is wrong."""
        for _ in range(60):
            with suppress(subprocess.CalledProcessError):
                if is_ready():
                    return
            self._run("sleep", "0.5")

    def up(self, country: str, ssid: str, password: str) -> None:
        """Raises ``OSError`` or ``SubprocessError``."""
        self._wait_until(lambda: self._run("nmcli", "-t", "-f", "RUNNING", "general").strip() == "running")
        devices = [
            line.split(":") for line in self._run("nmcli", "-t", "-f", "DEVICE,TYPE", "device").splitlines()
        ]
        if not (radio := next((name for name, kind, *_ in devices if kind == "wifi"), None)):
            raise OSError(0, "This Pi has no Wi-Fi")
        self._note_the_switches()
        self._try("iw", "reg", "set", country)
        self._try("rfkill", "unblock", "wifi")  # Raspberry Pi OS blocks it until it has a country
        self._run("nmcli", "radio", "wifi", "on")
        profile = self._root / PROFILE
        profile.parent.mkdir(parents=True, exist_ok=True)
        settings = _SETTINGS.format(name=NAME, ssid=ssid, password=password, address=ADDRESS)
        write_whole(profile, settings.encode(), mode=0o600)
        self._run("nmcli", "connection", "load", f"/{PROFILE}")
        state = ("nmcli", "-t", "-f", "GENERAL.STATE", "device", "show", radio)
        self._wait_until(lambda: "unavailable" not in self._run(*state))  # it has only just been switched on
        self._run("nmcli", "--wait", "60", "connection", "up", NAME, "ifname", radio)

    def _note_the_switches(self) -> None:
        """Unless a note is there already, from before a hotspot that was never taken down."""
        if not (self._root / BEFORE).exists():
            country = re.search("^country (..):", self._try("iw", "reg", "get"), re.MULTILINE)
            before = {
                "was_on": self._run("nmcli", "radio", "wifi").strip() == "enabled",
                "was_blocked": "blocked"
                in self._try("rfkill", "--noheadings", "--output", "SOFT", "list", "wifi").split(),
                "country": country[1] if country else "00",
            }
            (self._root / BEFORE).parent.mkdir(parents=True, exist_ok=True)
            write_whole(self._root / BEFORE, json.dumps(before).encode())

    def down(self) -> None:
        """NetworkManager then joins the usual Wi-Fi again by itself."""
        if not (self._root / BEFORE).exists():
            return
        before = json.loads((self._root / BEFORE).read_bytes())
        self._try("nmcli", "connection", "delete", NAME)
        (self._root / PROFILE).unlink(missing_ok=True)
        self._try("iw", "reg", "set", before["country"])
        with suppress(OSError, subprocess.SubprocessError):  # or the note stays, for the next start
            if not before["was_on"]:
                self._run("nmcli", "radio", "wifi", "off")
            if before["was_blocked"]:
                self._try("rfkill", "block", "wifi")
            (self._root / BEFORE).unlink()


def serve(requests: IO[bytes], replies: IO[bytes], hotspot: Hotspot) -> None:
    try:
        if not (
            request := re.fullmatch(_REQUEST, requests.readline(120).decode("ascii", "replace"), re.ASCII)
        ):
            raise OSError(0, "There is no such request")
        hotspot.up(*request.groups())
        reply = f"ok {ADDRESS}"
    except FileNotFoundError:
        reply = "no This system has no NetworkManager"
    except OSError as error:
        reply = f"no {error.strerror}"
    except subprocess.SubprocessError as error:
        print(getattr(error, "stderr", ""), file=sys.stderr)
        reply = "no NetworkManager could not start it"
    try:
        with suppress(OSError):
            replies.write(f"{reply}\n".encode())
            replies.flush()
            if reply.startswith("ok"):
                requests.read(1)
    finally:
        hotspot.down()


if __name__ == "__main__":
    if "--undo" in sys.argv:
        Hotspot().down()
    else:
        serve(sys.stdin.buffer, sys.stdout.buffer, Hotspot())
