"""The standings of all time and of each season. They are kept added up, and counted afresh if they do not match."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import permutations
from typing import Self

from engine.game import Json
from firmware.records.shapes import by_name, many, one
from firmware.records.sheet import Sheet

Table = dict[str, Counter[str]]  # each player's counts

STREAKS = ("streak", "best streak")  # of games won


def _gains(sheet: Sheet) -> Table:
    """What one game adds to each player's counts."""
    winners, table = sheet.winners(), Table()
    for player, total in sheet.totals().items():
        rounds = [each for each in sheet.rounds if player in each.order]
        places = [
            place + 1 for each in rounds if each.ranked and (place := sheet.place(each, player)) is not None
        ]
        won, firsts, lasts = int(player in winners), sheet.firsts(player), sheet.lasts(player)
        counts = {"sheets": 1, "sheets won": won, "places": sum(places), "placed": len(places)}
        if sheet.titled:
            counts |= {"games": 1, "wins": won, "points": total, "mayor": firsts, "idiot": lasts}
        elif sheet.scoring.points:
            counts |= {"other games": 1, "other wins": won}
        else:
            counts |= {"deals": len(rounds), "firsts": firsts, "lasts": lasts, "idiot": lasts}
        table[player] = Counter(counts)
    for (player, other), times in Counter(_finishes_ahead(sheet)).items():
        table[player][f"ahead of {other}"] = times
        table[player][f"{sheet.game} ahead"] += times
        table[other][f"{sheet.game} behind"] += times
    return table


def _finishes_ahead(sheet: Sheet) -> Iterator[tuple[str, str]]:
    """A player and another, for each round in which the first finished ahead."""
    for played in sheet.rounds:
        places = {player: sheet.place(played, player) or 0 for player in played.order}
        yield from (pair for pair in permutations(places, 2) if places[pair[0]] < places[pair[1]])


def share_beaten(counts: Counter[str], game: str) -> float:
    """Of the opponents in every round. It is a half for anyone average, however often they come."""
    met = counts[f"{game} ahead"] + counts[f"{game} behind"]
    return counts[f"{game} ahead"] / met if met else 0.5


class Standings:
    """``counts`` is the table of all time."""

    def __init__(self) -> None:
        self.counts: Table = {}
        self.seasons: dict[str, Table] = {}
        self.names: dict[str, str] = {}  # for anyone whom the roster loses
        self.streaks_hold = True  # false once a game has come out, or gone in out of order
        self._covered = [0, 0]  # how many games are counted, and the sum of their numbers
        self._latest = 0

    def covers(self, numbers: Sequence[int]) -> bool:
        return self._covered == [len(numbers), sum(numbers)]

    def pass_over(self, number: int, times: int = 1) -> None:
        """Count a game as covered, though nothing of it is added."""
        self._covered = [self._covered[0] + times, self._covered[1] + times * number]

    def count(self, number: int, sheet: Sheet, times: int = 1) -> None:
        """``times`` is -1 to take a game out again."""
        self.pass_over(number, times)
        self.streaks_hold &= times > 0 and number > self._latest
        self._latest = max(self._latest, number)
        tables = [self.counts, *([self.seasons.setdefault(sheet.season, {})] if sheet.season else [])]
        for player, gained in _gains(sheet).items():
            for table in tables:
                counts = table.setdefault(player, Counter())
                counts.update({key: times * gain for key, gain in gained.items()})
                counts["streak"] = counts["streak"] + 1 if gained["sheets won"] else 0
                counts["best streak"] = max(counts["best streak"], counts["streak"])
            if times > 0:
                self.names[player] = sheet.names[player]

    def table(self, season: str, same_as: Callable[[str], str]) -> Table:
        """Of one season or of all time, with the entries of one person added together."""
        entries, merged = self.seasons.get(season, {}) if season else self.counts, Table()
        if all(same_as(player) == player for player in entries):  # as usual, and far quicker
            return {player: counts.copy() for player, counts in entries.items() if counts["sheets"]}
        for player, counts in entries.items():
            own = merged.setdefault(same_as(player), Counter())
            for key, number in counts.items():
                if key.startswith("ahead of "):
                    own[f"ahead of {same_as(key.removeprefix('ahead of '))}"] += number
                else:
                    own[key] = max(own[key], number) if key in STREAKS else own[key] + number
        return {player: counts for player, counts in merged.items() if counts["sheets"]}

    def to_json(self) -> Json:
        tables = {"counts": self.counts, "seasons": self.seasons}
        return {
            "covered": self._covered,
            "names": self.names,
            **tables,
            "latest": self._latest * self.streaks_hold,
        }

    @classmethod
    def from_json(cls, data: Json | None) -> Self:
        """Anything that is not sound, or is from before seasons, gives empty standings, to be counted again."""

        def table(written: object) -> Table:
            return {
                player: Counter(by_name(int, counts)) for player, counts in by_name(dict, written).items()
            }

        with suppress(KeyError, ValueError):
            if data:
                standings = cls()
                standings.counts = table(data["counts"])
                standings.seasons = {name: table(each) for name, each in one(dict, data["seasons"]).items()}
                standings.names, standings._covered = by_name(str, data["names"]), many(int, data["covered"])
                standings._latest = one(int, data["latest"])
                standings.streaks_hold = bool(standings._latest or not standings.counts)
                tables = [standings.counts, *standings.seasons.values()]
                if all(each.keys() <= standings.names.keys() for each in tables):
                    return standings
        return cls()
