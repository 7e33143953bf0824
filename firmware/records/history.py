"""Past games: a file for each, the list of their numbers, and their standings."""

from bisect import insort
from collections.abc import Iterator
from typing import cast

from firmware.records.jobs import Job, finish
from firmware.records.sheet import Sheet
from firmware.records.standings import Standings
from firmware.records.store import Store

HISTORY, STANDINGS = "history", "standings"
LISTED_IN_A_SLICE, COUNTED_IN_A_SLICE = 300, 3


def record_name(number: int) -> str:
    return f"{HISTORY}/{number:06}"


class History:
    """The list and the standings are worked out once for each store, and then kept in step."""

    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def partly_unreadable(self) -> bool:
        """Whether there may be past games that cannot be read."""
        return any(name.partition("/")[0] == HISTORY for name in self._store.unreadable)

    def listing(self) -> Job:
        """The job that ``numbers`` would otherwise do at once."""
        store = self._store
        while HISTORY not in store.loaded:
            numbers, changes = set(), store.saves["sheet"]
            for seen, name in enumerate(store.each_name(HISTORY), 1):
                if name.isascii() and name.isdigit():
                    numbers.add(self._number_in(name))
                if seen % LISTED_IN_A_SLICE == 0:
                    yield seen / (seen + 10 * LISTED_IN_A_SLICE)  # the total is not known yet
            if store.saves["sheet"] == changes:  # or a game may have been filed meanwhile
                store.loaded.setdefault(HISTORY, sorted(numbers))

    def _number_in(self, name: str) -> int:
        if (proper := record_name(int(name))) != f"{HISTORY}/{name}" and not self._store.has(proper):
            self._store.news.append(
                f"The past game {name}.json is left out. Rename it to {int(name):06}.json."
            )
        return int(name)

    @property
    def numbers(self) -> list[int]:
        """Oldest first."""
        finish(self.listing())
        return cast(list[int], self._store.loaded[HISTORY])

    def get(self, number: int) -> Sheet | None:
        """None if it is gone, damaged or unreadable."""
        return self._store.load(record_name(number), Sheet.from_json)

    def __iter__(self) -> Iterator[Sheet]:
        return filter(None, map(self.get, list(self.numbers)))

    def add(self, sheet: Sheet) -> None:
        """No filed game is ever written over: a sheet whose number is taken gets the next one."""
        if self._store.has(record_name(sheet.number)) and sheet.number in self.numbers:
            sheet.number = self.numbers[-1] + 1
        standings = self._kept_standings()
        self._store.save(record_name(sheet.number), sheet.to_json())
        if HISTORY in self._store.loaded:
            insort(self.numbers, sheet.number)
        standings.count(sheet.number, sheet)
        self._keep(standings)

    def delete(self, number: int) -> None:
        standings, sheet = self._kept_standings(), self.get(number)
        self._store.delete(record_name(number))
        if self._forget_if_gone(number) and sheet:
            standings.count(number, sheet, times=-1)
            self._keep(standings)

    def _forget_if_gone(self, number: int) -> bool:
        gone = not self._store.has(record_name(number))
        if gone and number in self.numbers:
            self.numbers.remove(number)
        return gone

    def recounting(self) -> Job:
        """The same as ``counting``, but it makes the streaks right too."""
        if not self._kept_standings().streaks_hold:
            self._store.loaded[STANDINGS] = Standings()
        return self.counting()

    def counting(self) -> Job:
        """The job that ``standings`` would otherwise do at once. It is empty if they are up to date."""
        yield from self.listing()
        while not self._kept_standings().covers(numbers := list(self.numbers)):
            standings = Standings()
            for done, number in enumerate(numbers):
                if done % COUNTED_IN_A_SLICE == 0:
                    yield done / len(numbers)
                if sheet := self.get(number):
                    standings.count(number, sheet)
                elif not self._forget_if_gone(number):
                    standings.pass_over(number)
            self._keep(standings)

    def standings(self) -> Standings:
        finish(self.counting())
        return self._kept_standings()

    def _kept_standings(self) -> Standings:
        if STANDINGS not in self._store.loaded:
            self._store.loaded[STANDINGS] = Standings.from_json(self._store.peek(STANDINGS))
        return cast(Standings, self._store.loaded[STANDINGS])

    def _keep(self, standings: Standings) -> None:
        if not self.partly_unreadable:
            self._store.save(STANDINGS, standings.to_json())
        self._store.loaded[STANDINGS] = standings
