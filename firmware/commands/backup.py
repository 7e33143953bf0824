"""``idiot backup``: everything worth moving to a new card, in one file."""

import sys
from argparse import Namespace
from typing import BinaryIO

from firmware.commands.progress import progress_bar
from firmware.errors import Refusal, harmless, status_after
from firmware.records.backup import each_record, personal_settings, write_backup
from firmware.records.files import replacing
from firmware.records.store import reader


def run(args: Namespace) -> int:
    store = reader(args.data)

    def write(file: BinaryIO) -> int:
        settings = personal_settings(store)
        with progress_bar(prints=not args.file) as progress:
            return write_backup(file, each_record(store, progress), settings)

    if not args.file:
        write(sys.stdout.buffer)
        return status_after(store.news)
    try:
        if args.file.exists() and not args.file.is_file():
            raise Refusal(f"{args.file} exists, and is not a plain file; give another name")
        if args.file.exists() and not args.force:
            raise Refusal(f"{args.file} exists; give another name, or replace it with --force")
        with replacing(args.file) as file:
            written = write(file)
    except OSError as error:
        raise Refusal(f"cannot write {args.file}: {error.strerror}") from None
    print(f"Backed up {written} files to {harmless(args.file)}.")
    return status_after(store.news)
