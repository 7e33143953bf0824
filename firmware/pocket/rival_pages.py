"""A page for each rival."""

from display import pages
from display.canvas import Canvas
from display.font import LARGE, SMALL
from display.sprite import WIDTH, enlarged
from engine.idiot.position import Idiot
from firmware.pocket.form import load_form
from firmware.pocket.new_game import NewGame
from firmware.pocket.seating import Seating
from firmware.table.faces import rival_face
from firmware.table.rivals import RIVALS
from firmware.ui.context import Context
from firmware.ui.screen import BACK, Go, Screen, step
from firmware.ui.speech import Says, called, some
from input.keys import Key


class RivalPages(Screen):
    """Their face, habit and record. A turns the page over, to a way of beating them, and A again plays them."""

    name = "rivals"

    def __init__(self, context: Context) -> None:
        self._form, self._rivals = load_form(context.store), list(RIVALS.values())
        self._context, self._shown, self._turned_over = context, 0, False

    def press(self, key: Key) -> Go:
        if key is Key.B:
            return BACK
        if key is Key.A and self._turned_over:
            duel = Seating.duel(self._context, Idiot.game, self._rivals[self._shown].name)
            return NewGame(self._context, Idiot.game, duel)
        if key is Key.A:
            self._turned_over = True
        else:
            self._shown, self._turned_over = (self._shown + step(key)) % len(self._rivals), False
        return None

    def says(self) -> Says:
        rival = self._rivals[self._shown]
        met, name = self._form.against(rival.name), called(rival.name)
        yield "Left and Right show the other rivals"
        yield f"rival {self._shown + 1} of {len(self._rivals)} is {name}, {rival.title}, whose level is {rival.level}"
        yield f"you finished ahead {some(met.ahead, 'time')}, and {name} {met.behind}" if met.games else ""
        yield rival.weakness if self._turned_over else rival.habit

    def draw(self, canvas: Canvas) -> None:
        rival = self._rivals[self._shown]
        met = self._form.against(rival.name)
        canvas.draw(enlarged(rival_face(rival.name, "glum" if self._turned_over else "calm"), 2), 0, 0)
        canvas.text(f"{rival.name}, {rival.title}".upper(), 26, 0)
        canvas.text(rival.level.upper(), 26, 9, SMALL)
        canvas.text(pages.page_mark(self._shown, len(self._rivals)), WIDTH, 9, SMALL, "right")
        canvas.text(f"YOU {met.ahead}, {rival.name} {met.behind}" if met.games else "NOT MET YET", 26, 16)
        marks = [
            f"{count} {what}" for count, what in ((met.level, "LEVEL"), (met.helped, "WITH HELP")) if count
        ]
        canvas.text(", ".join(marks), 26, 24, SMALL)
        text = rival.weakness if self._turned_over else rival.habit
        pages.lines(canvas, LARGE.wrap(text.upper(), WIDTH), y=31 if marks else 28)
        pages.footer(canvas, f"PLAY {rival.name}" if self._turned_over else "HOW TO WIN")
