"""The league: standings by season, a page for each person, and making two entries one."""

from collections import Counter, deque
from functools import partial

from display.font import capitals
from display.names import LIST_WIDTH, short_names
from firmware.games import SHEETS
from firmware.records.standings import Table, share_beaten
from firmware.screens.base import Back, Go, Screen, step
from firmware.screens.parts.menu import Item, ListMenu, Menu
from firmware.screens.parts.pages import Confirm, Notice, Pages
from firmware.screens.parts.working import after
from firmware.screens.score.keeper import Keeper
from firmware.screens.score.share import Share
from input.keys import Key


def why_none(keeper: Keeper) -> str:
    return "THEY CANNOT BE READ." if keeper.book.filed.partly_unreadable else "NO GAMES YET."


def _table(keeper: Keeper, season: str) -> tuple[Table, dict[str, str]]:
    """Each person's counts, and their label."""
    book, standings = keeper.book, keeper.book.filed.standings()
    table = standings.table(season, book.same_as)
    gone = {player: standings.names.get(player, "?") for player in table if player not in book.names}
    return table, short_names(book.names | gone)


def _record(counts: Counter[str], game: str) -> tuple[int, int]:
    """Won and played."""
    scoring = SHEETS[game].scoring
    if scoring.titles:
        return counts["wins"], counts["games"]
    return (
        (counts["other wins"], counts["other games"])
        if scoring.points
        else (counts["firsts"], counts["deals"])
    )


def seasons(keeper: Keeper) -> Screen:
    """The standings, after a choice of season if there are any."""
    named = [name for name, table in keeper.book.filed.standings().seasons.items() if any(table.values())]
    rows = [Item(capitals(name) or "ALL TIME", partial(AllTime, keeper, name)) for name in [*named[::-1], ""]]
    return ListMenu("WHICH SEASON?", rows) if named else AllTime(keeper)


class AllTime(Menu):
    """Ranked by the share of opponents beaten in each round. Left and Right change the kind of game."""

    name = "all time"

    def __init__(self, keeper: Keeper, season: str = "") -> None:
        self._keeper, self._season = keeper, season
        self._table, self._names = _table(keeper, season)
        self._games = deque(sorted(SHEETS, key=lambda game: not self._players(game)))  # the first is on show
        self._fill()

    def _players(self, game: str) -> list[str]:
        played = [player for player, counts in self._table.items() if _record(counts, game)[1]]
        return sorted(played, key=lambda player: -share_beaten(self._table[player], game))

    def _fill(self) -> None:
        game = self._games[0]
        shares = {player: f"{share_beaten(self._table[player], game):.0%}" for player in self._players(game)}
        self.title, self._rows, entries = f"← {SHEETS[game].short_title} →", [], []
        for player, share in shares.items():
            label = f"{list(shares.values()).index(share) + 1}.{self._names[player]}"
            won, played = _record(self._table[player], game)
            page = partial(person_page, self._keeper, player, self._season)
            self._rows.append(Item(label, page, f"WON {won}/{played}: MORE", share))
            entries.append(f"{label} {share}")
        if entries:
            title = capitals(self._season) or SHEETS[game].title
            self._rows.append(
                Item("SHARE BY QR CODE", partial(Share, self._keeper.context, title, entries), "SHOW")
            )

    def aside(self) -> str:
        return "SOME UNREAD" if self._keeper.book.filed.partly_unreadable else "OTHERS BEATEN"

    def items(self) -> list[Item]:
        return self._rows or [Item(why_none(self._keeper))]

    def press(self, key: Key) -> Go:
        if key in (Key.LEFT, Key.RIGHT):
            self._games.rotate(-step(key))
            self._fill()
        return super().press(key)


def person_page(keeper: Keeper, player: str, season: str = "") -> Go:
    def page() -> Screen:
        table, names = _table(keeper, season)
        if not (counts := table.get(player)):
            return Notice(names[player], why_none(keeper))
        average = f"{counts['places'] / counts['placed']:.1f}" if counts["placed"] else "-"
        lines = [
            f"ALL GAMES {counts['sheets']}, WON {counts['sheets won']}",
            f"AVERAGE PLACE {average}",
            f"MAYOR {counts['mayor']}, IDIOT {counts['idiot']}",
            f"STREAK {counts['streak']}, BEST {counts['best streak']}",
            f"VILLAGE POINTS {counts['points']}",
        ]
        duels = {
            other: (counts[f"ahead of {other}"], theirs[f"ahead of {player}"])
            for other, theirs in table.items()
        }
        met = sorted((other for other in duels if any(duels[other])), key=lambda other: -sum(duels[other]))
        head_to_head = "\n".join(f"{names[other]}: {duels[other][0]} TO {duels[other][1]}" for other in met)
        return Pages([(names[player], "\n".join(lines)), ("ROUNDS AHEAD OF", head_to_head)], "person")

    return after(keeper.context, "ADDING UP", keeper.book.filed.recounting(), page)


def person_rows(keeper: Keeper, player: str) -> list[Item]:
    """For a name on the roster."""
    book = keeper.book

    def merge(into: str) -> Go:
        book.merge(player, into)
        return Back(3)

    def ask(into: str) -> Go:
        table, names = _table(keeper, "")
        counts = (
            table.get(one, Counter())[f"ahead of {other}"] for one, other in ((player, into), (into, player))
        )
        if book.sheet and player in book.sheet.names:
            return Notice("NOT NOW", f"{names[player]} IS ON THE OPEN SHEET. FILE THAT GAME FIRST.")
        if any(counts):
            return Notice("THEY ARE TWO PEOPLE", "THEY HAVE PLAYED AGAINST EACH OTHER.")
        text = f"{names[player]}'S GAMES BECOME {names[into]}'S. IT CANNOT BE UNDONE."
        return Confirm("ONE PERSON?", text, "MERGE", partial(merge, into))

    def choose() -> Screen:
        others = short_names(book.names, LIST_WIDTH)
        rows = [Item(name, partial(ask, other), "MERGE") for other, name in others.items() if other != player]
        return ListMenu("THE SAME PERSON AS", rows)

    rows = [Item("THEIR RECORD", partial(person_page, keeper, player))]
    if len(book.names) > 1:
        rows.append(
            Item(
                "MERGE WITH ANOTHER",
                lambda: after(keeper.context, "ADDING UP", book.filed.counting(), choose),
            )
        )
    return rows
