"""What a game in play tells one seat. All of it is fit for JSON, and holds no card that the seat cannot know."""

from dataclasses import dataclass, fields, is_dataclass
from typing import Any, Generic, TypeVar

from engine.game import Event, Move, Position
from engine.games import write_position
from engine.match import Player

P = TypeVar("P", bound=Position)

# A move such as "7x2", or one of the other things that a seat may do, such as these.
Action = str
HURRY = "hurry"  # let the bots move at once, and let any chance to jump in or to call out go by
UNDO = "undo"
HINT = "hint"  # note that this seat has had one


@dataclass
class View(Generic[P]):
    """The game as one seat sees it. Each game adds its own fields."""

    at: int  # it grows with every change
    seat: int | None  # None is an onlooker
    players: list[Player]
    rivals: list[int]  # the seats of the bots that have a rival's face and habit
    position: P
    moves_made: int
    recent: list[Event]  # back to the last move of everyone who is still in
    chooser: int | None  # the seat that the game is waiting for
    legal: list[Move]  # empty unless this seat may move
    actions: list[Action]  # all else that it may do
    hurried: bool
    apart: bool  # each person has a screen of their own

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.level is None]

    def is_you(self, seat: int) -> bool:
        """Whether to speak to this seat rather than of it: it has the only person at the table."""
        return self.people == [seat]


def as_json(told: Any) -> Any:
    """A view or an event as plain JSON values. An object's ``kind`` is the name of its class."""
    if isinstance(told, Position):
        return write_position(told)
    if is_dataclass(told) or hasattr(told, "_fields"):
        names = [field.name for field in fields(told)] if is_dataclass(told) else told._fields
        return {"kind": type(told).__name__} | {name: as_json(getattr(told, name)) for name in names}
    if isinstance(told, dict):
        return {str(key): as_json(value) for key, value in told.items()}
    return [*map(as_json, told)] if isinstance(told, list | tuple) else told
