"""Rule sets as people name and write them: a preset, a code or a TOML file."""

import json
import os
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from engine.cards import Rank
from engine.errors import InvalidRules, quote
from engine.idiot import code
from engine.idiot.moves import NAMES
from engine.idiot.rules import KEYS, MAIN_POWERS, NUMBERS, PRESETS, RANK_KEYS, STARTERS, Rules
from firmware.config.options import folded, nearest, number, one_of, switch
from firmware.config.typed_file import read_entries
from firmware.config.values import COMMAS
from firmware.errors import BadLine, Refusal

_WORDS = "two three four five six seven eight nine ten jack queen king ace joker".split()  # noqa: SIM905
_ONE_OF_A_RANK = {word: rank for rank, name in enumerate(_WORDS, 2) for word in (name, NAMES[rank].lower())}
_PLURALS = {word + "s": rank for word, rank in _ONE_OF_A_RANK.items()}
_RANKS = _ONE_OF_A_RANK | _PLURALS | {"t": 10, "sixes": 6, "deuce": 2, "deuces": 2}
_KEYS = {folded(key): key for key in (*KEYS, "preset", "name")}


def _ranks(value: object) -> frozenset[Rank]:
    text = " ".join(map(str, value)) if isinstance(value, list) else str(value)
    words = [
        word
        for word in re.split(rf"[\s&/+{COMMAS}]+", re.sub("['\u2019]", "", text.lower()))
        if word not in ("", "and", "or", "none", "false", "no", "off")
    ]
    for word in words:
        if word not in _RANKS:
            near = "" if word.isdigit() else f'; the nearest is "{nearest(word, _WORDS)}"'
            raise ValueError(f"takes ranks from 2 to 10, J, Q, K, A or joker, not {quote(word)}{near}")
    return frozenset(_RANKS[word] for word in words)


def _value(key: str, value: object) -> Any:
    if key == "preset":
        return one_of(*PRESETS)(value)
    if key == "starter":
        return one_of(*STARTERS)(value)
    if key == "name":
        return str(value)
    if key in RANK_KEYS:
        return _ranks(value)
    if key == "jokers" and str(value).isalpha():
        return 2 if str(value).lower() != "none" and switch(value) else 0
    return number(NUMBERS[key])(value) if key in NUMBERS else switch(value)


def _key(typed: str) -> str:
    name = re.sub(r"(?i)^(house.?)?rules\.", "", typed)
    if folded(name) == "reverse":
        raise ValueError('people use "reverse" for two powers; write "low" or "turn"')
    if folded(name) not in _KEYS:
        near = nearest(name, list(_KEYS.values()))
        raise ValueError(f'there is no rule {quote(typed)}; the nearest is "{near}"')
    return _KEYS[folded(name)]


def read_rule_file(path: Path) -> Rules:
    values: dict[str, Any] = {}
    lines: dict[str, int] = {}
    for typed, value, line, maybe_cut in read_entries(path):
        try:
            key = _key(typed)
        except ValueError as error:
            raise BadLine(path, line, error) from None
        if key in lines:
            raise BadLine(path, line, f"{key} is set twice: it is on line {lines[key]} too")
        if maybe_cut and not value:
            raise BadLine(path, line, f"{key} has no value, as a # begins a comment")
        try:
            values[key] = _value(key, value)
        except ValueError as error:
            raise BadLine(path, line, f"{key} {error}") from None
        lines[key] = line
    values.pop("name", None)
    preset = PRESETS[values.pop("preset", "idiot")]
    if fault := _fault(preset, values):
        raise BadLine(path, lines[_key_at_fault(preset, values)], fault + _presets_share(preset, values))
    return replace(preset, **values)


def _fault(preset: Rules, values: dict[str, Any]) -> str:
    """Why these changes to a preset cannot stand. Empty if they can."""
    try:
        replace(preset, **values)
    except InvalidRules as error:
        return str(error)
    return ""


def _key_at_fault(preset: Rules, values: dict[str, Any]) -> str:
    """The key at which the file, read from the top, first has the fault that it has in the end."""
    so_far = {}
    for key, value in values.items():
        so_far[key] = value
        if _fault(preset, so_far) == _fault(preset, values):
            break
    return key


def _presets_share(preset: Rules, values: dict[str, Any]) -> str:
    """Advice, if the fault comes from a power that the file leaves to the preset."""
    for power in MAIN_POWERS:
        if power not in values and _fault(preset, values | {power: frozenset()}) != _fault(preset, values):
            return f"; the preset sets {power}, so set it too"
    return ""


def find_rules(source: str) -> Rules:
    """A preset's name, a code or a file's path, in that order."""
    if source.strip().lower() in PRESETS:
        return PRESETS[source.strip().lower()]
    try:
        return code.decode(source)
    except InvalidRules as error:
        if re.search(r"[./]", source) or os.path.lexists(source):
            return read_rule_file(Path(source))
        presets = ", ".join(PRESETS)
        raise Refusal(f"{quote(source)} is not a preset ({presets}) or a file, and {error}") from None


def as_toml(rules: Rules) -> str:
    lines = [f"# House rules for Idiot. Their code is {code.encode(rules)}"]
    for key in KEYS:
        value = getattr(rules, key)
        if key in RANK_KEYS:
            value = [NAMES[rank] for rank in sorted(value)]
        lines.append(f"{key} = {json.dumps(value)}")
    return "\n".join(lines)
