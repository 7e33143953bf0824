"""game.zip: the game's own files, and the libraries that Raspberry Pi OS Lite lacks."""

import io
import re
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Sequence
from pathlib import Path

from firmware.device import wheel
from firmware.errors import Refusal

LIBRARIES = "libraries"
PYTHONS = ("3.11", "3.13")  # Bookworm's and Trixie's
_PLATFORMS = ("manylinux2014_aarch64", "manylinux_2_28_aarch64")


def is_current(bundle: bytes) -> bool:
    """Whether it is whole, and holds this very game."""
    try:
        with zipfile.ZipFile(io.BytesIO(bundle)) as archive:
            files = {name: archive.read(name) for name in archive.namelist()}
    except Exception:  # damage can take any shape
        return False
    return {
        name: content for name, content in files.items() if not name.startswith(LIBRARIES)
    } == wheel.contents()


def version_in(bundle: bytes) -> str:
    """Empty if there is no telling."""
    found = re.search(rb"idiot_handheld-([0-9][0-9a-z.]*)\.dist-info/METADATA", bundle)
    return found[1].decode() if found else ""


def make_bundle() -> bytes:
    """It fetches the libraries with pip, so this computer needs a network."""
    # A marker would be judged by this computer, so each is taken as true.
    wanted = [each.partition(";")[0].strip() for each in wheel.requirements()]
    with tempfile.TemporaryDirectory() as folder:
        for python in PYTHONS:
            _download(folder, python, _PLATFORMS, wanted)
        # For a 32-bit Pi, which does without Pillow and has no other need of compiled code.
        _download(
            folder,
            PYTHONS[0],
            ["any"],
            ["--no-deps", *(each for each in wanted if each.startswith(("cbor2", "websockets")))],
        )
        libraries = {f"{LIBRARIES}/{path.name}": path.read_bytes() for path in Path(folder).iterdir()}
    return wheel.zipped(wheel.contents() | dict(sorted(libraries.items())))


def _download(folder: str, python: str, platforms: Sequence[str], wanted: list[str]) -> None:
    command = [
        sys.executable,
        "-m",
        "pip",
        "download",
        "--quiet",
        "--disable-pip-version-check",
        "--dest",
        folder,
    ]
    command += [
        "--only-binary=:all:",
        "--python-version",
        python,
        *(f"--platform={each}" for each in platforms),
    ]
    done = subprocess.run([*command, *wanted], capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        last = done.stderr.strip().rpartition("\n")[2]
        raise Refusal(
            f"pip could not fetch the game's libraries, so nothing was changed. Is the network up? (pip: {last})"
        )
