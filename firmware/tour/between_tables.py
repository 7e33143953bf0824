"""The tour between its games: setting out, choosing a table, spending, and the end of the road."""

from collections.abc import Callable
from functools import partial

from display import art, pages
from display.canvas import Canvas
from display.font import HUGE
from engine.idiot.rules import IDIOT, Rules
from firmware.games.idiot.help import idiot_help
from firmware.house_rules.rule_sets import MOST_NAMED, RuleSets
from firmware.table.rivals import RIVALS
from firmware.tour import pictures
from firmware.tour.route import CODE_LENGTH, CODE_LETTERS, LIVES, PRICES, ROUTE, Run, new_code
from firmware.tour.saved import RECORD, SavedTour
from firmware.ui.context import Context
from firmware.ui.menu import Item, Menu
from firmware.ui.pages import Confirm, Notice, Pages
from firmware.ui.screen import HOME, Close, Go, Screen, from_home, instead, step
from firmware.ui.speller import Speller
from input.keys import Key

HOW = (
    "TEN HOSTELS, EACH WITH ITS OWN RULES. YOU HAVE THREE LIVES, AND LOSE ONE AS THE IDIOT. "
    "AT THE LAST, FINISH AHEAD OF OMA. EVERY TABLE PAYS COINS, FOR A HINT, A FRESH DEAL, "
    "A LIFE, OR STRIKING OUT A RULE. A FRIEND WITH YOUR CODE GETS THE SAME DEALS."
)


def where_it_stands(context: Context) -> Screen:
    """The screen for a tour that is under way."""
    from firmware.tour.at_a_table import TourSitting  # it leads back here

    saved = SavedTour.load(context.store)
    assert saved.run
    context.settings["open"] = RECORD
    if saved.game and saved.at_the_table:
        return TourSitting(context, saved.game).open()
    return EndOfTheRoad(saved.run) if saved.run.over else NextStop(context, saved, saved.run)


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


def setting_out(context: Context, code: str) -> Screen:
    """What comes before a new run: a warning if one is under way, and the first time how it works."""
    saved = SavedTour.load(context.store)

    def begin() -> Go:
        saved.begin(code)
        return from_home(where_it_stands(context))

    if not saved.run:
        return Pages([(f"THE TOUR, CODE {code}", HOW)], "help", last=("SET OUT", begin))
    warning = " THE ONE THAT YOU ARE ON WILL END." if saved.under_way else ""
    return Confirm("A NEW TOUR?", f"ITS CODE IS {code}.{warning}", "SET OUT", begin)


class TourMenu(Menu):
    """Going on with a run, or setting out on another."""

    title = "THE TOUR"

    def __init__(self, context: Context) -> None:
        self._context, self._saved = context, SavedTour.load(context.store)

    def aside(self) -> str:
        return f"CODE {self._saved.run.code}" if self._saved.run else ""

    def items(self) -> list[Item]:
        typing = partial(Speller, "A FRIEND'S CODE", CODE_LENGTH, self._typed, letters=CODE_LETTERS)
        rows = [
            Item("A NEW TOUR", lambda: setting_out(self._context, new_code(self._context.rng)), "SET OUT"),
            Item("ENTER A CODE", typing, "PLAY A FRIEND'S"),
            Item("HOW IT WORKS", partial(Pages, [("THE TOUR", HOW)], "help")),
        ]
        if self._saved.under_way:
            rows.insert(0, Item("CONTINUE", lambda: from_home(where_it_stands(self._context)), "CONTINUE"))
        return rows

    def _typed(self, code: str) -> Go:
        return (
            setting_out(self._context, code)
            if len(code) == CODE_LENGTH
            else Notice("TOO SHORT", f"A CODE HAS {CODE_LENGTH} LETTERS.")
        )


class NextStop(Screen):
    """A card for each table that may come next."""

    name = "tour"
    must_be_read = True

    def __init__(self, context: Context, saved: SavedTour, run: Run) -> None:
        self._context, self._saved, self._run = context, saved, run

    def tour(self) -> Run:
        return self._run

    def press(self, key: Key) -> Go:
        run = self._run
        if key is Key.A:
            self._saved.deal()
            return instead(where_it_stands(self._context))
        if key is Key.B:
            return _Purse(self._context, self._saved, run)
        run.chosen = (run.chosen + step(key)) % len(run.choices())
        return None

    def draw(self, canvas: Canvas) -> None:
        run, stop = self._run, self._run.stop
        pages.heading(canvas, f"{run.stop_number}/{len(ROUTE)} {stop.town}")
        pictures.draw_purse(canvas, run.lives, run.coins)
        rules = [*stop.twists] or ["the standard rules"]
        if run.at_the_master:
            rules.append("finish ahead of Oma to win")
        pictures.draw_table_card(canvas, [(name, RIVALS[name].level) for name in stop.rivals], rules)
        note = "" if len(run.choices()) == 1 else "THIS PAYS +1" if stop.bonus else "→ OR ANOTHER"
        pages.footer(canvas, "DEAL", "SPEND", note)


class _Purse(Menu):
    """What can be bought before a deal, with its price."""

    title = "SPEND"

    def __init__(self, context: Context, saved: SavedTour, run: Run) -> None:
        self._context, self._saved, self._run = context, saved, run

    def items(self) -> list[Item]:
        run, stop = self._run, self._run.stop
        rows = [
            self._offer(twist.upper(), "strike", "STRIKE IT OUT", partial(run.struck.append, twist))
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
            return Close(then=Close())

        effect = f'THE RULE "{label}" IS DROPPED.' if thing == "strike" else ""
        return Item(label, partial(for_sale, self._run, thing, verb, buy, effect), verb, str(PRICES[thing]))

    def _revive(self) -> None:
        self._run.lives += 1

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        pictures.draw_purse(canvas, self._run.lives, self._run.coins)


class EndOfTheRoad(Screen):
    """How far the run came, and its code."""

    name = "tour's end"
    must_be_read = True

    def __init__(self, run: Run) -> None:
        self._run = run

    def tour(self) -> Run:
        return self._run

    def press(self, key: Key) -> Go:
        return HOME if key in (Key.A, Key.B) else None

    def draw(self, canvas: Canvas) -> None:
        run = self._run
        pages.heading(canvas, "YOU BEAT THE MASTER!" if run.won else f"IT ENDS AT STOP {run.stop_number}")
        pictures.draw_road(canvas, run.passed, len(ROUTE), 13)
        picture = art.CROWN if run.won else art.JESTER
        canvas.draw(picture, 16 - picture.width // 2, 38 - picture.height // 2)
        canvas.text("DARE A FRIEND:", 42, 26)
        canvas.text(run.code, 42, 37, HUGE)
        pages.footer(canvas, "HOME", b="")
