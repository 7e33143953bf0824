"""What the scorekeeper's screens share."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import deepcopy

from display.font import capitals
from display.names import LIST_WIDTH, NAME_WIDTH, SEAT_WIDTH, short_names
from firmware.games.village.scoreboard import ScoreBoard
from firmware.scorekeeper import boards
from firmware.scorekeeper.book import Undo, book_of
from firmware.scorekeeper.kinds import SHEETS
from firmware.scorekeeper.sheet import Sheet
from firmware.ui.context import Context
from firmware.ui.dates import LAST_DATE, ask_for_today
from firmware.ui.menu import Item
from firmware.ui.screen import Go, Screen, from_home
from firmware.ui.share import Share
from firmware.ui.working import after


def prepare(context: Context) -> Iterator[object]:
    """Add the history up and shorten the roster's names ahead of need. Yields between slices."""
    if not (context.store.has("roster") or context.settings["score.players"]):
        return
    book = book_of(context)
    yield from book.filed.counting()
    for width in (NAME_WIDTH, SEAT_WIDTH, LIST_WIDTH):
        yield short_names(book.names, width)


def title_of(sheet: Sheet) -> str:
    return capitals(sheet.label or sheet.title) or SHEETS[sheet.game].title


class Keeper:
    """The book, its names for the panel, and the way back to wherever the sheet stands."""

    def __init__(self, context: Context, screen: Callable[["Keeper"], Screen]) -> None:
        """``screen`` gives the screen for the book as it stands."""
        self.context = context
        self.book = book_of(context)
        self._screen = screen
        self.news = ""  # of the sheet that has just been closed

    @property
    def sheet(self) -> Sheet:
        assert self.book.sheet
        return self.book.sheet

    def screen(self) -> Screen:
        return self._screen(self)

    def before(self, what: str) -> Undo:
        """Copy the sheet before a change. Pass the copy to ``saved``, and the menu can take the change back."""
        return Undo(what, deepcopy(self.sheet))

    def saved(self, undo: Undo | None = None) -> Go:
        """Save the sheet, and go to wherever it now stands."""
        self.book.save_sheet(undo)
        return from_home(self.screen())

    def file(self) -> Go:
        """File the sheet, and say so on the scorekeeper's menu."""
        sheet = self.sheet
        self.book.file_sheet()
        self.news = f"GAME {sheet.number} IS FILED" if sheet.rounds else "NOTHING WAS PLAYED"
        return self.saved()

    def corrected(self, undo: Undo) -> Go:
        """Save the sheet, and show the new totals before play goes on."""
        onward = self.saved(undo)
        board = ScoreBoard("CORRECTED", "PLAY ON", lambda: onward, ("", lambda: onward))
        board.of(*boards.standings(self.sheet, self.names()))
        board.stays_on = True
        return from_home(board)

    def names(self, sheet: Sheet | None = None) -> dict[str, str]:
        """Short names for a sheet's players. A person has the same one on every screen."""
        sheet, book = sheet or self.sheet, self.book
        people = book.people(sheet)
        strangers = {people[player]: name for player, name in book.names_on(sheet).items()}
        labels = short_names(book.names | strangers)
        return {player: labels[person] for player, person in people.items()}

    def begin(self, game: str, players: Sequence[str], ranked: bool, teams: Mapping[str, str]) -> Go:
        """Somebody who has set the date before is asked for it again, if the power has been off since."""
        context = self.context

        def open_it() -> Go:
            self.book.open_sheet(
                game, players, ranked, context.settings["score.points"], context.today(), teams
            )
            return self.saved()

        if context.settings.recall_text(LAST_DATE) and not context.today():
            return ask_for_today(context, open_it, "NO DATE")
        return open_it()

    def share(self, sheet: Sheet) -> Screen:
        return Share(self.context, title_of(sheet), boards.as_text(sheet, self.names(sheet)))

    def phone_rows(self) -> list[Item]:
        use_a_phone = self.context.use_a_phone
        return [Item("SHOW IT ON A PHONE", use_a_phone, "SHOW THE CODE")] if use_a_phone else []

    def once_counted(self, then: Callable[[], Go]) -> Go:
        """Bring the league's standings up to date, behind a progress bar if need be, and go on."""
        return after(self.context, "ADDING UP", self.book.filed.counting(), then)
