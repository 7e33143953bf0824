"""The menu at the table of Idiot."""

from functools import partial

from display.idiot import words
from engine.idiot.position import Idiot
from firmware.screens.idiot.help import idiot_help
from firmware.screens.parts.menu import Item, Menu
from firmware.screens.play.records import records
from firmware.screens.play.table import Table
from firmware.screens.rules.referee import Glance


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
