"""The one list of people, and what the scorekeeper remembers from one game to the next."""

import os
import re
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.game import Json
from firmware.scorekeeper.kinds import SHEETS
from firmware.scorekeeper.sheet import Sheet, spelling
from firmware.scorekeeper.standings import same_as
from firmware.storage.shapes import by_name, many, one

DEFAULT_NAME = "PLAYER [0-9]+"


class OtherGame(NamedTuple):
    """How a sheet for any game is set up."""

    title: str = ""
    lowest_wins: bool = False
    target: int = 0  # 0 is none


class LastTable(NamedTuple):
    """Who played the latest game, and how it was recorded."""

    game: str
    players: list[str]
    ranked: bool
    teams: dict[str, str]


class Import(NamedTuple):
    """What one file added, so that it can be taken out again."""

    file: str
    first: int  # the numbers of its games
    last: int
    people: list[str]
    replaced: list[Json]  # unfinished games, of which it had more


def _parse_games(games: object) -> list[Json]:
    return [Sheet.from_json(each).to_json() for each in many(dict, games)]


def _parse_import(file: object, first: object, last: object, people: object, replaced: object = ()) -> Import:
    return Import(
        one(str, file), one(int, first), one(int, last), many(str, people), _parse_games(replaced or [])
    )


def parse_roster(data: Json) -> Json:
    """Check what roster.json holds, and return the fields of a ``Roster``."""
    last = data["last"]
    if last is not None:
        players = many(str, last["players"])
        if len(set(players)) != len(players) or len(players) not in SHEETS[last["game"]].scoring.players:
            raise ValueError("no such table")
        teams = by_name(str, last.get("teams", {}))
        last = LastTable(last["game"], players, one(bool, last["ranked"]), teams)._asdict()
    title, lowest_wins, target = data.get("other_game", OtherGame())
    return {
        "names": by_name(str, data["names"]),
        "imported": many(str, data["imported"]),
        "games": one(int, data["games"]),
        "last": last,
        "stand_ins": many(str, data.get("stand_ins", [])),
        "merged": by_name(str, data.get("merged", {})),
        "former": by_name(str, data.get("former", {})),
        "deleted": _parse_games(data.get("deleted", [])),
        "season": one(str, data.get("season", "")),
        "other_game": OtherGame(one(str, title), one(bool, lowest_wins), one(int, target)),
        "imports": [_parse_import(*each) for each in data.get("imports", [])],
    }


def new_id() -> str:
    return os.urandom(6).hex()


def player_called(name: str, entries: Iterable[tuple[str, str]]) -> str | None:
    """Find a name among pairs of id and name."""
    return next((player for player, known in entries if spelling(known) == spelling(name)), None)


@dataclass
class Roster:
    """What roster.json holds. A player is an id, so that a new name keeps the record."""

    names: dict[str, str] = field(default_factory=dict)  # by id
    imported: list[str] = field(default_factory=list)  # the config's names are taken once, to allow renaming
    games: int = 0  # the number of the latest sheet
    last: Json | None = None  # the fields of a LastTable
    stand_ins: list[str] = field(default_factory=list)  # players with a default name and no result yet
    merged: dict[str, str] = field(default_factory=dict)  # an id, and the one that it was merged into
    former: dict[str, str] = field(default_factory=dict)  # the names of those who were deleted or merged
    deleted: list[Json] = field(default_factory=list)  # past games that can be brought back
    season: str = ""  # that new games belong to
    other_game: OtherGame = field(default_factory=OtherGame)  # as it was last set up
    imports: list[Import] = field(default_factory=list)  # the latest last

    def named(self) -> dict[str, str]:
        """Those who have a name of their own."""
        return {player: name for player, name in self.names.items() if not re.fullmatch(DEFAULT_NAME, name)}

    def same_as(self, player: str) -> str:
        return same_as(player, self.merged)

    def find(self, name: str) -> str | None:
        return player_called(name, self.names.items())

    def name_of(self, player: str, otherwise: str) -> str:
        return self.names.get(player) or self.former.get(player) or otherwise

    def add(self, name: str, player: str | None) -> str:
        """Put a player on the roster and return their id, which is new if ``player`` is None."""
        player = player or new_id()
        self.names.setdefault(player, name)
        self.former.pop(player, None)
        return player

    def remove(self, player: str) -> None:
        if player in self.names:
            self.former[player] = self.names.pop(player)

    def merge(self, player: str, into: str) -> None:
        """Make two entries one person. Past games stay as they are, and are read under the one name."""
        self.merged[player] = into
        self.keep_for_good([into])
        self.remove(player)

    def merged_into(self, person: str) -> list[str]:
        return [player for player, into in self.merged.items() if into == person]

    def unmerge(self, player: str, name: str) -> None:
        del self.merged[player]
        self.add(name, player)

    def keep_for_good(self, players: Container[str]) -> None:
        """These players have results, so their default names stay."""
        self.stand_ins = [player for player in self.stand_ins if player not in players]

    def dismiss_stand_ins(self, seated: Container[str]) -> None:
        """Drop each default name that has no seat, unless it has been renamed."""
        for player in self.stand_ins:
            if player not in seated and re.fullmatch(DEFAULT_NAME, self.names.get(player, "")):
                del self.names[player]
        self.stand_ins = [player for player in self.stand_ins if player in seated]

    def last_table(self) -> LastTable | None:
        """The latest table, if all its players are still on the roster and still different people."""
        if not self.last:
            return None
        players = [self.same_as(player) for player in self.last["players"]]
        if len(self.names.keys() & players) < len(players):
            return None
        teams = {self.same_as(player): team for player, team in self.last["teams"].items()}
        return LastTable(self.last["game"], players, self.last["ranked"], teams)
