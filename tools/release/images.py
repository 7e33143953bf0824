"""Raspberry Pi OS Lite, made into an image that is a handheld and nothing else."""

import hashlib
import re
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

from firmware import __version__
from firmware.commands.progress import progress_bar
from firmware.device.card import image
from firmware.device.card.fat import NotFat
from firmware.device.card.hook import kernel_line
from firmware.device.card.prepare import Partition, changes, is_boot_partition
from firmware.errors import Refusal

# Lite has these on. The firmware would look for a camera and a display, and the kernel load the drivers for sound.
_NOT_NEEDED = rb"^(camera_auto_detect=1|display_auto_detect=1|dtparam=audio=on)"
_SOONER = b"""
# For a quick start: no rainbow on a monitor, and full speed until the kernel takes over.
[all]
disable_splash=1
initial_turbo=30
"""


class Image(NamedTuple):
    """``size`` and ``sha256`` are of what is written to the card."""

    path: Path
    bits: int
    has_cloud_init: bool
    size: int
    sha256: str


def _hasten(boot: Partition) -> None:
    config = re.sub(_NOT_NEEDED, rb"#\1", boot.read("config.txt") or b"", flags=re.MULTILINE)
    boot.write("config.txt", config + _SOONER)
    if "quiet" not in (line := kernel_line(boot.read("cmdline.txt") or b"")).split():
        boot.write("cmdline.txt", f"{line} quiet\n".encode())


def make(lite: Path, folder: Path) -> Image:
    with TemporaryFile(dir=folder) as copy, progress_bar() as progress:
        try:
            image.unpack(lite, copy, progress)
            if not is_boot_partition(boot := image.boot_partition(copy)):
                raise NotFat
        except NotFat:
            raise Refusal(f"{lite} is not an image of Raspberry Pi OS") from None
        bits = 64 if boot.read("kernel.img") is None else 32  # only the 32-bit system starts a first Zero
        has_cloud_init = boot.read("user-data") is not None
        path = folder / f"idiot-{__version__}-{'trixie' if has_cloud_init else 'bookworm'}-{bits}bit.img.xz"
        if path.exists():
            raise Refusal(f"{lite} is the same kind of system as an earlier one")
        _hasten(boot)
        for name, content in changes(boot, board=None, mode=None, code=None).items():
            boot.write(name, content)
        image.pack(copy, path, progress)
        size = copy.tell()
        copy.seek(0)
        return Image(path, bits, has_cloud_init, size, hashlib.file_digest(copy, "sha256").hexdigest())
