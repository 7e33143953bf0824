"""A whole sheet at a glance, and putting any cell of the open one right."""

from collections.abc import Mapping
from functools import partial

from display import pages
from display.canvas import Canvas
from firmware.scorekeeper import entries, results
from firmware.scorekeeper.grid_picture import draw_grid
from firmware.scorekeeper.keeper import Keeper
from firmware.scorekeeper.points import NumberPad
from firmware.scorekeeper.sheet import Points, Round, Sheet
from firmware.table.nameplates import ordinal
from firmware.ui.menu import Item, ListMenu
from firmware.ui.pages import Confirm, Notice, go_back
from firmware.ui.screen import BACK, Go, Screen, step
from firmware.ui.speech import Says, called, some
from input.keys import Key


class Grid(Screen):
    """A sheet to look at. A cell is a place or, in a game of points, a score."""

    name = "grid"

    def __init__(self, keeper: Keeper, sheet: Sheet) -> None:
        self._keeper, self._sheet = keeper, sheet
        # They stay in this order, whatever is corrected.
        self._players = list(dict.fromkeys([*results.ranking(sheet).places, *sheet.players]))
        self._row, self._column = 0, len(sheet.rounds) - 1
        self._held: int | None = None  # the row of a place that is being swapped

    def press(self, key: Key) -> Go:
        if key in (Key.UP, Key.DOWN):
            self._row = (self._row + step(key)) % len(self._players)
        elif key in (Key.LEFT, Key.RIGHT):
            self._column, self._held = (self._column + step(key)) % len(self._sheet.rounds), None
        else:
            return BACK
        return None

    def _cells(self, played: Round) -> dict[str, str]:
        numbers: Mapping[str, Points] = played.scores or results.recorded_places(self._sheet, played)
        return {player: str(numbers.get(player, ".")) for player in played.order}

    def _totals(self) -> Mapping[str, Points]:
        return self._sheet.totals() if self._sheet.has_points else results.firsts(self._sheet)

    def says(self) -> Says:
        sheet, player = self._sheet, self._players[self._row]
        name, cell = (
            called(self._keeper.names(sheet)[player]),
            self._cells(sheet.rounds[self._column]).get(player),
        )
        did = f"scored {cell}" if sheet.scoring.points else f"took place {cell}"
        did = {None: "did not play", ".": "was not the Idiot"}.get(cell, did)
        yield "this is the whole sheet: Up and Down choose a player, and Left and Right a round"
        yield f"in round {self._column + 1} of {len(sheet.rounds)}, {name} {did}"
        yield f"{name} has {some(self._totals().get(player, 0), 'point' if sheet.has_points else 'win')} in all"

    def draw(self, canvas: Canvas) -> None:
        sheet, names, totals = self._sheet, self._keeper.names(self._sheet), self._totals()
        columns = [*map(self._cells, sheet.rounds)]
        rows = [
            (names[player], [cells.get(player, "-") for cells in columns], str(totals.get(player, 0)))
            for player in self._players
        ]
        headings = ("RD", "PTS") if sheet.has_points else ("GAME", "WON")
        draw_grid(canvas, rows, headings, (self._row, self._column), self._held)
        self.draw_footer(canvas)

    def draw_footer(self, canvas: Canvas) -> None:
        pages.footer(canvas, "DONE", note="" if self._sheet.scoring.points else "EACH ONE'S PLACE")


class OpenGrid(Grid):
    """A on two places swaps them, on a score changes it, and on a gap adds a latecomer. A long A is for the round."""

    def __init__(self, keeper: Keeper) -> None:
        super().__init__(keeper, keeper.sheet)
        self._undo = keeper.before("THE CORRECTION")

    @property
    def holds(self) -> tuple[Key, ...]:
        return Key.A, Key.B

    @property
    def _changed(self) -> bool:
        return self._sheet.rounds != self._undo.before.rounds

    @property
    def _round(self) -> Round:
        return self._sheet.rounds[self._column]

    def hold(self, key: Key) -> Go:
        return self._whole_round() if key is Key.A else super().hold(key)

    def press(self, key: Key) -> Go:
        if key is Key.A:
            return self._correct(self._players[self._row])
        if key is Key.B and self._held is not None:
            self._held = None
            return None
        if key is Key.B and self._changed:
            return self._keeper.saved(self._undo)
        return super().press(key)

    def show(self) -> Go:
        self._held = None
        return None

    def _correct(self, player: str) -> Go:
        sheet, played, name = self._sheet, self._round, self._keeper.names()[player]
        if player not in played.order and len(played.order) == max(sheet.scoring.players):
            return Notice("NO ROOM", f"A ROUND HAS AT MOST {len(played.order)} PLAYERS.")
        if sheet.scoring.points:
            was, enter = str(played.scores.get(player, "")), partial(self._set_score, player)
            note = f"WAS {was}" if was else "DID NOT PLAY"
            return NumberPad(f"CORRECT ROUND {self._column + 1}", name, enter, note, was)
        if player not in played.order:
            rows = [Item("DID NOT PLAY", go_back, "LEAVE IT")]  # first, so that a second A adds nobody
            for place in range(len(played.order) + 1):
                rows.append(Item(ordinal(place), partial(self._add, player, place), "PUT THEM THERE"))
            return ListMenu(f"{name} CAME...", rows)
        if self._held is None:
            self._held = self._row
            return None
        if self._held != self._row:
            entries.swap_places(played, self._players[self._held], player)
            self._save()
        self._held = None
        return None

    def _save(self) -> Go:
        self._keeper.book.save_sheet(self._undo)
        return BACK

    def _set_score(self, player: str, score: Points) -> Go:
        entries.set_score(self._sheet, self._round, player, score)
        return self._save()

    def _add(self, player: str, place: int) -> Go:
        self._round.order.insert(place, player)
        return self._save()

    def _whole_round(self) -> Screen:
        sheet, keeper, index = self._sheet, self._keeper, self._column
        title = f"{sheet.scoring.round_name} {index + 1}"

        def enter_again() -> Go:
            sheet.fixing, sheet.fix_marks = index, []
            return keeper.saved()

        def delete() -> Go:
            undo = keeper.before(f"DELETING {title}")
            entries.delete_round(sheet, index)
            return keeper.corrected(undo)

        lost = ("ITS MAYOR'S RULE GOES TOO. " if sheet.titled else "") + "UNDO, IN THE MENU, BRINGS IT BACK."
        rows = [] if sheet.scoring.points else [Item("ENTER IT AGAIN", enter_again, "CORRECT")]
        rows.append(Item("DELETE IT", partial(Confirm, f"DELETE {title}?", lost, "DELETE", delete), "DELETE"))
        return ListMenu(title, rows)

    def says(self) -> Says:
        return *super().says(), "hold A to change the whole round"

    def draw_footer(self, canvas: Canvas) -> None:
        if self._held is not None:
            pages.footer(canvas, "SWAP WITH THIS", "CANCEL")
            return
        verb = "CHANGE" if self._sheet.scoring.points else "SWAP"
        played = self._players[self._row] in self._round.order
        pages.footer(canvas, verb if played else "ADD", note="HOLD A: MORE")
