"""``idiot export``: the score history as JSON or CSV."""

import sys
from argparse import Namespace

from firmware.backups.aside import left_out
from firmware.commands.progress import progress_bar
from firmware.errors import status_after
from firmware.scorekeeper.export import exported
from firmware.scorekeeper.history import HISTORY
from firmware.storage.reading import reader, undisturbed


def run(args: Namespace) -> int:
    store = reader(args.data)
    with undisturbed(store, HISTORY), progress_bar(prints=True) as progress:
        sys.stdout.buffer.writelines(exported(store, args.format, progress))
    return status_after([*store.news, *left_out(store, (HISTORY, "sheet", "roster"))])
