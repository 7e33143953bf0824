"""The scorekeeper's book: the roster, the open sheet, and past games in a file each."""

import os
from bisect import insort
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import cast

from engine.game import Json
from engine.games import GAMES
from firmware.records.jobs import Job, finish
from firmware.records.shapes import by_name, many, one
from firmware.records.sheet import Sheet
from firmware.records.store import Store

HISTORY = "history"
LISTED_IN_A_SLICE = 300


def parse_roster(data: Json) -> Json:
    """``imported`` are names from the config. Each is taken only once, so that it can be renamed."""
    last = data["last"]
    if last is not None:
        players = many(str, last["players"])
        if len(set(players)) != len(players) or len(players) not in GAMES[last["game"]].players:
            raise ValueError("no such table")
        last = {"game": last["game"], "players": players, "ranked": one(bool, last["ranked"])}
    return {
        "names": by_name(str, data["names"]),
        "imported": many(str, data["imported"]),
        "games": one(int, data["games"]),
        "last": last,
    }


def parse_sheet(data: Json) -> Sheet | None:
    return None if data["sheet"] is None else Sheet.from_json(data["sheet"])


def index_history(store: Store) -> Job:
    """List the past games' numbers, once. The book then keeps that list in step."""
    while HISTORY not in store.loaded:
        numbers, changes = set(), store.saves["sheet"]
        for seen, name in enumerate(store.each_name(HISTORY), 1):
            if name.isascii() and name.isdigit():
                numbers.add(int(name))
            if seen % LISTED_IN_A_SLICE == 0:
                yield seen / (seen + 10 * LISTED_IN_A_SLICE)  # the total is not known yet
        if store.saves["sheet"] == changes:  # or a game may have been filed meanwhile
            store.loaded.setdefault(HISTORY, sorted(numbers))


class Book:
    """Changes to the roster or the sheet last once ``save_roster`` or ``save_sheet`` is called."""

    def __init__(self, store: Store, listed: Iterable[str] = ()) -> None:
        """``listed`` are the names in the config."""
        self._store = store
        self._roster = store.load("roster", parse_roster) or {
            "names": {},
            "imported": [],
            "games": 0,
            "last": None,
        }
        self.sheet = store.load("sheet", parse_sheet)
        if self.sheet and self.sheet.is_filed_as(self.past(self.sheet.number)):
            self.sheet = None  # the power went between the two writes of ``file_sheet``
        for name in listed:
            if name not in self._roster["imported"]:
                self._roster["imported"].append(name)
                self.enrol(name)

    @property
    def names(self) -> dict[str, str]:
        """The roster, by id."""
        names: dict[str, str] = self._roster["names"]
        return names

    def name(self, player: str, sheet: Sheet) -> str:
        return self.names.get(player) or sheet.names[player]

    def find(self, name: str) -> str | None:
        return next(
            (player for player, known in self.names.items() if known.casefold() == name.casefold()), None
        )

    def enrol(self, name: str) -> str:
        """The id for this name, new if need be. It is saved with the next change."""
        player = self.find(name) or os.urandom(6).hex()
        self.names.setdefault(player, name)
        return player

    def stand_in(self, seated: Sequence[str]) -> str:
        """A player with a default name who has no seat yet."""
        return next(player for number in count(1) if (player := self.enrol(f"PLAYER {number}")) not in seated)

    def last_table(self) -> tuple[str, list[str], bool] | None:
        """The game, the players and whether places were ranked, if all those players are still on the roster."""
        last = self._roster["last"]
        known = last and all(player in self.names for player in last["players"])
        return (last["game"], last["players"], last["ranked"]) if known else None

    def open_sheet(self, game: str, players: Sequence[str], ranked: bool, points: Sequence[int]) -> None:
        number = (self._roster["games"] or max(self.numbers(), default=0)) + 1
        while self._store.has(_record(number)):  # the roster may be an older copy
            number += 1
        self._roster |= {"games": number, "last": {"game": game, "players": list(players), "ranked": ranked}}
        self.sheet = Sheet(
            number,
            game,
            list(players),
            {player: self.names[player] for player in players},
            list(points),
            ranked,
        )
        self.save_roster()
        self.save_sheet()

    def save_roster(self) -> None:
        self._store.save("roster", self._roster)

    def save_sheet(self) -> None:
        self._store.save("sheet", {"sheet": self.sheet and self.sheet.to_json()})

    def file_sheet(self) -> None:
        """Move the sheet into the history. The record is written first, so a power cut loses nothing."""
        sheet, self.sheet = self.sheet, None
        record = _record(sheet.number) if sheet and sheet.rounds else None
        if sheet and record:
            sheet.names = {player: self.name(player, sheet) for player in sheet.names}
            self._store.save(record, sheet.to_json())
            if HISTORY in self._store.loaded and sheet.number not in self._index:
                insort(self._index, sheet.number)
        self._store.save("sheet", {"sheet": None}, after=record)

    def numbers(self) -> list[int]:
        """The past games, oldest first."""
        return list(self._index)

    @property
    def _index(self) -> list[int]:
        finish(index_history(self._store))
        return cast(list[int], self._store.loaded[HISTORY])

    @property
    def partly_unreadable(self) -> bool:
        """Whether there may be past games that cannot be read."""
        return any(name.partition("/")[0] == HISTORY for name in self._store.unreadable)

    def past(self, number: int) -> Sheet | None:
        """A filed game, or None if it is gone or damaged."""
        return self._store.load(_record(number), Sheet.from_json)

    def history(self) -> Iterator[Sheet]:
        return filter(None, map(self.past, self.numbers()))

    def delete(self, number: int) -> None:
        self._store.delete(_record(number))
        if number in self._index and not self._store.has(_record(number)):
            self._index.remove(number)


def _record(number: int) -> str:
    return f"{HISTORY}/{number:06}"
