"""Numbers and dates as people type them. One that could mean two things is read as the rest of its file is."""

import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache

from firmware.importing.source import PassOver, Source, Unclear
from firmware.scorekeeper.sheet import Points, tidy
from firmware.ui.dates import MONTHS, YEARS

Cells = Mapping[str, int]  # each text, and the line on which it first stands

TOO_LARGE = 10**9
SPREADSHEETS_DAY_ZERO = date(1899, 12, 30)
_NUMBER = r"[-+]?([0-9][0-9.,]*|[.,][0-9]+)(e[-+]?[0-9]{1,2})?"
_EITHER_WAY = r"[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}"
_TIME = r"(t|,? +(at )?)[0-9]{1,2}(:[0-9]{2}|\.[0-9]{2}\b).*"
_WEEKDAY = r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*"


def _bare(text: str) -> str:
    """A number without the spaces between its thousands, and with plain digits and a plain minus."""
    text = unicodedata.normalize("NFKC", re.sub(" ?½$", ".5", text)).lower()
    text = re.sub(r"(?<=[0-9])[ '\u2019](?=[0-9]{3}\b)", "", text)
    text = re.sub("[\u2212\u2013]", "-", re.sub(" ?[$£€] ?", "", text))
    return re.sub(r"^\((.*)\)$|^(.+)-$", r"-\1\2", text)


def is_number(text: str) -> bool:
    return bool(re.fullmatch(_NUMBER, _bare(text)))


def _decimal_mark_in(number: str) -> str:
    """The comma or the point, if this number shows which of them its file uses."""
    marks: list[str] = re.findall("[.,]", number)
    if not marks or re.fullmatch(_EITHER_WAY, number):
        return ""
    if marks.count(marks[-1]) > 1:  # it is between thousands
        return "," if marks[-1] == "." else "."
    return marks[-1]


def read_number(text: str, mark: str) -> Points:
    """With this decimal mark. Raises ``ValueError``."""
    return _read(_bare(text), mark)


def _read(number: str, mark: str) -> Points:
    whole, _, part = number.partition(mark)
    if re.search("[.,]", whole) and not re.fullmatch("[-+]?[0-9]{1,3}([.,][0-9]{2,3})*[.,][0-9]{3}", whole):
        raise ValueError("those are no thousands")
    return tidy(float(re.sub("[.,]", "", whole) + (f".{part}" if part else "")))


class Numbers:
    """Reads the scores of one file. ``usual`` is its decimal mark if nothing shows otherwise."""

    def __init__(self, source: Source, cells: Cells, usual: str = "") -> None:
        numbers = {_bare(text): line for text, line in cells.items() if is_number(text)}
        marks = {*map(_decimal_mark_in, numbers)} - {""} or {usual}
        self._mark = {"comma": ",", "point": "."}.get(source.choices.decimal) or (
            len(marks) == 1 and marks.pop()
        )
        for number, line in numbers.items():
            if not self._mark and re.fullmatch(_EITHER_WAY, number):
                ways = {"comma": _read(number, ","), "point": _read(number, ".")}
                answers = {mark: str(value) for mark, value in ways.items()}
                raise Unclear(f"{source.path}, line {line}", number, "decimal", answers)

    def __call__(self, text: str) -> Points | None:
        if not text:
            return None
        number = _bare(text)
        try:
            if not re.fullmatch(_NUMBER, number):
                raise ValueError("no number")
            return checked(_read(number, _decimal_mark_in(number) or self._mark or "."))
        except (ValueError, OverflowError):
            raise PassOver("with a score that is no number") from None


def checked(score: Points) -> Points:
    if abs(score) >= TOO_LARGE:
        raise PassOver("with a score of more than nine digits")
    return score


@lru_cache(maxsize=1024)
def ordinal(text: str) -> int | None:
    """A place or a round.

    >>> ordinal("2nd"), ordinal("3."), ordinal("Round 4"), ordinal("home")
    (2, 3, 4, None)
    """
    found = re.fullmatch(r"(?:round|r|#|=|t)? ?([0-9]{1,6})(?:st|nd|rd|th|=|[.,]0*)?", text.lower())
    return int(found[1]) if found else None


def _parts(text: str) -> list[str]:
    """The day, the month and the year, in the order in which they are written."""
    text = re.sub(f"{_TIME}|{_WEEKDAY}|(?<=[0-9])(st|nd|rd|th)\\b|\\bof\\b", "", text.lower())
    if compact := re.fullmatch("([0-9]{4})([0-9]{2})([0-9]{2})", text):
        return list(compact.groups())
    return re.findall("[0-9]{1,9}|[a-z]+", text)


def _day(year: str, month: str, day: str) -> date | None:
    with suppress(ValueError):
        century = 0 if len(year) != 2 else 2000 if year < "70" else 1900
        number = MONTHS.index(month[:3].upper()) + 1 if month.isalpha() else int(month)
        found = date(century + int(year), number, int(day))
        return found if found.year in YEARS else None
    return None


def readings(text: str) -> dict[str, date]:
    """What a date may mean, by the order that it would then be in. The order is empty if it cannot be mistaken."""
    parts = _parts(text)
    ways: dict[str, date | None] = {}
    if serial := re.fullmatch("([2-6][0-9]{4})([.,][0-9]+)?", text):
        ways = {"": SPREADSHEETS_DAY_ZERO + timedelta(int(serial[1]))}
    elif len(parts) == 3:
        first, second, third = parts
        ways = {"day-first": _day(third, second, first), "month-first": _day(third, first, second)}
        if first.isdigit() and len(first) == 4:
            ways = {"": _day(first, second, third)}
        elif first.isalpha() or second.isalpha():
            ways = {"": ways["day-first"] or ways["month-first"]}
    return {order: day for order, day in ways.items() if day}


class Dates:
    """Reads the dates of one file."""

    def __init__(self, source: Source, cells: Cells) -> None:
        orders = {order for text in cells if len(ways := readings(text)) == 1 for order in ways} - {""}
        if not orders and all("." in text for text in cells if len(readings(text)) > 1):
            orders = {"day-first"}  # nobody writes the month first with full stops
        self._order = source.choices.dates or (orders.pop() if len(orders) == 1 else "")
        for text, line in cells.items():
            if not self._order and len({*readings(text).values()}) > 1:
                answers = {
                    order: f"{day.day} {MONTHS[day.month - 1].title()} {day.year}"
                    for order, day in readings(text).items()
                }
                raise Unclear(f"{source.path}, line {line}", text, "dates", answers)

    def __call__(self, text: str) -> str:
        if not text:
            return ""
        if not (ways := readings(text)):
            raise PassOver("with a date that cannot be read")
        return ways.get(self._order, next(iter(ways.values()))).isoformat()
