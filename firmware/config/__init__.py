"""The config file. Its options, and files as people type them, are in the modules beside this."""

import json
from collections.abc import Container
from pathlib import Path
from typing import Any

from engine.errors import quote
from firmware.config.options import OPTIONS, nearest, plain
from firmware.device.boards import Clash, board
from firmware.errors import BadLine, Refusal

SYSTEM_CONFIG = Path("/etc/idiot/config.toml")


def read_config(path: Path | None, ignored: Container[int] = (), **flags: object) -> dict[str, Any]:
    """The file's settings by their dotted names, under the flags that were given."""
    config: dict[str, Any] = {}
    lines: dict[str, int] = {}
    if path:
        from firmware.config.typed_toml import read_entries

        for typed, value, line in read_entries(path, ignored):
            try:
                key = _known(typed)
                if key in lines:
                    raise ValueError(f"{key} is set on line {lines[key]} too")
                config[key], lines[key] = checked(key, value), line
            except ValueError as error:
                raise BadLine(path, line, error) from None
    config |= {key: value for key, value in flags.items() if value is not None}
    try:
        board(config)
    except Clash as clash:
        raise BadLine(path, max(lines.get(key, 1) for key in clash.keys), clash) from None
    return config


def salvage_config(path: Path | None, **flags: object) -> dict[str, Any]:
    """What is good in a bad config, so that the panel can still be reached to say what is wrong."""
    ignored: set[int] = set()
    for _ in range(10):
        try:
            return read_config(path, ignored, **flags)
        except BadLine as bad:
            ignored.add(bad.line)
        except Refusal:
            break
    return read_config(None, (), **flags)


def device_config(given: Path | None) -> Path | None:
    """The file that applies to the hardware: the one given, or else the installed one."""
    return given or (SYSTEM_CONFIG if SYSTEM_CONFIG.exists() else None)


def checked(key: str, value: object) -> Any:
    """The value in its one right form. Raises ``ValueError`` with what it must be."""
    try:
        return OPTIONS[key].check(value)
    except ValueError as error:
        raise ValueError(f"{key} cannot be {quote(value)}: it {error}") from None


def _known(typed: str) -> str:
    for key in OPTIONS:
        if plain(key) == plain(typed):
            return key
    # A right name under the wrong heading is the commonest slip.
    name = typed.rpartition(".")[2]
    twins = [key for key in OPTIONS if plain(key.rpartition(".")[2]) == plain(name)]
    table, _, name = nearest(typed, twins or list(OPTIONS)).rpartition(".")
    where = ""
    if table:
        where = f" under [{table}]"
    elif "." in typed:
        where = " above the first [heading]"
    raise ValueError(f'there is no setting {quote(typed)}; the nearest is "{name}"{where}')


def template(chosen: dict[str, Any]) -> str:
    """A config that explains every setting, and sets those in ``chosen``."""
    lines = [
        "# Settings for the Idiot handheld. Take the # off a line to use it, then: sudo systemctl restart idiot",
        "# What you choose on the device itself wins over this file.",
    ]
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
