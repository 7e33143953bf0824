"""Changing one thing in a rule set, and keeping the rest in step."""

from collections.abc import Set
from dataclasses import replace
from typing import Any

from engine.cards import JOKER, RANKS, Rank
from engine.idiot.rules import IDIOT, JOKER_POWERS, MAIN_POWERS, RIVALS, STEERING_POWERS, Rules


def with_power(rules: Rules, power: str, ranks: Set[Rank]) -> Rules:
    """Put a power on exactly these ranks, and the joker if it had it.

    As at most tables, a rank that gets a main power goes on anything, unless it is a low card other than the 5;
    a rank that loses such a power no longer does.
    """
    old = getattr(rules, power) - {JOKER}
    changes: dict[str, Any] = {other: getattr(rules, other) - ranks for other in _rivals(power)}
    if power in MAIN_POWERS:
        gained, lost = ranks - old, old - ranks
        if power == "low":
            taken = {rank for rank in gained if rival(rules, power, rank)}
            gained, lost = gained & IDIOT.low, (lost & IDIOT.low) | taken
        changes["always"] = (rules.always - lost) | gained
    changes[power] = (getattr(rules, power) - old) | ranks
    return replace(rules, **changes)


def with_setting(rules: Rules, key: str, value: Any) -> Rules:
    """Change a key that lists no ranks. Whatever would contradict it gives way."""
    changes = {key: value}
    if key == "jokers":
        power = joker_power(rules) or JOKER_POWERS[0]
        return replace(with_jokers(rules, power if value else "none"), **changes)
    if key == "hand":
        changes["refill"] = min(rules.refill, value)
    elif key == "refill":
        changes["hand"] = max(rules.hand, value)
    elif key in ("turn_up", "lead_lowest") and value:
        changes = {"turn_up": False, "lead_lowest": False, key: True}
    return replace(rules, **changes)


def joker_power(rules: Rules) -> str | None:
    """The joker's main power, or None if the deck has no jokers."""
    return rules.powers(JOKER)[0] if rules.jokers else None


def with_jokers(rules: Rules, power: str) -> Rules:
    """Jokers with this main power: two, if there were none. Any other word takes them out of the deck."""
    changes: dict[str, Any] = {each: getattr(rules, each) - {JOKER} for each in MAIN_POWERS}
    if power not in MAIN_POWERS:
        return replace(rules, jokers=0, **changes)
    changes[power] |= {JOKER}
    return replace(rules, jokers=rules.jokers or 2, **changes)


def toggled(rules: Rules, power: str, rank: Rank) -> Rules:
    """Give a rank the power, or take it away if it has it."""
    ranks = getattr(rules, power) ^ {rank}
    if rank == JOKER:
        changes = {other: getattr(rules, other) - {JOKER} for other in _rivals(power)}
        return replace(rules, **changes | {power: ranks})
    return with_power(rules, power, ranks - {JOKER})


def candidates(rules: Rules, power: str) -> range:
    """The ranks that ``toggled`` takes. The joker's main power is chosen with ``with_jokers``."""
    return rules.ranks if power in STEERING_POWERS else RANKS[:-1]


def rival(rules: Rules, power: str, rank: Rank) -> str | None:
    """The power that this rank would lose if it were given that one."""
    return next((other for other in _rivals(power) if rank in getattr(rules, other)), None)


def _rivals(power: str) -> list[str]:
    return [other for pair in RIVALS if power in pair for other in pair if other != power]
