"""The screen of a real game, for the person who holds the device."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from display import pages
from display.battery import Charge
from display.canvas import Canvas
from engine.game import Json, Move, Position
from firmware.table import overlays
from firmware.table.seat import Seat
from firmware.table.surroundings import Surroundings
from firmware.table.table import Table
from firmware.ui.menu import Item, ListMenu
from firmware.ui.screen import STILL, Go, Screen, instead
from firmware.ui.speech import Says, plain
from input.keys import Key

T = TypeVar("T", bound=Table[Any])

LAST_LOOK = 900  # ms before the result or the curtain


class TableScreen(Screen, Generic[T]):
    """It turns presses into actions. Each game's screen adds its menus, and its chances out of turn."""

    name = "table"

    def __init__(self, table: T, surroundings: Surroundings, onward: Callable[[], Screen]) -> None:
        """``onward`` gives the screen for when the deal is over, or it is another person's turn."""
        self.table, self.surroundings, self.onward = table, surroundings, onward
        self._tip: str | None = None  # None until it is the holder's turn
        self._moves_seen = -1
        self._leaving_at: int | None = None
        if not table.view.moves_made:
            table.deal()

    def menu(self) -> Screen:
        raise NotImplementedError

    def visitors_rows(self) -> list[Item]:
        raise NotImplementedError

    @property
    def seat(self) -> Seat[Any]:
        return self.table.seat

    @property
    def strip(self) -> int:
        return self.table.strip

    @property
    def asking(self) -> object:
        return bool(self.table.cursor) and ("a move", self.table.view.moves_made)

    def position(self) -> Position:
        position: Position = self.table.view.position
        return position

    def facts(self) -> Json:
        return self.surroundings.facts()

    def show(self) -> Go:
        if self.due is None:
            self.go_on()
        return None

    def show_move(self, move: Move) -> None:
        self.table.show_move(move)

    def attempt(self, move: Move) -> Go:
        self.table.submit(move)
        self.go_on()
        return None

    def confirm(self) -> Go:
        """What A does."""
        return self.attempt(self.table.move)

    def press(self, key: Key) -> Go:
        self.table.flights.stop()
        if key is Key.B and self._offers_the_menu:
            return self._open_the_menu()
        if not (cursor := self.table.cursor):
            self.table.hurry()
            self.due = self.table.context.now + 1
        elif key is Key.A:
            return self.confirm()
        elif key is not Key.B:
            cursor.press(key)
        return None

    @property
    def _offers_the_menu(self) -> bool:
        is_ending = self.is_passing or self.table.view.position.turn is None
        return not (is_ending or self.surroundings.for_visitors)

    def _open_the_menu(self) -> Go:
        """The bots wait meanwhile."""
        table = self.table
        own_move_is_showing = table.animation and not table.kept_waiting
        if table.cursor or own_move_is_showing:
            self._tip = self._tip and ""  # or it would be taken for a hint
            return self.menu()
        table.animation.stop()
        self.go_on()
        if not table.cursor:
            if self.asking:  # a chance out of turn has come
                return None
            table.seat.restart_the_turn()
            self.due = None
        return self.menu()

    def hold(self, key: Key) -> Go:
        if self.surroundings.for_visitors:
            return ListMenu("MENU", [*self.visitors_rows(), *self.surroundings.exits()])
        return super().hold(key)

    def tick(self) -> Go:
        if self._leaving_at is None:
            changed = self.table.tick()
            self._settle()
            return None if changed else STILL
        return instead(self.onward())

    def go_on(self) -> None:
        self.table.go_on()
        self._settle()

    def _settle(self) -> None:
        """After anything that may have changed the table."""
        table, view = self.table, self.table.view
        if view.moves_made != self._moves_seen:
            self._moves_seen, self._tip = view.moves_made, None
            self.surroundings.after_a_move()
        if table.cursor and self._tip is None:
            self._tip = self.surroundings.tip(view.position, table.move)
        self.due = self.next_tick()
        if self.due is None and (view.position.turn is None or self.is_passing):
            brief = view.hurried and not self.is_passing
            self.due = self._leaving_at = table.context.now + (1 if brief else LAST_LOOK)

    def next_tick(self) -> int | None:
        return self.table.due

    @property
    def is_passing(self) -> bool:
        """Whether the device must go to another person."""
        view = self.table.view
        is_anothers = view.chooser in view.people and view.chooser != view.seat
        return view.position.turn is not None and is_anothers and not view.apart

    @property
    def is_waiting(self) -> bool:
        return not self.asking

    def says(self) -> Says:
        yield from self.table.says()
        if self.table.cursor:
            yield f"here is a tip: {plain(self._tip)}" if self._tip else ""
            yield "hold B for the menu" if self.surroundings.for_visitors else "press B for the menu"

    def draw(self, canvas: Canvas) -> None:
        table = self.table
        table.draw(canvas)
        if table.cursor:
            if powers := table.powers():
                overlays.draw_powers(canvas, table.what_a_does(), powers)
            else:
                self.surroundings.draw_footer(canvas, table.what_a_does(), table.other_choice())
            table.draw_notes(canvas)
            if self._tip:
                overlays.draw_tip(canvas, self._tip, *table.tip_at)
                overlays.draw_in_the_footer(canvas, table.requirement())  # which the tip has covered
        elif not table.animation.fills_the_screen:
            self.draw_waiting(canvas)

    def draw_waiting(self, canvas: Canvas, note: str = "") -> None:
        """The bottom line while it is not the holder's turn."""
        view = self.table.view
        if self.is_passing:
            pages.footer(canvas, b="", note=f"{view.names[view.chooser]} IS NEXT")
        else:
            overlays.draw_hurry(canvas, view, "MENU" if self._offers_the_menu else "", note)

    def draw_battery(self, canvas: Canvas, charge: Charge) -> None:
        self.table.draw_battery(canvas, charge)
