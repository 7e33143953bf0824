"""The people around a game in play."""

from collections.abc import Iterable
from typing import Any

from engine.match import Match, Player


class Room:
    """Who is looking, and who has asked the bots to hurry."""

    def __init__(self) -> None:
        self._away: set[Player] = set()
        self.hurrying: set[int] = set()  # seats

    def admit_only(self, match: Match[Any], present: Iterable[Player]) -> None:
        self._away = {match.players[seat] for seat in match.people}.difference(present)
        self.hurrying.clear()

    def present(self, match: Match[Any]) -> set[int]:
        """Their seats."""
        return {seat for seat in match.people if match.players[seat] not in self._away}

    def all_hurry(self, match: Match[Any]) -> bool:
        return bool(self.hurrying) and self.present(match) <= self.hurrying
