"""Marking people as they go out."""

from collections.abc import Callable

from display import pages
from display.canvas import Canvas
from display.font import SMALL
from display.sprite import WIDTH, tile
from firmware.scorekeeper import entries
from firmware.scorekeeper.keeper import Keeper
from firmware.table.nameplates import ordinal
from firmware.ui.screen import HOME, Go, Screen, step
from firmware.ui.speech import Says, called, joined, plain
from input.keys import Key


class Marks(Screen):
    """Everyone keeps their place in two columns, and the cursor passes over those who are out."""

    name = "marks"

    def __init__(self, keeper: Keeper, rules: Callable[[], Screen], menu: Callable[[], Screen]) -> None:
        self._keeper, self._rules, self._menu = keeper, rules, menu
        sheet, self._names = keeper.sheet, keeper.names()
        self._cells = list(dict.fromkeys([*sheet.in_the_round(), *sheet.marked()]))
        self._cursor = self._cells.index(sheet.marked()[-1]) if sheet.marked() else -1
        self._move(Key.RIGHT)

    @property
    def holds(self) -> tuple[Key, ...]:
        return Key.A, Key.B

    def hold(self, key: Key) -> Go:
        return self._rules() if key is Key.A else HOME

    def _move(self, key: Key) -> None:
        """Left and Right go along the lines. Up and Down keep to the column, unless nobody else waits in it."""
        cells, waiting = len(self._cells), self._keeper.sheet.unmarked()
        onward = [(self._cursor + step(key) * distance) % cells for distance in range(1, cells + 1)]
        free = [cell for cell in onward if self._cells[cell] in waiting]
        in_column = [cell for cell in free if cell % 2 == self._cursor % 2 and cell != self._cursor]
        self._cursor = in_column[0] if key in (Key.UP, Key.DOWN) and in_column else free[0]

    def press(self, key: Key) -> Go:
        sheet = self._keeper.sheet
        if key is Key.B:
            return self._menu()
        if key is not Key.A:
            self._move(key)
            return None
        undo = None if sheet.fixing is None else self._keeper.before("THE CORRECTION")
        entries.mark(sheet, self._cells[self._cursor])
        if undo and sheet.fixing is None:
            undo.before.fixing, undo.before.fix_marks = None, []
            return self._keeper.corrected(undo)
        return self._keeper.saved()

    def _title(self) -> str:
        sheet = self._keeper.sheet
        if sheet.fixing is not None:
            return f"FIX {sheet.scoring.round_name} {sheet.fixing + 1}"
        return f"{sheet.scoring.round_name} {len(sheet.rounds) + 1}"

    def says(self) -> Says:
        sheet = self._keeper.sheet
        marked = [called(self._names[player]) for player in sheet.marked()]
        yield f"{plain(self._title())}: mark {'each player as they go out' if sheet.ranked else 'the Idiot'}"
        yield f"so far, {', then '.join(marked)} went out" if marked else ""
        yield f"the arrows choose among {joined(called(self._names[player]) for player in sheet.unmarked())}"
        place = ordinal(len(marked)).lower() if sheet.ranked else "the Idiot"
        yield f"press A to mark {called(self._names[self._cells[self._cursor]])} as {place}"

    def draw(self, canvas: Canvas) -> None:
        sheet = self._keeper.sheet
        marked = sheet.marked()
        pages.heading(canvas, self._title(), "UNDO: B THEN A" if marked else "")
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
