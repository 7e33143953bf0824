"""Knowing a game that is here already, whichever kind of file it comes in.

A play from BG Stats or from a backup has a key of its own. Any other is known by its players and their scores, and by
its date and its title where both have them. Each game here stands for one in the file, so two that are alike stay two.
"""

import hashlib
import json
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from firmware.scorekeeper.export import places_in
from firmware.scorekeeper.sheet import Sheet, spelling

MADE_UP = "~"  # how a key begins that is only worked out from a game's content


def _digest(value: object) -> str:
    return hashlib.blake2b(json.dumps(value).encode(), digest_size=8).hexdigest()


def key_of(sheet: Sheet) -> str:
    """For a sheet in a history. Each device has its own ids for people, so no other device's sheet has this key."""
    return sheet.key or _digest(
        [sheet.number, [[each.order, sorted(each.scores.items())] for each in sheet.rounds]]
    )


class Likeness(NamedTuple):
    """All that is needed to know a game again."""

    key: str
    content: str
    date: str
    titles: tuple[str, ...]

    @classmethod
    def of(cls, sheet: Sheet, names: Mapping[str, str], key: str) -> "Likeness":
        rounds = []
        for played in sheet.rounds:
            entries = list(places_in(names, sheet, played))
            told_by = "points" if any(each["points"] for each in entries) else "place"
            rounds.append(sorted((spelling(each["player"]), str(each[told_by])) for each in entries))
        content, titles = (
            _digest(rounds),
            tuple(spelling(text) for text in (sheet.title, sheet.label) if text),
        )
        return cls(key or MADE_UP + _digest([content, sheet.date, titles]), content, sheet.date, titles)

    def may_be(self, other: "Likeness") -> bool:
        return not (self.titles and other.titles) or not {*self.titles}.isdisjoint(other.titles)


def each_is_new(coming: list[Likeness], here: list[Likeness]) -> list[bool]:
    by_key: dict[str, list[Likeness]] = {}
    for game in here:
        by_key.setdefault(game.key, []).append(game)
    is_new, met = [], set()
    for game in coming:
        is_new.append(not by_key.get(game.key) and game.key not in met)
        if by_key.get(game.key):
            by_key[game.key].pop()
        if not game.key.startswith(MADE_UP):
            met.add(game.key)

    left: dict[tuple[str, bool], dict[str, list[Likeness]]] = {}
    for game in (each for games in by_key.values() for each in games):
        left.setdefault((game.content, game.key.startswith(MADE_UP)), {}).setdefault(game.date, []).append(
            game
        )
    return [new and not _take_a_twin(game, left) for game, new in zip(coming, is_new, strict=True)]


def _take_a_twin(game: Likeness, left: dict[tuple[str, bool], dict[str, list[Likeness]]]) -> bool:
    """Two games that each have a key of their own are two games, however alike."""
    for made_up in (True, False) if game.key.startswith(MADE_UP) else (True,):
        by_date = left.get((game.content, made_up), {})
        dates: Iterator[str] = iter((game.date, "") if game.date else by_date)
        for date in dates:
            if twin := next(filter(game.may_be, by_date.get(date, [])), None):
                by_date[date].remove(twin)
                if not by_date[date]:
                    del by_date[date]
                return True
    return False
