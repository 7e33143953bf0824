"""Carrying a plan out, and taking an import out again. Each is all or nothing, even if the power goes."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from firmware.backups.restore import hand_over, write_record
from firmware.errors import Refusal
from firmware.importing.plan import Plan
from firmware.importing.plays import with_other_ids
from firmware.scorekeeper.book import Book
from firmware.scorekeeper.history import HISTORY, STANDINGS, record_name
from firmware.scorekeeper.roster import Import, new_id
from firmware.storage import swap
from firmware.storage.holders import Holders
from firmware.storage.jobs import Job
from firmware.storage.names import files_of
from firmware.storage.records import encode
from firmware.storage.store import Store

IMPORTS_KEPT = 10  # that can still be undone
ROSTER_FILLED_TO = (
    80  # names, so that there is room to type more. Anyone else joins it when their name is typed.
)
HIGHEST_NUMBER = 900_000


@contextmanager
def _swapping(store: Store, book: Book, numbers: list[int]) -> Iterator[Path]:
    """A folder for new games. They and the book's roster then replace the roster and the games of these numbers.

    The open sheet may be one of those games.
    """
    store.flush()
    if store.behind or not (folder := store.folder):
        raise Refusal(f"nothing can be saved here: {str(store.fault).lower()}")
    try:
        with swap.prepared(folder) as new:
            for place in (new, new.with_name("old")):
                (place / HISTORY).mkdir()
            yield new
            write_record(new, "roster", encode(vars(book.roster)))
            hand_over(new.parent, folder)
            sheet = ["sheet"] if book.sheet and book.sheet.number in numbers else []
            top, games = files_of("roster", STANDINGS, *sheet), files_of(*map(record_name, numbers))
            swap.swap_in(folder, top + (games if (folder / HISTORY).exists() else [HISTORY]), swap.DISCARD)
    except OSError as error:
        raise Refusal(f"cannot write: {error.strerror}; nothing was changed") from None
    store.note_swapped(top + games)


def _numbers(book: Book, plan: Plan) -> list[int]:
    """They follow all that are here. In an empty history, our own games keep the numbers that they had."""
    last = max(book.roster.games, *book.filed.numbers, book.sheet.number if book.sheet else 0)
    own = [game.number for game in plan.games]
    if not last and len({*own}) == len(own) and min(own) > 0 and max(own) < HIGHEST_NUMBER:
        return own
    return list(range(last + 1, last + 1 + len(plan.games)))


def adding(store: Store, plan: Plan) -> Job:
    """Whoever runs it must hold the folder's lock. To stop before its end changes nothing on the disk."""
    if not plan.games:
        return
    book = plan.book
    roster, numbers = book.roster, _numbers(book, plan)
    ids = plan.ids | {player: new_id() for player in plan.new_people}
    outdated = [plan.outdated.to_json()] if plan.outdated else []
    with _swapping(store, book, [*numbers, *(each["number"] for each in outdated)]) as new:
        for done, (number, game) in enumerate(zip(numbers, plan.games, strict=True)):
            sheet = game.sheet()
            sheet = with_other_ids(sheet, {player: ids.get(player, player) for player in sheet.names})
            sheet.number = number
            write_record(new, record_name(number), encode(sheet.to_json()))
            yield done / len(numbers)
        for player, name in plan.new_people.items():
            (roster.names if len(roster.names) < ROSTER_FILLED_TO else roster.former)[ids[player]] = name
        roster.keep_for_good({ids[player] for game in plan.games for player in game.players})
        added = Import(
            plan.source.path.name, numbers[0], numbers[-1], [ids[each] for each in plan.new_people], outdated
        )
        roster.deleted = plan.still_deleted()
        roster.games, roster.imports = numbers[-1], [*roster.imports, added][-IMPORTS_KEPT:]


def games_of(book: Book, added: Import) -> list[int]:
    return [number for number in book.filed.numbers if added.first <= number <= added.last]


def undoing(store: Store, book: Book) -> Job:
    """Take out the latest import's games, and those of its people who have done nothing else here."""
    roster = book.roster
    added = roster.imports[-1]
    if book.sheet and added.first <= book.sheet.number <= added.last:
        raise Refusal(f"game {book.sheet.number} of that import is open; end it and file it first")
    going = games_of(book, added)
    staying = sorted({*book.filed.numbers} - {*going})
    needed = {
        *Holders.of(store).numbers,
        *roster.merged,
        *roster.merged.values(),
        *(book.sheet.names if book.sheet else ()),
    }
    for done, number in enumerate(staying):
        if sheet := book.past(number):
            needed.update(sheet.names)
        yield done / len(staying)
    with _swapping(store, book, [*going, *(each["number"] for each in added.replaced)]) as new:
        for each in added.replaced:
            write_record(new, record_name(each["number"]), encode(each))
        roster.imports.pop()
        roster.deleted = [each for each in roster.deleted if not added.first <= each["number"] <= added.last]
        for player in {*added.people} - needed:
            roster.names.pop(player, None)
            roster.former.pop(player, None)
        if roster.games == added.last:
            roster.games = added.first - 1 if staying or added.replaced or roster.deleted or book.sheet else 0
