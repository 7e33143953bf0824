"""What a table's screens leave to whoever opened them: the pocket game, the tour, the kiosk or a lesson."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

from display import pages
from display.canvas import Canvas
from engine.game import Json, Move, Position
from firmware.table.seat import Seat
from firmware.ui.menu import Item
from firmware.ui.screen import HOME, Go, Screen
from input.keys import Key


class Choosing(Protocol):
    """A screen on which a move is chosen, as a hint needs it."""

    @property
    def seat(self) -> Seat[Any]: ...
    @property
    def strip(self) -> int: ...
    @property
    def holds(self) -> Container[Key]: ...
    def hold(self, key: Key) -> Go: ...
    def draw(self, canvas: Canvas) -> None: ...
    def show_move(self, move: Move) -> None: ...
    def attempt(self, move: Move) -> Go: ...


def quit_row() -> list[Item]:
    return [Item("QUIT", lambda: HOME, "SAVE AND GO HOME")]


@dataclass
class Surroundings:
    """None of it can change how a game goes."""

    hint: Callable[[Choosing], Go]  # where asking for one leads, from a menu over the table
    review: Callable[[], Screen]
    takeaway: Callable[[], str | None]  # empty if the player made no mistake, and None until that is known
    after_a_move: Callable[[], None] = lambda: None
    exits: Callable[[], list[Item]] = quit_row  # the last rows of the table's menu
    tip: Callable[[Position, Move], str] = lambda position, move: ""  # for the holder's turn
    facts: Callable[[], Json] = dict  # for a script's line
    over_the_swap: Callable[[Canvas], None] | None = None  # in place of the words that explain it
    hint_price: str = ""
    note: str = ""  # for the bottom line, where it has no other
    for_visitors: bool = (
        False  # the menu needs a long press, so that a child who presses everything plays cards
    )

    def hint_row(self, beneath: Choosing) -> Item:
        return Item("HINT", partial(self.hint, beneath), "ASK THE COACH", self.hint_price)

    def draw_footer(self, canvas: Canvas, verb: str, note: str = "") -> None:
        """On the holder's turn."""
        if self.for_visitors:
            pages.footer(canvas, verb, b="", note=note or "HOLD B: MENU")
        else:
            pages.footer(canvas, verb, "MENU", note or self.note)
