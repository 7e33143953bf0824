"""The versions on the device: an environment each, with /opt/idiot a link to the one in use."""

import hashlib
import json
import os
import shutil
import sys
from pathlib import Path

from firmware import __version__
from firmware.device import system as paths
from firmware.device.releases import is_newer
from firmware.files import sync_folder, write_whole


def version_of(folder: Path | None) -> str:
    """The first release's folder tells none."""
    return folder.name.partition("-")[0] if folder else ""


class Versions:
    """From ``change_to`` until ``keep`` or ``go_back``, a file records what was there before."""

    def __init__(self, root: Path) -> None:
        self._root, self._link = root, root / "opt/idiot"
        self._shelf = root / "opt/idiot-versions"
        self._before = self._shelf / "before.json"
        # An install from the time when /opt/idiot was the environment.
        self._unlinked = self._shelf / "earlier"

    def folder_for(self, wheel: bytes, afresh: bool) -> Path:
        """``afresh`` asks for a folder beside the one in use, even if that has this very version."""
        name = f"{__version__}-{hashlib.sha256(wheel).hexdigest()[:8]}-python3.{sys.version_info.minor}"
        folders = [self._shelf / name, self._shelf / f"{name}-again"]
        on_trial = self._before.exists()
        if self.in_use and self.in_use in folders and (on_trial or not afresh):
            return self.in_use
        return next(folder for folder in folders if folder != self._proven())

    @property
    def can_go_back(self) -> bool:
        return self._proven() is not None

    @property
    def newer(self) -> str | None:
        """The last version that worked, if it is newer than this one."""
        return version if is_newer(version := version_of(self._proven())) else None

    def change_to(self, folder: Path) -> None:
        if folder == self.in_use:
            return
        if not self._before.exists():
            units = {name: path.read_text() for name in paths.UNITS if (path := self._root / name).exists()}
            old = self._unlinked if self.in_use == self._link else self.in_use
            name = old.name if old else None
            write_whole(self._before, json.dumps({"version": name, "units": units}).encode())
        os.sync()  # pip does not, and the link must never lead to half a version
        if self.in_use == self._link:
            shutil.rmtree(self._unlinked, ignore_errors=True)
            self._link.rename(self._unlinked)
        _link(self._link, folder)
        _link(self._root / "usr/local/bin/idiot", self._root / paths.PROGRAM)

    def keep(self) -> None:
        """The version in use has proved itself, so the others can go."""
        os.sync()
        self._before.unlink(missing_ok=True)
        for folder in self._shelf.glob("*"):
            if folder != self.in_use:
                shutil.rmtree(folder, ignore_errors=True)

    def go_back(self) -> bool:
        """Put the last version that worked in use, with its units. False if there is none."""
        if not (proven := self._proven()):
            return False
        if self._before.exists():
            units = json.loads(self._before.read_bytes())["units"]
            if proven != self._link:
                _link(self._link, proven)
            for name, text in units.items():
                write_whole(self._root / name, text.encode(), mode=0o644)
        self.keep()
        return True

    @property
    def in_use(self) -> Path | None:
        if self._link.is_symlink():
            return self._link.readlink()
        return self._link if self._link.is_dir() else None

    def _proven(self) -> Path | None:
        if not self._before.exists():
            return self.in_use
        if not (name := json.loads(self._before.read_bytes())["version"]):
            return None
        return self._link if self.in_use == self._link else self._shelf / str(name)


def _link(link: Path, target: Path) -> None:
    """In one step, whatever was there."""
    draft = link.with_name(f"{link.name}.new")
    link.parent.mkdir(parents=True, exist_ok=True)
    draft.unlink(missing_ok=True)
    draft.symlink_to(target)
    draft.replace(link)
    sync_folder(link.parent)
