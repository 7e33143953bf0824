"""The menu at the table of Idiot."""

from functools import partial

from engine.idiot.position import Idiot
from firmware.games.idiot import words
from firmware.games.idiot.help import idiot_help
from firmware.games.idiot.powers import Glance
from firmware.table.log_rows import records
from firmware.table.table_screen import Table
from firmware.ui.menu import Item, Menu


class TableMenu(Menu):
    """The log, help and the way out."""

    title = "MENU"

    def __init__(self, table: Table[Idiot]) -> None:
        self._table = table

    def aside(self) -> str:
        return words.requirement(self._table.view)

    def items(self) -> list[Item]:
        table, rules = self._table, self._table.view.rules
        return [
            *records(table),
            Item("POWERS", partial(Glance, rules)),
            Item("HELP", partial(idiot_help, rules)),
            *table.sitting.host.exits(),
        ]
