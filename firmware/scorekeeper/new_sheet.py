"""Setting a game up: its seats, its target and the table of points."""

from functools import partial
from typing import Any

from display.font import LARGE, capitals
from display.names import SEAT_WIDTH, short_names
from engine.village.position import Village
from firmware.config.options import POINTS_RANGE
from firmware.scorekeeper.keeper import Keeper
from firmware.scorekeeper.kinds import SHEETS
from firmware.scorekeeper.players import new_player
from firmware.scorekeeper.points import NumberPad
from firmware.scorekeeper.sheet import Points
from firmware.scorekeeper.teams import ALONE, Teams
from firmware.table.nameplates import ordinal
from firmware.ui.menu import Item, Menu, choice
from firmware.ui.pages import Notice
from firmware.ui.screen import BACK, Go
from firmware.ui.speller import Speller

LONGEST_LABEL = 16
USUAL_PLAYERS = 4
SCORING_PLACES = max(Village.players) - 1  # the last place earns nothing


class PointsMenu(Menu):
    """Changes the open sheet if there is one, and the setting unless that sheet has a table of its own."""

    title = "POINTS"

    def __init__(self, keeper: Keeper) -> None:
        self._book, self._settings = keeper.book, keeper.context.settings
        usual = list(self._settings["score.points"])
        points = self._book.sheet.points if self._book.sheet else usual
        self._is_the_setting = points == usual
        self._table = (points + [0] * SCORING_PLACES)[:SCORING_PLACES]

    def aside(self) -> str:
        return "THE LAST GETS 0"

    def _choose(self, place: int, points: int) -> None:
        self._table[place] = points
        if self._is_the_setting:
            self._settings["score.points"] = list(self._table)
        if self._book.sheet:
            self._book.sheet.points = list(self._table)
            self._book.save_sheet()

    def items(self) -> list[Item]:
        return [
            choice(f"{ordinal(place)} OUT", POINTS_RANGE, points, partial(self._choose, place))
            for place, points in enumerate(self._table)
        ]


class NewSheet(Menu):
    """How many play and who they are. The last table fills the seats."""

    name = "new sheet"

    def __init__(self, keeper: Keeper, game: str) -> None:
        self._keeper, self._roster, self._game = keeper, keeper.book.roster, game
        self.title, self._scoring = SHEETS[game].title, SHEETS[game].scoring
        sizes, last = self._scoring.players, self._roster.last_table()
        self._seated = list(last.players if last else self._roster.names)[: max(sizes)]
        self._ranked = True
        self._teams = (
            {seat: last.teams.get(player, ALONE) for seat, player in enumerate(last.players)} if last else {}
        )
        self._resize(max(len(self._seated), min(sizes)) if self._seated else USUAL_PLAYERS)

    def _resize(self, players: int) -> None:
        del self._seated[players:]
        while len(self._seated) < players:
            free = (player for player in self._roster.names if player not in self._seated)
            self._seated.append(next(free, None) or self._keeper.book.stand_in(self._seated))

    def _seat(self, seat: int, player: str) -> Go:
        self._seated[seat] = player
        return BACK

    def _rank(self, ranked: bool) -> None:
        self._ranked = ranked

    def _start(self) -> Go:
        teams = self._in_teams()
        if len({teams.get(player, player) for player in self._seated}) == 1:
            return Notice("ALL IN ONE TEAM", "A GAME NEEDS TWO SIDES. CHANGE THAT UNDER TEAMS.")
        return self._keeper.begin(self._game, self._seated, self._ranked, teams)

    def _in_teams(self) -> dict[str, str]:
        seats = enumerate(self._seated if self._scoring.points else [])
        return {player: team for seat, player in seats if (team := self._teams.get(seat))}

    def _choose_teams(self) -> Go:
        names = short_names(self._roster.names)
        return Teams([names[player] for player in self._seated], self._teams)

    def _set(self, option: str, value: Any) -> Go:
        self._roster.other_game = self._roster.other_game._replace(**{option: value})
        return BACK

    def _aim_at(self, total: Points) -> Go:
        if total < 0:
            return Notice("NOT BELOW 0", "A GAME ENDS WHEN SOMEBODY'S TOTAL HAS RISEN TO THE TARGET.")
        return self._set("target", total)

    def _other_games_rows(self) -> list[Item]:
        title, lowest_wins, target = self._roster.other_game
        named = partial(self._set, "title")
        played = [game.title for game in self._keeper.book.filed.known_games()]
        name_it = partial(Speller, "THE GAME'S NAME", LONGEST_LABEL, named, title, words=played)
        aim = partial(NumberPad, "IT ENDS AT", "TARGET", self._aim_at, "0 IS NONE", str(target), halves=False)
        return [
            Item(
                "GAME",
                partial(name_it, optional=True),
                "NAME IT",
                LARGE.fit(capitals(title), 90) or "NO NAME",
            ),
            choice("WINS", (False, True), lowest_wins, partial(self._set, "lowest_wins"), _which_total),
            Item("TARGET", aim, "SET", str(target or "NONE")),
            Item("TEAMS", self._choose_teams, "CHOOSE", str(len({*self._in_teams().values()}) or "NONE")),
        ]

    def items(self) -> list[Item]:
        scoring, names = self._scoring, short_names(self._roster.names, SEAT_WIDTH)
        rows = [choice("PLAYERS", scoring.players, len(self._seated), self._resize)]
        if not (scoring.titles or scoring.points):
            rows.append(choice("RECORD", (True, False), self._ranked, self._rank, _what_is_recorded))
        rows = [row._replace(act=self._start, verb="START") for row in rows]
        if scoring.points:
            rows += self._other_games_rows()
        for seat, player in enumerate(self._seated):
            others, sit = set(self._seated) - {player}, partial(self._seat, seat)
            row = choice(f"SEAT {seat + 1}", [each for each in names if each not in others], player, sit)
            type_a_name = partial(new_player, self._keeper.book, sit, others)
            rows.append(row._replace(act=type_a_name, verb="TYPE A NAME", value=names[player]))
        return [*rows, Item("START", self._start, "START")]


def _which_total(lowest_wins: bool) -> str:
    return "LOWEST" if lowest_wins else "HIGHEST"


def _what_is_recorded(ranked: bool) -> str:
    return "THE ORDER" if ranked else "THE IDIOT"
