"""An install from the card, with nobody at a shell: it tells the panel how it goes, and the card what went wrong."""

import shutil
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from display.controllers import SMALL_PANELS
from firmware import __version__
from firmware.config.boards import board
from firmware.config.layers import read_layers
from firmware.device import system as paths
from firmware.device.card.bundle import LIBRARIES
from firmware.device.installer.panel import Panel, picture, waiting_for_wifi
from firmware.device.installer.steps import Failure, Install, NoPackages, run
from firmware.device.letterbox import NOTE, Letterbox
from firmware.device.releases import ASKED_FOR, ROLLED_BACK, why_not_over
from firmware.errors import harmless
from firmware.files import write_whole

WORK = "var/lib/idiot-installer"  # start.sh unpacked the game here; the install is over once it is gone
FIRST_WAIT = 30  # seconds
LONGEST_WAIT = 300  # seconds
TIME_TO_READ = 10  # seconds

_CUT = "The power went off, or the Pi restarted, in mid-install. Nothing is harmed, and it is trying again."
_NEEDS_WIFI = (
    "This Pi must fetch a part of the game, and cannot reach the internet. It keeps trying. If it never gets through, "
    "write the card again with Imager 2 or later: an older Imager leaves the Wi-Fi out of Trixie without saying so. "
    "Choose the system from Imager's own list, check the Wi-Fi's name, password and country there, and run idiot card "
    "on the card. A Zero knows only 2.4 GHz."
)


class Unattended:
    """A first install is tried until it works. An update is tried once, so that the old game can be played."""

    def __init__(self, root: Path = Path("/"), run: Callable[..., str] = run) -> None:
        self._root, self._run = root, run
        self._work, self._letterbox = root / WORK, Letterbox(root / paths.LETTERBOX)
        config = root / paths.CONFIG
        self._config = read_layers(config if config.exists() else None, self._letterbox.config).config
        self._panel = Panel(self._config)
        self._title, self._trouble = "INSTALLING IDIOT", ""

    def install(self) -> None:
        begun = self._work / "begun"
        if begun.exists():
            self._note(_CUT)
        try:
            write_whole(begun, b"")
            needs_reboot = self._until_it_is_settled()
        except Exception as error:  # systemd starts this again
            self._note(
                f"The game could not be installed: {error}. The Pi keeps trying.", traceback.format_exc()
            )
            begun.unlink(missing_ok=True)
            raise
        if needs_reboot:
            begun.unlink()
            self._run("systemctl", "reboot")
            return
        # Renamed first, so that a power cut cannot leave half an installer to be run.
        done = self._work.with_suffix(".done")
        shutil.rmtree(done, ignore_errors=True)
        shutil.rmtree(self._work.rename(done), ignore_errors=True)
        self._run("sync")

    def _until_it_is_settled(self) -> bool:
        """True if the Pi must start again before the new version can be tried."""
        wait = FIRST_WAIT
        while True:
            install = Install(self._work / LIBRARIES, self._show, self._root, self._run)
            if (newer := install.versions.newer) and not self._is_asked_for():
                self._note(f"The game on the card was not installed: {why_not_over(newer)}.")
                return False
            if not (failure := self._attempt(install)):
                return install.needs_reboot
            if install.versions.can_go_back:
                self._give_up(install, failure)
                return False
            self._keep_trying(install, failure, first=wait == FIRST_WAIT)
            time.sleep(wait)
            wait = min(2 * wait, LONGEST_WAIT)

    def _is_asked_for(self) -> bool:
        with suppress(OSError):
            return (self._letterbox.folder.parent / ASKED_FOR).read_bytes() == __version__.encode()
        return False

    def _attempt(self, install: Install) -> Failure | None:
        try:
            if install.versions.can_go_back:
                self._title = "UPDATING IDIOT"
            install.stop_the_game()
            self._show("Getting ready", 0.05)
            install.build(needs_pillow=board(self._config).panel.driver not in SMALL_PANELS)
            self._panel.release()
            install.set_up()
            if not install.needs_reboot:
                install.try_it()
                install.versions.keep()
                self._note_success()
        except Failure as failure:
            return failure
        except Exception as error:  # the card must be told, whatever it was
            return Failure(getattr(error, "strerror", None) or "something went wrong", traceback.format_exc())
        return None

    def _keep_trying(self, install: Install, failure: Failure, first: bool) -> None:
        install.stop_the_game()
        if isinstance(failure, NoPackages):
            if not first:  # Wi-Fi is often not up yet at the first try
                self._note(_NEEDS_WIFI, failure.detail)
            self._panel.show(waiting_for_wifi())
        else:
            self._note(
                f"The game could not be installed: {failure.cause}. The Pi keeps trying.", failure.detail
            )
            self._panel.show(picture("NOT INSTALLED YET", f"{failure.cause}. See {NOTE} on the card.", None))

    def _give_up(self, install: Install, failure: Failure) -> None:
        install.stop_the_game()
        with suppress(OSError):
            write_whole(self._letterbox.folder.parent / ROLLED_BACK, __version__.encode())
        self._note(
            f"The update to version {__version__} failed: {failure.cause}. "
            "The version that you had is back in use, with your saves. To try again, put the game on the card again.",
            failure.detail,
        )
        self._panel.show(
            picture("THE UPDATE FAILED", f"Going back to the old version. See {NOTE} on the card.", None)
        )
        time.sleep(TIME_TO_READ)
        self._panel.release()
        install.go_back()

    def _show(self, text: str, share: float) -> None:
        print(text, flush=True)
        self._panel.show(picture(self._title, text, share))

    def _note(self, text: str, detail: str = "") -> None:
        """Each trouble is written once, however often it comes."""
        print(text, detail, flush=True)
        if text != self._trouble:
            self._trouble = text
            self._write([text, "", *map(harmless, detail.splitlines()[-40:])])

    def _note_success(self) -> None:
        if (self._letterbox.folder / NOTE).exists():
            self._write([f"Version {__version__} is installed now, and all is well."])

    def _write(self, lines: list[str]) -> None:
        """Above whatever is there, which may have somebody's own notes in it."""
        path, note = self._letterbox.folder / NOTE, "\n".join(lines).strip().encode() + b"\n"
        with suppress(OSError):
            path.parent.mkdir(exist_ok=True)
            earlier = path.read_bytes() if path.exists() else b""
            if not earlier.startswith(note):
                write_whole(path, note + (b"\nEarlier:\n" + earlier if earlier else b""))
