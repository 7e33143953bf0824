"""This copy of the game as a wheel, made from its own files, be they a checkout or installed.

A build tool would need a network and a checkout. The same files give the same bytes on any system.
"""

import base64
import hashlib
import io
import tomllib
import zipfile
from collections.abc import Mapping
from importlib import metadata
from pathlib import Path

from firmware import __version__

NAME = f"idiot_handheld-{__version__}"
FILE = f"{NAME}-py3-none-any.whl"
PACKAGES = ("engine", "display", "input", "firmware")
UNITS = "firmware/device/units"  # where a wheel carries the files of systemd/
TEXT = (".py", ".typed", ".txt", ".csv", ".html", ".css", ".js")
BINARY = (".bin",)
_TOP = Path(__file__).parents[2]


def _units() -> Path:
    return _TOP / UNITS if (_TOP / UNITS).is_dir() else _TOP / "systemd"


def _content(path: Path) -> bytes:
    """The file's bytes, with the line ends of a Pi if it is text."""
    content = path.read_bytes()
    return content if path.suffix in BINARY else content.replace(b"\r\n", b"\n")


def shipped(name: str) -> bytes:
    """A file of systemd/."""
    return _content(_units() / name)


def requirements() -> list[str]:
    if (_TOP / UNITS).is_dir():
        return [each for each in metadata.requires("idiot-handheld") or [] if "extra ==" not in each]
    listed: list[str] = tomllib.loads((_TOP / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    return listed


def packages() -> dict[str, bytes]:
    """The code and its data files, by name."""
    return {
        path.relative_to(_TOP).as_posix(): _content(path)
        for package in PACKAGES
        for path in sorted((_TOP / package).rglob("[!.]*"))
        if path.suffix in TEXT + BINARY
    }


def contents() -> dict[str, bytes]:
    """The wheel's files, by name."""
    files = packages() | {f"{UNITS}/{path.name}": _content(path) for path in _units().glob("[!.]*")}
    about = ["Metadata-Version: 2.1", "Name: idiot-handheld", f"Version: {__version__}"]
    lines = {
        "METADATA": [*about, *(f"Requires-Dist: {each}" for each in requirements())],
        "WHEEL": ["Wheel-Version: 1.0", "Generator: idiot", "Root-Is-Purelib: true", "Tag: py3-none-any"],
        "entry_points.txt": ["[console_scripts]", "idiot = firmware.cli:main"],
    }
    files |= {f"{NAME}.dist-info/{name}": "\n".join([*text, ""]).encode() for name, text in lines.items()}
    files, record = dict(sorted(files.items())), f"{NAME}.dist-info/RECORD"
    listing = "".join(f"{name},sha256={_digest(content)},{len(content)}\n" for name, content in files.items())
    return files | {record: f"{listing}{record},,\n".encode()}


def _digest(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")


def zipped(files: Mapping[str, bytes]) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zip_file:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16  # Unix, and readable by all
            zip_file.writestr(entry, content)
    return archive.getvalue()
