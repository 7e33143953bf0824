"""The tour between its games: setting out, choosing a table, and the end of the road."""

from functools import partial

from display import art, pages
from display.canvas import Canvas
from display.font import HUGE
from engine.game import Json
from firmware.storage.settings import OPEN
from firmware.table.rivals import RIVALS
from firmware.tour import pictures
from firmware.tour.at_a_table import Hostel
from firmware.tour.route import CODE_LENGTH, CODE_LETTERS, ROUTE, SHOWN_AS, Run, new_code
from firmware.tour.saved import RECORD, SavedTour
from firmware.tour.spending import Purse
from firmware.ui.context import Context
from firmware.ui.menu import Item, Menu
from firmware.ui.pages import Confirm, Notice, Pages
from firmware.ui.screen import HOME, Go, Screen, from_home, instead, step
from firmware.ui.speller import Speller
from input.keys import Key

HOW = (
    "TEN HOSTELS, EACH WITH ITS OWN RULES. YOU HAVE THREE LIVES, AND LOSE ONE AS THE IDIOT. "
    "AT THE LAST, FINISH AHEAD OF OMA. EVERY TABLE PAYS COINS, FOR A HINT, A FRESH DEAL, "
    "A LIFE, OR STRIKING OUT A RULE. A FRIEND WITH YOUR CODE GETS THE SAME DEALS."
)


def where_it_stands(context: Context) -> Screen:
    """The screen for a tour that is under way."""
    saved = SavedTour.load(context.store)
    assert saved.run
    context.settings[OPEN] = RECORD
    if saved.at_the_table:
        return at_the_table(context)
    return EndOfTheRoad(saved.run) if saved.run.over else NextStop(context, saved, saved.run)


def at_the_table(context: Context) -> Screen:
    """The tour's latest game, or its result."""
    return Hostel(context, SavedTour.load(context.store), partial(where_it_stands, context)).screen()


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

    def facts(self) -> Json:
        return self._run.facts()

    def press(self, key: Key) -> Go:
        run = self._run
        if key is Key.A:
            self._saved.deal()
            return instead(where_it_stands(self._context))
        if key is Key.B:
            return Purse(self._context, self._saved, run)
        run.chosen = (run.chosen + step(key)) % len(run.choices())
        return None

    def draw(self, canvas: Canvas) -> None:
        run, stop = self._run, self._run.stop
        pages.heading(canvas, f"{run.stop_number}/{len(ROUTE)} {stop.town}")
        pictures.draw_purse(canvas, run.lives, run.coins)
        rules = [SHOWN_AS.get(twist, twist) for twist in stop.twists] or ["the standard rules"]
        if run.at_the_master:
            rules.append("finish ahead of Oma to win")
        pictures.draw_table_card(canvas, [(name, RIVALS[name].level) for name in stop.rivals], rules)
        note = "" if len(run.choices()) == 1 else "THIS PAYS +1" if stop.bonus else "→ OR ANOTHER"
        pages.footer(canvas, "DEAL", "SPEND", note)


class EndOfTheRoad(Screen):
    """How far the run came, and its code."""

    name = "tour's end"
    must_be_read = True

    def __init__(self, run: Run) -> None:
        self._run = run

    def facts(self) -> Json:
        return self._run.facts()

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
