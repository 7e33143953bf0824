"""Marking people as they go out."""

from collections.abc import Callable

from display import pages
from display.canvas import Canvas
from display.font import LARGE, SMALL
from display.seats import ordinal
from display.sprite import WIDTH, tile
from firmware.screens.base import HOME, Go, Screen, step
from firmware.screens.score.keeper import Keeper
from input.keys import Key


class Marks(Screen):
    """Those still in lie in two columns that wrap, so that nobody is more than a few presses away."""

    name = "marks"

    def __init__(self, keeper: Keeper, rules: Callable[[], Screen], menu: Callable[[], Screen]) -> None:
        self._keeper, self._rules, self._menu = keeper, rules, menu
        self._names = keeper.names()
        self._cursor = 0

    @property
    def holds(self) -> tuple[Key, ...]:
        return Key.A, Key.B

    def hold(self, key: Key) -> Go:
        return self._rules() if key is Key.A else HOME

    def press(self, key: Key) -> Go:
        sheet = self._keeper.sheet
        waiting = sheet.unmarked()
        if key is Key.A:
            fixing = sheet.fixing
            sheet.mark(waiting[self._cursor])
            if fixing != sheet.fixing:
                return self._keeper.corrected()
        elif key is not Key.B:
            across = key in (Key.LEFT, Key.RIGHT) or len(waiting) == 2
            self._cursor = (self._cursor + step(key) * (1 if across else 2)) % len(waiting)
            return None
        elif sheet.marked():
            sheet.marked().pop()
        elif sheet.fixing is None:
            return self._menu()
        else:
            sheet.fixing = None
        return self._keeper.saved()

    def draw(self, canvas: Canvas) -> None:
        sheet = self._keeper.sheet
        waiting, marked, fixing = sheet.unmarked(), sheet.marked(), sheet.fixing is not None
        number = 1 + (len(sheet.rounds) if sheet.fixing is None else sheet.fixing)
        title = f"{'FIX ' if fixing else ''}{sheet.scoring.round_name} {number}"
        pages.heading(canvas, title, "HOLD A: RULES")
        for cell, player in enumerate(waiting + marked):
            x, y = WIDTH // 2 * (cell % 2), pages.BODY + pages.LINE * (cell // 2)
            if cell == self._cursor:
                canvas.draw(tile(WIDTH // 2 - 2, pages.LINE), x, y - 1)
            if player in marked:
                canvas.text(f"✓{marked.index(player) + 1}", x + 2, y + 1, SMALL)
            canvas.text(
                self._names[player],
                x + (15 if player in marked else 2),
                y,
                SMALL if player in marked else LARGE,
            )
        name = self._names[waiting[self._cursor]]
        verb = f"{name} {ordinal(len(marked))} OUT" if sheet.ranked else f"{name}: IDIOT"
        with_no_marks = "BACK" if fixing else "MENU"
        pages.footer(canvas, verb, "UNDO" if marked else with_no_marks)
