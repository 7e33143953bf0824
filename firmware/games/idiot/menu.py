"""The list that B opens at the table of Idiot."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.game import Move
from engine.idiot.moves import GAMBLE, TAKE, parse, take_with
from engine.idiot.position import Idiot
from engine.idiot.rules import IDIOT
from firmware.games.idiot import words
from firmware.games.idiot.differences import what_differs
from firmware.games.idiot.everyone import EveryonesCards
from firmware.games.idiot.help import idiot_help
from firmware.games.idiot.idiot_table import IdiotTable
from firmware.table.log_rows import log_row, undo_rows
from firmware.table.surroundings import Choosing, Surroundings
from firmware.ui.menu import Item, ListMenu
from firmware.ui.screen import Close, Go
from firmware.ui.speech import Says


class TableMenu(ListMenu):
    """Its first row does no harm. A move has a row only while it may be made."""

    def __init__(
        self, beneath: Choosing, table: IdiotTable, surroundings: Surroundings, afresh: Callable[[], Go]
    ) -> None:
        """``afresh`` leads to the table anew, after an undo."""
        self._beneath, self._table, rules = beneath, table, table.view.position.rules
        rows = [Item("EVERYONE'S CARDS", partial(EveryonesCards, table), "LOOK")]
        if table.cursor:
            rows += [surroundings.hint_row(beneath), *self._moves()]
        rows += [*undo_rows(table, afresh), log_row(table, words.sentence)]
        if rules != IDIOT:
            rows.append(Item("HOUSE RULES", partial(what_differs, rules), "WHAT DIFFERS"))
        super().__init__("MENU", [*rows, Item("HELP", partial(idiot_help, rules)), *surroundings.exits()])

    def aside(self) -> str:
        return self._table.requirement()

    def says(self) -> Says:
        return "this is the table's menu", *self.says_of_the_rows()

    def position(self) -> Idiot:
        return self._table.view.position

    def _moves(self) -> Iterator[Item]:
        """Where a face-up card must be taken with the pile, it is the one under the cursor."""
        table = self._table
        for move in (TAKE, *map(take_with, parse(table.move).cards[:1])):
            if move in table.view.legal:
                yield Item("TAKE THE PILE", partial(self._make, move), words.action(self.position(), move))
        if GAMBLE in table.view.legal:
            yield Item("GAMBLE ON THE STOCK", partial(self._make, GAMBLE), "PLAY ITS TOP CARD")

    def _make(self, move: Move) -> Go:
        return Close(self, self._beneath.attempt(move))
