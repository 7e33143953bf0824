"""Looking into a data folder while the game, or a restore, may be using it."""

import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from firmware.errors import Refusal
from firmware.storage import swap
from firmware.storage.store import Store, default_folder


def reader(folder: Path | None) -> Store:
    """For a command that only looks. It takes no lock, so the game may be running."""
    folder = folder or default_folder()
    try:
        is_folder = stat.S_ISDIR(folder.stat().st_mode)
    except FileNotFoundError:
        is_folder = False
    if not is_folder:
        raise Refusal(f"there is no data folder {folder}; on a Pi, add --data /var/lib/idiot")
    if swap.unfinished(folder):
        raise Refusal(
            f"a restore or import in {folder} is under way or was cut short; wait for it, or start the game once"
        )
    return Store(folder, read_only=True)


@contextmanager
def undisturbed(store: Store, shelf: str) -> Iterator[None]:
    """Refuses, at the end, if a restore replaced this shelf while it was being read."""

    def identity() -> int | None:
        with suppress(OSError):
            return (store.folder / shelf).stat().st_ino if store.folder else None
        return None

    before = identity()
    yield
    if store.folder and (swap.unfinished(store.folder) or before not in (None, identity())):
        raise Refusal(f"a restore changed {store.folder} meanwhile; run this again")
