"""The scorekeeper's book: the roster, the open sheet, and past games in a file each."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from itertools import count
from typing import NamedTuple

from engine.game import Json
from firmware.scorekeeper.history import History, record_name
from firmware.scorekeeper.kinds import SHEETS
from firmware.scorekeeper.sheet import Sheet
from firmware.scorekeeper.standings import people, same_as
from firmware.storage.shapes import by_name, many, one
from firmware.storage.store import Store

DELETED_KEPT = 10  # past games that can still be brought back


class OtherGame(NamedTuple):
    """How a sheet for any game is set up."""

    title: str
    lowest_wins: bool
    target: int  # 0 is none


class Undo(NamedTuple):
    """The latest change to the open sheet in words, and the sheet as it was before."""

    what: str
    before: Sheet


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
        "merged": by_name(str, data.get("merged", {})),  # an id, and the one that it was merged into
        "former": by_name(str, data.get("former", {})),  # the names of those who were deleted or merged
        "deleted": [Sheet.from_json(each).to_json() for each in many(dict, data.get("deleted", []))],
        "season": one(str, data.get("season", "")),
        "other_game": _parse_other_game(data.get("other_game", ["", False, 0])),
    }


def _parse_other_game(fields: list[object]) -> OtherGame:
    title, lowest_wins, target = fields
    return OtherGame(one(str, title), one(bool, lowest_wins), one(int, target))


def parse_sheet(data: Json) -> Sheet | None:
    return None if data["sheet"] is None else Sheet.from_json(data["sheet"])


def _parse_sheet_and_undo(data: Json) -> tuple[Sheet | None, Undo | None]:
    undo = data.get("undo")
    return parse_sheet(data), Undo(one(str, undo["what"]), Sheet.from_json(undo["before"])) if undo else None


def _spelling(name: str) -> str:
    """The same for two ways of typing one name."""
    return name.casefold().replace("\u2019", "'")


def _called(name: str, entries: Iterable[tuple[str, str]]) -> str | None:
    return next((player for player, known in entries if _spelling(known) == _spelling(name)), None)


class Book:
    """Changes to the roster or the sheet last once ``save_roster`` or ``save_sheet`` is called."""

    def __init__(self, store: Store, listed: Iterable[str] = ()) -> None:
        """``listed`` are the names in the config."""
        self._store = store
        empty: Json = {"names": {}, "imported": [], "games": 0, "last": None}
        self._roster = store.load("roster", parse_roster) or parse_roster(empty)
        self._merged: dict[str, str] = self._roster["merged"]
        self._former: dict[str, str] = self._roster["former"]
        self.filed = History(store, self._merged)
        self.sheet, self.undo = store.load("sheet", _parse_sheet_and_undo) or (None, None)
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

    def gone(self) -> dict[str, str]:
        """The names of those who were deleted or merged, by id."""
        known = self.filed.known_names() | self._former
        return {player: name for player, name in known.items() if player not in self.names}

    def deleted_players(self) -> dict[str, str]:
        return {player: name for player, name in self.gone().items() if player not in self._merged}

    def people(self, sheet: Sheet) -> dict[str, str]:
        """The id that each of this sheet's players now counts under."""
        return people(sheet, self._merged)

    def names_on(self, sheet: Sheet) -> dict[str, str]:
        """What each of this sheet's players is called today."""
        return {
            player: self._name(person, sheet.names[player]) for player, person in self.people(sheet).items()
        }

    def _name(self, player: str, otherwise: str) -> str:
        return self.names.get(player) or self._former.get(player) or otherwise

    def remove(self, player: str) -> None:
        """Take a name off the roster. Whoever is enrolled under it again has the same record."""
        if player in self.names:
            self._former[player] = self.names.pop(player)
        self.save_roster()

    def merge(self, player: str, into: str) -> None:
        """Two entries are one person. Past games stay as they are, and are read under the one name."""
        self._merged[player] = into
        self._roster["stand_ins"] = [each for each in self._roster["stand_ins"] if each != into]
        self.remove(player)

    def merged_into(self, person: str) -> list[str]:
        return [player for player, into in self._merged.items() if into == person]

    def unmerge(self, player: str, name: str) -> None:
        """They are on the roster again, with their own games."""
        del self._merged[player]
        self._former.pop(player, None)
        self.names[player] = name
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
        return _called(name, self.names.items())

    def _recall(self, name: str) -> str | None:
        """Whoever has this name, or had it when they were deleted."""
        return self.find(name) or _called(name, reversed(self.deleted_players().items()))

    def enrol(self, name: str) -> str:
        """The id for this name, new if need be. It is saved with the next change."""
        player = self._recall(name) or os.urandom(6).hex()
        self.names.setdefault(player, name)
        self._former.pop(player, None)
        return player

    def stand_in(self, seated: Sequence[str]) -> str:
        """A player with a default name who has no seat yet."""
        name = next(name for number in count(1) if self._recall(name := f"PLAYER {number}") not in seated)
        if not self.find(name):
            self._roster["stand_ins"].append(self.enrol(name))
        return self.enrol(name)

    def dismiss_stand_ins(self) -> None:
        """A default name lasts only while it has a seat or a result."""
        sheet = self.sheet
        seated = {*sheet.everyone(), *sheet.marks, *sheet.entered} if sheet else set()
        for player in self._roster["stand_ins"]:
            if player not in seated and re.fullmatch("PLAYER [0-9]+", self.names.get(player, "")):
                del self.names[player]
        self._roster["stand_ins"] = [player for player in self._roster["stand_ins"] if player in seated]

    def last_table(self) -> tuple[str, list[str], bool] | None:
        """The game, the players and whether places were ranked, if all those players are still on the roster."""
        last = self._roster["last"]
        if not last:
            return None
        players = [same_as(player, self._merged) for player in last["players"]]
        known = len(self.names.keys() & players) == len(players)
        return (last["game"], players, last["ranked"]) if known else None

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

    def save_sheet(self, undo: Undo | None = None) -> None:
        """``undo`` is kept until the next save."""
        self.undo = undo
        data: Json = {"sheet": self.sheet and self.sheet.to_json()}
        if undo:
            data["undo"] = {"what": undo.what, "before": undo.before.to_json()}
        self._store.save("sheet", data)
        if self.sheet and self.sheet.reopened and self._let_go(self.sheet.number):
            self.sheet.reopened = False
            self.save_sheet(undo)

    def _let_go(self, number: int) -> bool:
        """Take a reopened game out of the history, but only once its sheet is on the disk."""
        self._store.flush()
        if not self._store.behind:
            self.filed.delete(number)
        return not self._store.has(record_name(number))

    def file_sheet(self) -> None:
        """Move the sheet into the history. The record is written first, so a power cut loses nothing."""
        sheet, self.sheet, self.undo = self.sheet, None, None
        if sheet and sheet.rounds:
            sheet.names = {player: self._name(player, name) for player, name in sheet.names.items()}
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
        self.sheet, sheet.reopened = sheet, True
        self.save_sheet()

    def numbers(self) -> list[int]:
        """The past games, oldest first, without one that is open again."""
        reopened = self.sheet.number if self.sheet and self.sheet.reopened else None
        return [number for number in self.filed.numbers if number != reopened]

    def past(self, number: int) -> Sheet | None:
        """A filed game, or None if it is gone or damaged."""
        return self.filed.get(number)

    def history(self) -> Iterator[Sheet]:
        return iter(self.filed)

    def delete(self, number: int) -> None:
        """The roster keeps the latest few, so that they can be brought back."""
        if sheet := self.past(number):
            others = [each for each in self._roster["deleted"] if each["number"] != number]
            self._roster["deleted"] = [*others, sheet.to_json()][-DELETED_KEPT:]
            self.save_roster()
        self.save_sheet(self.undo)  # or an older copy of this game could come back as the open sheet
        self._store.flush()
        self.filed.delete(number)

    def deleted_games(self) -> list[int]:
        """The latest to be deleted is first."""
        return [each["number"] for each in reversed(self._roster["deleted"])]

    def deleted_game(self, number: int) -> Sheet:
        data = next(each for each in self._roster["deleted"] if each["number"] == number)
        return Sheet.from_json(deepcopy(data))

    def bring_back(self, number: int) -> None:
        sheet = self.deleted_game(number)
        if not sheet.is_filed_as(self.past(number)):  # as it is if the power went between two writes
            self.filed.add(sheet)
        self._roster["deleted"] = [each for each in self._roster["deleted"] if each["number"] != number]
        self._store.save("roster", self._roster, after=record_name(sheet.number))
