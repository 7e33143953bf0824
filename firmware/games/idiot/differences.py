"""All that a rule set changes in the standard game, a sentence for each key."""

from collections.abc import Callable
from dataclasses import fields

from engine.idiot.rules import IDIOT, RANK_KEYS, Rules
from firmware.games.idiot.rule_card import (
    NUMBER_WORDS,
    STARTS,
    meaning,
    named,
    power_name,
    ranks_with,
)
from firmware.ui.pages import Pages
from firmware.ui.screen import Go

# For a switch, what holds when it is not as in the standard game. A number goes in the braces.
_SENTENCES = {
    "face_down": "{} cards are dealt face down.",
    "face_up": "{} cards are dealt face up.",
    "hand": "{} cards are dealt to the hand.",
    "refill": "You draw back up to {}.",
    "decks": "There are {} decks.",
    "jokers": "Jokers in the deck: {}.",
    "swap": "There is no swap.",
    "lead_lowest": "The first card must be the lowest with no power.",
    "turn_up": "The stock's top card begins the pile.",
    "jump_in": "Anyone may jump in, out of turn, to burn with cards of one rank.",
    "groups": "You play one card at a time.",
    "equal": "A card must be higher, and not just equal.",
    "low_equal": "On a low card, the next must be lower, and not just equal.",
    "fours_burn": "Cards of one rank never burn the pile.",
    "fours_through_glass": "A see-through card parts cards of one rank.",
    "burn_on_low": "A burn card may not go on a LOW card unless it is lower.",
    "burn_again": "After a burn, the next player leads.",
    "stock_gamble": "There is no gambling.",
    "free_gamble": "You may gamble only if nothing fits.",
    "free_take": "You may take the pile only if nothing fits.",
    "take_face_up": "Take the pile with no hand, and you take a face-up card too.",
    "join_face_up": "Face-up cards may join the last of your hand, if they match.",
    "up_to_hand": "With no hand left, you pick your face-up cards up.",
    "finish_on_power": "You cannot go out on a burn card, or on one that goes on anything.",
    "first_out_wins": "The first player out ends the game.",
}


def _power(rules: Rules, power: str) -> str:
    ranks = ranks_with(rules, power)
    if power == "always":
        return f"On anything: {named(ranks)}." if ranks else "No card goes on anything."
    if not ranks:
        return f"There is no {power_name(power)} card."
    return f"{named(ranks)} = {power_name(power)}: {meaning(rules, power)}."


def _sentence(rules: Rules, key: str) -> str:
    if key == "starter":
        return STARTS[rules.starter]
    if key == "alike":
        return f"It takes {NUMBER_WORDS[rules.alike]} of one rank to burn the pile."
    return _SENTENCES[key].format(getattr(rules, key))


def differences(rules: Rules) -> list[str]:
    """The powers come first.

    >>> differences(Rules(face_down=4, low=frozenset()))
    ['There is no LOW card.', '4 cards are dealt face down.']
    """
    powers = [key for key in RANK_KEYS if ranks_with(rules, key) != ranks_with(IDIOT, key)]
    keys = (field.name for field in fields(Rules) if field.name not in RANK_KEYS)
    others = [key for key in keys if getattr(rules, key) != getattr(IDIOT, key)]
    return [*(_power(rules, key) for key in powers), *(_sentence(rules, key) for key in others)]


def what_differs(rules: Rules, last: tuple[str, Callable[[], Go]] | None = None) -> Pages:
    """``last`` is what A does on the last page, if it does not go back."""
    text = "\n".join(differences(rules)) or "Nothing. These are the standard rules."
    return Pages([("WHAT DIFFERS", text.upper())], "differences", last=last)
