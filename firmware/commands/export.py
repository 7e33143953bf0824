"""``idiot export``: the score history as JSON or CSV."""

import sys
from argparse import Namespace

from firmware.commands.progress import progress_bar
from firmware.errors import status_after
from firmware.records.aside import left_out
from firmware.records.export import exported
from firmware.records.history import HISTORY
from firmware.records.reading import reader, undisturbed


def run(args: Namespace) -> int:
    store = reader(args.data)
    with undisturbed(store, HISTORY), progress_bar(prints=True) as progress:
        sys.stdout.buffer.writelines(exported(store, args.format, progress))
    return status_after([*store.news, *left_out(store, (HISTORY, "sheet", "roster"))])
