"""The attract loop. It lies under every other screen of the kiosk, so going home means coming here."""

from collections.abc import Callable
from functools import partial
from itertools import count

from display.canvas import Canvas
from engine.game import Position
from firmware.records.kiosk import Numbers
from firmware.screens.base import Go, Screen, from_home
from firmware.screens.context import Context
from firmware.screens.idle import Timeouts
from firmware.screens.kiosk.lock import Lock
from firmware.screens.kiosk.owner import OwnersMenu
from firmware.screens.kiosk.reel import DRIFT, Reel
from firmware.screens.kiosk.still_there import StillThere
from firmware.screens.kiosk.visit import Visit
from input.keys import Key

Picture = Callable[[Canvas, int], None]


class Demo(Screen):
    """Shows one picture after another until any key is pressed."""

    name = "demo"
    unattended = True

    def __init__(self, context: Context, unlocked: Callable[[], Go]) -> None:
        """``unlocked`` is called when the owner chooses to stop being a kiosk."""
        self._context, self._numbers = (
            context,
            Numbers.of(context.store, context.now, lambda: context.today()),
        )
        self._lock = Lock(context, partial(self._let_the_owner_in, unlocked))
        self._beats = count()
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

    def _let_the_owner_in(self, unlocked: Callable[[], Go]) -> Go:
        self._visit = None
        self._numbers.forget_visit(self._context.now)
        return from_home(OwnersMenu(self._context, self._numbers, unlocked))

    def still_there(self) -> Screen:
        return StillThere(self._context)

    def show(self) -> Go:
        if self._visit:
            self._visit.end()
        self._visit, self._shots = None, Reel(self._context, self._numbers).shots()
        return self.tick()

    def tick(self) -> Go:
        self._numbers.write_if_due(self._context.now)
        self._shot, self._beat, self.due = next(self._shots), next(self._beats), self._context.now + DRIFT
        return None

    def press(self, key: Key) -> Go:
        self._numbers.count_visit(self._context.now)
        self._visit, game = (
            Visit(self._context, self._lock.items(), numbers=self._numbers),
            self._context.settings["kiosk.game"],
        )
        return (
            self._visit.try_puzzle(self._shot.puzzle, game) if self._shot.puzzle else self._visit.deal(game)
        )

    def draw(self, canvas: Canvas) -> None:
        self._shot.draw(canvas, self._beat)

    def position(self) -> Position | None:
        return self._shot.view
