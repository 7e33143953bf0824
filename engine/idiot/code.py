"""A rule set as a short code that can be read aloud.

A code is its length, then a number, then a check character. The number names a preset and the fewest changes
that turn it into these rules. The length catches a character left out or doubled; the check, a wrong
character or two swapped. Codes are shared between devices, so none of the tables here may ever change.
"""

from dataclasses import replace
from math import comb
from typing import Any

from engine.cards import RANKS
from engine.errors import InvalidRules
from engine.idiot.rules import IDIOT, PRESETS, Rules

ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # 31, a prime; no 0, 1, I, L or O
LONGEST = 26

_BASES = [PRESETS[name] for name in ("idiot", "classic", "sevens", "hostel", "palace")]
_RANK_KEYS = ("reset", "low", "burn", "glass", "skip", "turn", "always")
_SWITCHES = (
    *("fours_burn", "fours_through_glass", "burn_on_low", "stock_gamble"),
    *("free_take", "take_face_up", "join_face_up", "first_out_wins"),
)
_FACTS: list[tuple[str, int]] = [(key, rank) for key in _RANK_KEYS for rank in RANKS]
_FACTS += [(key, True) for key in _SWITCHES] + [("jokers", 2), ("face_down", 4), ("face_down", 5)]


def _facts(rules: Rules) -> set[int]:
    def holds(key: str, value: int) -> bool:
        return bool(value in getattr(rules, key) if key in _RANK_KEYS else getattr(rules, key) == value)

    return {index for index, fact in enumerate(_FACTS) if holds(*fact)}


def _rules(facts: set[int]) -> Rules:
    values: dict[str, Any] = dict.fromkeys(_RANK_KEYS, frozenset()) | dict.fromkeys(_SWITCHES, False)
    for key, value in map(_FACTS.__getitem__, facts):
        values[key] = values[key] | {value} if key in _RANK_KEYS else value
    return replace(IDIOT, **values)


def _number(changes: set[int]) -> int:
    """The place of this set among all sets of facts, smaller sets first."""
    smaller = sum(comb(len(_FACTS), size) for size in range(len(changes)))
    return smaller + sum(comb(index, size) for size, index in enumerate(sorted(changes), 1))


def _changes(number: int) -> set[int]:
    size = 0
    while size < len(_FACTS) and number >= comb(len(_FACTS), size):
        number -= comb(len(_FACTS), size)
        size += 1
    changes = set()
    for index in reversed(range(len(_FACTS))):
        if size and number >= comb(index, size):
            number -= comb(index, size)
            size -= 1
            changes.add(index)
    return changes


def grouped(letters: str) -> str:
    return "-".join(letters[start : start + 4] for start in range(0, len(letters), 4))


def length(first: str) -> int:
    """How many characters a code has in all, from its first."""
    return ALPHABET.index(first) + 2


def _check(digits: list[int]) -> int:
    # The check's own weight is -1, which no other place has, so a swap with it shows too.
    return sum(weight * digit for weight, digit in enumerate(digits, 1)) % len(ALPHABET)


def encode(rules: Rules) -> str:
    number = min(_number(_facts(rules) ^ _facts(base)) * len(_BASES) + n for n, base in enumerate(_BASES))
    digits: list[int] = []
    while number or not digits:
        number, digit = divmod(number, len(ALPHABET))
        digits.insert(0, digit)
    digits.insert(0, len(digits))
    return grouped("".join(ALPHABET[digit] for digit in (*digits, _check(digits))))


def decode(code: str) -> Rules:
    letters = "".join(code.upper().replace("-", " ").split())
    if strangers := [letter for letter in letters if letter not in ALPHABET]:
        raise InvalidRules(f"no code has the character {strangers[0]!a}")
    if not 3 <= len(letters) <= LONGEST or len(letters) != length(letters[0]):
        raise InvalidRules("the code has a slip: a character is missing, extra or wrong")
    *digits, check = map(ALPHABET.index, letters)
    number = 0
    for digit in digits[1:]:
        number = number * len(ALPHABET) + digit
    changes, base = divmod(number, len(_BASES))
    if check == _check(digits):
        rules = _rules(_changes(changes) ^ _facts(_BASES[base]))
        if encode(rules) == grouped(letters):
            return rules
    raise InvalidRules("the code has a slip: a character is wrong, or two are swapped")
