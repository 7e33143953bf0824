"""A kiosk's numbers, by day and hour, and its board of streaks. They reach the card at most once in ten minutes.

A Pi seldom knows the date. So a day ends when the owner closes up, when a known date changes, or after 24 hours
of running, and its hours count from its start.
"""

from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field
from typing import Literal

from engine.game import Json
from firmware.records.shapes import many, one
from firmware.records.store import Store

RECORD = "kiosk"
HOUR, HOURS, DAYS = 3_600_000, 24, 30
WRITE_EVERY = 600_000  # ms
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


def _parse(data: Json) -> tuple[list[Day], int, list[tuple[str, int]]]:
    days = [Day(**each) for each in many(dict, data["days"])]
    for day in days:
        many(int, [*day.by_hour, day.finished, day.abandoned, day.wins, day.losses])
        if len(day.by_hour) != HOURS or not isinstance(day.date, str):
            raise ValueError("this is no day")
    board = [(one(str, initials), one(int, streak)) for initials, streak in data["board"]]
    return days or [Day()], max(one(int, data["elapsed"]), 0), board


class Numbers:
    """Use ``of``, which gives the same one for as long as the store is open."""

    def __init__(self, store: Store, now: int, today: Callable[[], str]) -> None:
        self._store, self._date = store, today
        self._days, elapsed, self.board = store.load(RECORD, _parse) or ([Day()], 0, [])
        self._day_began = now - elapsed
        self._written_at: int | None = None
        self._changed = False

    @classmethod
    def of(cls, store: Store, now: int, today: Callable[[], str]) -> "Numbers":
        numbers = store.loaded.get(RECORD)
        if not isinstance(numbers, cls):
            numbers = store.loaded[RECORD] = cls(store, now, today)
        return numbers

    def days(self, now: int) -> list[Day]:
        """The last is today."""
        date, passed = self._date(), (now - self._day_began) // (HOUR * HOURS)
        if date and self._days[-1].date not in ("", date):
            passed, self._day_began = 1, now
        else:
            self._day_began += passed * HOUR * HOURS
        self._days = [*self._days, *(Day() for _ in range(min(passed, DAYS)))][-DAYS:]
        self._days[-1].date = self._days[-1].date or date
        return self._days

    def count_visit(self, now: int) -> None:
        self.days(now)[-1].by_hour[(now - self._day_began) // HOUR] += 1
        self._note(now)

    def forget_visit(self, now: int) -> None:
        """The last was only the owner, on the way to their menu."""
        hours = self.days(now)[-1].by_hour
        if busy := [hour for hour, visits in enumerate(hours) if visits]:
            hours[busy[-1]] -= 1
            self._note(now)

    def count(self, what: Literal["finished", "abandoned", "wins", "losses"], now: int) -> None:
        today = self.days(now)[-1]
        setattr(today, what, getattr(today, what) + 1)
        self._note(now)

    def has_room_for(self, streak: int) -> bool:
        return streak > (self.board[-1][1] if len(self.board) == PLACES else 0)

    def sign(self, initials: str, streak: int, now: int) -> None:
        self.board = sorted([*self.board, (initials, streak)], key=lambda entry: -entry[1])[:PLACES]
        self._note(now)

    def board_in_words(self, places: int = PLACES) -> str:
        return "\n".join(f"{initials} {streak} IN A ROW" for initials, streak in self.board[:places])

    def clear_the_board(self, now: int) -> None:
        self.board = []
        self._write(now)

    def close_up(self, now: int) -> None:
        """The next start begins a new day."""
        if self.days(now)[-1].visits:
            self._days, self._day_began = [*self._days, Day()][-DAYS:], now
            self._write(now)

    def _as_json(self, now: int) -> Json:
        days = [*map(asdict, self.days(now))]
        return {"days": days, "elapsed": now - self._day_began, "board": self.board}

    def _note(self, now: int) -> None:
        self._changed = True
        self._store.save_at_close(RECORD, self._as_json(now))

    def write_if_due(self, now: int) -> None:
        if self._changed and (self._written_at is None or now - self._written_at >= WRITE_EVERY):
            self._write(now)

    def _write(self, now: int) -> None:
        self._written_at, self._changed = now, False
        self._store.save(RECORD, self._as_json(now))
        self._store.loaded[RECORD] = self

    def as_csv(self, now: int) -> Iterator[bytes]:
        """For a spreadsheet. Today is day 0, and the one before it -1."""
        days = self.days(now)
        rows: list[list[object]] = [["day", "date", *COUNTS, *(f"hour {hour + 1}" for hour in range(HOURS))]]
        for number, day in enumerate(days, 1 - len(days)):
            date = day.date if day.date.replace("-", "").isdigit() else ""
            rows.append([number, date, *(getattr(day, what) for what in COUNTS), *day.by_hour])
        return (f"{','.join(map(str, row))}\n".encode() for row in rows)
