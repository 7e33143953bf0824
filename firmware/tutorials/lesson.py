"""What the lessons of both games share."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from display.battery import Charge
from display.canvas import Canvas
from engine.game import Move, Position
from firmware.table import overlays
from firmware.table.seat import Seat
from firmware.table.table import Table
from firmware.tutorials.course import Course
from firmware.ui.screen import Go, Screen, instead
from firmware.ui.speech import News, Says, plain, sentences
from input.keys import Key

T = TypeVar("T", bound=Table[Any])


class LessonScreen(Screen, Generic[T]):
    """One move at the real table. The game is never let go on after it, and A then opens the next lesson."""

    name = "tutorial"

    def __init__(self, course: Course, table: T, next_lesson: Callable[[], Screen]) -> None:
        self.course, self.table, self._next_lesson = course, table, next_lesson
        self.slipped = False  # a second try is helped along, so that A alone gets through

    def attempt(self, move: Move) -> Go:
        raise NotImplementedError

    def confirm(self) -> Go:
        """What A does."""
        return self.attempt(self.table.move)

    def coaching(self) -> str:
        """The task, or else its moral."""
        raise NotImplementedError

    def draw_lesson(self, canvas: Canvas) -> None:
        """The coach's words and the bottom line, between animations."""
        raise NotImplementedError

    @property
    def seat(self) -> Seat[Any]:
        return self.table.seat

    @property
    def strip(self) -> int:
        return self.table.strip

    @property
    def is_done(self) -> bool:
        return self.table.view.moves_made > 0 and not self.table.animation

    @property
    def asking(self) -> object:
        return self.is_done or (bool(self.table.cursor) and "a move")

    def position(self) -> Position:
        position: Position = self.table.view.position
        return position

    def show_move(self, move: Move) -> None:
        self.table.show_move(move)

    def submit(self, action: str) -> None:
        self.table.submit(action)
        self.due = self.table.next_frame

    def tick(self) -> Go:
        self.table.animate()
        self.due = self.table.next_frame
        return None

    def press(self, key: Key) -> Go:
        self.table.flights.stop()
        if key is Key.B:
            return self.course.ask_to_leave(self)
        if self.table.animation:
            self.table.hurry()
            self.due = self.table.context.now + 1
        elif self.table.cursor and key is Key.A:
            return self.confirm()
        elif self.table.cursor:
            self.table.cursor.press(key)
        elif key is Key.A:
            self.course.advance()
            return instead(self._next_lesson())
        return None

    @property
    def is_waiting(self) -> bool:
        return not self.asking

    def says(self) -> Says:
        yield f"this is {plain(self.course.step)}"
        if self.is_done:
            yield from (said for said in self.table.says() if isinstance(said, News))
        else:
            yield from self.table.says()
        yield from sentences(self.coaching().replace("\n", " "))

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas)
        if not self.table.animation:
            overlays.clear_footer(canvas)
            self.draw_lesson(canvas)
        elif not self.table.animation.fills_the_screen:
            overlays.draw_hurry(canvas, self.table.view, "QUIT")

    def draw_battery(self, canvas: Canvas, charge: Charge) -> None:
        self.table.draw_battery(canvas, charge)
