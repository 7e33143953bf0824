"""The picture of a game as one seat sees it. It referees nothing, and it is no screen: screens are made with it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic

from display.battery import Charge, draw_battery
from display.canvas import Canvas
from display.sprite import WIDTH
from engine.game import Event, Move
from firmware.device.sounds import Cue
from firmware.table import hand
from firmware.table.animation import Animation, Scene
from firmware.table.cursor import Cursor, Stop
from firmware.table.nameplates import others
from firmware.table.seat import Seat, V
from firmware.table.views import HURRY, Action
from firmware.ui.context import Context


class Table(ABC, Generic[V]):
    """It keeps up with its seat's view, shows what happens, and has a cursor while the seat may choose."""

    battery_at: tuple[int, int]
    strip: int  # the height of the opponents' part, where the coach writes
    tip_at: tuple[int, int, int]  # the x, y and height of the facts beside the pile
    side_facts_at: tuple[int, int]  # under what the pile asks for
    has_side_facts = False  # whether the coach is writing there

    def __init__(self, context: Context, seat: Seat[V]) -> None:
        self.context, self.seat, self.holder = context, seat, seat.number
        self.view = seat.view()
        self.last = {event.seat: event for event in self.view.recent}  # each seat's latest move
        self.cursor: Cursor | None = None
        self.animation = Animation(context)
        self.kept_waiting = False  # somebody else has moved since the holder last chose

    @abstractmethod
    def stops(self) -> list[Stop]:
        """The holder's choices."""

    @abstractmethod
    def sensible_move(self) -> Move:
        """The one that the cursor waits on."""

    @abstractmethod
    def scenes(self, event: Any, before: V) -> list[Scene]:
        """For something that has just happened."""

    @abstractmethod
    def requirement(self) -> str:
        """What the pile asks for, in words."""

    @abstractmethod
    def what_a_does(self) -> str: ...

    @abstractmethod
    def other_choice(self) -> str:
        """What the arrows would give, for the bottom line."""

    @abstractmethod
    def draw_still(self, canvas: Canvas) -> None:
        """All but the bottom line, between animations."""

    @property
    def move(self) -> Move:
        """What A would play."""
        assert self.cursor
        return self.cursor.move

    @property
    def due(self) -> int | None:
        """When to ``tick``."""
        return self.animation.due if self.animation else self.seat.due

    def show_move(self, move: Move) -> None:
        """Put the cursor on any legal move, even one that is not usually on offer."""
        self.cursor = Cursor(self.stops())
        self.cursor.point_at(move)

    def submit(self, action: Action) -> None:
        self.seat.submit(action)
        self._catch_up()

    def hurry(self) -> None:
        self.submit(HURRY)

    def animate(self) -> None:
        """Show the next step, or none if the holder is hurrying."""
        if self.view.hurried:
            self.animation.stop()
        else:
            self.animation.advance()

    def go_on(self, until: Callable[[], bool] = lambda: False) -> bool:
        """Let the game run until there is something to show or to wait for. True if the picture has changed."""
        changed = False
        while not (self.animation or until()) and self.seat.tick():
            changed = True
            self._catch_up()
        if self.animation or self.cursor or until() or not self.view.legal:
            return changed
        if self.kept_waiting:
            self.context.cues.append("turn")
        self.view, self.kept_waiting = self.seat.view(), False  # in which any hurry is over
        self.show_move(self.sensible_move())
        return True

    def tick(self) -> bool:
        """True if the picture has changed."""
        was_animating = bool(self.animation)
        if was_animating:
            self.animate()
        return self.go_on() or was_animating

    def _catch_up(self) -> None:
        before, self.view = self.view, self.seat.view()
        events = self.seat.events(before.at)
        if events or not self.view.legal:
            self.cursor = None
        if not events:
            return
        moves = [event for event in events if isinstance(event, Event)]
        for move in moves:
            self.last[move.seat], self.kept_waiting = move, move.seat != self.holder
        scenes = [scene for event in events for scene in self.scenes(event, before)]
        if self.view.hurried:
            return
        if moves and not any(scene.cues for scene in scenes):
            self.context.cues.append(_sound_of(moves[-1]))
        self.animation.start(scenes)

    def draw(self, canvas: Canvas) -> None:
        """All but the bottom line, unless the animation fills the screen."""
        if self.animation:
            self.animation.draw(canvas)
        else:
            self.draw_still(canvas)

    def draw_notes(self, canvas: Canvas) -> None:
        """Beside the pile, on the holder's turn."""

    def draw_battery(self, canvas: Canvas, charge: Charge) -> None:
        if charge.low and not self.animation:
            draw_battery(canvas, charge, *self.battery_at)

    def place_of(self, seat: int) -> tuple[int, int]:
        """Where cards fly to when this seat picks them up."""
        shown = others(self.view.position, self.holder)
        return (WIDTH * shown.index(seat) // len(shown), -4) if seat in shown else (58, hand.TOP)


def _sound_of(move: Event) -> Cue:
    if move.cleared:
        return "burn"
    return "pickup" if move.taken else "card"
