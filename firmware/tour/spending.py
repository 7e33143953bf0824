"""What coins buy on the tour, and keeping a town's rules."""

from collections.abc import Callable
from functools import partial

from display.canvas import Canvas
from engine.idiot.rules import IDIOT, Rules
from firmware.games.idiot.help import idiot_help
from firmware.house_rules.rule_sets import MOST_NAMED, RuleSets
from firmware.tour import pictures
from firmware.tour.route import LIVES, PRICES, SHOWN_AS, Run
from firmware.tour.saved import SavedTour
from firmware.ui.context import Context
from firmware.ui.menu import Item, Menu
from firmware.ui.pages import Confirm, Notice
from firmware.ui.screen import HOME, Close, Go, Screen


def for_sale(run: Run, thing: str, title: str, deliver: Callable[[], Go], effect: str = "") -> Screen:
    """The question before any spending."""
    if run.coins < PRICES[thing]:
        return Notice(
            "TOO FEW COINS", f"IT COSTS {PRICES[thing]}, AND YOU HAVE {run.coins}. EVERY TABLE PAYS SOME."
        )
    text = f"{effect} IT COSTS {PRICES[thing]}, AND YOU HAVE {run.coins}."
    return Confirm(f"{title}?", text, "PAY", lambda: deliver() if run.pay_for(thing) else None)


def keep_rules(context: Context, town: str, rules: Rules) -> Screen:
    """As a rule set named after the town."""
    sets = RuleSets(context.store)
    if known := next((name for name, each in sets.sets.items() if each == rules), None):
        return Notice("YOU HAVE THESE", f"THEY ARE THE RULE SET {known}.")
    if len(sets.named) >= MOST_NAMED:
        return Notice("NO ROOM", f"THERE ARE {MOST_NAMED} NAMED SETS. DELETE ONE FIRST, UNDER HOUSE RULES.")
    name = next(
        name for name in (town, *(f"{town} {n}" for n in range(2, MOST_NAMED + 2))) if name not in sets.sets
    )
    sets.put(name, rules)
    return Notice("KEPT", f"THEY ARE NOW THE RULE SET {name}. TO PLAY BY THEM, CHANGE RULES WHEN YOU DEAL.")


class Purse(Menu):
    """What can be bought before a deal, with its price."""

    title = "SPEND"

    def __init__(self, context: Context, saved: SavedTour, run: Run) -> None:
        self._context, self._saved, self._run = context, saved, run

    def items(self) -> list[Item]:
        run, stop = self._run, self._run.stop
        rows = [
            self._offer(
                SHOWN_AS.get(twist, twist).upper(),
                "strike",
                "STRIKE IT OUT",
                partial(run.struck.append, twist),
            )
            for twist in stop.twists
        ]
        if run.lives < LIVES:
            rows.append(self._offer("A LIFE", "life", "BUY A LIFE", self._revive))
        rows.append(Item("READ THESE RULES", partial(idiot_help, stop.rules)))
        if stop.rules != IDIOT:
            rows.append(
                Item("KEEP THESE RULES", partial(keep_rules, self._context, stop.town, stop.rules), "KEEP")
            )
        return [*rows, Item("QUIT", lambda: HOME, "SAVE AND GO HOME")]

    def _offer(self, label: str, thing: str, verb: str, deliver: Callable[[], None]) -> Item:
        def buy() -> Go:
            deliver()
            self._saved.save()
            return Close(self)

        effect = f'THE RULE "{label}" IS DROPPED.' if thing == "strike" else ""
        return Item(label, partial(for_sale, self._run, thing, verb, buy, effect), verb, str(PRICES[thing]))

    def _revive(self) -> None:
        self._run.lives += 1

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        pictures.draw_purse(canvas, self._run.lives, self._run.coins)
