"""Past games, and the way to the other records."""

from functools import partial

from display import pages
from display.font import SMALL, capitals
from firmware.games.village.scoreboard import ScoreBoard
from firmware.scorekeeper import boards
from firmware.scorekeeper.book import DELETED_KEPT, Book
from firmware.scorekeeper.grid import Grid
from firmware.scorekeeper.keeper import Keeper, title_of
from firmware.scorekeeper.kinds import SHEETS
from firmware.scorekeeper.league import seasons, why_none
from firmware.scorekeeper.players import Players
from firmware.scorekeeper.sheet import Sheet
from firmware.ui.dates import DatePicker
from firmware.ui.menu import Item, ListMenu
from firmware.ui.pages import Confirm, Notice
from firmware.ui.screen import BACK, BackTo, Close, Go, Screen, instead, step
from firmware.ui.working import after
from input.keys import Key

BESIDE_BACK = 56  # the room for a note on the bottom line


class PastGames(ScoreBoard):
    """One game at a time, the latest first, so that only one file is ever read."""

    name = "history"

    def __init__(self, keeper: Keeper) -> None:
        super().__init__("", "MORE", self._more)
        self._keeper = keeper
        self._numbers, self._shown = keeper.book.numbers()[::-1], 0

    @property
    def holds(self) -> tuple[Key, ...]:
        return Key.A, Key.B

    def hold(self, key: Key) -> Go:
        return self._ask() if key is Key.A else super().hold(key)

    def show(self) -> Go:
        while self._numbers:
            self._shown %= len(self._numbers)
            if sheet := self._keeper.book.past(self._numbers[self._shown]):
                self._fill(sheet)
                return None
            del self._numbers[self._shown]  # it cannot be read
        return BACK

    def _fill(self, sheet: Sheet) -> None:
        self.sheet = sheet
        title = capitals(sheet.label or sheet.title) or SHEETS[sheet.game].short_title
        self.title = f"#{sheet.number} {title}"
        if sheet.scoring.rounds and not sheet.complete:
            self.title += f" {len(sheet.rounds)}/{sheet.length or sheet.scoring.rounds}"
        self._note = sheet.date or SMALL.fit(capitals(sheet.season), 44)
        if sheet.on_device:
            self._note = f"{self._note} ON DEVICE".strip()
        self._back_verb = "" if SMALL.width(self._note) > BESIDE_BACK else "BACK"
        rows, headings = boards.standings(sheet, self._keeper.names(sheet))
        if sheet.has_points:
            headings = pages.page_mark(self._shown, len(self._numbers))
        elif len(self._numbers) > 1:
            self.title = f"←{self.title}→"
        self.of(rows, headings)

    def press(self, key: Key) -> Go:
        if key not in (Key.LEFT, Key.RIGHT):
            return super().press(key)
        self._shown += step(key)
        return self.show()

    def _more(self) -> Go:
        keeper, sheet = self._keeper, self.sheet
        rows = [
            Item("ALL ROUNDS", partial(Grid, keeper, sheet)),
            Item("SHARE BY QR CODE", partial(keeper.share, sheet), "SHOW"),
            *keeper.phone_rows(),
            Item("DATE", self._ask_for_a_date, "CHANGE", sheet.date or "NONE"),
            Item("REOPEN IT", self._reopen, "REOPEN"),
            Item("DELETE IT", lambda: instead(self._ask()), "DELETE"),
        ]
        return ListMenu(self.title, rows)

    def _ask_for_a_date(self) -> Go:
        def played_on(date: str) -> Go:
            self._keeper.book.redate(self.sheet, date)
            return BackTo(PastGames)

        return DatePicker(self._keeper.context, "WHEN WAS IT PLAYED?", played_on, self.sheet.date)

    def _reopen(self) -> Go:
        if self.sheet.result:
            return Notice(
                "IT WAS IMPORTED",
                "ITS RESULT IS THE FILE'S. TO CHANGE IT, DELETE THE GAME AND IMPORT IT AGAIN.",
            )
        if self._keeper.book.sheet:
            return Notice("A SHEET IS OPEN", "END AND FILE THAT GAME FIRST.")
        self._keeper.book.reopen(self.sheet)
        return self._keeper.saved()

    def _ask(self) -> Screen:
        text = f"IT LEAVES THE LEAGUE AND THE EXPORT. DELETED GAMES KEEPS THE LATEST {DELETED_KEPT} TO BRING BACK."
        return Confirm(f"DELETE GAME {self._numbers[self._shown]}?", text, "DELETE", self._delete)

    def _delete(self) -> Go:
        self._keeper.book.delete(self._numbers.pop(self._shown))
        return BACK


def _deleted_games(book: Book) -> Screen:
    def bring_back(sheet: Sheet) -> Go:
        book.bring_back(sheet)
        return Close(menu)

    def ask(sheet: Sheet) -> Go:
        text = f"{title_of(sheet)} IS A PAST GAME AGAIN, AND COUNTS IN THE LEAGUE."
        return Confirm(f"BRING BACK GAME {sheet.number}?", text, "BRING IT BACK", partial(bring_back, sheet))

    rows = [
        Item(f"#{sheet.number} {title_of(sheet)}", partial(ask, sheet), "BRING IT BACK")
        for sheet in book.deleted_games()
    ]
    menu = ListMenu("DELETED GAMES", rows)
    return menu


def record_items(keeper: Keeper) -> list[Item]:
    """The rows that lead to the roster and the history."""
    book = keeper.book

    def past_games() -> Screen:
        return PastGames(keeper) if book.numbers() else Notice("PAST GAMES", why_none(keeper))

    def league() -> Go:
        return after(keeper.context, "ADDING UP", book.filed.recounting(), partial(seasons, keeper))

    rows = [
        Item("PLAYERS", partial(Players, keeper)),
        Item(
            "PAST GAMES",
            lambda: after(keeper.context, "FINDING PAST GAMES", book.filed.listing(), past_games),
        ),
        Item("LEAGUE STANDINGS", league),
    ]
    if book.roster.deleted:
        rows.append(Item("DELETED GAMES", partial(_deleted_games, book)))
    return rows
