"""What a start does for a data folder that an older release has used. Usually there is nothing to do."""

import os
from contextlib import suppress

from firmware.backups.aside import PAST_GAMES, PLACES, TOP, files_in, set_aside
from firmware.errors import Refusal
from firmware.files import read_start
from firmware.storage.jobs import Job
from firmware.storage.store import Store

COPIED_IN_A_SLICE = 20


def upkeep(store: Store) -> Job:
    """Bring back what was set aside and can now be read, and give every record its second copy."""
    places = [TOP] if _is_in_order(store, PAST_GAMES) else [TOP, PAST_GAMES]
    if readable := [aside for aside in set_aside(store, places) if aside.read() is not None]:
        from firmware.backups.comeback import bring_back

        yield from bring_back(store, readable)
        places = list(PLACES)
    names = [name for place in places for name in _with_one_copy(store, place)]
    for done, name in enumerate(names, 1):
        store.copy(name)
        if done % COPIED_IN_A_SLICE == 0:
            yield done / len(names)
    if names:
        os.sync()


def _is_in_order(store: Store, place: str) -> bool:
    """Each record has its two copies, and there is nothing else. The mark spares a start a long listing."""
    if store.is_marked_in_order(place):
        return True
    files = files_in(store, place)
    listing = "\n".join([*files, ""])
    in_order = listing.count(".json\n") == len(files) == 2 * listing.count(".previous.json\n")
    if in_order:
        store.mark_in_order(place)
    return in_order


def _with_one_copy(store: Store, place: str) -> list[str]:
    files = set(files_in(store, place))
    names = (file.removesuffix(".json") for file in files if file.endswith(".json"))
    lone = (place + name for name in names if "." not in name and f"{name}.previous.json" not in files)
    return [name for name in lone if place or _is_a_record(store, name)]


def _is_a_record(store: Store, name: str) -> bool:
    """People keep backups and exports among the saves too."""
    path = store.copies(name)[0]
    with suppress(Refusal, OSError):
        head = read_start(path, 40) if path.is_file() else b""
        return head.startswith(b'{"version"') and b'"backup"' not in head
    return False
