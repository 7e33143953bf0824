"""What each date brings. Everyone must get the same in every release, so none of this can be changed."""

from datetime import date
from random import Random

from engine.idiot.position import Idiot
from engine.idiot.rules import PRESETS, Rules
from engine.match import Match, Player
from firmware.puzzles.collection import Puzzle, by_difficulty
from firmware.table.rivals import Rival, of_level

WEEKS = 80  # before a puzzle comes round again
# From Monday to Sunday.
_LEVELS = ("easy", "normal", "normal", "normal", "hard", "hard", "expert")
_RULES = ("idiot", "idiot", "sevens", "idiot", "hostel", "party", "idiot")


def puzzle_of(day: date) -> Puzzle:
    """Monday's is among the easiest, and each weekday's is from the next band up."""
    week = (day.toordinal() - 1) // 7
    return by_difficulty(WEEKS * day.weekday() + 37 * week % WEEKS)  # 37 and 80 have no common factor


def _drawn_for(day: date) -> tuple[Rival, Random]:
    rng = Random(f"the deal of {day}")
    return rng.choice(of_level(_LEVELS[day.weekday()])), rng


def rival_of(day: date) -> Rival:
    return _drawn_for(day)[0]


def rules_of(day: date) -> Rules:
    return PRESETS[_RULES[day.weekday()]]


def deal_of(day: date) -> Match[Idiot]:
    """A duel with the day's rival."""
    rival, rng = _drawn_for(day)
    return Match(Idiot.deal(2, rng, rules_of(day)), [Player("YOU"), rival.player], rng.getrandbits(32))
