"""A hint, shown over the table with the cursor on the move."""

from collections.abc import Container

from display import pages
from display.canvas import Canvas
from engine.game import Position
from firmware.coach.advice import Advice, advice_from
from firmware.coach.appraisal import Appraisal
from firmware.coach.pictures import draw_chance, says_of_a_chance
from firmware.coach.review import levels_against
from firmware.coach.words import in_words, move_aloud, move_name
from firmware.table import overlays
from firmware.table.surroundings import Choosing
from firmware.table.views import HINT
from firmware.ui.context import Context
from firmware.ui.screen import BACK, STILL, Close, Go, Screen
from firmware.ui.speech import Says, sentences
from input.keys import Key


class Hint(Screen):
    """Thinks a slice at a time. A makes the move, and any other key leaves the cursor on it."""

    name = "hint"

    def __init__(self, context: Context, beneath: Choosing) -> None:
        self._context, self._beneath, self._view = context, beneath, beneath.seat.view()
        self._position: Position = self._view.position
        self._appraisal = Appraisal(self._position, beneath.seat.chance_for_a_hint())
        self._work = self._appraisal.work()
        self._advice: Advice | None = None
        self.due = context.now + 1

    @property
    def asking(self) -> object:
        return self._advice

    @property
    def holds(self) -> Container[Key]:
        return self._beneath.holds

    def hold(self, key: Key) -> Go:
        return self._beneath.hold(key)

    def position(self) -> Position:
        return self._position

    def tick(self) -> Go:
        if next(self._work, None):
            self.due = self._context.now + 1
            return STILL
        self._advice = advice_from(self._appraisal, levels_against(self._view.players, self._position))
        self._beneath.show_move(self._advice.move)
        self._beneath.seat.submit(HINT)
        return None

    def press(self, key: Key) -> Go:
        if key is not Key.A:
            return BACK
        return Close(self, self._beneath.attempt(self._advice.move)) if self._advice else STILL

    def _reason(self, advice: Advice) -> str:
        return in_words(self._position, advice.move, advice.other, advice.reason, self._view.names)

    def says(self) -> Says:
        if not (advice := self._advice):
            return ["the coach is thinking"]
        return (
            f"the coach says to {move_aloud(self._position, advice.move)}",
            *sentences(self._reason(advice)),
            says_of_a_chance(advice.chance, len(self._view.players)),
            "press A to make that move, or B to go back",
        )

    def draw(self, canvas: Canvas) -> None:
        self._beneath.draw(canvas)
        overlays.clear_footer(canvas)
        if not (advice := self._advice):
            overlays.draw_reason(canvas, "LET ME THINK...", self._beneath.strip)
            pages.footer(canvas)
            return
        overlays.draw_reason(canvas, self._reason(advice), self._beneath.strip)
        pages.footer(canvas, move_name(self._position, advice.move), b="")
        draw_chance(canvas, advice.chance, len(self._view.players))
