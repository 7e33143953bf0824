"""The little that needs root. systemd starts this for each connection from the game.

A request is one line: ``poweroff``, ``buses``, or a kind of file, its size and perhaps the digest of a file that it
may replace, with its bytes after. The reply is one line: ``ok`` and any file's name, or ``no`` and why.
The game gives no path, and nothing of the game's is opened.
"""

import errno
import filecmp
import hashlib
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import IO

from firmware.device.letterbox import ON_A_PI, Letterbox
from firmware.files import overwrite, sync_folder

FILES = {"scores": "scores.csv", "kiosk": "kiosk.csv", "report": "report.txt", "backup": "backup.json"}
ROOM = 40_000_000  # bytes to leave free, for an update of the game or the kernel
_CHUNK = 65_536


def digest(file: IO[bytes]) -> str:
    file.seek(0)
    sha = hashlib.sha256()
    while chunk := file.read(_CHUNK):
        sha.update(chunk)
    return sha.hexdigest()[:16]


def _place(folder: Path, kind: str, number: int) -> Path:
    path = folder / FILES[kind]
    return path if number == 1 and kind != "backup" else path.with_stem(f"{path.stem}-{number}")


def _is_replaceable(path: Path, old: str) -> bool:
    if not old or path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        return digest(file) == old


def deliver(folder: Path, kind: str, source: IO[bytes], size: int, old: str = "") -> str:
    """Write one file whole, unless it is there already, and give its name.

    Only a file with the digest ``old`` is written over, and never a backup. Beside any other it takes the next number.
    """
    folder.mkdir(exist_ok=True)
    if shutil.disk_usage(folder).free - size < ROOM:
        raise OSError(errno.ENOSPC, "The card is full")
    draft = folder / f".draft-{os.getpid()}"  # two helpers may be at work
    draft.unlink(missing_ok=True)
    try:
        with draft.open("xb") as file:
            while left := size - file.tell():
                if not file.write(source.read(min(left, _CHUNK))):
                    raise OSError(errno.EPIPE, "The copy was cut short")
            file.flush()
            os.fsync(file.fileno())
        for number in count(1):
            path = _place(folder, kind, number)
            if path.is_file() and filecmp.cmp(path, draft, shallow=False):
                break
            is_newest = not os.path.lexists(_place(folder, kind, number + 1))
            if not os.path.lexists(path) or (kind != "backup" and is_newest and _is_replaceable(path, old)):
                draft.replace(path)
                break
    finally:
        draft.unlink(missing_ok=True)
        sync_folder(folder)
    return path.name


def switch_buses(folder: Path) -> bool:
    """Bring config.txt in line with the config. True if it had to change."""
    from firmware.config import SYSTEM_CONFIG
    from firmware.config.layers import read_layers
    from firmware.device.boot_config import with_buses_for

    path = folder.parent / "config.txt"
    text = path.read_bytes()
    switched = with_buses_for(text, read_layers(SYSTEM_CONFIG, Letterbox(folder).config).config)
    if switched != text:
        overwrite(path, switched)
    return switched != text


def _obey(words: list[str], requests: IO[bytes], folder: Path) -> str:
    match words:
        case ["poweroff"]:
            subprocess.run(["systemctl", "poweroff"], check=True, stdin=subprocess.DEVNULL)
        case ["buses"]:
            if switch_buses(folder):
                subprocess.run(["systemctl", "reboot"], check=True, stdin=subprocess.DEVNULL)
        case [kind, size, *old] if kind in FILES and size.isdecimal():
            return deliver(folder, kind, requests, int(size), "".join(old))
        case _:
            raise OSError(errno.EINVAL, "There is no such request")
    return ""


def serve(requests: IO[bytes], replies: IO[bytes], folder: Path) -> None:
    """Until the game hangs up, or a request fails."""
    reply = "ok"
    while reply.startswith("ok") and (line := requests.readline(60)):
        try:
            reply = f"ok {_obey(line.decode('ascii', 'replace').split(), requests, folder)}"
        except OSError as error:
            reply = f"no {error.strerror}"
        except subprocess.CalledProcessError:
            reply = "no The system refused"
        with suppress(OSError):
            replies.write(f"{reply}\n".encode())
            replies.flush()


if __name__ == "__main__":
    serve(sys.stdin.buffer, sys.stdout.buffer, ON_A_PI)
