"""``idiot backup``: everything worth moving to a new card, in one file."""

import sys
from argparse import Namespace

from firmware.errors import Refusal, status_after
from firmware.records.backup import gather, pack
from firmware.records.files import write_whole
from firmware.records.store import reader


def run(args: Namespace) -> int:
    store = reader(args.data)
    files = gather(store)
    if not args.file:
        sys.stdout.buffer.write(pack(files))
    elif args.file.exists() and not (args.force and args.file.is_file()):
        raise Refusal(f"{args.file} exists; give another name, or replace it with --force")
    else:
        try:
            write_whole(args.file, pack(files))
        except OSError as error:
            raise Refusal(f"cannot write {args.file}: {error.strerror}") from None
        print(f"Backed up {len(files)} files to {args.file}.")
    return status_after(store.news)
