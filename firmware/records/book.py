"""The scorekeeper's book: the roster, the open sheet, and past games in a file each."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from engine.game import Json
from firmware.games import SHEETS
from firmware.records.history import History, record_name
from firmware.records.shapes import by_name, many, one
from firmware.records.sheet import Sheet
from firmware.records.store import Store


class OtherGame(NamedTuple):
    """How a sheet for any game is set up."""

    title: str
    lowest_wins: bool
    target: int  # 0 is none


def parse_roster(data: Json) -> Json:
    """``imported`` are names from the config. Each is taken only once, so that it can be renamed."""
    last = data["last"]
    if last is not None:
        players = many(str, last["players"])
        if len(set(players)) != len(players) or len(players) not in SHEETS[last["game"]].scoring.players:
            raise ValueError("no such table")
        last = {"game": last["game"], "players": players, "ranked": one(bool, last["ranked"])}
    return {
        "names": by_name(str, data["names"]),
        "imported": many(str, data["imported"]),
        "games": one(int, data["games"]),
        "last": last,
        "stand_ins": many(str, data.get("stand_ins", [])),  # default names that have no result yet
        "merged": by_name(
            str, data.get("merged", {})
        ),  # an id that is out of use, and the one that has its games
        "season": one(str, data.get("season", "")),
        "other_game": _parse_other_game(data.get("other_game", ["", False, 0])),
    }


def _parse_other_game(fields: list[object]) -> OtherGame:
    title, lowest_wins, target = fields
    return OtherGame(one(str, title), one(bool, lowest_wins), one(int, target))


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
        empty: Json = {"names": {}, "imported": [], "games": 0, "last": None}
        self._roster = store.load("roster", parse_roster) or parse_roster(empty)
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
        return self.names.get(self.same_as(player)) or sheet.names[player]

    def same_as(self, player: str) -> str:
        """The id that this person's games now count under."""
        merged: str = self._roster["merged"].get(player, player)
        return merged

    def merge(self, player: str, into: str) -> None:
        """Two entries are one person. Past games stay as they are, and are read under the one name."""
        merged = {old: into if new == player else new for old, new in self._roster["merged"].items()}
        self._roster["merged"] = merged | {player: into}
        if last := self._roster["last"]:
            last["players"] = [
                into if each == player and into not in last["players"] else each for each in last["players"]
            ]
        del self.names[player]
        self.save_roster()

    @property
    def season(self) -> str:
        """That new games belong to."""
        season: str = self._roster["season"]
        return season

    def begin_season(self, name: str) -> None:
        self._roster["season"] = name
        self.save_roster()

    @property
    def other_game(self) -> OtherGame:
        """As it was last set up."""
        other: OtherGame = self._roster["other_game"]
        return other

    @other_game.setter
    def other_game(self, other: OtherGame) -> None:
        self._roster["other_game"] = other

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
        name = next(name for number in count(1) if self.find(name := f"PLAYER {number}") not in seated)
        if not self.find(name):
            self._roster["stand_ins"].append(self.enrol(name))
        return self.enrol(name)

    def dismiss_stand_ins(self) -> None:
        """A default name lasts only while it has a seat or a result."""
        sheet = self.sheet
        seated = {*sheet.totals(), *sheet.marks, *sheet.entered} if sheet else set()
        for player in self._roster["stand_ins"]:
            if player not in seated and re.fullmatch("PLAYER [0-9]+", self.names.get(player, "")):
                del self.names[player]
        self._roster["stand_ins"] = [player for player in self._roster["stand_ins"] if player in seated]

    def last_table(self) -> tuple[str, list[str], bool] | None:
        """The game, the players and whether places were ranked, if all those players are still on the roster."""
        last = self._roster["last"]
        known = last and all(player in self.names for player in last["players"])
        return (last["game"], last["players"], last["ranked"]) if known else None

    def open_sheet(
        self, game: str, players: Sequence[str], ranked: bool, points: Sequence[int], date: str = ""
    ) -> None:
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
            season=self.season,
            date=date,
        )
        if self.sheet.scoring.points:
            self.sheet.title, self.sheet.lowest_wins, self.sheet.target = self.other_game
        self.dismiss_stand_ins()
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
            played = {player for each in sheet.rounds for player in each.order}
            before = dict(self._roster)
            self._roster["stand_ins"] = [each for each in before["stand_ins"] if each not in played]
            if before["last"] and sheet.number == before["games"]:  # with any who joined, and none who left
                self._roster["last"] = before["last"] | {"players": list(sheet.players)}
            if self._roster != before:
                self.save_roster()
        self._store.save("sheet", {"sheet": None}, after=record_name(sheet.number) if sheet else None)

    def reopen(self, sheet: Sheet) -> None:
        """Make a filed game the open sheet again. If the power goes between the two writes, it stays filed."""
        self.sheet = sheet
        self.save_sheet()
        self._store.flush()
        if not self._store.behind:
            self.filed.delete(sheet.number)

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
