"""``idiot restore``: a backup into a data folder, all of it or nothing."""

import os
from argparse import Namespace
from contextlib import closing, suppress
from pathlib import Path

from firmware.backups.backup import stored_names
from firmware.backups.restore import Restore
from firmware.commands.progress import progress_bar
from firmware.errors import Refusal, harmless
from firmware.storage.jobs import finish
from firmware.storage.store import Store, default_folder
from firmware.ui.speech import some


def _restore(backup: Path, folder: Path, force: bool) -> Restore:
    if stored_names(Store(folder, read_only=True)) and not force:
        raise Refusal(f"{folder} already has saves; add --force to set them aside and restore")
    restore = Restore(backup, folder)
    with progress_bar() as progress:
        finish(restore.steps(progress))
    return restore


def run(args: Namespace) -> int:
    folder = args.data or default_folder()
    was_there = os.path.lexists(folder)
    try:
        with closing(Store(folder)) as store:
            store.lock()
            if store.fault:
                raise Refusal(f"cannot write in {folder}: {store.fault.lower()}")
            restore = _restore(args.file, folder, args.force)
    except OSError as error:
        raise Refusal(f"cannot write in {folder}: {error.strerror}; nothing was changed") from None
    finally:
        if not was_there:
            with suppress(OSError):
                folder.rmdir()  # only if it is still empty
    if restore.aside:
        print(f"What was there is now in {harmless(restore.aside)}. SETTINGS, UNDO RESTORE brings it back.")
    print(f"Restored {some(restore.written, 'file')} to {harmless(folder)}.")
    return 0
