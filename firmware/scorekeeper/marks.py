"""Marking people as they go out."""

from collections.abc import Callable

from display import pages
from display.canvas import Canvas
from display.font import SMALL
from display.sprite import WIDTH, tile
from firmware.scorekeeper.keeper import Keeper
from firmware.table.nameplates import ordinal
from firmware.ui.screen import HOME, Go, Screen, step
from input.keys import Key


class Marks(Screen):
    """Everyone keeps their place in two columns, and the cursor passes over those who are out."""

    name = "marks"

    def __init__(self, keeper: Keeper, rules: Callable[[], Screen], menu: Callable[[], Screen]) -> None:
        self._keeper, self._rules, self._menu = keeper, rules, menu
        sheet, self._names = keeper.sheet, keeper.names()
        everyone = sheet.seating() if sheet.fixing is None else sheet.rounds[sheet.fixing].order
        self._cells = list(dict.fromkeys([*everyone, *sheet.marked()]))
        self._cursor = self._cells.index(sheet.marked()[-1]) if sheet.marked() else -1
        self._move(1)

    @property
    def holds(self) -> tuple[Key, ...]:
        return Key.A, Key.B

    def hold(self, key: Key) -> Go:
        return self._rules() if key is Key.A else HOME

    def _move(self, by: int) -> None:
        """By one along the lines, or by two within a column. A column with nobody else leads to the other."""
        cells, waiting = len(self._cells), self._keeper.sheet.unmarked()
        ring = [(self._cursor + step * (1 if by > 0 else -1)) % cells for step in range(1, cells + 1)]
        free = [cell for cell in ring if self._cells[cell] in waiting]
        below = [cell for cell in free if cell % 2 == self._cursor % 2 and cell != self._cursor]
        self._cursor = below[0] if abs(by) == 2 and below else free[0]

    def press(self, key: Key) -> Go:
        sheet = self._keeper.sheet
        if key is Key.B:
            return self._menu()
        if key is not Key.A:
            self._move(step(key) * (1 if key in (Key.LEFT, Key.RIGHT) else 2))
            return None
        undo = None if sheet.fixing is None else self._keeper.before("THE CORRECTION")
        sheet.mark(self._cells[self._cursor])
        if undo and sheet.fixing is None:
            undo.before.fixing, undo.before.fix_marks = None, []
            return self._keeper.corrected(undo)
        return self._keeper.saved()

    def draw(self, canvas: Canvas) -> None:
        sheet = self._keeper.sheet
        marked, fixing = sheet.marked(), sheet.fixing is not None
        number = 1 + (len(sheet.rounds) if sheet.fixing is None else sheet.fixing)
        pages.heading(
            canvas,
            f"{'FIX ' if fixing else ''}{sheet.scoring.round_name} {number}",
            "UNDO: B THEN A" if marked else "",
        )
        for cell, player in enumerate(self._cells):
            x, y = WIDTH // 2 * (cell % 2), pages.BODY + pages.LINE * (cell // 2)
            if cell == self._cursor:
                canvas.draw(tile(WIDTH // 2 - 2, pages.LINE), x, y - 1)
            if player in marked:
                end = canvas.text(SMALL.fit(self._names[player], 46), x + 2, y + 1, SMALL)
                canvas.text(f"✓{marked.index(player) + 1}", end + 3, y + 1, SMALL)
            else:
                canvas.text(self._names[player], x + 2, y)
        name = self._names[self._cells[self._cursor]]
        pages.footer(canvas, f"{name}: {ordinal(len(marked)) if sheet.ranked else 'IDIOT'}", "MENU")
