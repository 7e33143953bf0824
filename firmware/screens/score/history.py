"""Past games, and the standings of all time."""

from collections import deque
from functools import partial

from display import pages
from display.canvas import Canvas
from display.names import short_names
from display.village.scores import Score
from firmware.games import KINDS
from firmware.screens.base import BACK, Go, Screen, step
from firmware.screens.parts.menu import Item
from firmware.screens.parts.pages import Confirm, Notice
from firmware.screens.parts.scores import ScoreBoard
from firmware.screens.parts.working import after
from firmware.screens.score.keeper import Keeper
from firmware.screens.score.roster import Roster
from input.keys import Key


def _why_none(keeper: Keeper) -> str:
    return "THEY CANNOT BE READ." if keeper.book.filed.partly_unreadable else "NO GAMES YET."


class PastGames(ScoreBoard):
    """One game at a time, the latest first, so that only one file is ever read."""

    name = "history"

    def __init__(self, keeper: Keeper) -> None:
        super().__init__("", note="HOLD A: DELETE")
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
                self.title = f"#{sheet.number} {KINDS[sheet.game].short_title}"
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

    def _ask(self) -> Go:
        return Confirm(
            f"DELETE GAME {self._numbers[self._shown]}?", "IT CANNOT BE BROUGHT BACK.", "DELETE", self._delete
        )

    def _delete(self) -> Go:
        self._keeper.book.delete(self._numbers.pop(self._shown))
        return BACK


class AllTime(ScoreBoard):
    """The standings of every filed game. Left and Right change the kind of game."""

    name = "all time"

    def __init__(self, keeper: Keeper) -> None:
        super().__init__("ALL TIME")
        self._keeper, standings = keeper, keeper.book.filed.standings()
        self._counts = standings.counts
        self._names = short_names(
            {player: keeper.book.names.get(player, name) for player, name in standings.names.items()}
        )
        self._kinds = deque(reversed(KINDS.values()))  # the first is on show
        self._fill()

    def press(self, key: Key) -> Go:
        if key in (Key.LEFT, Key.RIGHT):
            self._kinds.rotate(-step(key))
            self._fill()
        return super().press(key)

    def _fill(self) -> None:
        kind = self._kinds[0]
        if kind.scoring.titles:
            played, won, last, aside, best_first = "games", "wins", "points", "POINTS", -1
        else:
            played, won, last, aside, best_first = "deals", "firsts", "lasts", "TIMES THE IDIOT", 1
        players = [(player, counts) for player, counts in self._counts.items() if counts[played]]
        players.sort(key=lambda each: (-each[1][won], best_first * each[1][last]))
        rows = [
            Score(None, self._names[player], "", f"WON {counts[won]}/{counts[played]}", str(counts[last]))
            for player, counts in players
        ]
        self.title = f"← {kind.short_title} →"
        self.of(rows, "SOME UNREAD" if self._keeper.book.filed.partly_unreadable else aside)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self.scores:
            pages.lines(canvas, [_why_none(self._keeper)])


def record_items(keeper: Keeper) -> list[Item]:
    """The rows that lead to the roster and the history."""
    context, filed = keeper.context, keeper.book.filed

    def past_games() -> Screen:
        return PastGames(keeper) if filed.numbers else Notice("PAST GAMES", _why_none(keeper))

    return [
        Item("PLAYERS", partial(Roster, keeper.book)),
        Item("PAST GAMES", lambda: after(context, "FINDING PAST GAMES", filed.listing(), past_games)),
        Item(
            "ALL-TIME STANDINGS",
            lambda: after(context, "ADDING UP", filed.counting(), partial(AllTime, keeper)),
        ),
    ]
