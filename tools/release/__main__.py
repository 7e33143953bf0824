"""Builds what people download: the wheel, the site and, from Raspberry Pi OS Lite, images and Imager's list of them."""

import argparse
import hashlib
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

from firmware import __version__
from firmware.errors import Refusal
from tools.release import imager, images
from tools.web import site

SUMS = "SHA256SUMS"
_OURS = rf"site|{SUMS}|{imager.LIST}|idiot_handheld-.*\.whl|idiot-[0-9].*(-site\.zip|bit\.img\.xz)"


def _wheel(folder: Path) -> None:
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", str(folder)]
    subprocess.run(build, check=True, stdout=subprocess.DEVNULL)


def _checksums(folder: Path) -> None:
    """As ``sha256sum --check`` reads them."""
    lines = []
    for path in sorted(filter(Path.is_file, folder.iterdir())):
        with path.open("rb") as file:
            lines.append(f"{hashlib.file_digest(file, 'sha256').hexdigest()}  {path.name}\n")
    (folder / SUMS).write_text("".join(lines))


def build(folder: Path, lites: list[Path], files_at: str, site_at: str) -> None:
    """With no addresses, Imager's list points at the files in this folder."""
    if folder.exists() and not all(re.fullmatch(_OURS, path.name) for path in folder.iterdir()):
        raise Refusal(f"{folder} holds something other than a release, so it was left alone")
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    _wheel(folder)
    made = [images.make(lite, folder) for lite in lites]
    here = folder.resolve().as_uri()
    if made:
        icon = f"{site_at or f'{here}/site'}/icon-192.png"
        (folder / imager.LIST).write_text(json.dumps(imager.listing(made, files_at or here, icon), indent=2))
    zipped = f"idiot-{__version__}-site"
    names = [*sorted(path.name for path in folder.iterdir()), f"{zipped}.zip", SUMS]
    downloads = {name: f"{files_at}/{name}" for name in names if files_at}
    site.build(folder / "site", site_at, downloads)
    shutil.make_archive(str(folder / zipped), "zip", folder / "site")
    _checksums(folder)


def main() -> None:
    def address(text: str) -> str:
        return text.rstrip("/")

    parser = argparse.ArgumentParser(prog="python -m tools.release", description=__doc__)
    parser.add_argument(
        "lite", type=Path, nargs="*", help="an image of Raspberry Pi OS Lite, .img or .img.xz"
    )
    parser.add_argument("--out", type=Path, default=Path("build/release"))
    parser.add_argument("--files-at", type=address, default="", help="the address that the files will have")
    parser.add_argument("--site-at", type=address, default="", help="the address that the site will have")
    args = parser.parse_args()
    try:
        build(args.out, args.lite, args.files_at, args.site_at)
    except (Refusal, OSError) as error:
        sys.exit(f"No release: {error}")
    print(*sorted(args.out.iterdir()), sep="\n")


if __name__ == "__main__":
    main()
