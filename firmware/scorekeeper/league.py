"""The league: standings by season, and a page for each person."""

from collections import deque
from functools import partial

from display.font import capitals
from display.names import short_names
from firmware.scorekeeper.keeper import Keeper
from firmware.scorekeeper.kinds import SHEETS
from firmware.scorekeeper.share import Share
from firmware.scorekeeper.standings import Table, share_beaten
from firmware.table.ranking import by_totals
from firmware.ui.menu import Item, ListMenu, Menu
from firmware.ui.pages import Notice, Pages
from firmware.ui.screen import Go, Screen, step
from firmware.ui.working import after
from input.keys import Key

ALL_TIME = ""  # in place of a season's name


def why_none(keeper: Keeper) -> str:
    return "THEY CANNOT BE READ." if keeper.book.filed.partly_unreadable else "NO GAMES YET."


def _table(keeper: Keeper, season: str) -> tuple[Table, dict[str, str]]:
    """Each person's counts, and their label."""
    book, table = keeper.book, keeper.book.filed.standings().table(season)
    gone = {player: name for player, name in book.gone().items() if player in table}
    return table, short_names(book.names | gone)


def seasons(keeper: Keeper) -> Screen:
    """The standings, after a choice of season if there are any."""
    standings = keeper.book.filed.standings()
    named = [name for name in standings.seasons if standings.table(name)]
    choices = [*reversed(named), ALL_TIME]
    rows = [Item(capitals(name) or "ALL TIME", partial(League, keeper, name)) for name in choices]
    return ListMenu("WHICH SEASON?", rows) if named else League(keeper)


class League(Menu):
    """People ranked by the share of opponents beaten in each game. Left and Right change the kind of game."""

    name = "all time"

    def __init__(self, keeper: Keeper, season: str = ALL_TIME) -> None:
        self._keeper, self._season = keeper, season
        self._table, self._names = _table(keeper, season)
        self._games = deque(sorted(SHEETS, key=lambda game: not self._shares(game)))  # the first is on show
        self._make_rows()

    def _shares(self, game: str) -> dict[str, int]:
        return {player: share_beaten(counts, game) for player, counts in self._table.items() if counts[game]}

    def _make_rows(self) -> None:
        game = self._games[0]
        shares = self._shares(game)
        self.title = f"← {SHEETS[game].short_title} →"
        self._rows, entries = [], []
        for player, place in by_totals(shares).places.items():
            label, share, counts = f"{place}.{self._names[player]}", f"{shares[player]}%", self._table[player]
            page = partial(person_page, self._keeper, player, self._season)
            self._rows.append(Item(label, page, f"WON {counts[f'{game} won']}/{counts[game]}: MORE", share))
            entries.append(f"{label} {share}")
        if entries:
            title = capitals(self._season) or SHEETS[game].title
            qr_code = partial(Share, self._keeper.context, title, entries)
            self._rows.append(Item("SHARE BY QR CODE", qr_code, "SHOW"))

    def aside(self) -> str:
        return "SOME UNREAD" if self._keeper.book.filed.partly_unreadable else "OTHERS BEATEN"

    def items(self) -> list[Item]:
        return self._rows or [Item(why_none(self._keeper))]

    def press(self, key: Key) -> Go:
        if key in (Key.LEFT, Key.RIGHT):
            self._games.rotate(-step(key))
            self._make_rows()
        return super().press(key)


def person_page(keeper: Keeper, player: str, season: str = ALL_TIME) -> Go:
    def page() -> Screen:
        table, names = _table(keeper, season)
        if not (counts := table.get(player)):
            return Notice(names[player], why_none(keeper))
        lines = [
            f"ALL GAMES {counts['sheets']}, WON {counts['sheets won']}",
            f"AVERAGE PLACE {counts['places'] / counts['sheets']:.1f}",
            f"MAYOR {counts['mayor']}, IDIOT {counts['times idiot']}",
            f"STREAK {counts['streak']}, BEST {counts['best streak']}",
            f"VILLAGE POINTS {counts['points']}",
        ]
        duels = [(counts[f"ahead of {other}"], table[other][f"ahead of {player}"], other) for other in table]
        duels.sort(key=lambda duel: duel[0] + duel[1], reverse=True)
        against = [f"{names[other]}: {won} TO {lost}" for won, lost, other in duels if won or lost]
        return Pages([(names[player], "\n".join(lines)), ("GAMES AHEAD OF", "\n".join(against))], "person")

    return after(keeper.context, "ADDING UP", keeper.book.filed.recounting(), page)
