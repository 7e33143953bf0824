"""Restoring a backup that was left in the letterbox."""

from collections import Counter
from collections.abc import Callable
from itertools import starmap
from pathlib import Path

from display import pages
from display.canvas import Canvas
from display.font import LARGE, capitals
from display.names import LIST_WIDTH, short_names
from engine.game import Json
from firmware.errors import Refusal
from firmware.records.backup import read_backup
from firmware.records.history import HISTORY
from firmware.records.jobs import Job, as_job
from firmware.records.restore import Restore
from firmware.records.seen import Seen, mark_at
from firmware.records.stats import parse_stats
from firmware.screens.base import BACK, Go, Root
from firmware.screens.context import Context
from firmware.screens.home import Home
from firmware.screens.parts.menu import Item, ListMenu
from firmware.screens.parts.pages import Confirm, Notice
from firmware.screens.parts.working import after, in_place
from input.keys import Key


def _name(path: Path) -> str:
    return LARGE.fit(capitals(path.name), pages.TEXT_WIDTH)


class Offer(Confirm):
    """At a start. It counts as answered only once a button says so."""

    name = "backup"

    def __init__(self, context: Context, backups: list[Path]) -> None:
        self._context, self._backups = context, backups
        found = _name(backups[0]) if len(backups) == 1 else f"THERE ARE {len(backups)}."
        text = f"{found}\n\nYOU CAN ALSO RESTORE LATER, FROM SETTINGS."
        super().__init__("A BACKUP ON THE CARD", text, "RESTORE...", self._choose)

    def press(self, key: Key) -> Go:
        if key in (Key.A, Key.B):
            seen = Seen(self._context.store)
            for path in self._backups:
                seen.add(mark_at(path))
        return super().press(key)

    def _choose(self) -> Go:
        return in_place(choose_backup(self._context, self._backups))


def choose_backup(context: Context, backups: list[Path]) -> Go:
    if len(backups) == 1:
        return _Restoring(context, backups[0]).look_inside()
    names = short_names({path: path.name.partition(".")[0] for path in reversed(backups)}, LIST_WIDTH)
    rows = [Item(name, _Restoring(context, path).look_inside, "LOOK INSIDE") for path, name in names.items()]
    return ListMenu("WHICH BACKUP?", rows)


class _Sure(ListMenu):
    """The cursor waits on no, since A alone is how one gets to a game."""

    shown = 2

    def __init__(self, name: str, holds: list[str], restore: Callable[[], Go]) -> None:
        super().__init__(
            name,
            [
                Item("KEEP WHAT I HAVE", lambda: BACK, "KEEP"),
                Item("REPLACE IT WITH THESE", restore, "RESTORE"),
            ],
        )
        self._holds = holds

    def draw(self, canvas: Canvas) -> None:
        pages.heading(canvas, self.title)
        pages.lines(canvas, self._holds)
        pages.footer(canvas, self.draw_rows(canvas, y=35).verb)


class _Restoring:
    def __init__(self, context: Context, backup: Path) -> None:
        self._context, self._backup = context, backup
        self._fault = ""
        self._counts = Counter[str]()

    def look_inside(self) -> Go:
        return after(self._context, "READING THE BACKUP", self._reading(), self._ask)

    def _reading(self) -> Job:
        self._fault, self._counts = "", Counter()
        try:
            yield from as_job(lambda progress: starmap(self._count, read_backup(self._backup, progress)))
        except Refusal as refusal:
            self._refused(refusal)

    def _count(self, name: str, data: Json) -> None:
        self._counts["scored"] += name.startswith(f"{HISTORY}/")
        if name == "roster":
            self._counts["names"] = len(data["names"])
        elif name == "stats":
            self._counts["played"] = sum(record.played for record in parse_stats(data).values())

    def _refused(self, refusal: Refusal) -> None:
        self._fault = str(refusal).replace(str(self._backup), self._backup.name)

    def _ask(self) -> Go:
        if self._fault:
            return self._told()
        counts = self._counts
        holds = [f"GAMES PLAYED: {counts['played']}", f"SHEETS: {counts['scored']}  NAMES: {counts['names']}"]
        return _Sure(
            _name(self._backup),
            holds,
            lambda: in_place(after(self._context, "RESTORING", self._job(), self._told)),
        )

    def _job(self) -> Job:
        store = self._context.store
        store.flush()
        if store.behind or not store.folder:
            self._fault = f"Nothing can be saved here: {store.fault}"
            return
        try:
            yield from as_job(Restore(self._backup, store.folder).steps)
        except Refusal as refusal:
            self._refused(refusal)
        except OSError as error:
            self._fault = f"{error.strerror}; nothing was changed"
        else:
            store.loaded.clear()
            self._context.settings.load()
            Seen(store).forget_rules_but([])  # the backup's sets have replaced the card's

    def _told(self) -> Go:
        if self._fault:
            return Notice("NOT RESTORED", capitals(f"{self._fault}."))
        return Root(
            Home(self._context), Notice("RESTORED", "THE BACKUP'S GAMES, SCORES AND RULES ARE HERE NOW.")
        )
