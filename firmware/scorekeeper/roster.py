"""The roster, the table of points, and seating a new game."""

from collections.abc import Callable, Container
from functools import partial
from typing import Any

from display.font import LARGE, capitals
from display.names import LIST_WIDTH, SEAT_WIDTH, short_names
from engine.village.position import Village
from firmware.config.options import LONGEST_NAME, MOST_PLAYERS, POINTS_RANGE
from firmware.scorekeeper.book import Book
from firmware.scorekeeper.keeper import Keeper
from firmware.scorekeeper.kinds import SHEETS
from firmware.scorekeeper.points import NumberPad
from firmware.table.nameplates import ordinal
from firmware.ui.menu import Item, ListMenu, Menu, choice
from firmware.ui.pages import Confirm, Notice
from firmware.ui.screen import BACK, BackTo, Go, Screen
from firmware.ui.speller import Speller

LONGEST_LABEL = 16


def _taken(name: str) -> Screen:
    return Notice("THAT NAME IS TAKEN", f"{capitals(name)} IS ON THE ROSTER ALREADY.")


def why_not_added(book: Book, name: str) -> Screen | None:
    """A notice, if the roster cannot take this name."""
    if book.find(name):
        return _taken(name)
    if len(book.names) >= MOST_PLAYERS:
        return Notice("NO ROOM", f"THE ROSTER HOLDS {MOST_PLAYERS} NAMES. DELETE ONE FIRST.")
    return None


def new_player(book: Book, then: Callable[[str], Go], seated: Container[str] | None = None) -> Screen:
    """For a seat, a name that is on the roster will do too, unless it is among the ``seated``."""

    def add(name: str) -> Go:
        if (seated is None or not book.find(name)) and (notice := why_not_added(book, name)):
            return notice
        player = book.enrol(name)
        book.save_roster()
        return _taken(name) if seated is not None and player in seated else then(player)

    free = [name for player, name in book.names.items() if seated is not None and player not in seated]
    return Speller("THEIR NAME", LONGEST_NAME, add, words=free)


class Roster(Menu):
    """Everyone known, to add, rename or delete."""

    name = "roster"
    title = "PLAYERS"

    def __init__(self, book: Book, more: Callable[[str], list[Item]] = lambda player: []) -> None:
        """``more`` gives further rows for one player."""
        self._book, self._more = book, more

    def items(self) -> list[Item]:
        listed = (
            Item(name, partial(self._player, player))
            for player, name in short_names(self._book.names, LIST_WIDTH).items()
        )
        return [Item("ADD A PLAYER", partial(new_player, self._book, lambda _: BACK), "ADD"), *listed]

    def _player(self, player: str) -> Screen:
        book, name = self._book, capitals(self._book.names[player])

        def rename(new: str) -> Go:
            if book.find(new) not in (None, player):
                return _taken(new)
            if (
                new != book.names[player].upper()
            ):  # or a name that was left alone would lose its small letters
                book.names[player] = new
                book.save_roster()
            return BackTo(Roster)

        def delete() -> Go:
            book.remove(player)
            return BackTo(Roster)

        ask = partial(
            Confirm,
            f"DELETE {name}?",
            "THE NAME LEAVES THE ROSTER. THEIR GAMES STAY, AND ARE THEIRS IF YOU ADD IT AGAIN.",
            "DELETE",
            delete,
        )
        return ListMenu(
            name,
            [
                *self._more(player),
                Item(
                    "RENAME", partial(Speller, "A NEW NAME", LONGEST_NAME, rename, book.names[player].upper())
                ),
                Item("DELETE", ask, "DELETE"),
            ],
        )


class PointsMenu(Menu):
    """Changes the open sheet if there is one, and the setting unless that sheet has a table of its own."""

    title = "POINTS"

    def __init__(self, keeper: Keeper) -> None:
        self._keeper, sheet = keeper, keeper.book.sheet
        self._is_the_setting = not sheet or sheet.points == list(keeper.context.settings["score.points"])

    def aside(self) -> str:
        return "THE LAST GETS 0"

    def items(self) -> list[Item]:
        book, settings = self._keeper.book, self._keeper.context.settings
        places = Village.players[-1] - 1
        table = [*(book.sheet.points if book.sheet else settings["score.points"]), *[0] * places][:places]

        def choose(place: int, points: int) -> None:
            table[place] = points
            if self._is_the_setting:
                settings["score.points"] = table
            if book.sheet:
                book.sheet.points = list(table)
                book.save_sheet()

        return [
            choice(f"{ordinal(place)} OUT", POINTS_RANGE, table[place], partial(choose, place))
            for place in range(places)
        ]


class NewSheet(Menu):
    """How many play and who they are. The last table fills the seats."""

    name = "new sheet"

    def __init__(self, keeper: Keeper, game: str, title: str) -> None:
        self._keeper, self._game, self.title = keeper, game, title
        self._sizes = SHEETS[game].scoring.players
        last = keeper.book.last_table()
        self._seated = list(last[1] if last else keeper.book.names)[: self._sizes[-1]]
        self._ranked = True
        self._resize(max(len(self._seated), self._sizes[0]) if self._seated else 4)

    def _resize(self, players: int) -> None:
        book = self._keeper.book
        del self._seated[players:]
        while len(self._seated) < players:
            free = (player for player in book.names if player not in self._seated)
            self._seated.append(next(free, None) or book.stand_in(self._seated))

    def _seat(self, seat: int, player: str) -> Go:
        self._seated[seat] = player
        return BACK

    def _rank(self, ranked: bool) -> None:
        self._ranked = ranked

    def _start(self) -> Go:
        return self._keeper.begin(self._game, self._seated, self._ranked)

    def _set_other(self, **changes: Any) -> Go:
        book = self._keeper.book
        book.other_game = book.other_game._replace(**changes)
        return BACK

    def _aim_at(self, total: int) -> Go:
        if total < 0:
            return Notice("NOT BELOW 0", "A GAME ENDS WHEN SOMEBODY'S TOTAL HAS RISEN TO THE TARGET.")
        return self._set_other(target=total)

    def _other_games_rows(self) -> list[Item]:
        title, lowest_wins, target = self._keeper.book.other_game
        name_it = partial(
            Speller, "THE GAME'S NAME", LONGEST_LABEL, lambda text: self._set_other(title=text), title
        )
        aim = partial(
            NumberPad,
            "IT ENDS AT",
            "TARGET",
            self._aim_at,
            "0 IS NONE",
            str(target),
        )
        return [
            Item(
                "GAME",
                partial(name_it, optional=True),
                "NAME IT",
                LARGE.fit(capitals(title), 90) or "NO NAME",
            ),
            choice(
                "WINS",
                (False, True),
                lowest_wins,
                lambda low: self._set_other(lowest_wins=low),
                ("HIGHEST", "LOWEST").__getitem__,
            ),
            Item("TARGET", aim, "SET", str(target or "NONE")),
        ]

    def items(self) -> list[Item]:
        book = self._keeper.book
        names = short_names(book.names, SEAT_WIDTH)
        items = [choice("PLAYERS", self._sizes, len(self._seated), self._resize)]
        scoring = SHEETS[self._game].scoring
        if not (scoring.titles or scoring.points):
            items.append(
                choice(
                    "RECORD", (True, False), self._ranked, self._rank, ("THE IDIOT", "THE ORDER").__getitem__
                )
            )
        items = [item._replace(act=self._start, verb="START") for item in items]
        items += self._other_games_rows() if scoring.points else []
        for seat, player in enumerate(self._seated):
            free = [each for each in names if each == player or each not in self._seated]
            item = choice(f"SEAT {seat + 1}", free, player, partial(self._seat, seat), names.__getitem__)
            items.append(
                item._replace(
                    act=partial(new_player, book, partial(self._seat, seat), set(self._seated) - {player}),
                    verb="TYPE A NAME",
                )
            )
        return [*items, Item("START", self._start, "START")]
