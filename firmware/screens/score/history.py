"""Past games, and the standings of all time."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable
from functools import partial

from display import pages
from display.canvas import Canvas
from display.names import short_names
from display.village.scores import Score
from firmware.games import KINDS
from firmware.records.book import index_history
from firmware.screens.base import BACK, STILL, Go, Screen, step
from firmware.screens.parts.menu import Item
from firmware.screens.parts.pages import Confirm, Notice
from firmware.screens.parts.scores import ScoreBoard
from firmware.screens.parts.working import after
from firmware.screens.score.keeper import Keeper
from firmware.screens.score.roster import Roster
from input.keys import Key


def _why_none(keeper: Keeper) -> str:
    return "THEY CANNOT BE READ." if keeper.book.partly_unreadable else "NO GAMES YET."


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
    """Reads the history a game at a time, so that the buttons stay live."""

    name = "all time"

    def __init__(self, keeper: Keeper) -> None:
        super().__init__("ALL TIME")
        self._keeper, self._history = keeper, keeper.book.history()
        self._counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._names: dict[str, str] = {}
        self._kinds = deque(reversed(KINDS.values()))  # the first is on show
        self.due = keeper.context.now + 1

    def tick(self) -> Go:
        if (sheet := next(self._history, None)) is None:
            self._fill()
            return None
        winner = sheet.winner()
        for player, total in sheet.totals().items():
            self._names[player] = self._keeper.book.name(player, sheet)
            if sheet.titled:
                self._counts[player].update(games=1, wins=int(player == winner), points=total)
            else:
                played = sum(player in each.order for each in sheet.rounds)
                self._counts[player].update(
                    deals=played, firsts=sheet.firsts(player), lasts=sheet.lasts(player)
                )
        self.due = self._keeper.context.now + 1
        return STILL

    def press(self, key: Key) -> Go:
        if key in (Key.LEFT, Key.RIGHT) and self.due is None:
            self._kinds.rotate(-step(key))
            self._fill()
        return super().press(key)

    def _fill(self) -> None:
        kind = self._kinds[0]
        titled = kind.scoring.titles
        played, won, last = ("games", "wins", "points") if titled else ("deals", "firsts", "lasts")
        names, sign = short_names(self._names), -1 if titled else 1
        counted = {player: counts for player, counts in self._counts.items() if counts[played]}
        order = sorted(counted, key=lambda player: (-counted[player][won], sign * counted[player][last]))
        rows = [
            Score(None, names[p], "", f"WON {counted[p][won]}/{counted[p][played]}", str(counted[p][last]))
            for p in order
        ]
        self.title = f"← {kind.short_title} →"
        self.of(rows, "POINTS" if titled else "TIMES THE IDIOT")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self.scores:
            pages.lines(canvas, ["NO GAMES YET." if self.due is None else "COUNTING..."])


def record_items(keeper: Keeper) -> list[Item]:
    def listed(then: Callable[[], Go]) -> Go:
        return after(keeper.context, "FINDING PAST GAMES", index_history(keeper.context.store), then)

    def past_games() -> Screen:
        return PastGames(keeper) if keeper.book.numbers() else Notice("PAST GAMES", _why_none(keeper))

    return [
        Item("PLAYERS", partial(Roster, keeper.book)),
        Item("PAST GAMES", partial(listed, past_games)),
        Item("ALL-TIME STANDINGS", partial(listed, partial(AllTime, keeper))),
    ]
