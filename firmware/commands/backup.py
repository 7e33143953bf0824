"""``idiot backup``: everything worth moving to a new card, in one file."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from engine.game import Json
from firmware.backups.aside import left_out, set_aside
from firmware.backups.backup import (
    IN_PLAY,
    SETTINGS,
    backup_pieces,
    each_record,
    personal_settings,
    read_backup,
    single_names,
)
from firmware.commands.progress import progress_bar
from firmware.errors import Refusal, harmless, status_after
from firmware.files import replacing
from firmware.scorekeeper.history import HISTORY
from firmware.storage.names import kind_of
from firmware.storage.reading import reader, undisturbed
from firmware.storage.store import Store
from firmware.ui.speech import some


def _write(store: Store, file: BinaryIO, to_output: bool) -> int:
    """Returns the number of records."""
    names = []

    def records() -> Iterator[tuple[str, Json]]:
        with undisturbed(store, HISTORY), progress_bar(prints=to_output) as progress:
            for name, data in each_record(store, progress):
                names.append(name)
                yield name, data

    file.writelines(backup_pieces(records(), personal_settings(store)))
    return len(names)


def _reason_to_keep(store: Store, backup: Path, written: int) -> str:
    """Why an old backup may be the last good copy of something. Empty if it may be replaced."""
    if store.news:
        return store.news[0]
    aside = {
        each.name: each.path
        for each in set_aside(store)
        if kind_of(each.name) not in IN_PLAY
        or not store.has(each.name)  # a new game may take an old one's place
    }
    with suppress(Refusal):  # it is no backup, or the rest of it is damaged
        for name, data in read_backup(backup) if aside else ():
            if name in aside and data != (personal_settings(store) if name == SETTINGS else store.peek(name)):
                return f"The old backup holds {name}, which is set aside here as {aside[name].name}."
    return "" if written else f"There are no records in {store.folder}."


def _write_file(store: Store, path: Path, force: bool) -> int:
    replaces = path.exists()
    if replaces and not path.is_file():
        raise Refusal(f"{path} exists, and is not a plain file; give another name")
    if any(
        path == copy.resolve() for name in (*single_names(store), SETTINGS) for copy in store.copies(name)
    ):
        raise Refusal(f"{path} is one of the game's own files; give another name")
    if replaces and not force:
        raise Refusal(f"{path} exists; give another name, or replace it with --force")
    with replacing(path, suffix=f".{os.getpid()}.tmp") as file:
        written = _write(store, file, to_output=False)
        if replaces and (reason := _reason_to_keep(store, path, written)):
            raise Refusal(f"{reason} So {path} was not replaced; give another name")
    return written


def _status(store: Store) -> int:
    return status_after([*store.news, *left_out(store, (HISTORY, SETTINGS, *single_names(store)))])


def run(args: Namespace) -> int:
    store = reader(args.data)
    if not args.file:
        _write(store, sys.stdout.buffer, to_output=True)
        return _status(store)
    try:
        written = _write_file(store, Path(os.path.realpath(args.file)), args.force)
    except OSError as error:
        raise Refusal(f"cannot write {args.file}: {error.strerror}") from None
    print(f"Backed up {some(written, 'file')} to {harmless(args.file)}.")
    return _status(store)
