"""The steps of an install. Each can be run again after a power cut."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from firmware.device import system as paths
from firmware.device import wheel
from firmware.device.installer.versions import Versions
from firmware.device.notify import FIRST_FRAME

PILLOW = "python3-pil"
# PyPI has no wheels of these for every Pi. Lite comes with all but the last.
FROM_APT = ("python3-venv", "python3-lgpio", "python3-spidev", PILLOW)
# What a Pi with no Pillow gets from the card. pip would not install luma there if it followed what that asks for.
WITHOUT_PILLOW = ("luma.core", "luma.oled", "cbor2", "smbus2", "gpiozero", "colorzero", "segno", "websockets")
PIP = "usr/share/python-wheels/pip-*.whl"  # run as it is: to install pip first would take a Zero minutes
LONGEST_START = 300  # seconds
LONGEST_FAULT = 30  # seconds
LOOK_EVERY = 2  # seconds
LONGEST_LOCK = 1800
LOCK_AGAIN = 10

# How the service's status begins, in every release.
_HARDWARE_FAULTS = ("no panel", "no GPIO", "cannot use GPIO")
# apt's words; the clock is set by network.
_OUT_OF_REACH = ("Failed to fetch", "not valid yet", "Unable to locate")
_LOCKED = "Could not get lock"

Tell = Callable[[str, float], object]  # what is being done, and the share that is over


class Failure(Exception):
    """``cause`` is for the owner, and ``detail`` for whoever helps them."""

    def __init__(self, cause: str, detail: str = "") -> None:
        super().__init__(cause)
        self.cause, self.detail = cause, detail


class NoPackages(Failure):
    """apt cannot reach its archive."""


def run(*command: object) -> str:
    """Its output. Raises ``CalledProcessError``."""
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive", "LC_ALL": "C.UTF-8"}
    return subprocess.check_output(
        list(map(str, command)),
        stdin=subprocess.DEVNULL,
        stderr=subprocess.STDOUT,
        env=environment,
        cwd="/",
        text=True,
        errors="replace",
    )


class Install:
    """``libraries`` is a folder of wheels; without one, pip fetches them."""

    def __init__(
        self, libraries: Path | None, tell: Tell, root: Path = Path("/"), run: Callable[..., str] = run
    ) -> None:
        self._libraries, self._tell, self._root, self._run = libraries, tell, root, run
        self.versions = Versions(root)
        self.needs_reboot = False  # config.txt has changed, so the game cannot be tried yet
        self._had_a_fault = False

    def build(self, needs_pillow: bool = True) -> None:
        """Make the new version, and change over to it. Only the larger panels need Pillow."""
        has_wheel = self._has_pillow_wheel()
        self._get_packages([name for name in FROM_APT if name != PILLOW or (needs_pillow and not has_wheel)])
        content = wheel.zipped(wheel.contents())
        # From a card even the same version is made afresh, as that is the only repair with no shell.
        folder = self.versions.folder_for(content, afresh=self._libraries is not None)
        self._tell("Copying the game", 0.4)
        if folder != self.versions.in_use:
            shutil.rmtree(folder, ignore_errors=True)  # whatever a power cut left
            venv = [sys.executable, "-m", "venv", "--system-site-packages", "--without-pip"]
            self._step("Python's environment could not be made", *venv, folder)
        with tempfile.TemporaryDirectory() as work:
            (path := Path(work, wheel.FILE)).write_bytes(content)
            source = ["--no-index", "--find-links", self._libraries] if self._libraries else []
            if not (needs_pillow or has_wheel):
                source += ["--no-deps", *WITHOUT_PILLOW]
            pip = [
                folder / "bin/python",
                max(self._root.glob(PIP)) / "pip",
                "install",
                "--disable-pip-version-check",
            ]
            self._step("the game's libraries could not be installed", *pip, "--prefer-binary", *source, path)
        self._tell("Setting it up", 0.8)
        self.versions.change_to(folder)

    def stop_the_game(self) -> None:
        with suppress(subprocess.CalledProcessError, Failure):  # it may not be installed yet
            # Hardware that is missing already is not the new version's fault.
            self._had_a_fault |= self._service().get("StatusText", "").startswith(_HARDWARE_FAULTS)
            self._run("systemctl", "stop", paths.SERVICE)

    def set_up(self, flags: Sequence[str] = ()) -> str:
        """Run the new version's ``idiot install``, which starts it, and give what that printed."""
        self.stop_the_game()
        system = paths.System(self._root)
        boot = system.read(system.boot_config)
        printed = self._step("the game could not be set up", self._root / paths.PROGRAM, "install", *flags)
        self.needs_reboot = system.read(system.boot_config) != boot
        return printed

    def try_it(self) -> None:
        """Wait for its first frame. If it cannot be held to that, it is enough that it stays up."""
        waited = faulty_for = 0
        while not os.path.lexists(self._root / "run/idiot" / FIRST_FRAME):
            service = self._service()
            if int(service.get("NRestarts", 0)) > 1 or waited >= LONGEST_START:
                log = self._step(
                    "the game did not start",
                    "journalctl",
                    "--boot",
                    "--unit",
                    paths.SERVICE,
                    "--output=cat",
                    "--lines=40",
                )
                raise Failure("the game did not start", log)
            faulty_for = faulty_for + LOOK_EVERY if service.get("ActiveState") == "active" else 0
            if faulty_for >= LONGEST_FAULT:
                if self._had_a_fault or self.needs_reboot or not self.versions.can_go_back:
                    return
                raise Failure(
                    "the game started, but did not show its first frame", service.get("StatusText", "")
                )
            time.sleep(LOOK_EVERY)
            waited += LOOK_EVERY

    def go_back(self) -> bool:
        """Start the last version that worked. False if there is none."""
        if not self.versions.go_back():
            return False
        self._step("systemd failed", "systemctl", "daemon-reload")
        self._step("the old version would not start", "systemctl", "restart", "--no-block", paths.SERVICE)
        return True

    def _get_packages(self, wanted: Sequence[str]) -> None:
        # Only "ii" is whole: a power cut can leave a package unpacked, without the libraries that it needs.
        listed = self._step(
            "dpkg failed", "dpkg-query", "--show", "--showformat=${db:Status-Abbrev}${Package}\n"
        )
        if not (missing := [name for name in wanted if f"ii {name}" not in listed.splitlines()]):
            return
        self._tell("Fetching packages", 0.1)
        with suppress(subprocess.CalledProcessError):  # what this cannot finish, apt mends
            self._run("dpkg", "--configure", "--pending")
        cause = f"apt could not install {', '.join(missing)}"
        try:
            self._apt(cause, "update")
            self._apt(cause, "install", "--yes", "--fix-broken", "--no-install-recommends", *missing)
        except Failure as failure:
            if failure.cause == cause and any(words in failure.detail for words in _OUT_OF_REACH):
                raise NoPackages(cause, failure.detail) from None
            raise

    def _apt(self, cause: str, *words: str) -> None:
        """At a first boot, cloud-init may be using apt too. apt's own option to wait does not cover all its locks."""
        for _ in range(LONGEST_LOCK // LOCK_AGAIN):
            try:
                self._step(cause, "apt-get", *words)
                return
            except Failure as failure:
                if _LOCKED not in failure.detail:
                    raise
            self._tell("Waiting for the system", 0.1)
            time.sleep(LOCK_AGAIN)
        raise Failure("another program has been using apt for half an hour")

    def _has_pillow_wheel(self) -> bool:
        if not self._libraries or sysconfig.get_config_var("MULTIARCH") != "aarch64-linux-gnu":
            return False
        return any(self._libraries.glob(f"[Pp]illow-*-cp3{sys.version_info.minor}-*"))

    def _service(self) -> dict[str, str]:
        return paths.properties(self._step("systemd failed", *paths.SHOW_SERVICE))

    def _step(self, cause: str, *command: object) -> str:
        try:
            return self._run(*command)
        except subprocess.CalledProcessError as error:
            raise Failure(
                "the card is full" if "No space left" in error.output else cause, error.output
            ) from None
