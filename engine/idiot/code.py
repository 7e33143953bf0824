"""A rule set as a short code that can be read aloud.

A code is its length, then a number, then a check character. The number names a preset and the fewest changes
that turn it into these rules. The length catches a character left out or doubled; the check, a wrong
character or two swapped.

Codes are shared between devices, and one more fact would renumber them all, so a codebook never changes once it
is released. To add a rule, append a codebook to ``CODEBOOKS``. Rules that an earlier one can express keep their code.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle
from math import comb
from typing import Any, NamedTuple

from engine.cards import RANKS
from engine.errors import InvalidRules
from engine.idiot.rules import IDIOT, RANK_KEYS, Rules

ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # 31, a prime; no 0, 1, I, L or O
LONGEST = 39
# A number with too many digits for one character to count is padded to this many, and counted by the last.
LONGEST_NUMBER = 35
# As a length this would mean no number at all, so it is free to begin the mark of every later codebook.
LATER = ALPHABET[0]

# A key with a rank that it lists, or with the value that it has.
Fact = tuple[str, Any]


class Codebook(NamedTuple):
    """One version of the codes."""

    mark: str  # what its codes begin with: nothing in version 1, and after that ``LATER`` and one character more
    facts: Sequence[Fact]
    presets: Sequence[Rules]

    def facts_of(self, rules: Rules) -> set[int]:
        """The places of the facts that are true of these rules."""

        def holds(key: str, value: object) -> bool:
            setting = getattr(rules, key)
            return bool(value in setting if key in RANK_KEYS else setting == value)

        return {place for place, fact in enumerate(self.facts) if holds(*fact)}

    def rules_with(self, places: set[int]) -> Rules:
        """The rules of which just these facts are true. A key that this book does not know is as in ``idiot``."""
        values: dict[str, Any] = {}
        for key, value in self.facts:
            if key in RANK_KEYS:
                values[key] = frozenset()
            elif value is True:
                values[key] = False
        for place in places:
            key, value = self.facts[place]
            values[key] = values[key] | {value} if key in RANK_KEYS else value
        return replace(IDIOT, **values)

    def can_express(self, rules: Rules) -> bool:
        try:
            return self.rules_with(self.facts_of(rules)) == rules
        except InvalidRules:  # such as jokers, whose one power this book does not know
            return False

    def number(self, rules: Rules) -> int:
        facts = self.facts_of(rules)
        return min(
            _number_of(facts ^ self.facts_of(preset), len(self.facts)) * len(self.presets) + which
            for which, preset in enumerate(self.presets)
        )

    def rules(self, number: int) -> Rules:
        changes, which = divmod(number, len(self.presets))
        return self.rules_with(_set_numbered(changes, len(self.facts)) ^ self.facts_of(self.presets[which]))


def _number_of(chosen: set[int], choices: int) -> int:
    """The place of a set among all sets of these choices, smaller sets first: the combinatorial number system."""
    smaller = sum(comb(choices, size) for size in range(len(chosen)))
    return smaller + sum(comb(choice, size) for size, choice in enumerate(sorted(chosen), 1))


def _set_numbered(number: int, choices: int) -> set[int]:
    """The reverse of ``_number_of``."""
    size = 0
    while size < choices and number >= comb(choices, size):
        number -= comb(choices, size)
        size += 1
    chosen = set()
    for choice in reversed(range(choices)):
        if size and number >= comb(choice, size):
            number -= comb(choice, size)
            size -= 1
            chosen.add(choice)
    return chosen


_V1_POWERS = ("reset", "low", "burn", "glass", "skip", "turn", "always")
_V1_SWITCHES = (
    *("fours_burn", "fours_through_glass", "burn_on_low", "stock_gamble"),
    *("free_take", "take_face_up", "join_face_up", "first_out_wins"),
)
VERSION_1 = Codebook(
    mark="",
    facts=(
        *((key, rank) for key in _V1_POWERS for rank in RANKS),
        *((key, True) for key in _V1_SWITCHES),
        *(("jokers", 2), ("face_down", 4), ("face_down", 5)),
    ),
    presets=[Rules.from_json(name) for name in ("idiot", "classic", "sevens", "hostel", "palace")],
)
_V2_SWITCHES = (
    *("lead_lowest", "turn_up", "equal", "low_equal", "jump_in", "free_gamble"),
    *("groups", "swap", "burn_again", "up_to_hand", "finish_on_power"),
)
_V2_VALUES = {
    "starter": ("dealer", "dealt"),
    "decks": (2,),
    "jokers": (1, 3, 4),
    "face_up": (4, 5),
    "hand": (4, 5, 6, 7),
    "refill": (4, 5, 6, 7),
    "alike": (3, 5),
}
VERSION_2 = Codebook(
    mark=LATER + ALPHABET[1],
    facts=(
        *VERSION_1.facts,
        *((key, rank) for key in ("again", "pick_up") for rank in RANKS),
        *((key, True) for key in _V2_SWITCHES),
        *((key, value) for key, values in _V2_VALUES.items() for value in values),
    ),
    presets=[*VERSION_1.presets, Rules.from_json("nordic"), Rules.from_json("party")],
)
CODEBOOKS = [VERSION_1, VERSION_2]


def grouped(letters: str) -> str:
    """With a dash after every four."""
    return "-".join(letters[start : start + 4] for start in range(0, len(letters), 4))


def length(first: str) -> int:
    """How many characters a code has after its mark, from the first of them."""
    return 2 + (LONGEST_NUMBER if first == ALPHABET[-1] else ALPHABET.index(first))


def _mark(letters: str) -> str:
    return letters[:2] if letters.startswith(LATER) else ""


def is_whole(letters: str) -> bool:
    """Whether a code that is being typed has all its characters."""
    body = letters.removeprefix(_mark(letters))
    return bool(body) and len(body) >= length(body[0])


def _check(letters: str) -> str:
    # The check's own weight is -1, which no other place has, so a swap with it shows too.
    weights = cycle(range(1, len(ALPHABET) - 1))
    total = sum(next(weights) * ALPHABET.index(letter) for letter in letters)
    return ALPHABET[total % len(ALPHABET)]


def encode(rules: Rules) -> str:
    """The code in the earliest version that can express these rules."""
    book = next((book for book in CODEBOOKS if book.can_express(rules)), None)
    if book is None:
        raise InvalidRules("no code can express these rules")
    number, digits = book.number(rules), ""
    while number or not digits:
        number, digit = divmod(number, len(ALPHABET))
        digits = ALPHABET[digit] + digits
    if len(digits) >= len(ALPHABET) - 1:
        digits = digits.rjust(LONGEST_NUMBER, ALPHABET[0])
    letters = book.mark + ALPHABET[min(len(digits), len(ALPHABET) - 1)] + digits
    return grouped(letters + _check(letters))


def decode(code: str) -> Rules:
    """Case, spaces and dashes do not matter. Raises ``InvalidRules`` for any slip."""
    letters = "".join(code.upper().replace("-", " ").split())
    if strangers := [letter for letter in letters if letter not in ALPHABET]:
        raise InvalidRules(f"no code has the character {strangers[0]!a}")
    mark = _mark(letters)
    book = next((book for book in CODEBOOKS if book.mark == mark), None)
    if book is None:
        raise InvalidRules("the code has a slip, or is from a newer version")
    body = letters.removeprefix(mark)
    if len(body) < 3 or len(body) != length(body[0]):
        raise InvalidRules("the code has a slip: a character is missing, extra or wrong")
    number = 0
    for digit in body[1:-1]:
        number = number * len(ALPHABET) + ALPHABET.index(digit)
    if letters[-1] == _check(letters[:-1]):
        rules = book.rules(number)
        if encode(rules) == grouped(letters):
            return rules
    raise InvalidRules("the code has a slip: a character is wrong, or two are swapped")
