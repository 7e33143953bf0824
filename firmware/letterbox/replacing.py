"""What a restore and its undoing share: the question of what will go, and the work behind a bar."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import astuple, dataclass
from pathlib import Path

from display import pages
from display.canvas import Canvas
from display.font import SMALL, capitals
from engine.game import Json
from firmware.backups.backup import Progress
from firmware.daily.saved import SavedDays
from firmware.errors import Refusal
from firmware.letterbox.seen import Seen
from firmware.pocket.stats import parse_stats
from firmware.puzzles.saved import SavedPuzzles
from firmware.scorekeeper.history import HISTORY
from firmware.storage.holders import everyones
from firmware.storage.jobs import Job, as_job
from firmware.storage.names import kind_of
from firmware.storage.store import Store
from firmware.tour.saved import SavedTour
from firmware.ui.context import Context
from firmware.ui.menu import Item, ListMenu
from firmware.ui.pages import Notice
from firmware.ui.screen import BACK, Go, NewHome
from firmware.ui.speech import Says, plain
from firmware.ui.working import after, in_place

Steps = Callable[[Path, Progress], Iterator[None]]  # replace the records in this folder

COLUMNS = {"GAMES": 51, "SHEETS": 79, "NAMES": 105, "RULES": 128}  # where each ends
MOST_SHOWN = 9999
# A puzzle, a day and a tour each count as a game.
ALSO_PLAYED: dict[str, type[SavedPuzzles | SavedDays | SavedTour]] = {
    each.kind: each for each in (SavedPuzzles, SavedDays, SavedTour)
}
PLAYED = ("stats", *ALSO_PLAYED)


@dataclass
class Contents:
    """How much some records hold."""

    games: int = 0
    sheets: int = 0
    names: int = 0
    rules: int = 0

    def __str__(self) -> str:
        return f"games played {self.games:,}, score sheets {self.sheets:,}, names {self.names:,}, rule sets {self.rules:,}"

    def count(self, name: str, data: Json) -> None:
        kind = kind_of(name)
        if kind == "stats":
            self.games += sum(record.played for record in parse_stats(data).values())
        elif kind in ALSO_PLAYED:
            self.games += ALSO_PLAYED[kind].parse(Store(), data).played
        elif name == "roster":
            self.names = len(data["names"])
        elif name == "rules":
            self.rules = len(data["sets"])
        elif name.startswith(f"{HISTORY}/") or (name == "sheet" and data["sheet"]):
            self.sheets += 1

    @classmethod
    def of(cls, store: Store) -> "Contents":
        contents = cls()
        with suppress(Refusal):
            contents.sheets = len(store.names(HISTORY))
        own = list(PLAYED)
        with suppress(Refusal):
            own = [name for name in everyones(store) if kind_of(name) in PLAYED]
        for name in (*own, "roster", "rules", "sheet"):
            with suppress(Exception):  # what is damaged is told of elsewhere
                contents.count(name, store.peek(name) or {})
        return contents


class ReplaceQuestion(ListMenu):
    """Shows what will go and what will come. The cursor starts on KEEP, as people press A to get to a game."""

    shown = 3

    def __init__(
        self,
        context: Context,
        title: str,
        coming: Contents,
        steps: Steps,
        done: Notice,
        other_ways: Sequence[Item] = (),
    ) -> None:
        self._context = context
        self._steps = steps
        self._done = done
        self._fault = ""
        self._table = {"GOING": Contents.of(context.store), "COMING": coming}
        rows = [
            Item("KEEP WHAT I HAVE", lambda: BACK, "KEEP"),
            Item("REPLACE ALL I HAVE", self._go, "REPLACE"),
            *other_ways,
        ]
        super().__init__(title, rows)

    def says(self) -> Says:
        yield plain(self.title)
        yield from (f"what is {plain(way)}: {contents}" for way, contents in self._table.items())
        yield from self.says_of_the_rows()

    def draw(self, canvas: Canvas) -> None:
        pages.heading(canvas, self.title)
        for what, x in COLUMNS.items():
            canvas.text(what, x, 11, SMALL, "right")
        for y, (way, contents) in zip((17, 23), self._table.items(), strict=True):
            canvas.text(way, 0, y, SMALL)
            for number, x in zip(astuple(contents), COLUMNS.values(), strict=True):
                shown = str(number) if number <= MOST_SHOWN else f"{number // 1000}K"
                canvas.text(shown, x, y, SMALL, "right")
        pages.footer(canvas, self.draw_rows(canvas, y=30).verb)

    def _go(self) -> Go:
        return in_place(after(self._context, "RESTORING", self._job(), self._told))

    def _job(self) -> Job:
        store = self._context.store
        store.flush()
        if store.behind or not (folder := store.folder):
            self._fault = f"Nothing can be saved here: {store.fault}"
            return
        try:
            yield from as_job(lambda progress: self._steps(folder, progress))
        except Refusal as refusal:
            self._fault = refusal.briefly
        except OSError as error:
            self._fault = f"{error.strerror}; nothing was changed"
        else:
            store.loaded.clear()
            self._context.settings.load()
            Seen(store).forget_the_records()

    def _told(self) -> Go:
        return not_restored(self._fault) if self._fault else NewHome(then=self._done)


def not_restored(fault: str) -> Notice:
    return Notice("NOT RESTORED", capitals(f"{fault}."))
