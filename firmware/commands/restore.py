"""``idiot restore``: a backup into a data folder, all of it or nothing."""

import os
from argparse import Namespace
from contextlib import closing, suppress
from pathlib import Path

from engine.game import Json
from firmware.commands.progress import progress_bar
from firmware.errors import Refusal, harmless
from firmware.records import swap
from firmware.records.backup import SETTINGS, read_backup, single_names, stored_names
from firmware.records.history import HISTORY, STANDINGS
from firmware.records.settings import OF_THE_DEVICE, parse_settings
from firmware.records.store import LARGEST_FILE, Store, default_folder, encode


def _with_the_devices_own(settings: Json, present: Store) -> Json:
    chosen = present.load(SETTINGS, parse_settings) or {}
    return {key: chosen[key] for key in chosen if key in OF_THE_DEVICE} | settings


def _unpack(backup: Path, new: Path, present: Store) -> int:
    """Write every record under ``new``, and return how many there are."""
    (new / HISTORY).mkdir()
    written = 0
    with progress_bar() as progress:
        for name, data in read_backup(backup, progress):
            content = encode(_with_the_devices_own(data, present) if name == SETTINGS else data)
            if len(content) > LARGEST_FILE:
                raise Refusal(
                    f"{name} in {backup} is larger than {LARGEST_FILE // 10**6} MB; nothing was changed"
                )
            (new / f"{name}.json").write_bytes(content)
            written += name != SETTINGS
    return written


def _hand_over(new: Path, folder: Path) -> None:
    """What root restores must still belong to the service's user."""
    if os.geteuid() == 0:
        owner = folder.stat()
        for place, _, files in os.walk(new):
            for name in (".", *files):
                os.chown(Path(place, name), owner.st_uid, owner.st_gid, follow_symlinks=False)


def _restore(backup: Path, folder: Path, force: bool) -> tuple[int, Path | None]:
    present = Store(folder, read_only=True)
    has_saves = bool(stored_names(present))
    if has_saves and not force:
        raise Refusal(f"{folder} already has saves; add --force to set them aside and restore")
    with swap.prepared(folder) as new:
        written = _unpack(backup, new, present)
        _hand_over(new.parent, folder)
        # Everything goes, because a history makes sense only with its own roster.
        names = [*single_names(), STANDINGS]
        if (new / f"{SETTINGS}.json").exists():
            names.append(SETTINGS)
        aside = swap.swap_in(
            folder, [HISTORY, *(path.name for name in names for path in present.copies(name))]
        )
    return written, aside


def run(args: Namespace) -> int:
    folder = args.data or default_folder()
    was_there = os.path.lexists(folder)
    try:
        with closing(Store(folder)) as store:
            store.lock()
            if store.fault:
                raise Refusal(f"cannot write in {folder}: {store.fault.lower()}")
            written, aside = _restore(args.file, folder, args.force)
    except OSError as error:
        raise Refusal(f"cannot write in {folder}: {error.strerror}; nothing was changed") from None
    finally:
        if not was_there:
            with suppress(OSError):
                folder.rmdir()  # only if it is still empty
    if aside:
        print(f"What was there is now in {harmless(aside)}.")
    print(f"Restored {written} files to {harmless(folder)}.")
    return 0
