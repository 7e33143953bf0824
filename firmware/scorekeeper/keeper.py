"""What the scorekeeper's screens share."""

from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy

from display import pages
from display.font import LARGE, SMALL, capitals
from display.names import LIST_WIDTH, NAME_WIDTH, SEAT_WIDTH, short_names
from display.sprite import WIDTH
from firmware.games.village.scoreboard import ScoreBoard
from firmware.games.village.scores import Score, placed
from firmware.scorekeeper.book import Book, Undo
from firmware.scorekeeper.kinds import SHEETS
from firmware.scorekeeper.share import Share
from firmware.scorekeeper.sheet import Sheet
from firmware.ui.context import Context
from firmware.ui.menu import Item, ListMenu
from firmware.ui.screen import Go, Screen, from_home
from input.keys import Key

BESIDE_A_RANK = WIDTH - 20  # the room on a board's row for a name and its figures


def prepare(context: Context) -> Iterator[object]:
    """Add the history up and shorten the roster's names ahead of need. Yields between slices."""
    if not (context.store.has("roster") or context.settings["score.players"]):
        return
    book = Book(context.store, context.settings["score.players"])
    yield from book.filed.counting()
    for width in (NAME_WIDTH, SEAT_WIDTH, LIST_WIDTH):
        yield short_names(book.names, width)


def _note(sheet: Sheet, player: str) -> str:
    if player not in sheet.players:
        return "LEFT"
    if sheet.forgot.get(player):
        return f"FORGOT {sheet.forgot[player]}"
    return "PART-TIME" if sheet.missed(player) else ""


class Keeper:
    """The book, its rows for the panel, and the way back to wherever the sheet stands."""

    def __init__(self, context: Context, screen: Callable[["Keeper"], Screen]) -> None:
        """``screen`` gives the screen for the book as it stands."""
        self.context = context
        self.book = Book(context.store, context.settings["score.players"])
        self._screen = screen
        self.news = ""  # of the sheet that has just been closed

    @property
    def sheet(self) -> Sheet:
        assert self.book.sheet
        return self.book.sheet

    def screen(self) -> Screen:
        return self._screen(self)

    def before(self, what: str) -> Undo:
        """Ask for this before a change, and save it with the change, so that the menu can take it back."""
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
        board = ScoreBoard("CORRECTED", "PLAY ON", lambda: onward, ("", lambda: onward)).of(
            *self.standings(self.sheet)
        )
        board.stays_on = True
        return from_home(board)

    def names(self, sheet: Sheet | None = None) -> dict[str, str]:
        """Told apart from the whole roster's, so that a person has the same label on every screen."""
        sheet, book = sheet or self.sheet, self.book
        people = book.people(sheet)
        strangers = {people[player]: name for player, name in book.names_on(sheet).items()}
        labels = short_names(book.names | strangers)
        return {player: labels[person] for player, person in people.items()}

    def begin(self, game: str, players: Sequence[str], ranked: bool) -> Go:
        self.book.open_sheet(
            game, players, ranked, self.context.settings["score.points"], self.context.today()
        )
        return self.saved()

    def title(self, sheet: Sheet) -> str:
        return capitals(sheet.label or sheet.title) or SHEETS[sheet.game].title

    def share(self, sheet: Sheet) -> Screen:
        names, totals, entries = self.names(sheet), sheet.totals(), []
        firsts, lasts = sheet.firsts(), sheet.lasts()
        for player, place in sheet.ranking().places.items():
            tally = str(totals[player]) if sheet.has_points else f"WON {firsts[player]} LOST {lasts[player]}"
            missed = f" MISSED {sheet.missed(player)}" if sheet.missed(player) else ""
            entries.append(f"{place}.{names[player]} {tally}{missed}")
        return Share(self.context, self.title(sheet), entries)

    def round_scores(self) -> list[Score]:
        """The last round: places or titles, points and totals."""
        sheet, names = self.sheet, self.names()
        played, totals = sheet.rounds[-1], sheet.totals()
        if sheet.titled:
            return placed([(names[player], totals[player]) for player in played.order], sheet.points)
        rows = [
            Score(None, names[player], "", f"{played.scores[player]:+}", str(totals[player]), str(place))
            for player, place in sheet.ranking().places.items()
            if player in played.scores
        ]
        widest = max(LARGE.width(row.name + row.total) + SMALL.width(row.gained) for row in rows)
        return rows if widest <= BESIDE_A_RANK else [row._replace(gained="") for row in rows]

    def standings(self, sheet: Sheet) -> tuple[list[Score], str]:
        """The rows, and what their numbers are."""
        names, totals, rows = self.names(sheet), sheet.totals(), []
        places, firsts, lasts = sheet.ranking().places, sheet.firsts(), sheet.lasts()
        for player in dict.fromkeys([*places, *sheet.players]):
            row = Score(None, names[player], _note(sheet, player), "", "", str(places.get(player, "-")))
            if sheet.has_points:
                rows.append(row._replace(total=str(totals[player])))
            elif len(totals) > pages.LINES:  # in two columns there is room for one figure
                rows.append(row._replace(total=f"{firsts[player]}/{lasts[player]}"))
            else:
                rows.append(row._replace(gained=f"WON {firsts[player]}", total=str(lasts[player])))
        if sheet.has_points:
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
