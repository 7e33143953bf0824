"""COPY TO CARD: the scores, a backup and the doctor's report."""

from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack
from tempfile import SpooledTemporaryFile
from typing import IO

from display.font import capitals
from firmware.backups.aside import left_out
from firmware.backups.backup import (
    Progress,
    backup_pieces,
    each_record,
    personal_settings,
    single_names,
    stored_names,
)
from firmware.device.ask_helper import post
from firmware.device.helper import digest
from firmware.device.letterbox import Letterbox
from firmware.kiosk.numbers import Numbers
from firmware.letterbox.seen import Seen, mark_of
from firmware.scorekeeper.export import exported
from firmware.scorekeeper.history import HISTORY, History
from firmware.storage.jobs import Job, as_job, part_of
from firmware.ui.context import Context
from firmware.ui.pages import Confirm, Notice
from firmware.ui.screen import Go
from firmware.ui.working import after, in_place

IN_MEMORY = 8_000_000  # bytes of each file, so that most copies can be made from a full disk


def copy_to_card(context: Context, letterbox: Letterbox) -> Go:
    text = "THE SCORES, A BACKUP AND A REPORT GO WHERE A LAPTOP CAN READ THEM. KEEP THE POWER ON MEANWHILE."
    copy = _Copy(context, letterbox)
    return Confirm(
        "COPY TO CARD?",
        text,
        "COPY",
        lambda: in_place(after(context, "KEEP THE POWER ON", copy.job(), copy.told)),
    )


def _spooled(pieces: Callable[[Progress], Iterator[bytes]], file: IO[bytes]) -> Generator[float, None, None]:
    return as_job(lambda progress: map(file.write, pieces(progress)))


class _Copy:
    def __init__(self, context: Context, letterbox: Letterbox) -> None:
        self._context = context
        self._letterbox = letterbox
        self._names: list[str] = []
        self._fault = ""
        self._numbers = Numbers.of(context.store, context.now, context.today)

    def job(self) -> Job:
        """Each file is finished first, so that the card is written for as short a time as may be."""
        store = self._context.store
        folder = str(store.folder) if store.folder else None
        for _ in History(store).listing():
            yield 0
        try:
            with ExitStack() as stack:
                files: dict[str, IO[bytes]] = {
                    kind: stack.enter_context(SpooledTemporaryFile(IN_MEMORY, dir=folder))
                    for kind in ("scores", "backup", "report", "kiosk")
                }
                yield from part_of(_spooled(self._scores, files["scores"]), 0, 3)
                yield from part_of(_spooled(self._backup, files["backup"]), 1, 3)
                files["report"].write(self._context.report())
                files["kiosk"].writelines(self._numbers.as_csv(self._context.now))
                seen = Seen(store)
                for kind in ("backup", "scores"):  # so that they are not offered to this device
                    seen.add(mark_of(files[kind]))
                wanted = {kind: file for kind, file in files.items() if self._is_worth_writing(kind, file)}
                self._names = yield from part_of(post(self._letterbox.folder, wanted, seen.copied), 2, 3)
                seen.note_copied({kind: digest(file) for kind, file in wanted.items() if kind != "backup"})
        except OSError as error:
            self._fault = error.strerror or str(error)

    def _is_worth_writing(self, kind: str, file: IO[bytes]) -> bool:
        """A new device must not bury what an old one left there under files with nothing in them."""
        store = self._context.store
        letterbox = self._letterbox
        if kind == "kiosk":
            return any(day.visits for day in self._numbers.days(self._context.now))
        if kind == "scores" and any(letterbox.folder.glob("scores*.csv")):
            file.seek(0)
            return bool(file.readline() and file.readline())  # there is a row under the heading
        if kind == "backup" and letterbox.backups:
            return bool(stored_names(store))
        return True

    def _scores(self, progress: Progress) -> Iterator[bytes]:
        return exported(self._context.store, "spreadsheet", progress)

    def _backup(self, progress: Progress) -> Iterator[bytes]:
        store = self._context.store
        return backup_pieces(each_record(store, progress), personal_settings(store))

    def told(self) -> Go:
        if self._fault:
            return Notice("NOT COPIED", capitals(f"{self._fault}. Nothing on the device is lost."))
        text = f"IN THE FOLDER IDIOT:\n{capitals(', '.join(self._names))}\nPOWER OFF TO READ THEM."
        store = self._context.store
        if store.unreadable or any(left_out(store, (HISTORY, *single_names(store)))):
            return Notice("COPIED IN PART", f"SOME SAVES CANNOT BE READ, AND ARE LEFT OUT.\n{text}")
        return Notice("COPIED", text)
