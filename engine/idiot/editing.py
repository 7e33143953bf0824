"""Changing one thing in a rule set, and keeping the rest in step."""

from collections.abc import Set
from dataclasses import replace
from typing import Any

from engine.cards import JOKER, RANKS, Rank
from engine.idiot.rules import IDIOT, MAIN_POWERS, STEERING_POWERS, Rules


def with_power(rules: Rules, power: str, ranks: Set[Rank]) -> Rules:
    """Put a power on exactly these ranks, and the joker if it had it.

    As at most tables, a rank that gets a main power goes on anything, unless it is a low card other than the 5;
    a rank that loses its power no longer does.
    """
    old = getattr(rules, power) - {JOKER}
    changes: dict[str, Any] = {}
    if power in MAIN_POWERS:
        changes = {other: getattr(rules, other) - ranks for other in MAIN_POWERS}
        now_always = ranks - old
        if power == "low":
            now_always &= IDIOT.low
        changes["always"] = (rules.always - (old ^ ranks)) | now_always
    changes[power] = (getattr(rules, power) - old) | ranks
    return replace(rules, **changes)


def with_jokers(rules: Rules, power: str) -> Rules:
    """Two jokers with this main power. Any other word takes them out of the deck."""
    changes: dict[str, Any] = {each: getattr(rules, each) - {JOKER} for each in MAIN_POWERS}
    if power not in MAIN_POWERS:
        return replace(rules, jokers=0, **changes)
    changes[power] |= {JOKER}
    return replace(rules, jokers=2, **changes)


def toggled(rules: Rules, power: str, rank: Rank) -> Rules:
    """Give a rank the power, or take it away if it has it."""
    ranks = getattr(rules, power) ^ {rank}
    if rank == JOKER:
        return replace(rules, **{power: ranks})
    return with_power(rules, power, ranks - {JOKER})


def candidates(rules: Rules, power: str) -> range:
    """The ranks that ``toggled`` takes. The joker's main power is chosen with ``with_jokers``."""
    return rules.ranks if power in STEERING_POWERS else RANKS[:-1]


def rival(rules: Rules, power: str, rank: Rank) -> str | None:
    """The power that this rank would lose if it were given that one."""
    if power not in MAIN_POWERS:
        return None
    return next((other for other in MAIN_POWERS if other != power and rank in getattr(rules, other)), None)
