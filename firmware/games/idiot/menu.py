"""The menu at the table of Idiot."""

from collections.abc import Callable
from functools import partial

from firmware.games.idiot import words
from firmware.games.idiot.help import idiot_help
from firmware.games.idiot.idiot_table import IdiotTable
from firmware.games.idiot.powers import Powers
from firmware.table.log_rows import log_row, undo_rows
from firmware.table.surroundings import Surroundings
from firmware.ui.menu import Item, ListMenu
from firmware.ui.screen import Go


class TableMenu(ListMenu):
    """The log, help and the way out."""

    def __init__(self, table: IdiotTable, surroundings: Surroundings, afresh: Callable[[], Go]) -> None:
        self._table, rules = table, table.view.position.rules
        rows = [
            log_row(table, words.sentence),
            *undo_rows(table, afresh),
            Item("POWERS", partial(Powers, rules)),
            Item("HELP", partial(idiot_help, rules)),
            *surroundings.exits(),
        ]
        super().__init__("MENU", rows)

    def aside(self) -> str:
        return self._table.requirement()
