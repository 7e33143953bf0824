"""Restoring a backup that was left in the letterbox."""

from functools import partial
from pathlib import Path

from display import pages
from display.canvas import Canvas
from display.font import LARGE, capitals
from firmware.errors import Refusal
from firmware.records.jobs import Job, as_job
from firmware.records.restore import Restore
from firmware.records.seen import Seen, mark_at
from firmware.screens.base import BACK, Go, Root, Screen, instead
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
        return instead(choose_backup(self._context, self._backups))


def choose_backup(context: Context, backups: list[Path]) -> Screen:
    if len(backups) == 1:
        return _confirm(context, backups[0])
    rows = [
        Item(capitals(path.name), partial(_confirm, context, path), "CHOOSE") for path in reversed(backups)
    ]
    return ListMenu("WHICH BACKUP?", rows)


def _confirm(context: Context, backup: Path) -> Screen:
    """The cursor waits on NO, since A alone is how one gets to a game."""
    work = _Restoring(context, backup)
    rows = [
        Item("NO, KEEP WHAT I HAVE", lambda: BACK, "KEEP"),
        Item("YES, RESTORE", lambda: in_place(after(context, "RESTORING", work.job(), work.told)), "RESTORE"),
    ]
    return _Sure(_name(backup), rows)


class _Sure(ListMenu):
    shown = 2

    def draw(self, canvas: Canvas) -> None:
        pages.heading(canvas, self.title)
        pages.lines(canvas, ["IT REPLACES THE GAMES,", "SCORES AND RULES HERE."])
        pages.footer(canvas, self.draw_rows(canvas, y=35).verb)


class _Restoring:
    def __init__(self, context: Context, backup: Path) -> None:
        self._context, self._backup = context, backup
        self._fault = ""

    def job(self) -> Job:
        store = self._context.store
        store.flush()
        if store.behind or not store.folder:
            self._fault = f"Nothing can be saved here: {store.fault}"
            return
        try:
            yield from as_job(Restore(self._backup, store.folder).steps)
        except Refusal as refusal:
            self._fault = str(refusal).replace(str(self._backup), self._backup.name)
        except OSError as error:
            self._fault = f"{error.strerror}; nothing was changed"
        else:
            store.loaded.clear()
            self._context.settings.load()
            Seen(store).forget_rules_but([])  # the backup's sets have replaced the card's

    def told(self) -> Go:
        if self._fault:
            return Notice("NOT RESTORED", capitals(f"{self._fault}."))
        return Root(
            Home(self._context), Notice("RESTORED", "THE BACKUP'S GAMES, SCORES AND RULES ARE HERE NOW.")
        )
