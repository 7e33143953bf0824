"""What the kiosk needs of a game."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple

from engine.game import Event, Position
from engine.match import Player
from firmware.table.cards import Face
from firmware.table.live_game import LiveGame


class Commentary(NamedTuple):
    """The demo's picture of one move."""

    pile: list[Face]
    news: str
    lesson: str


class Show(NamedTuple):
    """A game in the demo, and in a visitor's hands."""

    demo_deal: Callable[[Random], Position]
    commentary: Callable[[Event, Any], Commentary]  # on a move, from the view after it
    # Seats as many of the players as it wants, for a short game or a full one.
    visit: Callable[[Random, Sequence[Player], bool], LiveGame[Any]]
    as_it_lands: Callable[[Event, Any], list[Face]]  # the pile, before it goes
    burns: bool = False  # a pile that is cleared goes up in flames
