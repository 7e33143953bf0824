"""What the code opens. The kiosk is still locked beneath it, so walking away leaves it a kiosk."""

from collections.abc import Callable
from functools import partial

from display import graphs, pages
from display.canvas import Canvas
from firmware.kiosk.numbers import DAYS, Numbers
from firmware.kiosk.operator import OperatorMenu
from firmware.ui.context import Context
from firmware.ui.menu import Item, Menu
from firmware.ui.pages import Confirm
from firmware.ui.screen import BACK, HOME, Go, PowerOff, Screen, step
from firmware.ui.speech import Says, page_of, plain
from input.keys import Key


class OwnersMenu(Menu):
    """Only its last row ends the kiosk."""

    name = "owner"
    title = "OPERATOR"

    def __init__(self, context: Context, numbers: Numbers, stop: Callable[[], Go], more: list[Item]) -> None:
        self._context, self._numbers, self._stop, self._more = context, numbers, stop, more

    def items(self) -> list[Item]:
        context = self._context
        fault = context.store.fault
        closing = f"THE LATEST NUMBERS ARE NOT SAVED: {fault}." if fault else "THE NUMBERS ARE SAVED."
        if context.settings["mode"] == "kiosk":  # and not just this run's flag
            closing += " IT WILL START AS A KIOSK AGAIN."
        close_up = partial(Confirm, "CLOSE UP?", closing, "POWER OFF", self._close_up)
        stop = partial(
            Confirm, "STOP BEING A KIOSK?", "ANYONE CAN THEN REACH EVERY MENU.", "STOP", self._stop
        )
        rows = [
            Item("TODAY'S NUMBERS", partial(NumbersPages, context, self._numbers)),
            Item("SETTINGS", partial(OperatorMenu, context, None)),
            Item(
                "BACK TO THE KIOSK",
                lambda: HOME,
                "LOCK IT" if context.settings["kiosk.code"] else "SHOW THE DEMO",
            ),
        ]
        if not context.is_a_browser:
            rows.append(Item("POWER OFF, STAY A KIOSK", close_up, "POWER OFF"))
        return [*rows, *self._more, Item("STOP BEING A KIOSK", stop, "STOP")]

    def _close_up(self) -> Go:
        self._numbers.close_up(self._context.now)
        return PowerOff()


class NumbersPages(Screen):
    """Today's counts, its visits by hour, and the visits of the last thirty days."""

    name = "numbers"
    _TITLES = ("TODAY", "VISITS BY HOUR", "VISITS BY DAY")

    def __init__(self, context: Context, numbers: Numbers) -> None:
        self._days, self._page = numbers.days(context.now), 0

    def press(self, key: Key) -> Go:
        if key is Key.B:
            return BACK
        self._page = (self._page + (1 if key is Key.A else step(key))) % len(self._TITLES)
        return None

    def _counts(self) -> dict[str, int]:
        today = self._days[-1]
        return {
            "VISITS": today.visits,
            "GAMES FINISHED": today.finished,
            "GAMES ABANDONED": today.abandoned,
            "VISITORS WON": today.wins,
            "THE MACHINE WON": today.losses,
        }

    def says(self) -> Says:
        figures = (
            [f"{plain(label)} {count}" for label, count in self._counts().items()],
            map(str, self._days[-1].by_hour),
            (str(day.visits) for day in self._days),
        )[self._page]
        return page_of(
            self._page, len(self._TITLES)
        ), f"{plain(self._TITLES[self._page])}: {', '.join(figures)}"

    def draw(self, canvas: Canvas) -> None:
        today = self._days[-1]
        pages.heading(canvas, self._TITLES[self._page], pages.page_mark(self._page, len(self._TITLES)))
        if self._page == 0:
            pages.rows(
                canvas, [pages.Row(label, str(count)) for label, count in self._counts().items()], None, 0
            )
        elif self._page == 1:
            graphs.draw_bars(canvas, today.by_hour, "1ST HOUR", "24TH")
        else:
            visits = [0] * (DAYS - len(self._days)) + [day.visits for day in self._days]
            graphs.draw_bars(canvas, visits, "EARLIER DAYS", "TODAY")
        pages.footer(canvas, "NEXT")
