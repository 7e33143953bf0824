"""The B menu at the table of Village Idiot."""

from functools import partial

from display.village import words
from display.village.scores import Score
from engine.village.evening import Evening
from engine.village.position import Village
from firmware.screens.base import Screen
from firmware.screens.coach.hint import ask_for_hint
from firmware.screens.parts.menu import Item, ListMenu
from firmware.screens.parts.pages import Pages
from firmware.screens.parts.scores import ScoreBoard
from firmware.screens.play.records import records
from firmware.screens.play.table import Table
from firmware.screens.village.help import village_help


def rules_rows(evening: Evening) -> list[Item]:
    """A row for the rules in force, if there are any."""
    rules = [
        (f"RULE {n}", f"{words.decree(each)}\n{words.gesture(each)}")
        for n, each in enumerate(evening.rituals, 1)
    ]
    return [Item("MAYOR'S RULES", partial(Pages, rules), value=str(len(rules)))] if rules else []


def table_menu(table: Table[Village], evening: Evening) -> Screen:
    items = rules_rows(evening)
    if table.move in table.view.legal_moves():  # and not a Mayor's gift
        items.append(Item("HINT", partial(ask_for_hint, table), "ASK THE COACH"))
    items += records(table, words.listed)
    if totals := evening.totals():
        rows = [
            Score(None, each.name, "", "", str(totals[each]))
            for each in sorted(totals, key=lambda each: -totals[each])
        ]
        items.append(Item("SCORES", partial(ScoreBoard("SCORES").of, rows, "TOTAL")))
    return ListMenu("MENU", [*items, Item("HELP", village_help), *table.sitting.host.exits()])
