"""Who waits at each stop, the tiers, and the codes. Codes mean these tables, so they cannot be changed."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from firmware.table.rivals import of_level

# No I, O or Q, which are hard to tell apart.
CODE_LETTERS = "ABCDEFGHJKLMNPRSTUVWXYZ"
LETTERS_IN_A_CODE = 5  # and then comes the tier
WHAT_A_CODE_IS = "a code is five letters, with no I, O or Q, and then its tier, from 1 to 6"

# At each stop, the safer table and the riskier, and how many house rules each has. A table is the level of each
# rival, and how many souvenirs they carry. Oma has her own.
_ROUTE = (
    (("easy easy 0",), 1),
    (("normal normal 1", "normal 1"), 1),
    (("hard hard 2", "hard 2"), 1),
    (("hard 2", "expert 2"), 2),
    (("hard expert 3", "hard 3"), 2),
    (("hard 3", "expert 3"), 2),
    (("expert expert 3", "expert 3"), 2),
    (("hard 4", "expert 4"), 3),
    (("expert expert 3", "expert 4"), 3),
    (("master 0", "master 0"), 2),
)
_ROOM_BESIDE = {1: 4, 2: 3}  # for souvenirs on a table's card, by the number of rivals
STOPS = len(_ROUTE)
_SHARPER = {"easy": "normal", "normal": "hard"}


class Tier(NamedTuple):
    """Each has the hardships of the one before, and one more."""

    hardship: str = ""
    life_costs: int = 14  # the first that is bought
    sharper: bool = False
    pocket_costs: int = 6
    more_of_theirs: int = 0  # souvenirs
    lives: int = 3  # at the start


TIERS = [Tier()]
TIERS.append(TIERS[-1]._replace(hardship="The first rivals are sharper.", sharper=True))
TIERS.append(TIERS[-1]._replace(hardship="A pocket costs 3 more.", pocket_costs=9))
TIERS.append(TIERS[-1]._replace(hardship="A life costs 4 more.", life_costs=18))
TIERS.append(TIERS[-1]._replace(hardship="Rivals carry a souvenir more.", more_of_theirs=1))
TIERS.append(TIERS[-1]._replace(hardship="You set out with two lives.", lives=2))
TIER_DIGITS = "".join(str(number + 1) for number in range(len(TIERS)))


def tables_at(passed: int, tier: Tier) -> Iterator[tuple[list[str], int, int]]:
    """For each table, its rivals' levels, the number of their souvenirs, and that of the house rules."""
    (tables, rules), raised = _ROUTE[passed], _SHARPER if tier.sharper else {}
    for *levels, theirs in map(str.split, tables):
        carried = min(int(theirs) + tier.more_of_theirs, _ROOM_BESIDE[len(levels)])
        yield [raised.get(level, level) for level in levels], carried, rules


def rivals_for(levels: list[str], rng: Random) -> tuple[str, ...]:
    return tuple(
        rival.name
        for level in dict.fromkeys(levels)
        for rival in rng.sample(of_level(level), levels.count(level))
    )


def new_code(rng: Random, tier: int = 1) -> str:
    return "".join(rng.choices(CODE_LETTERS, k=LETTERS_IN_A_CODE)) + str(tier)


def is_code(text: str) -> bool:
    """Five letters, and then a tier or nothing."""
    letters, tier = text[:LETTERS_IN_A_CODE], text[LETTERS_IN_A_CODE:]
    return (
        len(letters) == LETTERS_IN_A_CODE and set(letters) <= set(CODE_LETTERS) and tier in ("", *TIER_DIGITS)
    )


def is_plain(code: str) -> bool:
    """A code with no tier means a tour with no souvenirs or customs."""
    return len(code) == LETTERS_IN_A_CODE


def tier_of(code: str) -> int:
    return int(code[LETTERS_IN_A_CODE:] or 1)
