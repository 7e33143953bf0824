"""The scorekeeper's book: the roster, the open sheet, and past games in a file each."""

import os
from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from engine.game import Json
from engine.games import GAMES
from firmware.records.history import History, record_name
from firmware.records.shapes import by_name, many, one
from firmware.records.sheet import Sheet
from firmware.records.store import Store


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


def _spelling(name: str) -> str:
    """The same for two ways of typing one name."""
    return name.casefold().replace("\u2019", "'")


class Book:
    """Changes to the roster or the sheet last once ``save_roster`` or ``save_sheet`` is called."""

    def __init__(self, store: Store, listed: Iterable[str] = ()) -> None:
        """``listed`` are the names in the config."""
        self._store, self.filed = store, History(store)
        self._roster = store.load("roster", parse_roster) or {
            "names": {},
            "imported": [],
            "games": 0,
            "last": None,
        }
        self.sheet = store.load("sheet", parse_sheet)
        if self.sheet and self.sheet.is_filed_as(self.past(self.sheet.number)):
            self.sheet = None  # the power went between the two writes of ``file_sheet``
        imported = set(self._roster["imported"])
        for name in listed:
            if not {name, name.replace("\u2019", "'")} & imported:  # the first release straightened it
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
            (player for player, known in self.names.items() if _spelling(known) == _spelling(name)), None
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
        if self._store.has(record_name(number)):  # the roster may be an older copy
            number = max(self.filed.numbers, default=number - 1) + 1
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
        if sheet and sheet.rounds:
            sheet.names = {player: self.name(player, sheet) for player in sheet.names}
            self.filed.add(sheet)
        self._store.save("sheet", {"sheet": None}, after=record_name(sheet.number) if sheet else None)

    def numbers(self) -> list[int]:
        """The past games, oldest first."""
        return list(self.filed.numbers)

    def past(self, number: int) -> Sheet | None:
        """A filed game, or None if it is gone or damaged."""
        return self.filed.get(number)

    def history(self) -> Iterator[Sheet]:
        return iter(self.filed)

    def delete(self, number: int) -> None:
        self.filed.delete(number)
