"""Past games: a file for each, the list of their numbers, and their standings."""

import json
from binascii import crc32
from bisect import insort
from collections.abc import Iterator
from typing import cast

from firmware.scorekeeper.sheet import Sheet
from firmware.scorekeeper.standings import Merges, Played, Standings
from firmware.storage.jobs import Job, finish
from firmware.storage.store import Store

HISTORY = "history"
STANDINGS = "standings"
LISTED_IN_A_SLICE = 300
CHECKED_IN_A_SLICE = 10
COUNTED_IN_A_SLICE = 3


def record_name(number: int) -> str:
    return f"{HISTORY}/{number:06}"


class History:
    """The list and the standings are worked out once for each store, and then kept in step."""

    def __init__(self, store: Store, merged: Merges | None = None) -> None:
        """``merged`` is the roster's, and only the standings need it."""
        self._store, self._merged = store, {} if merged is None else merged

    @property
    def partly_unreadable(self) -> bool:
        """Whether there may be past games that cannot be read."""
        return any(name.partition("/")[0] == HISTORY for name in self._store.unreadable)

    def listing(self) -> Job:
        """List the past games in slices, so that ``numbers`` need not do it all at once."""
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
        number = int(name)
        if name != f"{number:06}" and not self._store.has(record_name(number)):
            self._store.news.append(f"The past game {name}.json is left out. Rename it to {number:06}.json.")
        return number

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

    def _checksum(self, number: int) -> int:
        return crc32(json.dumps([number, self._store.peek(record_name(number))]).encode())

    def add(self, sheet: Sheet) -> None:
        """File a sheet. If its number is taken it gets the next one, unless it was reopened from there."""
        standings = self._kept_standings()
        taken = self._store.has(record_name(sheet.number)) and sheet.number in self.numbers
        if taken and sheet.reopened:
            standings.count(sheet.number, self.get(sheet.number), self._checksum(sheet.number), times=-1)
        elif taken:
            sheet.number = self.numbers[-1] + 1
        sheet.reopened = False
        self._store.save(record_name(sheet.number), sheet.to_json())
        if HISTORY in self._store.loaded and sheet.number not in self.numbers:
            insort(self.numbers, sheet.number)
        standings.count(sheet.number, sheet, self._checksum(sheet.number))
        self._keep(standings)

    def delete(self, number: int) -> None:
        standings, sheet, checksum = self._kept_standings(), self.get(number), self._checksum(number)
        self._store.delete(record_name(number))
        if self._forget_if_gone(number) and sheet:
            standings.count(number, sheet, checksum, times=-1)
            self._keep(standings)

    def _forget_if_gone(self, number: int) -> bool:
        gone = not self._store.has(record_name(number))
        if gone and number in self.numbers:
            self.numbers.remove(number)
        return gone

    def recounting(self) -> Job:
        """The same as ``counting``, but it makes the streaks, and what was played last, right too."""
        if not self._kept_standings().streaks_hold:
            self._store.loaded[STANDINGS] = Standings(self._merged)
        return self.counting()

    def counting(self) -> Job:
        """Bring the standings up to date in slices, so that ``standings`` need not do it all at once."""
        yield from self.listing()
        while True:
            kept, numbers = self._kept_standings(), list(self.numbers)
            if not kept.covers(numbers, self._merged):
                yield from self._adding_up(kept, numbers)
            elif not kept.checked:
                yield from self._checking(kept, numbers)
            else:
                return

    def _checking(self, kept: Standings, numbers: list[int]) -> Job:
        """Drops the standings unless they were counted from these very games."""
        expected, found = kept.checksum, 0
        for done, number in enumerate(numbers, 1):
            found += self._checksum(number)
            if done % CHECKED_IN_A_SLICE == 0:
                yield done / len(numbers)
        if self._unchanged(kept, expected):
            kept.checked = found == expected
            if not kept.checked:
                self._store.loaded[STANDINGS] = Standings(self._merged)

    def _adding_up(self, kept: Standings, numbers: list[int]) -> Job:
        standings, before = Standings(self._merged), kept.checksum
        for done, number in enumerate(numbers):
            if done % COUNTED_IN_A_SLICE == 0:
                yield done / len(numbers)
            if (sheet := self.get(number)) or not self._forget_if_gone(number):
                standings.count(number, sheet, self._checksum(number))
        if self._unchanged(kept, before):
            standings.checked = True
            self._keep(standings)

    def _unchanged(self, kept: Standings, checksum: int) -> bool:
        """Whether no game was filed, reopened or deleted between the slices of a job."""
        return self._kept_standings() is kept and kept.checksum == checksum

    def known_names(self) -> dict[str, str]:
        """The names of the players in the past games that have been counted so far."""
        return self._kept_standings().names

    def known_games(self) -> list[Played]:
        """The named games among those that have been counted so far, the latest first."""
        return [game for game in self._kept_standings().latest_first() if game.title]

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
