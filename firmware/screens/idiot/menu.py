"""The B menu at the table of Idiot."""

from functools import partial

from display.idiot import words
from display.reasons import idiot_hint
from engine.game import Move
from engine.idiot.moves import parse
from engine.idiot.position import Idiot
from firmware.screens.base import Back, Go
from firmware.screens.coach.hint import Hint
from firmware.screens.idiot.help import idiot_help
from firmware.screens.parts.menu import Item, Menu
from firmware.screens.parts.pages import Confirm
from firmware.screens.play.records import records
from firmware.screens.play.table import Table
from firmware.screens.rules.referee import Glance


class TableMenu(Menu):
    """The moves that need no card, then help and the way out."""

    title = "MENU"

    def __init__(self, table: Table[Idiot]) -> None:
        self._table = table

    def aside(self) -> str:
        return words.requirement(self._table.view)

    def items(self) -> list[Item]:
        table, view = self._table, self._table.view
        items = []
        for action in map(parse, reversed(view.legal_moves())):
            if action.kind == "take":
                label = "TAKE THE PILE" + (f" + {words.listed(action.cards)}" if action.cards else "")
                items.append(
                    Item(label, partial(self._ask_to_take, action.move), "TAKE", str(len(view.pile)))
                )
            elif action.kind == "stock":
                items.append(
                    Item("GAMBLE ON THE STOCK", partial(self._play, action.move, 1), "PLAY IT UNSEEN")
                )
        return [
            *items,
            Item("HINT", partial(Hint, table.sitting, idiot_hint, table.follow), "ASK THE EXPERT"),
            *records(table, words.listed),
            Item("POWERS", partial(Glance, view.rules)),
            Item("HELP", partial(idiot_help, view.rules)),
            *table.sitting.host.exits(),
        ]

    def _ask_to_take(self, move: Move) -> Go:
        text = f"THESE JOIN YOUR HAND:\n{words.listed(self._table.view.pile + parse(move).cards)}"
        return Confirm("TAKE THE PILE?", text, "TAKE", partial(self._play, move, 2))

    def _play(self, move: Move, depth: int) -> Go:
        self._table.play(move)
        return Back(depth)
