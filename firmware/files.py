"""Reading and writing whole files."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from firmware.errors import Refusal


def write_whole(path: Path, content: bytes, *, mode: int | None = None) -> None:
    with replacing(path, mode=mode) as file:
        file.write(content)


def write_unhurried(path: Path, content: bytes) -> None:
    """Without waiting for the disk, for a file that a power cut may cost."""
    draft = path.with_name(f"{path.name}.tmp")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    except OSError:
        draft.unlink(missing_ok=True)
        raise


@contextmanager
def replacing(path: Path, *, mode: int | None = None, suffix: str = ".tmp") -> Iterator[BinaryIO]:
    """A power cut leaves the old file or the new one."""
    draft = path.with_name(path.name + suffix)
    try:
        with draft.open("wb") as file:
            if mode is not None:
                with suppress(PermissionError):  # FAT has no modes
                    os.fchmod(file.fileno(), mode)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    sync_folder(path.parent)


def numbered(path: Path, kind: str) -> Path:
    """The first free name of the form NAME.KIND-1."""
    places = (path.with_name(f"{path.name}.{kind}-{number}") for number in count(1))
    return next(place for place in places if not os.path.lexists(place))


def overwrite(path: Path, content: bytes) -> None:
    """In place, for a small file that a Pi needs to boot: FAT can lose one altogether while it is being replaced."""
    with path.open("r+b") as file:
        file.write(content)
        file.truncate()
        os.fsync(file.fileno())


def sync_folder(path: Path) -> None:
    """Make the renames in it last."""
    if os.name == "nt":  # Windows cannot open a folder
        return
    folder = os.open(path, os.O_RDONLY)
    try:
        os.fsync(folder)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # some file systems cannot, and need not
            raise
    finally:
        os.close(folder)


def read_start(path: Path, size: int) -> bytes:
    """Up to this many bytes of a file that the user named."""
    try:
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        briefly = f"{path.name}: cannot read it: {error.strerror}"
        raise Refusal(f"cannot read {path}: {error.strerror}", briefly) from None
