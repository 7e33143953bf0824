"""Disk images, plain or packed with xz."""

import lzma
import os
import struct
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

from firmware.device.card.fat import Fat, NotFat
from firmware.errors import Refusal

Progress = Callable[[int, int], object]

_XZ = b"\xfd7zXZ\0"
_SIGNATURE = b"\x55\xaa"
_SECTOR = 512
_CHUNK = 1 << 20
_PARTITION = struct.Struct("<4xB3xII")  # its kind, its first sector, and how many it has
_FAT_KINDS = (0x04, 0x06, 0x0B, 0x0C, 0x0E)


def _partitions(head: bytes) -> list[tuple[int, int, int]]:
    if head[510:512] != _SIGNATURE:
        raise NotFat
    partitions = list(_PARTITION.iter_unpack(head[446:510]))
    if partitions[0][0] not in _FAT_KINDS:
        raise NotFat
    return partitions


def unpack(source: Path, copy: BinaryIO, progress: Progress) -> None:
    """Raises ``NotFat`` at once if it does not begin as a Pi's image does."""
    with source.open("rb") as raw:
        size = os.fstat(raw.fileno()).st_size
        image = lzma.LZMAFile(raw) if raw.peek(len(_XZ)).startswith(_XZ) else raw  # noqa: SIM115 (raw is closed)
        try:
            chunk = image.read(_CHUNK)
            end = _SECTOR * max(first + sectors for _, first, sectors in _partitions(chunk))
            while chunk:
                if chunk.count(0) == len(chunk):  # a hole takes no room, on most systems
                    copy.seek(len(chunk), os.SEEK_CUR)
                else:
                    copy.write(chunk)
                if size:
                    progress(raw.tell(), size)
                chunk = image.read(_CHUNK)
        except (EOFError, lzma.LZMAError):
            raise Refusal(f"{source} is damaged or cut short; download it again") from None
    if copy.truncate() < end:
        raise Refusal(f"{source} is cut short; download it again")


def boot_partition(image: BinaryIO) -> Fat:
    image.seek(0)
    _, first, _ = _partitions(image.read(_SECTOR))[0]
    return Fat(image, _SECTOR * first)


def pack(image: BinaryIO, target: Path, progress: Progress) -> None:
    size = image.seek(0, os.SEEK_END)
    image.seek(0)
    with lzma.open(target, "wb", preset=1) as packed:  # the usual 6 takes several times as long
        while chunk := image.read(_CHUNK):
            packed.write(chunk)
            progress(image.tell(), size)
