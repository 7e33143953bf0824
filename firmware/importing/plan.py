"""What a file would add to the history. Making a plan changes nothing."""

import json
import zlib
from collections import Counter
from collections.abc import Generator, Iterator
from dataclasses import replace
from itertools import compress
from pathlib import Path
from typing import NamedTuple

from engine.game import Json
from firmware.errors import Refusal
from firmware.importing.files import read_file
from firmware.importing.matching import Likeness, each_is_new, key_of
from firmware.importing.plays import id_of
from firmware.importing.source import MOST_GAMES, MOST_PEOPLE, Choices, Source
from firmware.scorekeeper.book import Book
from firmware.scorekeeper.sheet import GUEST, Sheet, spelling
from firmware.storage.jobs import Job


class Coming(NamedTuple):
    """A game from the file. It is packed, so that ten thousand fit in a Pi Zero."""

    likeness: Likeness
    number: int  # in one of our own files
    packed: bytes
    players: tuple[str, ...]
    undecided: tuple[str, bool] | None  # its title, and whether the lowest score was taken to win

    def sheet(self) -> Sheet:
        return Sheet.from_json(json.loads(zlib.decompress(self.packed)))


class Plan:
    """Its fields are filled in by ``making``, which raises ``Refusal``."""

    def __init__(self, book: Book, path: Path, choices: Choices) -> None:
        self.book = book
        self._lowest_wins: set[str] = set()
        self.source = Source(path, choices, self._lowest_wins)
        self.games: list[Coming] = []  # those that are new, in the order in which they will be filed
        self.already_there = 0
        self.titles: set[str] = set()  # as they are spelt, of all the file's games
        self.ids: dict[str, str] = {}  # the roster's, by the file's
        self.new_people: dict[str, str] = {}  # their names by the file's ids, those who played most first
        # An unfinished game from an earlier file or backup, which this one goes on with.
        self.outdated: Sheet | None = None
        # By a game's key, the ids of those who have had a new name since.
        self._renamed: dict[str, dict[str, str]] = {}

    def making(self) -> Job:
        here: list[Likeness] = []
        for share in self._looking_at_the_history(here):
            yield share / 4
        coming, names = yield from self._reading()
        if wrong := self.source.guessed_wrongly():
            self._lowest_wins ^= wrong
            self.source = Source(self.source.path, self.source.choices, self._lowest_wins)
            coming.clear()
            coming, names = yield from self._reading()
        self.titles = {title for game in coming for title in game.likeness.titles}
        is_new = each_is_new([game.likeness for game in coming], here)
        self.games = [game for game, new in zip(coming, is_new, strict=True) if new]
        if all(game.number or game.likeness.date for game in self.games):  # or else the file's order stands
            self.games.sort(key=lambda game: (game.number, "" if game.number else game.likeness.date))
        self.already_there = len(coming) - len(self.games)
        self.outdated = self._unfinished_copy([game.likeness for game in coming])
        for game in coming:
            self.ids.update(
                pair for pair in self._renamed.get(game.likeness.key, {}).items() if pair[0] not in self.ids
            )
        played = Counter(player for game in self.games for player in game.players)
        self.new_people = {
            player: names[player] for player, _ in played.most_common() if player not in self.ids
        }

    def _reading(self) -> Generator[float, None, tuple[list[Coming], dict[str, str]]]:
        """Returns the file's games, and its people's names by their ids."""
        source, coming = self.source, []
        names: dict[str, str] = {}
        shared: dict[str, str] = {}  # so that each id is in memory once
        for sheet in read_file(source):
            if sheet:
                likeness = Likeness.of(sheet, sheet.names, sheet.key)
                sheet.key = likeness.key
                players = tuple(
                    shared.setdefault(each, each) for each in sheet.names if not each.startswith(GUEST)
                )
                names.update((each, sheet.names[each]) for each in players if each not in names)
                packed = zlib.compress(json.dumps(sheet.to_json()).encode(), 1)
                undecided = (sheet.title, sheet.lowest_wins) if source.is_undecided else None
                coming.append(Coming(likeness, sheet.number, packed, players, undecided))
                source.check_count(len(coming), MOST_GAMES, "games")
                source.check_count(len(names), MOST_PEOPLE, "people")
            yield (1 + 3 * source.share) / 4
        return coming, names

    def _looking_at_the_history(self, here: list[Likeness]) -> Job:
        book = self.book
        numbers = book.numbers()
        known: dict[str, str] = {}
        for done, sheet in enumerate(_all_sheets(book, numbers)):
            names = book.names_on(sheet)
            here.append(self._likeness(sheet))
            known |= {player: sheet.names[player] for player in sheet.names if not player.startswith(GUEST)}
            if renamed := {
                id_of(name): player for player, name in sheet.names.items() if name != names[player]
            }:
                self._renamed[here[-1].key] = renamed
            if sheet.lowest_wins and sheet.title:
                self._lowest_wins.add(spelling(sheet.title))
            yield done / (len(numbers) + 1)
        if book.is_partly_unreadable:
            raise Refusal(
                "some of the history cannot be read, so a game might be added twice; nothing was changed"
            )
        gone = [entry for entry in (known | book.roster.former).items() if entry[0] not in book.names]
        # Where two have had one name, it means the one on the roster.
        self.ids = {id_of(name): player for player, name in (*gone, *book.names.items())}

    def _likeness(self, sheet: Sheet) -> Likeness:
        return Likeness.of(sheet, self.book.names_on(sheet), key_of(sheet))

    def _unfinished_copy(self, coming: list[Likeness]) -> Sheet | None:
        for part, game in self._may_go_on():
            whole, known = game.sheet(), self._likeness(part)
            start = Likeness.of(replace(whole, rounds=whole.rounds[: len(part.rounds)]), whole.names, "")
            if each_is_new([known], coming) == [True] and each_is_new([start], [known]) == [False]:
                return part
        return None

    def _may_go_on(self) -> Iterator[tuple[Sheet, Coming]]:
        """Each unfinished game here, with the new game that may be the whole of it."""
        book = self.book
        if not (self.games and self.games[0].number):
            return
        # An export of ours ends with the sheet that is open. In a later one, that is the first game that is new.
        for added in reversed(book.roster.imports):
            if added.last in book.numbers() and (part := book.past(added.last)) and not part.complete:
                yield part, self.games[0]
        # A backup that was restored here may have had it open.
        if book.sheet and book.sheet.rounds and not book.sheet.reopened:
            yield from ((book.sheet, game) for game in self.games if game.number == book.sheet.number)

    def still_deleted(self) -> list[Json]:
        """The deleted games, less any that this file adds again, or they could be brought back as well."""
        deleted = self.book.roster.deleted
        likenesses = [self._likeness(Sheet.from_json(each)) for each in deleted]
        return [*compress(deleted, each_is_new(likenesses, [game.likeness for game in self.games]))]

    def undecided(self) -> dict[str, bool]:
        """For each title whose winners the file does not give, whether the lowest score was taken to win."""
        titles = {
            spelling(game.undecided[0]): game.undecided for game in reversed(self.games) if game.undecided
        }
        return dict(sorted(titles.values()))

    def what_makes_way(self) -> str:
        """A sentence, or nothing if no game does."""
        old = self.outdated
        return f"Game {old.number} was unfinished, and makes way for the rest of it." if old else ""

    def reasons(self) -> list[str]:
        """Why each thing is passed over, with the count first."""
        source = self.source
        return [
            f"{count:,} {reason}"
            + (f" ({'first at ' * (count > 1)}{at})" if (at := source.first_at[reason]) else "")
            for reason, count in source.passed_over.most_common()
        ]


def _all_sheets(book: Book, numbers: list[int]) -> Iterator[Sheet]:
    """The open sheet too, as it is in our own exports."""
    yield from filter(None, map(book.past, numbers))
    if book.sheet and book.sheet.rounds:
        yield book.sheet
