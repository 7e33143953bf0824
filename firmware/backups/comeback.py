"""Bringing back what an older release set aside, without replacing anything that was done since.

Each step can be taken again after a power cut, and no file is deleted: one that has been dealt with becomes NAME.json.old-1.
"""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import groupby

from engine.game import Json
from firmware.backups.aside import Aside, set_aside
from firmware.backups.backup import SETTINGS, checked
from firmware.files import numbered, write_whole
from firmware.games import TITLES
from firmware.house_rules.rule_sets import spare_name
from firmware.pocket import saves
from firmware.scorekeeper.book import parse_sheet
from firmware.scorekeeper.history import HISTORY, record_name
from firmware.scorekeeper.roster import parse_roster
from firmware.scorekeeper.sheet import Sheet
from firmware.storage.jobs import Job
from firmware.storage.names import kind_of, spoken
from firmware.storage.records import encode
from firmware.storage.store import Store


def bring_back(store: Store, readable: list[Aside]) -> Job:
    """``readable`` is in the order of ``set_aside``."""
    records = [list(files) for _, files in groupby(readable, lambda aside: aside.name)]
    # A game whose number is free goes first, so that no other is given that number.
    for done, files in enumerate(sorted(records, key=lambda files: store.has(files[0].name))):
        yield done / len(records)
        firsts = [aside for aside in files if not aside.is_second_copy] or files[:1]
        with suppress(OSError):  # the next start tries again
            for aside in files:
                if aside not in firsts:
                    _retire(store, aside)
            for aside in firsts:
                if data := aside.read():
                    _bring_one(store, aside, data)
    store.loaded.clear()


def _retire(store: Store, aside: Aside) -> str:
    """Mark a file as dealt with, and return its new name."""
    place = numbered(store.copies(aside.name)[0], "old")
    store.move(aside.path, place)
    return place.name


def _bring_one(store: Store, aside: Aside, old: Json) -> None:
    name, kind = aside.name, kind_of(aside.name)
    new = store.load(name, partial(checked, name))
    if name in store.unreadable:
        return
    if name.startswith(HISTORY):
        _file(store, aside, Sheet.from_json(old))
    elif name == "sheet":
        _reopen(store, aside, parse_sheet(old), parse_sheet(new) if new else None)
    elif new is None or new == old or (kind in TITLES and saves.parse(kind, new).over):
        _put(store, aside, old)
    elif kind in _JOINS:
        _put(store, aside, _JOINS[kind](old, new))
    else:
        kept = _retire(store, aside)
        store.news.append(
            f"{spoken(name)} was begun again under an older version. The first is kept as {kept}."
        )


def _put(store: Store, aside: Aside, data: Json) -> None:
    store.save(aside.name, data)
    store.flush()
    if not store.behind:
        _retire(store, aside)


def _reopen(store: Store, aside: Aside, old: Sheet | None, new: Sheet | None) -> None:
    """If another sheet has been opened since, this one goes among the past games."""
    if not old:
        _retire(store, aside)
    elif not new or (_are_one_game(old, new) and old.rounds[: len(new.rounds)] == new.rounds):
        _put(store, aside, {"sheet": old.to_json()})
    elif not old.rounds or (_are_one_game(old, new) and old.is_filed_as(new)):
        _retire(store, aside)
    else:
        # It becomes a past game that is set aside, and is then filed as any other.
        name = record_name(old.number)
        path = numbered(store.copies(name)[0], "damaged")
        path.parent.mkdir(exist_ok=True)
        store.move(aside.path, path)
        _file(store, aside._replace(name=name, path=path), old)


def _are_one_game(one: Sheet, other: Sheet) -> bool:
    return (one.number, one.game, one.names) == (other.number, other.game, other.names)


def _file(store: Store, aside: Aside, sheet: Sheet) -> None:
    """Put a sheet in the history, under its own number if that is free, or else under the next."""
    there = store.load(record_name(sheet.number), Sheet.from_json)
    if there and _are_one_game(sheet, there) and sheet.is_filed_as(there):
        _retire(store, aside)
        return
    open_sheet = store.load("sheet", parse_sheet)
    taken = open_sheet.number if open_sheet else 0
    if store.has(record_name(sheet.number)) or sheet.number == taken:
        waiting = (each.name.removeprefix(f"{HISTORY}/") for each in set_aside(store))
        numbers = (int(name) for name in (*store.names(HISTORY), *waiting) if name.isdecimal())
        sheet.number = max([taken, *numbers]) + 1
    # One rename files it, so a power cut cannot file it twice.
    write_whole(aside.path, encode(sheet.to_json()))
    path = store.copies(record_name(sheet.number))[0]
    path.parent.mkdir(exist_ok=True)
    store.move(aside.path, path)


def _rosters(old: Json, new: Json) -> Json:
    """Somebody who was typed in again since is the same person."""
    old, new = parse_roster(old), parse_roster(new)
    known = {name.casefold(): player for player, name in new["names"].items()}
    names = {}
    merged = {player: into for player, into in old["merged"].items() if player not in new["names"]}
    for player, name in old["names"].items():
        if player in new["names"] or player in new["merged"]:
            continue
        if name.casefold() in known:
            merged[player] = known[name.casefold()]
        else:
            names[player] = name
    return {
        **old,
        **{key: value for key, value in new.items() if value},
        "names": names | new["names"],
        "merged": merged | new["merged"],
        "imported": list(dict.fromkeys(old["imported"] + new["imported"])),
        "games": max(old["games"], new["games"]),
    }


def _rule_sets(old: Json, new: Json) -> Json:
    sets = dict(new["sets"])
    for name, rules in old["sets"].items():
        if name not in sets or rules not in sets.values():
            sets[spare_name(name, sets)] = rules
    return new | {"sets": sets}


def _statistics(old: Json, new: Json) -> Json:
    """If both have counted one game, the new ones went on from a copy of the old, and nothing is added."""
    counted = dict(new.get("counted", {}))
    for game, ids in old.get("counted", {}).items():
        if set(ids) & set(counted.get(game, [])):
            return new
        counted[game] = ids + counted.get(game, [])
    records = dict(old["records"])
    for key, counts in new["records"].items():
        records[key] = _added(records.get(key, {}), counts)
    given_up: Counter[str] = Counter(old.get("given_up", {})) + Counter(new.get("given_up", {}))
    return {"records": records, "given_up": dict(given_up), "counted": counted}


def _added(before: Json, since: Json) -> Json:
    counts = {what: before.get(what, 0) + since.get(what, 0) for what in before | since}
    counts["streak"] = since.get("streak", 0)
    counts["best_streak"] = max(before.get("best_streak", 0), since.get("best_streak", 0))
    return counts


_JOINS: dict[str, Callable[[Json, Json], Json]] = {
    "roster": _rosters,
    "rules": _rule_sets,
    "stats": _statistics,
    SETTINGS: lambda old, new: old | new,
}
