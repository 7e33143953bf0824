"""Putting an installer's flags into a config that its owner may have edited."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from random import SystemRandom
from typing import Any

from firmware.config import checked, parse_config, set_flags
from firmware.config.options import CODE_LENGTH, folded
from firmware.config.typed_file import Entry, scan
from firmware.errors import Refusal
from input.keys import Key


def from_flags(
    board: str | None, mode: str | None, code: str | None, existing: Mapping[str, Any]
) -> dict[str, str]:
    """The settings that these flags ask for."""
    chosen = set_flags({"board": board, "mode": mode})
    if code is not None:
        try:
            chosen["kiosk.code"] = checked("kiosk.code", code)
        except ValueError as error:
            raise Refusal(error) from None
    elif mode == "kiosk" and "kiosk.code" not in existing:
        # A kiosk with no code would not be locked.
        chosen["kiosk.code"] = " ".join(SystemRandom().sample([key.value for key in Key] * 3, CODE_LENGTH))
    return chosen


def amended(text: str, chosen: Mapping[str, str], source: Path | str) -> str | None:
    """The text with only the lines for these settings changed, or None if it has them already."""
    existing = parse_config(text, source)
    news = {key: value for key, value in chosen.items() if existing.get(key) != value}
    if not news:
        return None
    changed = _with_lines(text, news)
    with suppress(Refusal):  # a line cannot be swapped safely in every layout that TOML allows
        if parse_config(changed, source) == existing | news:
            return changed
    raise Refusal(
        f"cannot change {source} safely; set it there yourself, and run this again without the flag"
    )


def _with_lines(text: str, news: Mapping[str, str]) -> str:
    entries = {folded(entry.key): entry for entry in scan(text) if isinstance(entry, Entry)}
    lines = text.split("\n")
    for key in sorted(news, key=lambda key: folded(key) not in entries):  # before any line moves
        table, _, name = key.rpartition(".")
        value = json.dumps(news[key])
        heading = re.compile(rf"\s*\[\s*{table}\s*\]", re.IGNORECASE)
        headings = [number for number, line in enumerate(lines, 1) if heading.match(line)]
        if folded(key) in entries:
            place = entries[folded(key)].line - 1
            name_as_typed = re.split("[=:]", lines[place])[0].rstrip()
            lines[place] = f"{name_as_typed} = {value}"
        elif table and headings:
            lines.insert(headings[0], f"{name} = {value}")
        else:
            lines.insert(0, f"{key} = {value}")
    return "\n".join(lines)
