"""The tour between its games: setting out, and choosing a table."""

from functools import partial

from display import pages
from display.canvas import Canvas
from engine.game import Json
from firmware.storage.settings import OPEN
from firmware.table.rivals import RIVALS
from firmware.tour import pictures
from firmware.tour.at_a_table import Hostel
from firmware.tour.choosing import Offer
from firmware.tour.route import (
    CODE_LETTERS,
    LETTERS_IN_A_CODE,
    STOPS,
    TIER_DIGITS,
    TIERS,
    WHAT_A_CODE_IS,
    is_code,
    is_plain,
    new_code,
    tier_of,
)
from firmware.tour.run import Run
from firmware.tour.saved import RECORD, SavedTour
from firmware.tour.shelf import Scrapbook
from firmware.tour.souvenirs import SOUVENIRS, THEIRS
from firmware.tour.spending import Purse
from firmware.tour.stacked import Stacked, is_stacked
from firmware.tour.the_end import EndOfTheRoad
from firmware.tour.towns import SHOWN_AS, TOWNS
from firmware.ui.context import Context
from firmware.ui.menu import Item, Menu, choice
from firmware.ui.pages import Confirm, Notice, Pages
from firmware.ui.screen import Go, Screen, from_home, instead, step
from firmware.ui.speech import Says, called, joined, some
from firmware.ui.speller import Speller
from input.keys import Key

HOW = (
    "PLAY IN TEN TOWNS, EACH WITH ITS OWN RULES. YOU HAVE THREE LIVES, AND LOSE ONE AS THE IDIOT. AT THE LAST, BEAT OMA.",
    "AFTER EACH GAME, CHOOSE A SOUVENIR. LATER, RIVALS HAVE SOME TOO. "
    "COINS BUY LIVES, POCKETS, POLISH AND DEALS.",
)


def where_it_stands(context: Context) -> Screen:
    """The screen for a tour that is under way."""
    saved = SavedTour.load(context.store)
    assert saved.run
    context.settings[OPEN] = RECORD
    if saved.at_the_table:
        return at_the_table(context)
    if saved.run.offered:
        return Offer(context, saved, saved.run, partial(where_it_stands, context))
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

    warning = " THE ONE THAT YOU ARE ON WILL END." if saved.under_way else ""
    hardship = TIERS[tier_of(code) - 1].hardship.upper()
    news = f" NEW AT TIER {tier_of(code)}: {hardship}" if hardship else ""
    screen: Screen = Confirm("A NEW TOUR?", f"ITS CODE IS {code}.{warning}{news}", "SET OUT", begin)
    if not saved.run:
        how = HOW[:1] if is_plain(code) else HOW
        screen = Pages([(f"TOUR CODE {code}", text) for text in how], "help", last=("SET OUT", begin))
    screen.link = Run(code).link
    return screen


class TourMenu(Menu):
    """Going on with a run, or setting out on another."""

    title = "THE TOUR"

    def __init__(self, context: Context) -> None:
        self._context, self._saved = context, SavedTour.load(context.store)
        self._tier = self._saved.open_tiers[-1]
        self.link = self._saved.run.link if self._saved.run else None

    def aside(self) -> str:
        return f"CODE {self._saved.run.code}" if self._saved.run else ""

    def items(self) -> list[Item]:
        context, saved = self._context, self._saved
        typing = partial(
            Speller, "A FRIEND'S CODE", LETTERS_IN_A_CODE + 1, self._typed, letters=CODE_LETTERS + TIER_DIGITS
        )
        new = Item("A NEW TOUR")
        if saved.beaten:
            new = choice(
                new.label, saved.open_tiers, self._tier, partial(setattr, self, "_tier"), "TIER {}".format
            )
        rows = [
            new._replace(act=lambda: setting_out(context, new_code(context.rng, self._tier)), verb="SET OUT"),
            Item("ENTER A CODE", typing, "PLAY A FRIEND'S"),
            Item("HOW IT WORKS", self._how),
        ]
        if saved.found:
            found = f"{len(saved.found)}/{len(SOUVENIRS) + len(TOWNS)}"
            rows.append(Item("SCRAPBOOK", partial(Scrapbook, saved), "WHAT I HAVE FOUND", found))
        if saved.under_way:
            rows.insert(0, Item("CONTINUE", lambda: from_home(where_it_stands(context)), "CONTINUE"))
        return rows

    def _how(self) -> Screen:
        texts = [*HOW, "A FRIEND WITH YOUR CODE MEETS THE SAME TABLES AND DEALS. A WIN OPENS A HARDER TIER."]
        tiers = [(f"TIER {n} ADDS", TIERS[n - 1].hardship.upper()) for n in self._saved.open_tiers[1:]]
        return Pages([*(("THE TOUR", text) for text in texts), *tiers], "help")

    def _typed(self, code: str) -> Go:
        return (
            setting_out(self._context, code)
            if is_code(code)
            else Notice("NO CODE", f"{WHAT_A_CODE_IS.upper()}.")
        )


class NextStop(Screen):
    """A card for each table that may come next."""

    name = "tour"
    must_be_read = True

    def __init__(self, context: Context, saved: SavedTour, run: Run) -> None:
        self._context, self._saved, self._run, self.link = context, saved, run, run.link

    def facts(self) -> Json:
        return self._run.facts()

    def press(self, key: Key) -> Go:
        run = self._run
        if key is Key.A:
            self._saved.deal()
            onward = partial(where_it_stands, self._context)
            return instead(Stacked(run, onward) if is_stacked(run) else onward())
        if key is Key.B:
            return Purse(self._context, self._saved, run)
        run.chosen = (run.chosen + step(key)) % len(run.choices())
        return None

    def says(self) -> Says:
        run, stop = self._run, self._run.stop
        rivals = joined(f"{called(name)} ({RIVALS[name].level})" for name in stop.rivals)
        yield f"this is stop {run.stop_number} of {STOPS}"
        yield pictures.says_of_the_purse(run)
        yield pictures.says_of_souvenirs("you", run.carried)
        if len(run.choices()) > 1:
            yield "Left and Right show the other town"
        risk = f", the {'riskier' if run.chosen else 'safer'} town," if len(run.choices()) > 1 else ""
        yield f"in {called(stop.town)}{risk} you play {rivals}"
        yield pictures.says_of_souvenirs("they", stop.theirs)
        yield from (THEIRS[name] for name in stop.theirs)
        yield run.custom.in_full
        yield f"the rules here are: {'; '.join(self._rules())}"
        yield (
            "finish ahead of Oma to win"
            if run.at_the_master
            else f"first place pays {some(run.prize, 'coin')}"
        )

    def _rules(self) -> list[str]:
        return [SHOWN_AS.get(twist, twist) for twist in self._run.stop.twists] or ["the standard rules"]

    def draw(self, canvas: Canvas) -> None:
        run, stop = self._run, self._run.stop
        pages.heading(canvas, f"{run.stop_number}/{STOPS} {stop.town}")
        pictures.draw_purse(canvas, run.lives, run.coins)
        about = ": ".join(filter(None, (TOWNS[stop.town].known_for, run.custom.words)))
        pictures.draw_table_card(
            canvas, stop, "finish ahead of Oma to win" if run.at_the_master else about, self._rules()
        )
        prize = "" if run.at_the_master else f"1ST +{run.prize}"
        other = "" if len(run.choices()) == 1 else "← OTHER" if run.chosen else "OTHER →"
        pages.footer(canvas, "DEAL", "SPEND", f"{prize}  {other}".strip())
