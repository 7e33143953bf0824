"""Writing a file so that a power cut leaves the old one or the new one."""

import os
from contextlib import suppress
from pathlib import Path


def write_whole(path: Path, content: bytes, *, keep_as: Path | None = None, mode: int | None = None) -> None:
    """``keep_as`` names a place for the file that is replaced. A cut may leave that one alone."""
    draft = path.with_name(path.name + ".tmp")
    try:
        with draft.open("wb") as file:
            if mode is not None:
                with suppress(PermissionError):  # FAT has no modes
                    os.fchmod(file.fileno(), mode)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if keep_as:
            with suppress(FileNotFoundError):
                path.replace(keep_as)
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)
