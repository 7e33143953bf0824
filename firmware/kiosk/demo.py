"""The attract loop. It lies under every other screen of the kiosk, so going home means coming here."""

from collections.abc import Callable
from functools import partial
from itertools import count

from display.canvas import Canvas
from engine.game import Position
from firmware.kiosk.lock import ask_for_the_code
from firmware.kiosk.numbers import Numbers
from firmware.kiosk.owner import OwnersMenu
from firmware.kiosk.padlock import Padlock
from firmware.kiosk.reel import DRIFT, Reel
from firmware.kiosk.still_there import StillThere
from firmware.kiosk.visit import Visit
from firmware.ui.context import Context
from firmware.ui.idle import Timeouts
from firmware.ui.menu import Item
from firmware.ui.screen import HOME, Go, Screen, from_home
from firmware.ui.speech import Says, sentences
from input.keys import Key


class Demo(Screen):
    """Shows one picture after another until any key is pressed."""

    name = "demo"
    unattended = True

    def __init__(self, context: Context, unlocked: Callable[[], Go], owners_rows: list[Item]) -> None:
        """``unlocked`` is called when the owner chooses to stop being a kiosk."""
        self._context, self._numbers = (
            context,
            Numbers.of(context.store, context.now, context.today),
        )
        self._padlock, self._unlocked = Padlock.of(context.store, context.now), unlocked
        self._owners_rows, self._beats = owners_rows, count()
        self._visit: Visit | None = None

    @property
    def holds(self) -> tuple[Key, ...]:
        return ()

    def timeouts(self) -> Timeouts:
        settings = self._context.settings
        ask, blank = settings["kiosk.ask_after"], settings["kiosk.blank_after"]
        if blank:  # never while a visitor's game is still up
            blank = max(blank, ask + settings["kiosk.leave_after"])
        return Timeouts(blank=blank, ask=ask)

    def _operators_row(self) -> Item:
        """With no code it opens for anyone, or there would be no way out."""
        if not self._context.settings["kiosk.code"]:
            return Item("OPERATOR", self._let_the_owner_in)
        ask = partial(ask_for_the_code, self._context, "OPERATOR'S CODE", self._let_the_owner_in)
        return Item("OPERATOR", ask, "ENTER THE CODE")

    def _let_the_owner_in(self) -> Go:
        visit, self._visit, self._padlock.shut = self._visit, None, False
        menu = from_home(OwnersMenu(self._context, self._numbers, self._unlocked, self._owners_rows))
        if not (visit and visit.has_finished_a_game):
            self._numbers.forget_visit(self._context.now)
            return menu
        visit.end()
        return from_home(visit.initials(then=menu)) if visit.to_sign else menu

    def still_there(self) -> Screen:
        return StillThere(self._context, self._nobody_is_there)

    def _nobody_is_there(self) -> Go:
        self._end_the_visit()
        return HOME

    def _end_the_visit(self) -> Visit | None:
        visit, self._visit = self._visit, None
        if visit:
            visit.end()
        return visit

    def show(self) -> Go:
        """Every way out of a visit leads here, so this is where a place on the board is offered."""
        self._padlock.shut = bool(self._context.settings["kiosk.code"])
        self._shots = Reel(self._context, self._numbers).shots()
        visit = self._end_the_visit()
        return visit.initials() if visit and visit.to_sign else self.tick()

    def tick(self) -> Go:
        self._shot, self._beat, self.due = next(self._shots), next(self._beats), self._context.now + DRIFT
        return None

    def press(self, key: Key) -> Go:
        self._numbers.count_visit(self._context.now)
        self._visit, game = (
            Visit(self._context, self._numbers, self._operators_row()),
            self._context.settings["kiosk.game"],
        )
        return (
            self._visit.try_puzzle(self._shot.puzzle, game) if self._shot.puzzle else self._visit.deal(game)
        )

    def says(self) -> Says:
        if puzzle := self._shot.puzzle:
            return [f"can you win in {puzzle.turns} moves? Press any button to try it"]
        return "this is Idiot, a card game", *sentences(self._shot.words), "press any button to play"

    def draw(self, canvas: Canvas) -> None:
        self._shot.draw(canvas, self._beat)

    def position(self) -> Position | None:
        return self._shot.view
