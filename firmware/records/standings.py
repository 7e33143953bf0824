"""The all-time standings. They are kept added up, and counted afresh whenever they do not match the history."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Self

from engine.game import Json
from firmware.records.shapes import by_name, many
from firmware.records.sheet import Sheet


class Standings:
    """For each player: ``games``, ``wins`` and ``points`` with titles, and ``deals``, ``firsts`` and ``lasts`` without."""

    def __init__(self) -> None:
        self.counts: dict[str, Counter[str]] = {}
        self.names: dict[str, str] = {}  # for anyone whom the roster loses
        self._covered = [0, 0]  # how many games are counted, and the sum of their numbers

    def covers(self, numbers: Sequence[int]) -> bool:
        return self._covered == [len(numbers), sum(numbers)]

    def pass_over(self, number: int, times: int = 1) -> None:
        """Count a game as covered, though nothing of it is added."""
        self._covered = [self._covered[0] + times, self._covered[1] + times * number]

    def count(self, number: int, sheet: Sheet, times: int = 1) -> None:
        """``times`` is -1 to take a game out again."""
        self.pass_over(number, times)
        winner = sheet.winner()
        for player, total in sheet.totals().items():
            if sheet.titled:
                gained = {"games": 1, "wins": int(player == winner), "points": total}
            else:
                deals = sum(player in each.order for each in sheet.rounds)
                gained = {"deals": deals, "firsts": sheet.firsts(player), "lasts": sheet.lasts(player)}
            self.counts.setdefault(player, Counter()).update({key: times * n for key, n in gained.items()})
            if times > 0:
                self.names[player] = sheet.names[player]

    def to_json(self) -> Json:
        return {"covered": self._covered, "names": self.names, "counts": self.counts}

    @classmethod
    def from_json(cls, data: Json | None) -> Self:
        """Anything that is not sound gives empty standings, as they can always be counted again."""
        with suppress(KeyError, ValueError):
            if data and by_name(dict, data["counts"]).keys() <= by_name(str, data["names"]).keys():
                standings = cls()
                standings.counts = {key: Counter(by_name(int, each)) for key, each in data["counts"].items()}
                standings.names, standings._covered = data["names"], many(int, data["covered"])
                return standings
        return cls()
