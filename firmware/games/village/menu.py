"""The B menu at the table of Village Idiot."""

from functools import partial

from engine.village.position import Village
from firmware.coach.hint import ask_for_hint
from firmware.games.village import words
from firmware.games.village.evening import Evening
from firmware.games.village.help import village_help
from firmware.games.village.scoreboard import ScoreBoard
from firmware.games.village.scores import Score
from firmware.table.log_rows import records
from firmware.table.table_screen import Table
from firmware.ui.menu import Item, ListMenu
from firmware.ui.pages import Pages
from firmware.ui.screen import Screen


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
