"""Reading and writing whole files in a FAT16 or FAT32 partition of an image.

It has no guard against a power cut, so it is for a copy that is thrown away on any failure.

pyfatfs would do, but ``idiot card`` runs from a checkout with the standard library alone, and pyfatfs brings four more
packages (fs, six, appdirs and setuptools): 9 MB in all, and 100 ms to import.
"""

import errno
import re
import struct
from array import array
from collections.abc import Iterator
from itertools import count, islice
from typing import BinaryIO, NamedTuple

_ENTRY = 32  # bytes
_SHORT = struct.Struct("<11sB8xH2xHHI")  # name, attributes, high cluster, date, low cluster, size
_LONG = struct.Struct("<B10sBxB12s2x4s")  # number, letters, attributes, checksum, letters, letters

# An entry's attributes.
_IS_LABEL = 0x08
_IS_FOLDER = 0x10
_IS_FILE = 0x20
_IS_LONG = 0x0F
# An entry's first byte.
_END = 0x00
_DELETED = 0xE5
_LAST_PART = 0x40

_NAME_PART = 20  # bytes at the start of an entry that a rewrite leaves; the name's letter case is among them
_PART = 26  # bytes of a long name in one entry
_DATE = (2026 - 1980) << 9 | 1 << 5 | 1  # a fixed one, so that the same input gives the same image
_FIRST_CLUSTER = 2
_ROOT = 0  # stands for the root folder's cluster
_INFO_SIGNATURE = b"RRaA"  # begins the sector in which FAT32 counts its free clusters
_FREE_COUNT = 488  # where in that sector
_FEWEST_CLUSTERS = 4085  # a smaller partition is FAT12


class NotFat(ValueError):
    """The partition is of another kind, or damaged."""


class _Entry(NamedTuple):
    name: str
    short_name: bytes
    is_folder: bool
    cluster: int
    size: int
    place: int  # in the image


class Fat:
    """The partition that begins ``start`` bytes into ``image``. Names are found in any letter case."""

    def __init__(self, image: BinaryIO, start: int) -> None:
        self._image = image
        head = self._get(start, 512)
        sector, per_cluster, reserved, tables, root_entries, sectors16, table16 = struct.unpack_from(
            "<HBHBHHxH", head, 11
        )
        sectors32, table32, root, info = struct.unpack_from("<II4xIH", head, 32)
        if sector not in (512, 1024, 2048, 4096) or not (per_cluster and reserved and tables):
            raise NotFat
        self._is_32 = not table16
        table_size = sector * (table16 or table32)
        self._tables = [start + sector * reserved + number * table_size for number in range(tables)]
        self._root_start = self._tables[-1] + table_size
        self._data = self._root_start + _ENTRY * root_entries
        self._root_cluster = root
        self._info = start + sector * info
        self._cluster_size = sector * per_cluster
        clusters = (start + sector * (sectors16 or sectors32) - self._data) // self._cluster_size
        if clusters < _FEWEST_CLUSTERS and not self._is_32:
            raise NotFat
        self._get(self._data + clusters * self._cluster_size - 1, 1)  # the image must hold all of it
        self._next = array("I" if self._is_32 else "H", self._get(self._tables[0], table_size))
        del self._next[_FIRST_CLUSTER + clusters :]
        self._chain_end = 0x0FFFFFFF if self._is_32 else 0xFFFF

    def read(self, name: str) -> bytes | None:
        folder = _ROOT
        for part in name.split("/"):
            if not (entry := self._find(folder, part)):
                return None
            folder = entry.cluster
        assert entry
        if entry.is_folder:
            return None
        clusters = (self._get(place, self._cluster_size) for place in self._places(entry.cluster))
        return b"".join(clusters)[: entry.size]

    def write(self, name: str, content: bytes) -> None:
        *parts, last = name.split("/")
        folder = _ROOT
        for part in parts:
            folder = self._folder(folder, part)
        old = self._find(folder, last)
        for cluster in self._chain(old.cluster) if old else []:
            self._next[cluster] = 0
        first = self._store(content)
        if old:
            entry = _short_entry(old.short_name, _IS_FILE, first, len(content))
            self._put(old.place + _NAME_PART, entry[_NAME_PART:])
        else:
            self._add(folder, last, _IS_FILE, first, len(content))
        self._write_tables()

    def _get(self, place: int, size: int) -> bytes:
        self._image.seek(place)
        if len(content := self._image.read(size)) != size:
            raise NotFat
        return content

    def _put(self, place: int, content: bytes) -> None:
        self._image.seek(place)
        self._image.write(content)

    def _chain(self, cluster: int) -> list[int]:
        chain: list[int] = []
        while _FIRST_CLUSTER <= cluster < len(self._next):
            chain.append(cluster)
            cluster = self._next[cluster] & self._chain_end
            if len(chain) > len(self._next):  # it goes round in a ring
                raise NotFat
        return chain

    def _places(self, first: int) -> list[int]:
        return [
            self._data + (cluster - _FIRST_CLUSTER) * self._cluster_size for cluster in self._chain(first)
        ]

    def _store(self, content: bytes) -> int:
        """Put it in free clusters, and give the first; 0 if it is empty."""
        size = self._cluster_size
        pieces = [content[start : start + size].ljust(size, b"\0") for start in range(0, len(content), size)]
        free = (cluster for cluster in range(_FIRST_CLUSTER, len(self._next)) if not self._next[cluster])
        chain = list(islice(free, len(pieces)))
        if len(chain) < len(pieces):
            raise OSError(errno.ENOSPC, "Its boot partition is full")
        for cluster, following in zip(chain, [*chain[1:], self._chain_end], strict=False):
            self._next[cluster] = following
        first = chain[0] if chain else 0
        for place, piece in zip(self._places(first), pieces, strict=True):
            self._put(place, piece)
        return first

    def _write_tables(self) -> None:
        for place in self._tables:
            self._put(place, self._next.tobytes())
        if self._is_32 and self._get(self._info, len(_INFO_SIGNATURE)) == _INFO_SIGNATURE:
            self._put(self._info + _FREE_COUNT, struct.pack("<I", self._next.count(0)))

    def _slots(self, folder: int) -> list[int]:
        """The places of a folder's entries, used or not."""
        if folder == _ROOT and not self._is_32:
            return list(range(self._root_start, self._data, _ENTRY))
        places = self._places(folder or self._root_cluster)
        return [place + offset for place in places for offset in range(0, self._cluster_size, _ENTRY)]

    def _entries(self, folder: int) -> Iterator[_Entry]:
        long_name = b""  # its parts come before the entry, the last first
        for place in self._slots(folder):
            raw = self._get(place, _ENTRY)
            short_name, attributes, high, _, low, size = _SHORT.unpack(raw)
            if raw[0] == _END:
                return
            if raw[0] != _DELETED and attributes == _IS_LONG:
                _, first, _, _, second, third = _LONG.unpack(raw)
                long_name = first + second + third + long_name
                continue
            if raw[0] != _DELETED and not attributes & _IS_LABEL:
                name = long_name.decode("utf-16-le", "replace").partition("\0")[0] or _spelt(short_name)
                yield _Entry(name, short_name, bool(attributes & _IS_FOLDER), high << 16 | low, size, place)
            long_name = b""

    def _find(self, folder: int, name: str) -> _Entry | None:
        return next((entry for entry in self._entries(folder) if entry.name.lower() == name.lower()), None)

    def _folder(self, parent: int, name: str) -> int:
        """Its first cluster. It is made if it is not there."""
        if entry := self._find(parent, name):
            if not entry.is_folder:
                raise OSError(errno.ENOTDIR, f"Its {name} is not a folder")
            return entry.cluster
        cluster = self._store(b"\0")
        itself = _short_entry(b".".ljust(11), _IS_FOLDER, cluster, 0)
        self._put(self._places(cluster)[0], itself + _short_entry(b"..".ljust(11), _IS_FOLDER, parent, 0))
        self._add(parent, name, _IS_FOLDER, cluster, 0)
        return cluster

    def _add(self, folder: int, name: str, attributes: int, cluster: int, size: int) -> None:
        short_name = _free_short_name(name, {entry.short_name for entry in self._entries(folder)})
        entries = [*_long_entries(name, short_name), _short_entry(short_name, attributes, cluster, size)]
        while True:
            slots = self._slots(folder)
            used = next((n for n, place in enumerate(slots) if self._get(place, 1)[0] == _END), len(slots))
            if len(slots) - used >= len(entries):
                break
            if folder == _ROOT and not self._is_32:
                raise OSError(errno.ENOSPC, "Its boot partition is full")
            last = self._chain(folder or self._root_cluster)[-1]
            self._next[last] = self._store(b"\0")
        for place, entry in zip(slots[used:], [*entries, bytes(_ENTRY)], strict=False):
            self._put(place, entry)


def _spelt(short_name: bytes) -> str:
    stem, suffix = (part.decode("latin-1").rstrip() for part in (short_name[:8], short_name[8:]))
    return f"{stem}.{suffix}" if suffix else stem


def _free_short_name(name: str, taken: set[bytes]) -> bytes:
    stem, _, suffix = name.upper().rpartition(".") if "." in name else (name.upper(), "", "")
    stem, suffix = (re.sub(r"\W", "", part) for part in (stem, suffix))
    names = (f"{stem[:5]}~{number}".ljust(8) + suffix[:3].ljust(3) for number in count(1))
    return next(short_name for short_name in map(str.encode, names) if short_name not in taken)


def _short_entry(short_name: bytes, attributes: int, cluster: int, size: int) -> bytes:
    high, low = divmod(cluster, 1 << 16)
    return _SHORT.pack(short_name, attributes, high, _DATE, low, size)


def _long_entries(name: str, short_name: bytes) -> Iterator[bytes]:
    checksum = 0
    for byte in short_name:
        checksum = ((checksum >> 1 | (checksum & 1) << 7) + byte) % 256  # rotate right, then add
    letters = name.encode("utf-16-le")
    parts = [(letters[start:] + b"\0\0").ljust(_PART, b"\xff") for start in range(0, len(letters), _PART)]
    for number, part in reversed(list(enumerate(parts, 1))):
        mark = number | _LAST_PART if number == len(parts) else number
        yield _LONG.pack(mark, part[:10], _IS_LONG, checksum, part[10:22], part[22:_PART])
