"""``idiot restore``: a backup into a data folder."""

import os
from argparse import Namespace
from contextlib import closing
from itertools import count
from pathlib import Path

from firmware.errors import Refusal
from firmware.records.backup import stored_names, unpack
from firmware.records.store import Store, default_folder


def _move_aside(store: Store, folder: Path, names: list[str]) -> Path:
    """All of it, because a history makes sense only with its own roster."""
    aside = next(place for number in count(1) if not (place := folder / f"before-restore-{number}").exists())
    for path in (path for name in names for path in store.copies(name) if path.exists()):
        target = aside / path.relative_to(folder)
        target.parent.mkdir(parents=True, exist_ok=True)
        path.rename(target)
    return aside


def _hand_over(folder: Path) -> None:
    """What root restores must still belong to the service's user."""
    if os.geteuid() == 0:
        owner = folder.stat()
        for path in folder.rglob("*"):
            os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)


def run(args: Namespace) -> int:
    files, folder = unpack(args.file), args.data or default_folder()
    try:
        with closing(Store(folder)) as store:
            store.lock()
            if present := stored_names(store):
                if not args.force:
                    raise Refusal(f"{folder} already has saves; add --force to set them aside and restore")
                print(f"What was there is now in {_move_aside(store, folder, present)}.")
            for name, data in files.items():
                store.save(name, data)
                if store.fault:
                    raise Refusal(f"cannot write in {folder}: {store.fault.lower()}")
            _hand_over(folder)
    except OSError as error:
        raise Refusal(f"cannot write in {folder}: {error.strerror}") from None
    print(f"Restored {len(files)} files to {folder}.")
    return 0
