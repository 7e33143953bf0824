"""All that shared code may know about a game."""

from collections.abc import Callable, Generator
from typing import Any, NamedTuple

from engine.game import Event, Json
from firmware.table.live_game import LiveGame
from firmware.table.log_rows import Sentence
from firmware.table.seat import Seat
from firmware.table.surroundings import Surroundings
from firmware.table.table import Table
from firmware.table.tips import TipsFor
from firmware.table.views import View
from firmware.ui.context import Context
from firmware.ui.screen import Screen


class Kind(NamedTuple):
    """Each game has one of these."""

    live: type[LiveGame[Any]]
    with_checkpoints: Callable[[Json], Generator[float, None, Json | None]]
    table: Callable[[Context, Seat[Any]], Table[Any]]
    # For a game that is not over. It is also given what leads on, once the deal ends or the turn is another's.
    screen: Callable[[Context, Seat[Any], Surroundings, Callable[[], Screen]], Screen]
    sentence: Sentence
    tips: TipsFor
    is_news: Callable[[Event], bool] = lambda move: True  # to someone who missed it
    opening_news: Callable[[View[Any]], str] = lambda view: "THE CARDS ARE DEALT"  # before any move
    lets_people_leave: bool = False  # at the curtain, for a bot to take over
