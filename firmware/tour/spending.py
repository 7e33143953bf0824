"""What coins buy on the tour, and keeping a town's rules."""

from collections.abc import Callable
from functools import partial

from display.canvas import Canvas
from engine.idiot.rules import IDIOT, Rules
from firmware.games.idiot.help import idiot_help
from firmware.house_rules.rule_sets import MOST_NAMED, RuleSets
from firmware.table.surroundings import quit_row
from firmware.tour import pictures
from firmware.tour.run import FOR_TAKING_NONE, Run
from firmware.tour.saved import SavedTour
from firmware.tour.shelf import omas_row, souvenirs_row, their_row
from firmware.tour.souvenirs import SOUVENIRS
from firmware.tour.towns import SHOWN_AS
from firmware.ui.context import Context
from firmware.ui.menu import Item, ListMenu, Menu
from firmware.ui.pages import Confirm, Notice
from firmware.ui.screen import Close, Go, Screen
from firmware.ui.speech import Says, plain, some

_WARES = {
    "life": ("A LIFE", "YOU GET A LOST LIFE BACK."),
    "pocket": ("A POCKET", "YOU CAN CARRY ONE MORE SOUVENIR."),
}


def for_sale(run: Run, thing: str, title: str, deliver: Callable[[], Go], effect: str = "") -> Screen:
    """The question before any spending."""
    price = run.price(thing)
    cost = f"IT COSTS {price}, AND YOU HAVE {run.coins}." if price else "THIS ONE IS FREE."
    if run.coins < price:
        return Notice("TOO FEW COINS", f"{effect} {cost} FIRST PLACE PAYS BEST.")
    return Confirm(
        f"{title}?",
        f"{effect} {cost}",
        "PAY" if price else "YES",
        lambda: deliver() if run.buy(thing) else None,
    )


def row_for_sale(run: Run, thing: str, label: str, deliver: Callable[[], Go], effect: str = "") -> Item:
    return Item(
        label, partial(for_sale, run, thing, label, deliver, effect), "BUY", str(run.price(thing) or "FREE")
    )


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
    """What can be bought between two tables, with its price."""

    title = "SPEND"

    def __init__(self, context: Context, saved: SavedTour, run: Run) -> None:
        self._context, self._saved, self._run = context, saved, run

    def items(self) -> list[Item]:
        run, stop = self._run, self._run.stop
        rows = [
            *self._wares(),
            *their_row(run),
            *souvenirs_row(run),
            *map(self._strike, stop.twists),
            *omas_row(run),
        ]
        rows.append(Item("READ THESE RULES", partial(idiot_help, stop.rules)))
        if stop.rules != IDIOT:
            rows.append(
                Item("KEEP THESE RULES", partial(keep_rules, self._context, stop.town, stop.rules), "KEEP")
            )
        return [*rows, *quit_row()]

    def _wares(self) -> list[Item]:
        run = self._run
        rows = [
            row_for_sale(run, thing, _WARES[thing][0], self._done, _WARES[thing][1]) for thing in run.wares()
        ]
        if run.worth_polishing:
            rows.append(
                Item("POLISH A SOUVENIR", self._which_to_polish, "CHOOSE WHICH", str(run.price("polish")))
            )
        return rows

    def _which_to_polish(self) -> Screen:
        def polish(name: str) -> Go:
            self._run.polished.append(name)
            return self._done()

        def row(name: str) -> Item:
            effect = f"FROM THEN ON: {SOUVENIRS[name].twice.upper()}"
            return Item(
                name,
                partial(for_sale, self._run, "polish", "POLISH IT", partial(polish, name), effect),
                "MAKE IT WORK TWICE",
            )

        return ListMenu("POLISH WHICH?", [*map(row, self._run.worth_polishing)])

    def _strike(self, twist: str) -> Item:
        def strike() -> Go:
            self._run.struck.append(twist)
            return self._done()

        rule = SHOWN_AS.get(twist, twist).upper()
        ask = partial(
            for_sale, self._run, "strike", "STRIKE IT OUT", strike, f'THE RULE "{rule}" IS DROPPED.'
        )
        return Item(rule, ask, "STRIKE IT OUT", str(self._run.price("strike")))

    def _done(self) -> Go:
        self._saved.save()
        return Close(self)

    def says(self) -> Says:
        item = self._settled_items()[self.cursor]
        price = f"it costs {some(int(item.value), 'coin')}" if item.value.isdigit() else ""
        effect = next((plain(effect) for label, effect in _WARES.values() if label == item.label), "")
        return pictures.says_of_the_purse(self._run), *super().says(), effect, price

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        pictures.draw_purse(canvas, self._run.lives, self._run.coins)


class BeforeChoosing(Purse):
    """The list that B opens over the souvenirs on offer."""

    def __init__(self, context: Context, saved: SavedTour, run: Run, onward: Callable[[], Go]) -> None:
        super().__init__(context, saved, run)
        self._onward = onward

    def items(self) -> list[Item]:
        run = self._run
        none = Item("TAKE NONE OF THEM", self._take_none, "GET COINS INSTEAD", f"+{FOR_TAKING_NONE}")
        others = row_for_sale(run, "look", "SEE THREE OTHERS", self._look_again)
        return [*souvenirs_row(run), others, *self._wares(), none, *omas_row(run), *quit_row()]

    def _take_none(self) -> Go:
        self._run.take_none()
        self._saved.save()
        return self._onward()

    def _look_again(self) -> Go:
        self._run.offer()
        return self._done()
