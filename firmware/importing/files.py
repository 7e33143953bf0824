"""Telling what kind of file this is, and reading the kinds that are JSON."""

import json
from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from typing import Any

from engine.game import Json
from firmware.backups.backup import read_backup
from firmware.backups.json_stream import JsonStream
from firmware.importing import bg_stats
from firmware.importing.cells import checked
from firmware.importing.matching import key_of
from firmware.importing.plays import Entry, Play, clean, id_of, sheet_of, with_other_ids
from firmware.importing.source import MOST_GAMES, PassOver, Source
from firmware.importing.spreadsheets import read_spreadsheet
from firmware.scorekeeper.history import HISTORY
from firmware.scorekeeper.roster import Roster, parse_roster
from firmware.scorekeeper.sheet import GUEST, MayorsRule, Sheet, tidy
from firmware.scorekeeper.standings import people
from firmware.storage.shapes import by_name, many, one

LARGEST_VALUE = 2_000_000  # bytes of one game
Sheets = Iterator[Sheet | None]  # None between slices


def read_file(source: Source) -> Sheets:
    """Its players' ids stand for their names. Trust none of it until the end is reached without a ``Refusal``."""
    with source.opened() as file:
        start = file.read(1000).lstrip()
    if not start.startswith(("{", "[{", "[\n")):
        return read_spreadsheet(source)
    return _read_json(source)


def _members(source: Source, half: int) -> Iterator[tuple[str, Any]]:
    """Each item of each list at the top of the file, after the list's name. Any other value is given as None."""
    with source.opened() as file:
        stream = JsonStream(file, LARGEST_VALUE)
        try:
            for key in stream.keys():  # noqa: SIM118 (it is no dict)
                yield key, None
                for item in stream.items():
                    source.note_progress()
                    source.share = (half + source.share) / 2
                    yield key, item
            if not stream.at_the_end():
                raise ValueError("something follows it")
        except UnicodeError:
            raise
        except (ValueError, RecursionError):
            raise source.refusal(
                "it is cut short or damaged, or is no export of ours or of BG Stats"
            ) from None


def _read_json(source: Source) -> Sheets:
    """It is gone through twice, as the names may come after the plays."""
    names: dict[object, str] = {}
    games: dict[object, bg_stats.Game] = {}
    parts = set()
    for key, item in _members(source, 0):
        parts.add(key)
        if key == "files":
            yield from _read_backup(source)
            return
        if isinstance(item, dict) and isinstance(item.get("id"), int | str):
            if key == "players":
                names[item["id"]] = bg_stats.name_from(item)
            elif key == "games":
                games[item["id"]] = bg_stats.game_from(item)
            source.check_count(len(names) + len(games), 5 * MOST_GAMES, "players and titles")
        yield None
    if "plays" in parts:
        play_from = partial(bg_stats.play_from, source, names=names, games=games)
        yield from _each(source, "plays", lambda data: sheet_of(source, play_from(data)))
    elif "games" in parts and not games:
        yield from _each(source, "games", partial(_our_game, source))
    else:
        raise source.refusal("it has no plays: it is no backup, and no export of ours or of BG Stats")


def _each(source: Source, part: str, read: Callable[[Json], Sheet]) -> Sheets:
    number = 0
    for key, item in _members(source, 1):
        sheet = None
        if key == part and item is not None:
            number += 1
            source.check_count(number, MOST_GAMES, "games")
            try:
                sheet = read(item)
            except PassOver as reason:
                source.pass_over(reason, f"game {number}")
            except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError):
                source.pass_over("with a part that is missing or damaged", f"game {number}")
        yield sheet


def _our_entry(data: Json) -> Entry:
    points, place = data["points"], data["place"]
    score = None if points is None else checked(tidy(points))
    return Entry(clean(data["player"]), score, None if place is None else one(int, place))


def _our_game(source: Source, data: Json) -> Sheet:
    play = Play([[*map(_our_entry, entries)] for entries in data["rounds"]], data["kind"])
    play.number, play.finished = one(int, data["game"]), one(bool, data["finished"])
    play.title, play.label, play.season = (clean(data.get(part, "")) for part in ("name", "label", "season"))
    play.date = date.fromisoformat(data["date"]).isoformat() if "date" in data else ""
    play.winners = [clean(name) for name in data.get("shared_by", [data["winner"]]) if name]
    play.teams = {clean(name): team for name, team in by_name(str, data.get("teams", {})).items()}
    sheet = sheet_of(source, play)

    def by_player(numbers: Json) -> dict[str, int]:
        found = {id_of(clean(name)): number for name, number in by_name(int, numbers).items()}
        return {player: number for player, number in found.items() if player in sheet.names}

    sheet.rules = [MayorsRule(rule["text"], rule["binds"]) for rule in data.get("rules", [])]
    sheet.forgot, sheet.on_device = by_player(data.get("forgot", {})), data.get("played_on") == "device"
    if flips := [*map(by_player, many(dict, data.get("flips", [])))]:
        sheet.flips, sheet.result, sheet.shared = flips, {}, len(play.winners) > 1
    return Sheet.from_json(json.loads(json.dumps(sheet.to_json())))


def _read_backup(source: Source) -> Sheets:
    """Its history. The roster comes after that, so it is gone through twice."""

    def records(half: int) -> Iterator[tuple[str, Json]]:
        return read_backup(source.path, lambda done, size: setattr(source, "share", (half + done / size) / 2))

    roster = Roster()
    for name, data in records(0):
        if name == "roster":
            roster = Roster(**parse_roster(data))
        yield None
    for name, data in records(1):
        if name.startswith(f"{HISTORY}/") and (sheet := Sheet.from_json(data)).rounds:
            yield _by_names(sheet, roster)


def _by_names(sheet: Sheet, roster: Roster) -> Sheet:
    sheet.key, sheet.reopened = key_of(sheet), False
    ids: dict[str, str] = {}
    for player, person in people(sheet, roster.merged).items():
        name = roster.name_of(person, sheet.names[player])
        while id_of(name) in ids.values():  # two people who had one name, at different times
            name += " 2"
        ids[player], sheet.names[player] = player if player.startswith(GUEST) else id_of(name), name
    return with_other_ids(sheet, ids)
