"""The standings of all time and of each season. They are kept added up, and counted afresh if they do not match."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import permutations
from typing import NamedTuple, Self

from engine.game import Json
from engine.seal import is_sealed, sealed
from firmware.scorekeeper import results
from firmware.scorekeeper.sheet import GUEST, NO_PLACE, Sheet, spelling

Table = dict[str, Counter[str]]  # each person's counts
Merges = Mapping[str, str]  # an id that is out of use, and the one that it was merged into

WAY_OF_COUNTING = 4  # raise it when a count changes its meaning, and stored standings are counted again


class Played(NamedTuple):
    """A game that has standings of its own, and when it was last played. The later sorts later."""

    date: str  # for a sheet that has none, the latest before it
    number: int
    game: str
    title: str  # empty unless it is a named game


def game_of(sheet: Sheet) -> str:
    """What a sheet's counts go under: its kind, or its name as any game."""
    return f"[{spelling(sheet.title)}]" if sheet.title else sheet.game


def same_as(player: str, merged: Merges) -> str:
    """The id that this player's games now count under."""
    for _ in merged:  # no chain is longer, unless damage has made it a ring
        if player not in merged:
            break
        player = merged[player]
    return player


def people(sheet: Sheet, merged: Merges) -> dict[str, str]:
    """Who each of a sheet's players now is. Two who sat at this table stay two, whatever was merged."""
    persons = {player: same_as(player, merged) for player in sheet.names}
    everyone = sheet.everyone() if merged else []
    seats = Counter(persons[player] for player in everyone)
    return persons | {player: player for player in everyone if seats[persons[player]] > 1}


def _gains(sheet: Sheet, person: Mapping[str, str]) -> Table:
    """What one game adds to the counts of each person who sat at it. Places are those of its result."""
    table: Table = {player: Counter() for player in sheet.everyone()}
    ranking, winners = results.ranking(sheet), results.winners(sheet)
    game = game_of(sheet)
    for player, other in permutations(table, 2):
        table[player][f"met {person[other]}"] = 1
    for player, place in ranking.places.items():
        won = int(player in winners)
        table[player].update({"sheets": 1, "sheets won": won, "places": place, "placed": place != NO_PLACE})
        table[player].update({game: 1, f"{game} won": won})
    for player, other in permutations(ranking.places, 2):
        if ranking.ahead(player, other):
            table[player][f"ahead of {person[other]}"] = 1
            table[player][f"{game} ahead"] += 1
            table[other][f"{game} behind"] += 1
    if sheet.titled:
        firsts = results.firsts(sheet)
        for player, total in sheet.totals().items():
            table[player].update({"points": int(total), "mayor": firsts[player]})
    if not sheet.scoring.points:
        for player, times in results.lasts(sheet).items():
            table[player]["times idiot"] = times
    return {person[player]: counts for player, counts in table.items() if not player.startswith(GUEST)}


def has_opponents(counts: Counter[str], game: str) -> bool:
    return bool(counts[f"{game} ahead"] or counts[f"{game} behind"])


def share_beaten(counts: Counter[str], game: str) -> int:
    """The per cent of opponents that a person finished ahead of, leaving out any who were level with them."""
    met = counts[f"{game} ahead"] + counts[f"{game} behind"]
    return round(100 * counts[f"{game} ahead"] / met) if met else 50


class Standings:
    """Every person's counts: ``counts`` for all time, and ``seasons`` for each season."""

    def __init__(self, merged: Merges) -> None:
        self.merged = dict(merged)  # as it was when these were counted
        self.counts: Table = {}
        self.seasons: dict[str, Table] = {}
        self.names: dict[str, str] = {}  # for anyone whom the roster loses
        self.games: dict[str, Played] = {}
        self.streaks_hold = True  # false once a game has come out, or gone in out of order
        self.checksum = 0  # the sum of those of the games that are counted
        self.checked = False  # against the history's content, since the start
        self._covered = [0, 0]  # how many games are counted, and the sum of their numbers
        self._latest, self._latest_date = 0, ""

    def covers(self, numbers: Sequence[int], merged: Merges) -> bool:
        return self._covered == [len(numbers), sum(numbers)] and self.merged == merged

    def count(self, number: int, sheet: Sheet | None, checksum: int, times: int = 1) -> None:
        """Add a game, or with ``times`` of -1 take it out. ``sheet`` is None if the game cannot be read."""
        self._covered = [self._covered[0] + times, self._covered[1] + times * number]
        self.checksum += times * checksum
        if sheet is None:
            return
        self.streaks_hold &= times > 0 and number > self._latest
        self._latest = max(self._latest, number)
        tables = [self.counts]
        if sheet.season:
            tables.append(self.seasons.setdefault(sheet.season, {}))
        persons = people(sheet, self.merged)
        for person, gained in _gains(sheet, persons).items():
            for table in tables:
                counts = table.setdefault(person, Counter())
                counts.update({key: times * gain for key, gain in gained.items()})
                if gained["sheets"]:
                    counts["streak"] = counts["streak"] + 1 if gained["sheets won"] else 0
                    counts["best streak"] = max(counts["best streak"], counts["streak"])
        if times > 0:
            self._latest_date = max(self._latest_date, sheet.date)
            played = Played(sheet.date or self._latest_date, number, game_of(sheet), sheet.title)
            self.games[played.game] = max(played, self.games.get(played.game, played))
            for player in (each for each in sheet.everyone() if not each.startswith(GUEST)):
                self.names[player] = sheet.names[player]
                self.names.setdefault(persons[player], sheet.names[player])

    def table(self, season: str = "") -> Table:
        """Those who have played, in one season or in all time."""
        entries = self.seasons.get(season, {}) if season else self.counts
        return {person: counts for person, counts in entries.items() if counts["sheets"]}

    def latest_first(self) -> list[Played]:
        return sorted(self.games.values(), reverse=True)

    def have_met(self, one: str, other: str) -> bool:
        return bool(self.counts.get(one, Counter())[f"met {other}"])

    def to_json(self) -> Json:
        data = {
            "covered": self._covered,
            "checksum": self.checksum,
            "merged": self.merged,
            "names": self.names,
            "counts": self.counts,
            "seasons": self.seasons,
            "games": list(self.games.values()),
            "latest": self._latest,
            "streaks_hold": self.streaks_hold,
        }
        return sealed(data, WAY_OF_COUNTING)

    @classmethod
    def from_json(cls, data: Json | None) -> Self:
        """Return empty standings, to be counted again, unless this way of counting wrote the data."""

        def table(written: Json) -> Table:
            return {person: Counter(counts) for person, counts in written.items()}

        if not (data and is_sealed(data, WAY_OF_COUNTING)):
            return cls({})
        standings = cls(data["merged"])
        standings.counts, standings.names = table(data["counts"]), data["names"]
        standings.seasons = {name: table(each) for name, each in data["seasons"].items()}
        standings._covered, standings.checksum = data["covered"], data["checksum"]
        standings._latest, standings.streaks_hold = data["latest"], data["streaks_hold"]
        standings.games = {
            game: Played(date, number, game, title) for date, number, game, title in data["games"]
        }
        standings._latest_date = max((each.date for each in standings.games.values()), default="")
        return standings
