"""Past games, and the way to the other records."""

from functools import partial

from display import pages
from display.font import SMALL, capitals
from firmware.games.village.scoreboard import ScoreBoard
from firmware.scorekeeper.book import DELETED_KEPT
from firmware.scorekeeper.grid import Grid
from firmware.scorekeeper.keeper import Keeper
from firmware.scorekeeper.kinds import SHEETS
from firmware.scorekeeper.league import person_page, seasons, why_none
from firmware.scorekeeper.merging import merge_rows
from firmware.scorekeeper.roster import Roster
from firmware.ui.menu import Item, ListMenu
from firmware.ui.pages import Confirm, Notice
from firmware.ui.screen import BACK, Close, Go, Screen, instead, step
from firmware.ui.working import after
from input.keys import Key


class PastGames(ScoreBoard):
    """One game at a time, the latest first, so that only one file is ever read."""

    name = "history"

    def __init__(self, keeper: Keeper) -> None:
        super().__init__("", "MORE", self._more)
        self._keeper, self._numbers, self._shown = keeper, keeper.book.numbers()[::-1], 0

    @property
    def holds(self) -> tuple[Key, ...]:
        return Key.A, Key.B

    def hold(self, key: Key) -> Go:
        return self._ask() if key is Key.A else super().hold(key)

    def show(self) -> Go:
        while self._numbers:
            self._shown %= len(self._numbers)
            if sheet := self._keeper.book.past(self._numbers[self._shown]):
                self._sheet = sheet
                self.title = f"#{sheet.number} {capitals(sheet.label or sheet.title) or SHEETS[sheet.game].short_title}"
                self._note = SMALL.fit(sheet.date or capitals(sheet.season), 56)
                if sheet.scoring.rounds and not sheet.complete:
                    self.title += f" {len(sheet.rounds)}/{sheet.scoring.rounds}"
                self.of(self._keeper.standings(sheet)[0], pages.page_mark(self._shown, len(self._numbers)))
                return None
            del self._numbers[self._shown]
        return BACK

    def press(self, key: Key) -> Go:
        if key not in (Key.LEFT, Key.RIGHT):
            return super().press(key)
        self._shown += step(key)
        return self.show()

    def _more(self) -> Go:
        keeper, sheet = self._keeper, self._sheet
        rows = [
            Item("ALL ROUNDS", partial(Grid, keeper, sheet)),
            Item("SHARE BY QR CODE", partial(keeper.share, sheet), "SHOW"),
            Item("REOPEN IT", self._reopen, "REOPEN"),
            Item("DELETE IT", lambda: instead(self._ask()), "DELETE"),
        ]
        return ListMenu(self.title, rows)

    def _reopen(self) -> Go:
        if self._keeper.book.sheet:
            return Notice("A SHEET IS OPEN", "END AND FILE THAT GAME FIRST.")
        self._keeper.book.reopen(self._sheet)
        return self._keeper.saved()

    def _ask(self) -> Screen:
        text = f"IT LEAVES THE LEAGUE AND THE EXPORT. DELETED GAMES KEEPS THE LATEST {DELETED_KEPT} TO BRING BACK."
        return Confirm(f"DELETE GAME {self._numbers[self._shown]}?", text, "DELETE", self._delete)

    def _delete(self) -> Go:
        self._keeper.book.delete(self._numbers.pop(self._shown))
        return BACK


def _deleted_games(keeper: Keeper) -> Screen:
    book = keeper.book

    def bring_back(number: int) -> Go:
        book.bring_back(number)
        return Close(menu)

    def row(number: int) -> Item:
        title = keeper.title(book.deleted_game(number))
        text = f"{title} IS A PAST GAME AGAIN, AND COUNTS IN THE LEAGUE."
        ask = partial(
            Confirm, f"BRING BACK GAME {number}?", text, "BRING IT BACK", partial(bring_back, number)
        )
        return Item(f"#{number} {title}", ask, "BRING IT BACK")

    menu = ListMenu("DELETED GAMES", [*map(row, book.deleted_games())])
    return menu


def record_items(keeper: Keeper) -> list[Item]:
    """The rows that lead to the roster and the history."""
    context, book, filed = keeper.context, keeper.book, keeper.book.filed

    def past_games() -> Screen:
        return PastGames(keeper) if book.numbers() else Notice("PAST GAMES", why_none(keeper))

    def person_rows(player: str) -> list[Item]:
        return [Item("THEIR RECORD", partial(person_page, keeper, player)), *merge_rows(keeper, player)]

    return [
        Item("PLAYERS", partial(Roster, book, person_rows)),
        Item("PAST GAMES", lambda: after(context, "FINDING PAST GAMES", filed.listing(), past_games)),
        Item(
            "LEAGUE STANDINGS",
            lambda: after(context, "ADDING UP", filed.counting(), partial(seasons, keeper)),
        ),
    ]


def deleted_items(keeper: Keeper) -> list[Item]:
    """The row that leads to deleted games, while there are any."""
    return [Item("DELETED GAMES", partial(_deleted_games, keeper))] if keeper.book.deleted_games() else []
