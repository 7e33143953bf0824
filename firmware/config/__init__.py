"""The config file. Its options, and files as people type them, are in the modules beside this."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from engine.errors import quote
from firmware.config.boards import Clash, board
from firmware.config.options import OPTIONS, folded, nearest
from firmware.config.text_files import read_text
from firmware.config.typed_file import Entry, Slip, scan
from firmware.config.values import HASH_NEEDS_QUOTES
from firmware.errors import BadLine

SYSTEM_CONFIG = Path("/etc/idiot/config.toml")

WIRING = ("panel.", "pins.", "battery.", "buzzer.")
HEADER = (
    "# Settings for the Idiot handheld. Take the # off a line to use it, then: sudo systemctl restart idiot",
    "# What you choose on the device itself wins over this file.",
)

_BY_FOLDED_NAME = {folded(key): key for key in OPTIONS}
_LAST_PARTS = {key: folded(key.rpartition(".")[2]) for key in OPTIONS}
_TEXTS = ("kiosk.message", "score.players")  # in any other value, a # can only begin a comment


def read_config(path: Path | None, **flags: object) -> dict[str, Any]:
    """The file's settings by their dotted names, under the flags that were given. Refuses any fault."""
    return parse_config(read_text(path) if path else "", path or "", {}, **flags)


def parse_config(
    text: str, source: Path | str, under: Mapping[str, Any] | None = None, **flags: object
) -> dict[str, Any]:
    """The settings in a text. Their wiring must also agree with the settings that lie ``under`` them."""
    config: dict[str, Any] = {}
    lines: dict[str, int] = {}
    for found in scan(text):
        if isinstance(found, Slip):
            raise BadLine(source, *found)
        try:
            key = _known(found.key)
            if key in lines:
                raise ValueError(f"{key} is set twice: it is on line {lines[key]} too")
            config[key] = _value_of(key, found)
            lines[key] = found.line
        except ValueError as error:
            raise BadLine(source, found.line, error) from None
    config |= set_flags(flags)
    try:
        board({**(under or {}), **config})
    except Clash as clash:
        raise BadLine(source, max(lines.get(key, 1) for key in clash.keys), clash) from None
    return config


def set_flags(flags: Mapping[str, object]) -> dict[str, Any]:
    return {key: value for key, value in flags.items() if value is not None}


def good_settings(text: str) -> dict[str, Any]:
    """All that is good in a bad config. Each fault costs only its own key."""
    config: dict[str, Any] = {}
    misplaced: dict[str, Any] = {}
    for found in scan(text):
        if isinstance(found, Slip):
            continue
        with suppress(ValueError):
            if key := _BY_FOLDED_NAME.get(folded(found.key)):
                config.setdefault(key, _value_of(key, found))
            elif len(twins := _twins(found.key)) == 1:  # or a misspelt heading would cost all under it
                misplaced.setdefault(twins[0], _value_of(twins[0], found))
    return config | {key: value for key, value in misplaced.items() if key not in config}


def without_clashes(config: Mapping[str, Any]) -> dict[str, Any]:
    """Of two settings that cannot both hold, the later is dropped."""
    kept = dict(config)
    while True:
        try:
            board(kept)
            return kept
        except Clash as clash:
            wiring = [key for key in kept if key.startswith(WIRING)]
            suspects = [key for key in wiring if key in clash.keys] or wiring
            del kept[suspects[-1]]


def _value_of(key: str, entry: Entry) -> Any:
    if entry.maybe_cut and key in _TEXTS:
        raise ValueError(HASH_NEEDS_QUOTES)
    return checked(key, entry.value)


def device_config(given: Path | None) -> Path | None:
    """The file that applies to the hardware: the one given, or else the installed one."""
    return given or (SYSTEM_CONFIG if SYSTEM_CONFIG.exists() else None)


def checked(key: str, value: object) -> Any:
    """The value in its one right form. Raises ``ValueError`` with what it must be."""
    try:
        return OPTIONS[key].check(value)
    except ValueError as error:
        raise ValueError(f"{key} cannot be {quote(value)}: it {error}") from None


def _twins(typed: str) -> list[str]:
    """The settings of this name under any heading. A right name under the wrong one is the commonest slip."""
    name = folded(typed.rpartition(".")[2])
    return [key for key, last_part in _LAST_PARTS.items() if last_part == name]


def _known(typed: str) -> str:
    if key := _BY_FOLDED_NAME.get(folded(typed)):
        return key
    table, _, name = nearest(typed, _twins(typed) or list(OPTIONS)).rpartition(".")
    where = ""
    if table:
        where = f" under [{table}]"
    elif "." in typed:
        where = " above the first [heading]"
    raise ValueError(f'there is no setting {quote(typed)}; the nearest is "{name}"{where}')


def template(chosen: dict[str, Any], header: Sequence[str] = HEADER) -> str:
    """A config that explains every setting, and sets those in ``chosen``."""
    lines = list(header)
    heading = ""
    for key, option in OPTIONS.items():
        table, _, name = key.rpartition(".")
        if table != heading:
            heading = table
            lines += ["", f"[{table}]"]
        if option.meaning:
            lines += ["", f"# {option.meaning}"]
        example = option.example or json.dumps(option.default)
        lines.append(f"{name} = {json.dumps(chosen[key])}" if key in chosen else f"# {name} = {example}")
    return "\n".join(lines) + "\n"
