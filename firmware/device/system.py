"""The machine that is being set up: this one, or a tree of files under ``--root``."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from firmware.config import SYSTEM_CONFIG
from firmware.device.letterbox import ON_A_PI
from firmware.errors import Refusal
from firmware.files import overwrite, write_whole

SERVICE = "idiot.service"
USER = "idiot-game"
PROGRAM = "opt/idiot/bin/idiot"
PYTHON = "opt/idiot/bin/python"
SAVES = "/var/lib/idiot"
CONFIG = str(SYSTEM_CONFIG.relative_to("/"))
UNIT = f"etc/systemd/system/{SERVICE}"
ENABLED = f"etc/systemd/system/multi-user.target.wants/{SERVICE}"
FIRST = "etc/systemd/system/idiot-first.target"
USERS = "etc/sysusers.d/idiot.conf"
MODULES = "etc/modules-load.d/idiot.conf"
CONSOLE_RULE = "etc/udev/rules.d/90-idiot.rules"
POWER_RULE = "etc/polkit-1/rules.d/50-idiot.rules"
HELPER = "etc/systemd/system/idiot-helper@.service"
HELPER_SOCKET = "etc/systemd/system/idiot-helper.socket"
HELPER_ENABLED = "etc/systemd/system/sockets.target.wants/idiot-helper.socket"
INSTALLER = "etc/systemd/system/idiot-installer.service"
INSTALLER_ENABLED = "etc/systemd/system/multi-user.target.wants/idiot-installer.service"
# start.sh leaves these after a failure, to be run again.
RETRY = "etc/systemd/system/idiot-start.service"
RETRY_ENABLED = "etc/systemd/system/multi-user.target.wants/idiot-start.service"
AFTER_A_HALT = "usr/lib/systemd/system-shutdown/idiot"
# For phones: each unit's name, and the target that wants it.
FOR_PHONES = {
    "idiot-phones@.service": "",
    "idiot-phones.socket": "sockets.target",
    "idiot-hotspot@.service": "",
    "idiot-hotspot.socket": "sockets.target",
    "idiot-hotspot-undo.service": "multi-user.target",
}
PHONES_UNITS = {f"etc/systemd/system/{name}": name for name in FOR_PHONES}
PHONES_ENABLED = {
    f"etc/systemd/system/{target}.wants/{name}": f"etc/systemd/system/{name}"
    for name, target in FOR_PHONES.items()
    if target
}
SOCKETS = ("idiot-helper.socket", "idiot-phones.socket", "idiot-hotspot.socket")
UNITS = (UNIT, FIRST, HELPER, HELPER_SOCKET, *PHONES_UNITS)  # those that change with the game's version
LETTERBOX = str(ON_A_PI.relative_to("/"))
BACKUP = ".before-idiot"
SHOW_SERVICE = (
    "systemctl",
    "show",
    SERVICE,
    "-p",
    "LoadState,UnitFileState,ActiveState,StatusText,NRestarts",
)


def properties(shown: str) -> dict[str, str]:
    """What ``SHOW_SERVICE`` printed."""
    return dict(line.partition("=")[::2] for line in shown.splitlines())


class System:
    """Names are paths from the root. ``changed`` lists those that had to be touched."""

    def __init__(self, root: Path | None) -> None:
        self.live = root is None
        self.root = root or Path("/")
        self.changed: list[str] = []

    @property
    def boot_config(self) -> str:
        places = ("boot/firmware/config.txt", "boot/config.txt")
        return next((place for place in places if (self.root / place).exists()), places[0])

    def read(self, name: str) -> bytes | None:
        with suppress(FileNotFoundError):
            return (self.root / name).read_bytes()
        return None

    def write(self, name: str, content: bytes, mode: int = 0o644) -> None:
        if (old := self.read(name)) == content:
            return
        if old is not None and name.startswith("boot/"):
            overwrite(self.root / name, content)
        else:
            write_whole(self._place(name), content, mode=mode)
        self._note("wrote", name)

    def link(self, name: str, target: str) -> None:
        if not (self.root / name).is_symlink():
            self._place(name).symlink_to(f"/{target}")
            self._note("linked", name)

    def remove(self, name: str) -> None:
        with suppress(FileNotFoundError):
            (self.root / name).unlink()
            self._note("removed", name)

    def run(self, *command: str, may_fail: bool = False) -> None:
        if self.live:
            done = subprocess.run(command, capture_output=True, text=True, check=False)
            if done.returncode and not may_fail:
                raise Refusal(f"{' '.join(command)} failed: {done.stderr.strip()}")

    def _place(self, name: str) -> Path:
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        return self.root / name

    def _note(self, verb: str, name: str) -> None:
        self.changed.append(name)
        with suppress(OSError):  # a broken output must not leave half an install; the last line reports it
            print(f"{verb} /{name}")


@contextmanager
def changing(root: Path | None) -> Iterator[System]:
    """A system to write to, with any failure turned into a refusal."""
    if root is None and os.geteuid():
        raise Refusal("this changes the system, so run it with sudo, or try it on a folder with --root DIR")
    umask = os.umask(0o022)  # the service's user must be able to read what root writes
    try:
        yield System(root)
    except OSError as error:
        raise Refusal(f"cannot use {error.filename or root or '/'}: {error.strerror}") from None
    finally:
        os.umask(umask)
