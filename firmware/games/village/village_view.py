"""What a game of Village Idiot tells a seat, and the actions that it adds to the moves."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.game import Move
from engine.match import Player
from engine.village.position import Village
from firmware.games.village.rituals import Ritual
from firmware.table.views import Action, View

CALL = "call"  # call out the move that is held open
DEAL = "deal"  # the next round, unless a person has a rule to make: then it is that rule's ``decree``
OWN_RULE = "rule:"  # and then its words; a Mayor who has a phone may deal with that


def gesture_action(gesture: str) -> Action:
    return f"gesture:{gesture}"


class HeldMove(NamedTuple):
    """A move that is held open, for the others to call out."""

    seat: int
    move: Move
    done: list[Ritual]  # the rules whose gestures went with it
    opened: int
    closes: int


class Caught(NamedTuple):
    """A seat left a gesture out or, if it was not ``owed``, made it out of place. It pays instead of playing."""

    seat: int
    caller: int | None  # None at a table with no bots
    rule: Ritual
    owed: bool


class FalseCall(NamedTuple):
    """A seat was called out for nothing. Its move stands, and the caller will be fined."""

    seat: int
    caller: int | None


class Fined(NamedTuple):
    """A seat now pays for its false call, instead of playing."""

    seat: int


class Interval(NamedTuple):
    """What follows a round."""

    order: list[Player]  # of finishing, which is also the next seating
    points: tuple[int, ...]  # for each place
    on_offer: list[Ritual]  # to a person who is the Mayor
    aimed: Ritual | None  # the rule that a bot makes
    flips: list[list[tuple[Player, int]]]  # after the last round, the cards that tied leaders flipped
    places: list[tuple[Player, int]]  # after the last round


@dataclass
class VillageView(View[Village]):
    """``gestures`` are the rules that this seat has kept so far in its turn."""

    round: int
    rounds: int
    totals: list[tuple[Player, int]]
    rules: list[Ritual]
    typed_rules: list[str]  # which people judge by a vote
    gestures: list[Ritual]
    reminders: dict[Move, list[Ritual]]  # what the table says that each legal move owes
    paying: bool  # the mover must pay instead of playing
    held: HeldMove | None
    let_pass: bool  # the last move was held open, and nobody called it out in time
    leisurely: bool  # there is time to show a bot's pick-up
    interval: Interval | None
