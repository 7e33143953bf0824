"""Putting the players of any game into teams."""

from collections.abc import Callable, Mapping
from functools import partial
from string import ascii_uppercase

from firmware.ui.menu import Item, ListMenu, Menu, choice
from firmware.ui.screen import BACK, Go, Screen

TEAMS = ascii_uppercase[:5]
ALONE = ""


def team_name(team: str) -> str:
    return f"TEAM {team}" if team else "ALONE"


class Teams(Menu):
    """Changes ``teams``, which has a letter for each seat that is in one."""

    title = "TEAMS"

    def __init__(self, names: list[str], teams: dict[int, str]) -> None:
        self._names, self._teams = names, teams

    def _pair_up(self) -> Go:
        half = len(self._names) // 2
        self._teams.update({seat: TEAMS[seat % half] for seat in range(2 * half)})
        return None

    def _part(self) -> Go:
        self._teams.clear()
        return None

    def items(self) -> list[Item]:
        teams, seats = self._teams, len(self._names)
        rows = [
            choice(name, (ALONE, *TEAMS), teams.get(seat, ALONE), partial(teams.__setitem__, seat), team_name)
            for seat, name in enumerate(self._names)
        ]
        rows = [row._replace(act=lambda: BACK, verb="DONE") for row in rows]
        if seats > 2 and seats % 2 == 0 and not any(teams.get(seat) for seat in range(seats)):
            return [Item("PARTNERS OPPOSITE", self._pair_up, "PAIR THEM UP"), *rows]
        return [Item("NO TEAMS", self._part, "ALL PLAY ALONE"), *rows]


def which_team(teams: Mapping[str, str], join: Callable[[str], Go]) -> Screen:
    rows = [
        Item(team_name(team), partial(join, team), "JOIN") for team in (*sorted({*teams.values()}), ALONE)
    ]
    return ListMenu("WHICH TEAM?", rows)
