"""People's names, cut to fit the panel and still told apart."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar

from display.font import LARGE, capitals

K = TypeVar("K")

NAME_WIDTH = 46  # on a sheet
SEAT_WIDTH = 66  # beside a label
LIST_WIDTH = 120  # alone on a row
_KEPT = 4  # letters of a name's start, when its middle is left out


def _shared(one: str, other: str) -> int:
    """How many letters two names begin with in common."""
    length = 0
    while length < len(one) and other.startswith(one[: length + 1]):
        length += 1
    return length


@lru_cache(maxsize=256)
def _drawable(name: str) -> str:
    return "".join(c if c in LARGE.glyphs else "?" for c in capitals(name)) or "?"


@lru_cache(maxsize=1024)
def _cut(name: str, width: int) -> str:
    return LARGE.fit(name, width)


@lru_cache(maxsize=1024)
def _told_apart(name: str, rivals: frozenset[str], width: int) -> str:
    """The name's start, and the place where it parts from the last of its rivals, as in WOLF.M."""
    parting = max((_shared(name, other) for other in rivals if other != name), default=0)
    word = name.rfind(" ", 0, parting) + 1
    if word and parting - word < _KEPT:  # a surname reads better from its start
        parting = word
    if _KEPT < parting < len(name):
        name = f"{name[:_KEPT].strip()}.{name[parting:].strip()}"
    return LARGE.fit(name, width)


@lru_cache(maxsize=16)
def _shortened(names: tuple[str, ...], width: int) -> list[str]:
    whole = [_drawable(name) for name in names]
    alike: defaultdict[str, frozenset[str]] = defaultdict(frozenset)
    for name in whole:
        alike[_cut(name, width)] |= {name}
    shown: dict[str, None] = {}  # in order, and quick to search
    for name in whole:
        stem = text = _told_apart(name, alike[_cut(name, width)], width)
        number = 1
        while text in shown:
            number += 1
            text = f"{_cut(stem, width - LARGE.width(f' {number}') - 1)} {number}"
        shown[text] = None
    return list(shown)


def short_names(names: Mapping[K, str], width: int = NAME_WIDTH) -> dict[K, str]:
    """Names that would look alike show where they part, or else get a number."""
    return dict(zip(names, _shortened(tuple(names.values()), width), strict=True))
