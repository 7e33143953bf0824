"""What the scorekeeper's screens share."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from display import pages
from display.font import capitals
from display.names import LIST_WIDTH, NAME_WIDTH, SEAT_WIDTH, short_names
from display.village.scores import Score, placed
from firmware.games import SHEETS
from firmware.records.book import Book
from firmware.records.history import History
from firmware.records.sheet import Sheet
from firmware.screens.base import Back, Go, Screen, from_home
from firmware.screens.context import Context
from firmware.screens.parts.menu import Item, ListMenu
from firmware.screens.parts.scores import ScoreBoard
from firmware.screens.score.share import Share
from input.keys import Key


def prepare(context: Context) -> Iterator[object]:
    """Add the history up and shorten the roster's names ahead of need. Yields between slices."""
    yield from History(context.store).counting()
    if not (context.store.has("roster") or context.settings["score.players"]):
        return
    book = Book(context.store, context.settings["score.players"])
    for width in (NAME_WIDTH, SEAT_WIDTH, LIST_WIDTH):
        yield short_names(book.names, width)


class Undo(NamedTuple):
    """A change to the sheet in words, and how to take it back."""

    what: str
    take_back: Callable[[], object]


class Keeper:
    """The book, its rows for the panel, and the way back to wherever the sheet stands."""

    def __init__(self, context: Context, screen: Callable[["Keeper"], Screen]) -> None:
        """``screen`` gives the screen for the book as it stands."""
        self.context = context
        self.book = Book(context.store, context.settings["score.players"])
        self._screen = screen
        self.undo: Undo | None = None  # of the latest change, if the sheet cannot tell which that was

    @property
    def sheet(self) -> Sheet:
        assert self.book.sheet
        return self.book.sheet

    def screen(self) -> Screen:
        return self._screen(self)

    def saved(self, undo: Undo | None = None) -> Back:
        """Save the sheet, and go to wherever it now stands."""
        self.undo = undo
        self.book.save_sheet()
        return from_home(self.screen())

    def corrected(self) -> Back:
        """Save the sheet, and show the new totals before play goes on."""
        onward = self.saved()
        board = ScoreBoard("CORRECTED", "PLAY ON", lambda: onward, ("", lambda: onward)).of(
            *self.standings(self.sheet)
        )
        board.stays_on = True
        return from_home(board)

    def names(self, sheet: Sheet | None = None) -> dict[str, str]:
        """Told apart from the whole roster's, so that a person has the same label on every screen."""
        sheet, book = sheet or self.sheet, self.book
        strangers = {book.same_as(player): name for player, name in sheet.names.items()}
        labels = short_names(
            book.names | {player: name for player, name in strangers.items() if player not in book.names}
        )
        return {player: labels[book.same_as(player)] for player in sheet.names}

    def begin(self, game: str, players: Sequence[str], ranked: bool) -> Back:
        self.book.open_sheet(
            game, players, ranked, self.context.settings["score.points"], self.context.today()
        )
        return self.saved()

    def title(self, sheet: Sheet) -> str:
        return capitals(sheet.label or sheet.title) or SHEETS[sheet.game].title

    def share(self, sheet: Sheet) -> Screen:
        names, totals, entries = self.names(sheet), sheet.totals(), []
        for player, rank in sheet.ranks().items():
            tally = f"WON {sheet.firsts(player)} LOST {sheet.lasts(player)}"
            entries.append(
                f"{rank}.{names[player]} {totals[player] if sheet.titled or sheet.scoring.points else tally}"
            )
        return Share(self.context, self.title(sheet), entries)

    def round_scores(self) -> list[Score]:
        """The last round: places or titles, points and totals."""
        sheet, names = self.sheet, self.names()
        played, totals = sheet.rounds[-1], sheet.totals()
        if sheet.titled:
            return placed([(names[player], totals[player]) for player in played.order], sheet.points)
        return [
            Score(None, names[player], "", f"{played.scores[player]:+}", str(totals[player]), str(rank))
            for player, rank in sheet.ranks().items()
            if player in played.scores
        ]

    def standings(self, sheet: Sheet) -> tuple[list[Score], str]:
        """The rows, and what their numbers are."""
        names, totals, rows = self.names(sheet), sheet.totals(), []
        has_points = sheet.titled or sheet.scoring.points
        for player, rank in sheet.ranks().items():
            note = f"FORGOT {sheet.forgot[player]}" if sheet.forgot.get(player) else ""
            row = Score(None, names[player], note if player in sheet.players else "LEFT", "", "", str(rank))
            if has_points:
                rows.append(row._replace(total=str(totals[player])))
            elif len(totals) > pages.LINES:  # in two columns there is room for one figure
                rows.append(row._replace(total=f"{sheet.firsts(player)}/{sheet.lasts(player)}"))
            else:
                rows.append(
                    row._replace(gained=f"WON {sheet.firsts(player)}", total=str(sheet.lasts(player)))
                )
        if has_points:
            return rows, "TOTAL"
        return rows, "WON/IDIOT" if len(rows) > pages.LINES else "IDIOT"


class SheetList(ListMenu):
    """A list on the way through a sheet. B is the sheet's menu here too."""

    way_out = "MENU"

    def __init__(self, title: str, items: Sequence[Item], menu: Callable[[], Screen]) -> None:
        super().__init__(title, items)
        self._menu = menu

    def press(self, key: Key) -> Go:
        return self._menu() if key is Key.B else super().press(key)
