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
from firmware.config.options import nearest, number, one_of, plain, switch
from firmware.config.typed_file import read_entries
from firmware.config.values import COMMAS
from firmware.errors import BadLine, Refusal

_WORDS = (
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "jack",
    "queen",
    "king",
    "ace",
    "joker",
)
_RANKS = {word: rank for rank, name in enumerate(_WORDS, 2) for word in (name, NAMES[rank].lower())}
_RANKS |= {word + "s": rank for word, rank in _RANKS.items()} | {"t": 10, "sixes": 6, "deuce": 2, "deuces": 2}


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


def read_rule_file(path: Path) -> Rules:
    known = {plain(key): key for key in (*KEYS, "preset", "name")}
    values: dict[str, Any] = {}
    lines: dict[str, int] = {}
    for typed, value, line, maybe_cut in read_entries(path):
        name = re.sub(r"(?i)^(house.?)?rules\.", "", typed)
        if plain(name) == "reverse":
            raise BadLine(path, line, 'people use "reverse" for two powers; write "low" or "turn"')
        if not (key := known.get(plain(name))):
            raise BadLine(
                path,
                line,
                f'there is no rule {quote(typed)}; the nearest is "{nearest(name, [*known.values()])}"',
            )
        if key in lines:
            raise BadLine(path, line, f"{key} is set twice: it is on line {lines[key]} too")
        if maybe_cut and not value:
            raise BadLine(path, line, f"{key} has no value, as a # begins a comment")
        try:
            values[key], lines[key] = _value(key, value), line
        except ValueError as error:
            raise BadLine(path, line, f"{key} {error}") from None
    values.pop("name", None)
    base = PRESETS[values.pop("preset", "idiot")]
    try:
        return replace(base, **values)
    except InvalidRules as error:
        # The keys that clash are named in the message. The last of them to be written is the likely slip.
        line = max((lines[key] for key in values if key in str(error)), default=1)
        inherited = [
            key for key in MAIN_POWERS if key not in values and "both" in str(error) and key in str(error)
        ]
        raise BadLine(
            path, line, f"{error}" + "".join(f"; the preset sets {key}, so set it too" for key in inherited)
        ) from None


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
        lines.append(
            f"{key} = {json.dumps([NAMES[rank] for rank in sorted(value)] if key in RANK_KEYS else value)}"
        )
    return "\n".join(lines)
