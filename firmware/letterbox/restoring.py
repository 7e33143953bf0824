"""Restoring a backup that was left in the letterbox, and bringing back what a restore replaced."""

from collections.abc import Callable
from functools import partial
from itertools import starmap
from pathlib import Path

from display import pages
from display.font import LARGE, capitals
from display.names import LIST_WIDTH, short_names
from firmware.backups.backup import read_backup
from firmware.backups.restore import Restore, undo_steps
from firmware.errors import Refusal
from firmware.importing.screens import look_inside
from firmware.letterbox.replacing import Contents, ReplaceQuestion, not_restored
from firmware.letterbox.seen import Seen, mark_at
from firmware.storage.jobs import Job, as_job
from firmware.storage.store import Store
from firmware.ui.context import Context
from firmware.ui.menu import Item, ListMenu
from firmware.ui.pages import Confirm, Notice
from firmware.ui.screen import Go
from firmware.ui.working import after, in_place
from input.keys import Key


def _name(path: Path) -> str:
    return LARGE.fit(capitals(path.name), pages.TEXT_WIDTH)


class Offer(Confirm):
    """Tells of new files at a start. It comes again at the next, unless A or B is pressed."""

    name = "backup"

    def __init__(
        self,
        context: Context,
        files: list[Path],
        title: str,
        verb: str,
        choose: Callable[[Context, list[Path]], Go],
    ) -> None:
        self._context, self._files = context, files
        found = _name(files[0]) if len(files) == 1 else f"THERE ARE {len(files)}."
        text = f"{found}\n\nYOU CAN ALSO {verb} LATER, FROM SETTINGS."
        super().__init__(title, text, f"{verb}...", lambda: in_place(choose(context, files)))

    def press(self, key: Key) -> Go:
        if key in (Key.A, Key.B):
            seen = Seen(self._context.store)
            for path in self._files:
                seen.add(mark_at(path))
        return super().press(key)


def choose_backup(context: Context, backups: list[Path]) -> Go:
    if len(backups) == 1:
        return _Restoring(context, backups[0]).look_inside()
    names = short_names({path: path.name.partition(".")[0] for path in reversed(backups)}, LIST_WIDTH)
    rows = [Item(name, _Restoring(context, path).look_inside, "LOOK INSIDE") for path, name in names.items()]
    return ListMenu("WHICH BACKUP?", rows)


class _Restoring:
    def __init__(self, context: Context, backup: Path) -> None:
        self._context = context
        self._backup = backup
        self._fault = ""
        self._contents = Contents()

    def look_inside(self) -> Go:
        return after(self._context, "READING THE BACKUP", self._reading(), self._ask)

    def _reading(self) -> Job:
        self._fault = ""
        self._contents = Contents()
        try:
            yield from as_job(
                lambda progress: starmap(self._contents.count, read_backup(self._backup, progress))
            )
        except Refusal as refusal:
            self._fault = refusal.briefly

    def _ask(self) -> Go:
        if self._fault:
            return not_restored(self._fault)
        text = "THE BACKUP'S GAMES, SCORES AND RULES ARE HERE NOW."
        if Contents.of(self._context.store) != Contents():
            text += " FOR YOUR OWN, GO TO SETTINGS, UNDO RESTORE."
        join = Item(
            "ONLY ADD ITS PAST GAMES", partial(look_inside, self._context, self._backup), "LOOK INSIDE"
        )
        return ReplaceQuestion(
            self._context,
            _name(self._backup),
            self._contents,
            lambda folder, progress: Restore(self._backup, folder).steps(progress),
            Notice("RESTORED", text),
            [join] if self._contents.sheets else [],
        )


def choose_earlier(context: Context, folders: list[Path]) -> Go:
    if len(folders) == 1:
        return _ask_to_undo(context, folders[0])
    rows = [
        Item(_when(folder), partial(_ask_to_undo, context, folder), "LOOK INSIDE")
        for folder in reversed(folders)
    ]
    return ListMenu("GO BACK TO WHEN?", rows)


def _when(folder: Path) -> str:
    return folder.name.replace("-", " ").upper()


def _ask_to_undo(context: Context, folder: Path) -> Go:
    return ReplaceQuestion(
        context,
        f"AS {_when(folder)}?",
        Contents.of(Store(folder, read_only=True)),
        lambda _, progress: undo_steps(folder, progress),
        Notice("BROUGHT BACK", "ALL IS AS IT WAS THEN. WHAT HAS JUST GONE CAN COME BACK TOO, FROM SETTINGS."),
    )
