"""The scorekeeper's book, which keeps the roster, the open sheet and the past games in step on the disk."""

from collections.abc import Container, Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from engine.game import Json
from firmware.config.options import MOST_PLAYERS
from firmware.scorekeeper.history import History, record_name
from firmware.scorekeeper.roster import LastTable, Roster, parse_roster, player_called
from firmware.scorekeeper.sheet import Sheet
from firmware.scorekeeper.standings import people
from firmware.storage.holders import Holders
from firmware.storage.shapes import one
from firmware.storage.store import Store
from firmware.ui.context import Context

DELETED_KEPT = 10  # past games that can still be brought back


class Undo(NamedTuple):
    """The latest change to the open sheet in words, and the sheet as it was before."""

    what: str
    before: Sheet


def parse_sheet(data: Json) -> Sheet | None:
    return None if data["sheet"] is None else Sheet.from_json(data["sheet"])


def _parse_sheet_and_undo(data: Json) -> tuple[Sheet | None, Undo | None]:
    undo = data.get("undo")
    return parse_sheet(data), Undo(one(str, undo["what"]), Sheet.from_json(undo["before"])) if undo else None


class Book:
    """Changes to the roster or the sheet last once ``save_roster`` or ``save_sheet`` is called."""

    def __init__(self, store: Store, listed: Iterable[str] = ()) -> None:
        """``listed`` are the names in the config."""
        self._store = store
        self.roster = Roster(**(store.load("roster", parse_roster) or {}))
        self.names = self.roster.names
        self.filed = History(store, self.roster.merged)
        self.sheet, self.undo = store.load("sheet", _parse_sheet_and_undo) or (None, None)
        if self.sheet and self.sheet.is_filed_as(self.past(self.sheet.number)):
            self.sheet = None  # the power went between the two writes of ``file_sheet``
        imported = set(self.roster.imported)
        for name in listed:
            if not {name, name.replace("\u2019", "'")} & imported:  # old rosters have straight apostrophes
                self.roster.imported.append(name)
                self.enrol(name)

    @property
    def is_partly_unreadable(self) -> bool:
        return self.filed.partly_unreadable or not self._store.unreadable.isdisjoint(("roster", "sheet"))

    # People

    def gone(self) -> dict[str, str]:
        """The names of those who were deleted or merged, by id."""
        known = self.filed.known_names() | self.roster.former
        return {player: name for player, name in known.items() if player not in self.names}

    def deleted_players(self) -> dict[str, str]:
        return {player: name for player, name in self.gone().items() if player not in self.roster.merged}

    def people(self, sheet: Sheet) -> dict[str, str]:
        """The id that each of this sheet's players now counts under."""
        return people(sheet, self.roster.merged)

    def names_on(self, sheet: Sheet) -> dict[str, str]:
        """What each of this sheet's players is called today."""
        persons = self.people(sheet)
        return {player: self.roster.name_of(persons[player], name) for player, name in sheet.names.items()}

    def _recall(self, name: str) -> str | None:
        """Whoever has this name, or had it when they were deleted."""
        return self.roster.find(name) or player_called(name, reversed(self.deleted_players().items()))

    def enrol(self, name: str) -> str:
        """Return the id for this name. A deleted player who is enrolled again has their old record."""
        return self.roster.add(name, self._recall(name))

    def admit(self, name: str) -> str:
        """The same, but if the roster is full they are only in the league."""
        is_new, player = not self.roster.find(name), self.enrol(name)
        if is_new and len(self.names) > MOST_PLAYERS:
            self.roster.remove(player)
        return player

    def stand_in(self, seated: Container[str]) -> str:
        """Return a player with a default name who has no seat yet."""
        defaults = (f"PLAYER {number}" for number in count(1))
        name = next(name for name in defaults if self._recall(name) not in seated)
        if not self.roster.find(name):
            self.roster.stand_ins.append(self.enrol(name))
        return self.enrol(name)

    def dismiss_stand_ins(self) -> None:
        self.roster.dismiss_stand_ins(self.sheet.involved() if self.sheet else ())

    def save_roster(self, after: str | None = None) -> None:
        self._store.save("roster", vars(self.roster), after=after)

    def has_saves(self, person: str | None) -> bool:
        """Of their own, from holding the device."""
        return person in Holders.of(self._store).numbers

    def merge(self, player: str, into: str) -> None:
        self.roster.merge(player, into)
        Holders.of(self._store).merge(player, into)

    def unmerge(self, player: str, name: str) -> None:
        Holders.of(self._store).unmerge(player, self.roster.merged[player])
        self.roster.unmerge(player, name)

    # The open sheet

    def next_number(self) -> int:
        number = (self.roster.games or max(self.numbers(), default=0)) + 1
        if self._store.has(record_name(number)):  # the roster may be an older copy
            number = max(self.filed.numbers, default=number - 1) + 1
        return number

    def open_sheet(
        self,
        game: str,
        players: Sequence[str],
        ranked: bool,
        points: Sequence[int],
        date: str = "",
        teams: Mapping[str, str] | None = None,
    ) -> None:
        roster = self.roster
        number = self.next_number()
        roster.games, roster.last = (
            number,
            LastTable(game, list(players), ranked, dict(teams or {}))._asdict(),
        )
        names = {player: self.names[player] for player in players}
        self.sheet = Sheet(number, game, list(players), names, list(points), ranked)
        self.sheet.season, self.sheet.date = roster.season, date
        if self.sheet.scoring.points:
            self.sheet.title, self.sheet.lowest_wins, self.sheet.target = roster.other_game
            self.sheet.teams = dict(teams or {})
        self.dismiss_stand_ins()
        self.save_roster()
        self.save_sheet()

    def save_sheet(self, undo: Undo | None = None) -> None:
        """``undo`` is kept until the next save."""
        self.undo = undo
        data: Json = {"sheet": self.sheet and self.sheet.to_json()}
        if undo:
            data["undo"] = {"what": undo.what, "before": undo.before.to_json()}
        self._store.save("sheet", data)
        if self.sheet and self.sheet.reopened and self._take_out_of_history(self.sheet.number):
            self.sheet.reopened = False
            self.save_sheet(undo)

    def _take_out_of_history(self, number: int) -> bool:
        """Delete a reopened game's record, but only once its sheet is on the disk. Return whether it is gone."""
        self._store.flush()
        if not self._store.behind:
            self.filed.delete(number)
        return not self._store.has(record_name(number))

    def file_sheet(self) -> None:
        """Move the sheet into the history. The record is written first, so a power cut loses nothing."""
        sheet, self.sheet, self.undo = self.sheet, None, None
        if sheet and sheet.rounds:
            roster, before = self.roster, replace(self.roster)
            sheet.names = {player: roster.name_of(player, name) for player, name in sheet.names.items()}
            self.filed.add(sheet)
            roster.keep_for_good({player for played in sheet.rounds for player in played.order})
            if roster.last and sheet.number == roster.games:  # with any who joined, and none who left
                roster.last = roster.last | {"players": list(sheet.players), "teams": sheet.teams}
            if roster != before:
                self.save_roster()
        self._store.save("sheet", {"sheet": None}, after=record_name(sheet.number) if sheet else None)

    def reopen(self, sheet: Sheet) -> None:
        """Make a filed game the open sheet again. If the power goes between the two writes, it stays filed."""
        self.sheet, sheet.reopened = sheet, True
        self.save_sheet()

    # Past games

    def numbers(self) -> list[int]:
        """The past games, oldest first, without one that is open again."""
        reopened = self.sheet.number if self.sheet and self.sheet.reopened else None
        return [number for number in self.filed.numbers if number != reopened]

    def past(self, number: int) -> Sheet | None:
        """A filed game, or None if it is gone or damaged."""
        return self.filed.get(number)

    def delete(self, number: int) -> None:
        """Delete a past game. The roster keeps the latest few, so that they can be brought back."""
        if sheet := self.past(number):
            others = [each for each in self.roster.deleted if each["number"] != number]
            self.roster.deleted = [*others, sheet.to_json()][-DELETED_KEPT:]
            self.save_roster()
        self.save_sheet(self.undo)  # or an older copy of this game could come back as the open sheet
        self._store.flush()
        self.filed.delete(number)

    def redate(self, sheet: Sheet, date: str) -> None:
        """Change the date of a filed game."""
        sheet.date, sheet.reopened = date, True
        self.filed.add(sheet)

    def deleted_games(self) -> list[Sheet]:
        """Copies of the deleted games. The latest to be deleted is first."""
        return [Sheet.from_json(deepcopy(each)) for each in reversed(self.roster.deleted)]

    def bring_back(self, sheet: Sheet) -> None:
        """File one of the deleted games again."""
        self.roster.deleted = [each for each in self.roster.deleted if each["number"] != sheet.number]
        if not sheet.is_filed_as(self.past(sheet.number)):  # as it is if the power went between two writes
            self.filed.add(sheet)
        self.save_roster(after=record_name(sheet.number))


def book_of(context: Context) -> Book:
    return Book(context.store, context.settings["score.players"])
