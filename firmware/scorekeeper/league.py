"""The league: standings by season, and a page for each person."""

from collections import deque
from functools import partial

from display.font import LARGE, capitals
from display.names import short_names
from firmware.scorekeeper.keeper import Keeper
from firmware.scorekeeper.kinds import SHEETS
from firmware.scorekeeper.standings import Played, Table, has_opponents, share_beaten
from firmware.table.ranking import by_totals
from firmware.ui.menu import Item, ListMenu, LongList, Menu
from firmware.ui.pages import Notice, Pages
from firmware.ui.screen import BACK, Go, Screen, step
from firmware.ui.share import Share
from firmware.ui.working import after
from input.keys import Key

ALL_TIME = ""  # in place of a season's name
FEW_GAMES = 5  # that Left and Right are enough for
SHORT_TITLE, LONG_TITLE = 54, 82  # pixels, beside a measure of two words or of one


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
    """People ranked by the share of opponents beaten. It opens on the latest game, and Left and Right change that."""

    name = "all time"

    def __init__(self, keeper: Keeper, season: str = ALL_TIME) -> None:
        self._keeper, self._season = keeper, season
        self._table, self._names = _table(keeper, season)
        counted = {what for counts in self._table.values() for what, times in counts.items() if times}
        games = keeper.book.filed.standings().latest_first()
        self._games = deque(each for each in games if each.game in counted)  # the first is on show
        self.title, self._measure = "THE LEAGUE", ""
        self._rows: list[Item] = []
        if self._games:
            self._make_rows()

    def _make_rows(self) -> None:
        game, title = self._games[0].game, _title(self._games[0])
        table = {player: counts for player, counts in self._table.items() if counts[game]}
        if any(has_opponents(counts, game) for counts in table.values()):
            self._measure = "OTHERS BEATEN"
            shares = {player: share_beaten(counts, game) for player, counts in table.items()}
        else:  # it is played alone, or together
            self._measure = "GAMES WON"
            shares = {
                player: round(100 * counts[f"{game} won"] / counts[game]) for player, counts in table.items()
            }
        if LARGE.width(title) > SHORT_TITLE:
            self._measure = self._measure.split()[-1]
        self.title = f"← {LARGE.fit(title, LONG_TITLE)} →" if len(self._games) > 1 else title
        self._rows, entries = [], []
        for player, place in by_totals(shares).places.items():
            label, share, counts = f"{place}.{self._names[player]}", f"{shares[player]}%", table[player]
            page = partial(person_page, self._keeper, player, self._season)
            self._rows.append(Item(label, page, f"WON {counts[f'{game} won']}/{counts[game]}: MORE", share))
            entries.append(f"{label} {share}")
        qr_code = partial(Share, self._keeper.context, capitals(self._season) or title, entries)
        self._rows.append(Item("SHARE BY QR CODE", qr_code, "SHOW"))
        if len(self._games) > FEW_GAMES:
            self._rows.append(Item("ANOTHER GAME", self._list_the_games, "LIST THEM"))

    def _list_the_games(self) -> Go:
        def show(game: Played) -> Go:
            self._games.rotate(-self._games.index(game))
            self._make_rows()
            self.cursor = 0
            return BACK

        return LongList(
            "WHICH GAME?",
            [Item(_title(game), partial(show, game), "SHOW") for game in sorted(self._games, key=_title)],
        )

    def aside(self) -> str:
        return "SOME UNREAD" if self._keeper.book.filed.partly_unreadable else self._measure

    def items(self) -> list[Item]:
        return self._rows or [Item(why_none(self._keeper))]

    def press(self, key: Key) -> Go:
        if key in (Key.LEFT, Key.RIGHT) and len(self._games) > 1:
            self._games.rotate(-step(key))
            self._make_rows()
            self.cursor = 0
        return super().press(key)


def _title(played: Played) -> str:
    return capitals(played.title) if played.title else SHEETS[played.game].short_title


def person_page(keeper: Keeper, player: str, season: str = ALL_TIME) -> Go:
    def page() -> Screen:
        table, names = _table(keeper, season)
        if not (counts := table.get(player)):
            return Notice(names[player], why_none(keeper))
        lines = [
            f"ALL GAMES {counts['sheets']}, WON {counts['sheets won']}",
            f"AVERAGE PLACE {counts['places'] / counts['placed']:.1f}" if counts["placed"] else "NO PLACES",
            f"MAYOR {counts['mayor']}, IDIOT {counts['times idiot']}",
            f"STREAK {counts['streak']}, BEST {counts['best streak']}",
            f"VILLAGE POINTS {counts['points']}",
        ]
        duels = [(counts[f"ahead of {other}"], table[other][f"ahead of {player}"], other) for other in table]
        duels.sort(key=lambda duel: duel[0] + duel[1], reverse=True)
        against = [f"{names[other]}: {won} TO {lost}" for won, lost, other in duels if won or lost]
        return Pages([(names[player], "\n".join(lines)), ("GAMES AHEAD OF", "\n".join(against))], "person")

    return after(keeper.context, "ADDING UP", keeper.book.filed.recounting(), page)
