"""``idiot backup``: everything worth moving to a new card, in one file."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from engine.game import Json
from firmware.commands.progress import progress_bar
from firmware.errors import Refusal, harmless, status_after
from firmware.records.backup import SETTINGS, each_record, personal_settings, single_names, write_backup
from firmware.records.files import replacing
from firmware.records.history import HISTORY
from firmware.records.reading import reader, undisturbed
from firmware.records.store import Store


def _write(store: Store, file: BinaryIO, to_output: bool) -> int:
    def records() -> Iterator[tuple[str, Json]]:
        with undisturbed(store, HISTORY), progress_bar(prints=to_output) as progress:
            yield from each_record(store, progress)

    return write_backup(file, records(), personal_settings(store))


def _write_file(store: Store, path: Path, force: bool) -> int:
    replaces = path.exists()
    if replaces and not path.is_file():
        raise Refusal(f"{path} exists, and is not a plain file; give another name")
    if any(path == copy.resolve() for name in (*single_names(), SETTINGS) for copy in store.copies(name)):
        raise Refusal(f"{path} is one of the game's own files; give another name")
    if replaces and not force:
        raise Refusal(f"{path} exists; give another name, or replace it with --force")
    with replacing(path, suffix=f".{os.getpid()}.tmp") as file:
        written = _write(store, file, to_output=False)
        if replaces and (store.news or not written):  # it may be the last good copy
            lack = store.news[0] if store.news else f"There are no records in {store.folder}."
            raise Refusal(f"{lack} So {path} was not replaced; give another name")
    return written


def run(args: Namespace) -> int:
    store = reader(args.data)
    if not args.file:
        _write(store, sys.stdout.buffer, to_output=True)
        return status_after(store.news)
    try:
        written = _write_file(store, Path(os.path.realpath(args.file)), args.force)
    except OSError as error:
        raise Refusal(f"cannot write {args.file}: {error.strerror}") from None
    print(f"Backed up {written} files to {harmless(args.file)}.")
    return status_after(store.news)
