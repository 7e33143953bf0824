"""Today's puzzle and deal, how they went, and the streak."""

from datetime import date
from functools import partial

from engine.idiot.rules import IDIOT
from firmware.daily.days import rival_of, rules_of
from firmware.daily.playing import DailyAttempts, at_the_table, deal_in_brief, in_brief, link_to
from firmware.daily.saved import Day, SavedDays
from firmware.games.idiot.differences import what_differs
from firmware.puzzles.puzzle_screen import introduced
from firmware.ui.context import Context
from firmware.ui.dates import MONTHS, ask_for_today
from firmware.ui.menu import Item, Menu
from firmware.ui.pages import Confirm, go_back
from firmware.ui.screen import Go, Screen, from_home, instead
from firmware.ui.share import Share
from input.keys import Key


def today(context: Context) -> Screen:
    """It asks for the date first, if that is not known."""
    return Today(context) if context.today() else ask_for_today(context, lambda: instead(Today(context)))


def _tries(went: Day) -> str:
    if went.puzzle == "solved":
        return f"IN {went.misses + 1} TRIES" if went.misses else "FIRST TRY!"
    return went.puzzle.upper() or (f"MISSED {went.misses}" if went.misses else "")


def back_to_the_deal(context: Context) -> Screen:
    return at_the_table(context, partial(today, context))


class Today(Menu):
    """It turns to the next day at midnight, as soon as a key is pressed."""

    name = "today"

    def __init__(self, context: Context) -> None:
        self._context, self._saved = context, SavedDays.load(context.store)

    @property
    def _day(self) -> date:
        return date.fromisoformat(self._context.today() or str(self._saved.dealt_on))

    def aside(self) -> str:
        return f"STREAK {self._saved.streak(self._day)}, BEST {self._saved.best}"

    def show(self) -> Go:
        self.title = f"{self._day.day} {MONTHS[self._day.month - 1]}"
        self.link = link_to(self._day, self._saved.on(self._day))
        return None

    def press(self, key: Key) -> Go:
        self.show()
        return super().press(key)

    def items(self) -> list[Item]:
        context, saved, day = self._context, self._saved, self._day
        went, playing = saved.on(day), saved.under_way and saved.dealt_on == day
        deal = Item(
            "THE DEAL",
            self._deal,
            "CONTINUE" if playing else "ONE TRY ONLY",
            f"WITH {rival_of(day).name}",
            purpose="" if playing else "to play it: you have one try only",
        )
        if went.deal:
            again = partial(back_to_the_deal, context) if saved.dealt_on == day else None
            deal = Item("THE DEAL", again, "SEE THE RESULT", deal_in_brief(went))
        rows = [Item("THE PUZZLE", self._puzzle, "FIND THE SURE WIN", _tries(went)), deal]
        if went.streak:
            rows.append(Item("SHARE MY RESULT", self._share, "SPOIL NOTHING", purpose="to share it"))
        if broken := saved.broken(day):
            rows.append(Item("WAS THE DATE WRONG?", partial(self._excuse, broken), "KEEP MY STREAK"))
        if not context.clock_date():
            rows.append(Item("CHANGE THE DATE", partial(ask_for_today, context, go_back), "SET IT"))
        return rows

    def _puzzle(self) -> Screen:
        return introduced(DailyAttempts(self._context, self._day), ("GO ON", lambda: None))

    def _deal(self) -> Go:
        saved, day = self._saved, self._day
        if saved.game and saved.dealt_on == day:
            return from_home(back_to_the_deal(self._context))
        if saved.under_way:
            text = "ANOTHER DAY'S DEAL IS STILL ON THE TABLE. IT WILL END, AND COUNT AS GIVEN UP."
            return Confirm("TODAY'S DEAL?", text, "DEAL", partial(self._show_the_rules, day))
        return self._show_the_rules(day)

    def _show_the_rules(self, day: date) -> Go:
        def sit_down() -> Go:
            self._saved.deal(day)
            return from_home(back_to_the_deal(self._context))

        return sit_down() if rules_of(day) == IDIOT else what_differs(rules_of(day), ("DEAL", sit_down))

    def _share(self) -> Screen:
        entries = in_brief(self._saved.on(self._day))
        return Share(self._context, f"IDIOT {self._day}", entries, shows_it=True, query="today")

    def _excuse(self, streak: int) -> Screen:
        def keep() -> Go:
            self._saved.excuse(self._day)
            return go_back()

        text = f"YOUR STREAK OF {streak} SEEMS TO HAVE ENDED. IF YOU MISSED NO DAY, AND ONLY THE DATE WAS WRONG, IT GOES ON."
        return Confirm("KEEP THE STREAK?", text, "I MISSED NONE", keep)
