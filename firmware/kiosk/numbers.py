"""A kiosk's numbers, by day and hour, and its board of streaks. They are stored as each game and each visit ends.

Where the date is known, a day is a date. A Pi seldom knows it, and then a day ends when the owner closes up, or
after 24 hours of running. A day's hours count from its start.
"""

from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field
from typing import Literal

from engine.game import Json
from firmware.kiosk.rude_initials import is_rude
from firmware.storage.shapes import many, one
from firmware.storage.store import Store

RECORD = "kiosk"
HOUR = 3_600_000
HOURS = 24
DAYS = 30
PLACES = 5  # on the board
COUNTS = ("visits", "finished", "abandoned", "wins", "losses")


@dataclass
class Day:
    """``wins`` and ``losses`` are the visitors', against the machine."""

    date: str = ""
    by_hour: list[int] = field(default_factory=lambda: [0] * HOURS)  # visits
    finished: int = 0
    abandoned: int = 0
    wins: int = 0
    losses: int = 0

    @property
    def visits(self) -> int:
        return sum(self.by_hour)

    @property
    def last_busy_hour(self) -> int:
        return max((hour for hour, visits in enumerate(self.by_hour) if visits), default=0)

    def add(self, later: "Day") -> None:
        """Take in a second opening on the same date. Its hours go on from the last busy one."""
        start = self.last_busy_hour
        for hour, visits in enumerate(later.by_hour, start):
            self.by_hour[min(hour, HOURS - 1)] += visits
        self.finished += later.finished
        self.abandoned += later.abandoned
        self.wins += later.wins
        self.losses += later.losses


def _one_for_each_date(days: list[Day]) -> list[Day]:
    joined: list[Day] = []
    for day in days:
        if joined and day.date and day.date == joined[-1].date:
            joined[-1].add(day)
        else:
            joined.append(day)
    return joined


def _parse(data: Json) -> tuple[list[Day], int, list[tuple[str, int]]]:
    days = [Day(**each) for each in many(dict, data["days"])]
    for day in days:
        many(int, [*day.by_hour, day.finished, day.abandoned, day.wins, day.losses])
        if len(day.by_hour) != HOURS or not isinstance(day.date, str):
            raise ValueError("this is no day")
    board = [(one(str, initials), one(int, streak)) for initials, streak in data["board"]]
    return _one_for_each_date(days) or [Day()], max(one(int, data["elapsed"]), 0), board


class Numbers:
    """Use ``of``, which gives the same one for as long as the store is open."""

    def __init__(self, store: Store, now: int, today: Callable[[], str]) -> None:
        self._store, self._date = store, today
        self._days, elapsed, self.board = store.load(RECORD, _parse) or ([Day()], 0, [])
        self._day_began = now - elapsed
        self._changed = False

    @classmethod
    def of(cls, store: Store, now: int, today: Callable[[], str]) -> "Numbers":
        numbers = store.loaded.get(RECORD)
        if not isinstance(numbers, cls):
            numbers = store.loaded[RECORD] = cls(store, now, today)
        return numbers

    def days(self, now: int) -> list[Day]:
        """The last is today."""
        date, today = self._date(), self._days[-1]
        if not (date and today.date):
            passed = (now - self._day_began) // (HOUR * HOURS)
            self._day_began += passed * HOUR * HOURS
            self._days += [Day() for _ in range(min(passed, DAYS))]
        elif date != today.date:
            self._days, self._day_began = [*self._days, Day()], now
        self._days[-1].date = self._days[-1].date or date
        if date and len(self._days) > 1 and self._days[-2].date == date:  # closed up, and opened again
            self._day_began -= HOUR * self._days[-2].last_busy_hour
            self._days = _one_for_each_date(self._days)
        del self._days[:-DAYS]
        return self._days

    def count_visit(self, now: int) -> None:
        today = self.days(now)[-1]
        today.by_hour[min((now - self._day_began) // HOUR, HOURS - 1)] += 1
        self._changed = True
        self._store.save_at_close(RECORD, self._as_json(now))

    def forget_visit(self, now: int) -> None:
        """The last was only the owner, on the way to their menu."""
        if day := next((day for day in reversed(self.days(now)) if day.visits), None):
            day.by_hour[day.last_busy_hour] -= 1
            self._write(now)

    def end_visit(self, now: int) -> None:
        if self._changed:
            self._write(now)

    def count_game(self, now: int, *what: Literal["finished", "abandoned", "wins", "losses"]) -> None:
        today = self.days(now)[-1]
        for each in what:
            setattr(today, each, getattr(today, each) + 1)
        self._write(now)

    def has_room_for(self, streak: int) -> bool:
        return streak > (self.board[-1][1] if len(self.board) == PLACES else 0)

    def sign(self, initials: str, streak: int, now: int) -> None:
        self.board = sorted([*self.board, (initials, streak)], key=lambda entry: -entry[1])[:PLACES]
        self._write(now)

    def board_in_words(self, places: int = PLACES) -> str:
        shown = (
            ("---" if is_rude(initials) else initials, streak) for initials, streak in self.board[:places]
        )
        return "\n".join(f"{initials} {streak} IN A ROW" for initials, streak in shown)

    def clear_the_board(self, now: int) -> None:
        self.board = []
        self._write(now)

    def close_up(self, now: int) -> None:
        """The next start begins a new day, unless it knows that the date is the same."""
        if self.days(now)[-1].visits:
            self._days, self._day_began = [*self._days, Day()], now
            self._write(now)

    def _as_json(self, now: int) -> Json:
        return {"days": [*map(asdict, self._days)], "elapsed": now - self._day_began, "board": self.board}

    def _write(self, now: int) -> None:
        self._changed = False
        self._store.save(RECORD, self._as_json(now))
        self._store.loaded[RECORD] = self

    def as_csv(self, now: int) -> Iterator[bytes]:
        """For a spreadsheet. Today is day 0, which has a row once somebody has come, and the one before it -1."""
        days = self.days(now)
        rows: list[list[object]] = [["day", "date", *COUNTS, *(f"hour {hour + 1}" for hour in range(HOURS))]]
        for number, day in enumerate(days, 1 - len(days)):
            date = day.date if day.date.replace("-", "").isdigit() else ""
            counts = [getattr(day, what) for what in COUNTS]
            if number or any(counts):
                rows.append([number, date, *counts, *day.by_hour])
        return (f"{','.join(map(str, row))}\n".encode() for row in rows)
