"""``idiot export``: the score history as JSON or CSV."""

import codecs
import csv
import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from typing import TextIO, cast

from engine.game import Json
from engine.village import scores
from firmware.commands.progress import progress_bar
from firmware.errors import harmless, status_after
from firmware.records.book import Book
from firmware.records.history import HISTORY
from firmware.records.reading import reader, undisturbed
from firmware.records.sheet import Round, Sheet

COLUMNS = ("game", "round", "player", "place", "points", "finished")


def _places(book: Book, sheet: Sheet, played: Round) -> Iterator[Json]:
    players = len(played.order)
    for place, player in enumerate(played.order):
        yield {
            "player": book.name(player, sheet),
            "place": place + 1 if played.ranked or place == players - 1 else None,
            "points": scores.points(place, players, sheet.points) if sheet.titled else 0,
        }


def _game(book: Book, sheet: Sheet) -> Json:
    winner = sheet.winner()
    return {
        "game": sheet.number,
        "kind": sheet.game,
        "finished": sheet.complete,
        "winner": winner and book.name(winner, sheet),
        "rounds": [list(_places(book, sheet, played)) for played in sheet.rounds],
        "rules": [rule._asdict() for rule in sheet.rules],
        "forgot": {book.name(player, sheet): times for player, times in sheet.forgot.items()},
        "flips": [{book.name(player, sheet): card for player, card in flip.items()} for flip in sheet.flips],
    }


def as_text(name: str) -> str:
    """An apostrophe stops a spreadsheet from reading a name as a formula, a number, a date or a truth value."""
    name = harmless(name)
    live = (
        name.lstrip()[:1] in "=+-@\uff1d\uff0b\uff0d\uff20"
        or name[0].isdigit()
        or name.upper() in ("TRUE", "FALSE")
    )
    return f"'{name}" if live or not any(map(str.isalpha, name)) else name


def _write_csv(games: Iterable[Json], out: TextIO) -> None:
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(COLUMNS)
    for game in games:
        finished = json.dumps(game["finished"])
        for number, places in enumerate(game["rounds"], 1):
            writer.writerows(
                (game["game"], number, as_text(each["player"]), each["place"], each["points"], finished)
                for each in places
            )


def _write_json(games: Iterable[Json], out: TextIO) -> None:
    """What ``json.dumps`` with an indent of 1 would give for all of them."""
    out.write('{\n "games": [')
    comma = ""
    for game in games:
        out.write(comma + ("\n" + json.dumps(game, indent=1)).replace("\n", "\n  "))
        comma = ","
    out.write("\n ]\n}\n" if comma else "]\n}\n")


def _sheets(book: Book, numbers: list[int], progress: Callable[[int, int], None]) -> Iterator[Sheet]:
    """The history and then the open sheet. One that was filed as we read is given once."""
    open_sheet = book.sheet
    for done, number in enumerate(numbers, 1):
        sheet = book.past(number)
        if open_sheet and open_sheet.number == number:
            if open_sheet.is_filed_as(sheet):
                open_sheet = None
            else:  # another game has its number, so it will be filed under the next
                open_sheet.number = numbers[-1] + 1
        if sheet:
            yield sheet
        progress(done, len(numbers))
    if open_sheet:
        yield open_sheet


def run(args: Namespace) -> int:
    store = reader(args.data)
    write = _write_csv if args.format == "csv" else _write_json
    with undisturbed(store, HISTORY), progress_bar(prints=True) as progress:
        book = Book(store)
        numbers = book.numbers()
        games = (_game(book, sheet) for sheet in _sheets(book, numbers, progress) if sheet.rounds)
        write(games, cast(TextIO, codecs.getwriter("utf-8")(sys.stdout.buffer)))  # whatever the locale is
    return status_after(store.news)
