"""What the scorekeeper's screens share."""

from collections.abc import Callable, Iterator

from display.names import LIST_WIDTH, NAME_WIDTH, SEAT_WIDTH, short_names
from display.village.art import badge
from display.village.scores import Score, placed
from firmware.records.book import Book
from firmware.records.history import History
from firmware.records.sheet import Sheet
from firmware.screens.base import Back, Screen, from_home
from firmware.screens.context import Context
from firmware.screens.parts.scores import ScoreBoard


def prepare(context: Context) -> Iterator[object]:
    """Add the history up and shorten the roster's names ahead of need. Yields between slices."""
    yield from History(context.store).counting()
    if not (context.store.has("roster") or context.settings["score.players"]):
        return
    book = Book(context.store, context.settings["score.players"])
    for width in (NAME_WIDTH, SEAT_WIDTH, LIST_WIDTH):
        yield short_names(book.names, width)


class Keeper:
    """The book, its rows for the panel, and the way back to wherever the sheet stands."""

    def __init__(self, context: Context, screen: Callable[["Keeper"], Screen]) -> None:
        """``screen`` gives the screen for the book as it stands."""
        self.context = context
        self.book = Book(context.store, context.settings["score.players"])
        self._screen = screen

    @property
    def sheet(self) -> Sheet:
        assert self.book.sheet
        return self.book.sheet

    def screen(self) -> Screen:
        return self._screen(self)

    def saved(self) -> Back:
        """Save the sheet, and go to wherever it now stands."""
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
        sheet = sheet or self.sheet
        return short_names({player: self.book.name(player, sheet) for player in sheet.names})

    def round_scores(self) -> list[Score]:
        """The last round: titles, points and totals."""
        names, totals = self.names(), self.sheet.totals()
        return placed(
            [(names[player], totals[player]) for player in self.sheet.rounds[-1].order], self.sheet.points
        )

    def standings(self, sheet: Sheet) -> tuple[list[Score], str]:
        """The rows, and what their numbers are."""
        names, totals, winner = self.names(sheet), sheet.totals(), sheet.winner()
        if not sheet.titled:
            order = sorted(totals, key=lambda player: (sheet.lasts(player), -sheet.firsts(player)))
            won = {player: f"WON {firsts}" if (firsts := sheet.firsts(player)) else "" for player in order}
            return [
                Score(None, names[player], "", won[player], str(sheet.lasts(player))) for player in order
            ], "IDIOT"
        rows = []
        for player in sorted(totals, key=lambda player: (player != winner, -totals[player])):
            note = ""
            if player not in sheet.players:
                note = "LEFT"
            elif sheet.forgot.get(player):
                note = f"FORGOT {sheet.forgot[player]}"
            crown = badge(0, len(totals)) if player == winner else None
            rows.append(Score(crown, names[player], note, "", str(totals[player])))
        return rows, "TOTAL"
