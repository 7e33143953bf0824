"""What each date brings. Everyone must get the same in every release, so none of this can be changed."""

from datetime import date
from random import Random

from engine.idiot.position import Idiot
from engine.idiot.rules import PRESETS
from engine.match import Match, Player
from firmware.puzzles.collection import Puzzle, by_difficulty
from firmware.table.rivals import of_level

WEEKS = 80  # before a puzzle comes round again
# From Monday to Sunday.
_LEVELS = ("easy", "normal", "normal", "normal", "hard", "hard", "expert")
_RULES = ("idiot", "idiot", "sevens", "idiot", "hostel", "party", "idiot")


def puzzle_of(day: date) -> Puzzle:
    """Monday's is among the easiest, and each weekday's is from the next band up."""
    week = (day.toordinal() - 1) // 7
    return by_difficulty(WEEKS * day.weekday() + 37 * week % WEEKS)  # 37 and 80 have no common factor


def deal_of(day: date) -> Match[Idiot]:
    """A duel with a rival."""
    rng = Random(f"the deal of {day}")
    rival = rng.choice(of_level(_LEVELS[day.weekday()]))
    return Match(
        Idiot.deal(2, rng, PRESETS[_RULES[day.weekday()]]), [Player("YOU"), rival.player], rng.getrandbits(32)
    )
