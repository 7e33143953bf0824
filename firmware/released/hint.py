"""The hint as a page of its own, from before hints were shown at the table."""

from collections.abc import Callable
from typing import Any

from display import pages
from display.canvas import Canvas
from display.faces import PORTRAITS
from display.font import LARGE
from display.reasons import in_words, move_name
from engine.coach.reasons import Reason, idiot_reason, obvious_move, village_reason
from engine.game import Move, Position
from engine.games import GAMES
from engine.idiot.position import Idiot
from engine.village.position import Village
from firmware.screens.base import BACK, STILL, Go, Screen
from firmware.screens.play.flow import Sitting
from firmware.screens.play.thought import LONGEST_THOUGHT, Thought
from input.keys import Key


class Hint(Screen):
    """Thinks a slice at a time. A goes back to the table with the cursor on the move."""

    name = "hint"

    def __init__(
        self,
        sitting: Sitting[Any],
        explain: Callable[[Any, Move], tuple[str, str]],
        follow: Callable[[Move], Go],
    ) -> None:
        """``explain`` gives a move's name and its reason."""
        self._context, self._explain, self._follow = sitting.context, explain, follow
        self._view: Position = sitting.match.view(sitting.holder)
        thoughts = GAMES[sitting.game].bots["expert"](self._view, sitting.match.rng_for("hint"))
        self._thought = Thought(thoughts, self._context.now + LONGEST_THOUGHT)
        self.tick()

    def position(self) -> Position:
        return self._view

    def tick(self) -> Go:
        if self._thought.goes_on(self._context.now):
            self.due = self._context.now + 1
            return STILL
        return None

    def press(self, key: Key) -> Go:
        if key is Key.A and self.due is None:
            return self._follow(self._thought.best)
        return BACK if key is Key.B else None

    def draw(self, canvas: Canvas) -> None:
        pages.heading(canvas, "HINT")
        canvas.draw(PORTRAITS["expert"], 0, pages.BODY + 1)
        if self.due is not None:
            canvas.text("LET ME THINK...", 16, pages.BODY + 3)
            pages.footer(canvas)
            return
        move, reason = self._explain(self._view, self._thought.best)
        canvas.text(move, 16, pages.BODY + 3)
        pages.lines(canvas, LARGE.wrap(f"{reason}.", pages.TEXT_WIDTH), y=30)
        pages.footer(canvas, "CHOOSE IT")


def _hint(view: Position, move: Move, reason: Reason) -> tuple[str, str]:
    other = next((each for each in (obvious_move(view), *view.legal_moves()) if each != move), move)
    return move_name(view, move), in_words(view, move, other, reason)


def idiot_hint(view: Idiot, move: Move) -> tuple[str, str]:
    """The move's name, and why it may beat the obvious one."""
    return _hint(view, move, idiot_reason(view, move))


def village_hint(view: Village, move: Move) -> tuple[str, str]:
    """The move's name, and why it may beat the obvious one."""
    return _hint(view, move, village_reason(view, move))
