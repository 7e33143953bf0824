"""Entering a date. A Pi has no clock that runs while it is off."""

from calendar import monthrange
from collections.abc import Callable
from datetime import date

from display import pages
from display.canvas import Canvas
from display.font import LARGE, SMALL
from display.sprite import WIDTH, tile
from firmware.ui.context import Context
from firmware.ui.screen import BACK, Go, Screen, step
from firmware.ui.speech import Says, plain
from input.keys import Key

LAST_DATE = "last date"  # the setting that remembers what today was last set to
FIRST_GUESS = date(2027, 1, 1)
YEARS = range(1900, 2200)
MONTHS = ("JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC")
WEEKDAYS = ("MONDAY", "TUESDAY", "WEDNESDAY", "THURSDAY", "FRIDAY", "SATURDAY", "SUNDAY")


def as_date(text: str) -> date | None:
    try:
        return date.fromisoformat(text)
    except ValueError:
        return None


def in_words(day: date) -> str:
    return f"{WEEKDAYS[day.weekday()]} {day.day} {MONTHS[day.month - 1]} {day.year}"


class DatePicker(Screen):
    """Left and Right choose the day, the month or the year, and Up and Down change it."""

    name = "date"
    must_be_read = True

    def __init__(
        self, context: Context, title: str, done: Callable[[str], Go], was: str = "", way_out: str = "BACK"
    ) -> None:
        """With a ``way_out`` other than going back, B gives ``done`` no date."""
        self._title, self._done, self._way_out = title, done, way_out
        start = as_date(was or context.today() or context.settings.recall_text(LAST_DATE)) or FIRST_GUESS
        self._day, self._month, self._year = start.day, start.month, start.year
        self._field = 0

    @property
    def _date(self) -> date:
        """The 31st of a shorter month is its last day, and is the 31st again in the next."""
        return date(self._year, self._month, min(self._day, monthrange(self._year, self._month)[1]))

    def press(self, key: Key) -> Go:
        if key is Key.A:
            return self._done(self._date.isoformat())
        if key is Key.B:
            return BACK if self._way_out == "BACK" else self._done("")
        if key in (Key.LEFT, Key.RIGHT):
            self._field = (self._field + step(key)) % 3
        elif self._field == 0:
            self._day = (self._date.day - step(key) - 1) % monthrange(self._year, self._month)[1] + 1
        elif self._field == 1:
            self._month = (self._month - step(key) - 1) % 12 + 1
        else:
            self._year = min(max(self._year - step(key), YEARS[0]), YEARS[-1])
        return None

    def says(self) -> Says:
        yield plain(self._title)
        yield f"it is set to {WEEKDAYS[self._date.weekday()].title()} {self._date.day} {self._date:%B %Y}"
        yield f"Up and Down change the {('day', 'month', 'year')[self._field]}"
        yield "Left and Right choose the day, the month or the year"

    def draw(self, canvas: Canvas) -> None:
        shown = self._date
        pages.heading(canvas, self._title)
        for field, text in enumerate((str(shown.day), MONTHS[shown.month - 1], str(shown.year))):
            x = WIDTH // 2 + 32 * (field - 1)
            if field == self._field:
                canvas.draw(tile(28, LARGE.height + 6), x - 14, 22)
                canvas.text("↑", x, 14, SMALL, "centre")
                canvas.text("↓", x, 37, SMALL, "centre")
            canvas.text(text, x, 25, align="centre")
        canvas.text(WEEKDAYS[shown.weekday()], WIDTH // 2, 46, SMALL, "centre")
        pages.footer(canvas, "SET", self._way_out)


def ask_for_today(context: Context, then: Callable[[], Go], way_out: str = "BACK") -> Screen:
    def done(today: str) -> Go:
        if today:
            context.date_by_hand, context.settings[LAST_DATE] = (today, context.now), today
        return then()

    return DatePicker(context, "WHAT IS TODAY'S DATE?", done, way_out=way_out)
