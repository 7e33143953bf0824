"""Asking the helper for what the game may not do itself. Each request is a job, so the buttons stay live."""

import errno
import os
import select
import socket
import time
from collections.abc import Generator, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import IO

from firmware.device.helper import deliver

SOCKET = "/run/idiot-helper.socket"
PATIENCE = 60  # seconds without a sign of the helper
_SLICE = 0.01
_CHUNK = 65_536


def post(
    folder: Path, files: Mapping[str, IO[bytes]], replaces: Mapping[str, str] | None = None
) -> Generator[float, None, list[str]]:
    """Put each kind of file in the letterbox, and give their names. Raises ``OSError``.

    ``replaces`` has the digest of the file that each kind may be written over.
    """
    names: list[str] = []
    old = replaces or {}
    if os.access(folder, os.W_OK):  # as on a laptop
        for kind, file in files.items():
            yield len(names) / len(files)
            names.append(deliver(folder, kind, file, _rewound(file), old.get(kind, "")))
        return names
    with _connected() as helper:
        for kind, file in files.items():
            share = len(names) / len(files)
            with suppress(ConnectionError):  # it has refused, and its reply says why
                yield from _send(helper, f"{kind} {_rewound(file)} {old.get(kind, '')}\n".encode(), share)
                while chunk := file.read(_CHUNK):
                    yield from _send(helper, chunk, share)
            names.append((yield from _reply(helper, share)))
    return names


def ask(request: str) -> Iterator[float]:
    """For ``poweroff`` or ``buses``. Raises ``OSError``."""
    with _connected() as helper:
        yield from _send(helper, f"{request}\n".encode(), 0)
        yield from _reply(helper, 0)


def _rewound(file: IO[bytes]) -> int:
    """Its size."""
    size = file.seek(0, os.SEEK_END)
    file.seek(0)
    return size


def _connected() -> socket.socket:
    helper = socket.socket(socket.AF_UNIX)
    helper.setblocking(False)
    if helper.connect_ex(SOCKET):
        helper.close()
        raise OSError(errno.ECONNREFUSED, "The system is not ready. Try again in a minute")
    return helper


def _wait(reading: list[socket.socket], writing: list[socket.socket], share: float) -> Iterator[float]:
    give_up = time.monotonic() + PATIENCE
    yield share
    while not any(select.select(reading, writing, [], _SLICE)):
        if time.monotonic() > give_up:
            raise OSError(errno.ETIMEDOUT, "The system did not answer")
        yield share


def _send(helper: socket.socket, data: bytes, share: float) -> Iterator[float]:
    while data:
        yield from _wait([], [helper], share)
        data = data[helper.send(data) :]


def _reply(helper: socket.socket, share: float) -> Generator[float, None, str]:
    yield from _wait([helper], [], share)
    verdict, _, rest = helper.recv(200).decode(errors="replace").strip().partition(" ")
    if verdict != "ok":
        raise OSError(errno.EIO, rest or "The system did not answer")
    return rest
