"""People's names, cut to fit the panel and still told apart."""

from collections.abc import Mapping
from typing import TypeVar

from display.font import LARGE, capitals

K = TypeVar("K")

NAME_WIDTH = 46


def _shared(one: str, other: str) -> int:
    """How many letters two names begin with in common."""
    return next(
        (n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other))
    )


def short_names(names: Mapping[K, str], width: int = NAME_WIDTH) -> dict[K, str]:
    """Names that would look alike show where they part, or else get a number."""
    whole = {
        key: "".join(c if c in LARGE.glyphs else "?" for c in capitals(name)) or "?"
        for key, name in names.items()
    }
    cut = {key: LARGE.fit(name, width) for key, name in whole.items()}
    shown: dict[K, str] = {}
    for key, name in whole.items():
        rivals = [other for each, other in whole.items() if cut[each] == cut[key] and other != name]
        parting = max((_shared(name, other) for other in rivals), default=0)
        if parting - (word := name.rfind(" ", 0, parting) + 1) < 4:  # a surname reads better from its start
            parting = word or parting
        stem = text = (
            LARGE.fit(f"{name[:4].strip()}.{name[parting:].strip()}", width)
            if 4 < parting < len(name)
            else cut[key]
        )
        number = 1
        while text in shown.values():
            number += 1
            text = f"{LARGE.fit(stem, width - LARGE.width(f' {number}') - 1)} {number}"
        shown[key] = text
    return shown
