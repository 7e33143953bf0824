"""The list that Raspberry Pi Imager takes as a custom repository. Without one, it offers no customisation."""

from collections.abc import Sequence
from datetime import date

from engine.game import Json
from firmware import __version__
from tools.release.images import Image

LIST = "idiot.rpi-imager-manifest"  # a double click opens a file with this ending in Imager
# Each Pi's tag in Imager's own list, and the systems that it runs.
_PIS = {
    "Raspberry Pi Zero 2 W": ("pi3", (64, 32)),
    "Raspberry Pi Zero or Zero W": ("pi1", (32,)),
    "Raspberry Pi 2": ("pi2", (32,)),
    "Raspberry Pi 3": ("pi3", (64, 32)),
    "Raspberry Pi 4": ("pi4", (64, 32)),
    "Raspberry Pi 5": ("pi5", (64, 32)),
}


def _system(image: Image, files_at: str, icon: str) -> Json:
    return {
        "name": f"Idiot {__version__} ({image.bits}-bit, {'Trixie' if image.has_cloud_init else 'Bookworm'})",
        "description": "The pocket card machine. It needs no Wi-Fi and no account, so customising is optional.",
        "icon": icon,
        "url": f"{files_at}/{image.path.name}",
        "image_download_size": image.path.stat().st_size,
        "extract_size": image.size,
        "extract_sha256": image.sha256,
        "release_date": str(date.today()),
        "init_format": "cloudinit-rpi" if image.has_cloud_init else "systemd",
        "devices": sorted({f"{tag}-{image.bits}bit" for tag, runs in _PIS.values() if image.bits in runs}),
    }


def listing(images: Sequence[Image], files_at: str, icon: str) -> Json:
    best_first = sorted(images, key=lambda image: (image.bits, image.has_cloud_init), reverse=True)
    systems = [_system(image, files_at, icon) for image in best_first]
    pis = [
        {
            "name": name,
            "description": name,
            "tags": [f"{tag}-{bits}bit" for bits in runs],
            "matching_type": "exclusive",
        }
        for name, (tag, runs) in _PIS.items()
        if any(image.bits in runs for image in images)
    ]
    return {"imager": {"devices": pis}, "os_list": systems}
