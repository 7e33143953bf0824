"""``idiot export``: the score history as JSON or CSV."""

import csv
import io
import json
import sys
from argparse import Namespace
from collections.abc import Iterator

from engine.game import Json
from engine.village import scores
from firmware.errors import harmless, status_after
from firmware.records.book import Book
from firmware.records.sheet import Round, Sheet
from firmware.records.store import reader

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


def _csv(games: list[Json]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(COLUMNS)
    for game in games:
        for number, places in enumerate(game["rounds"], 1):
            finished = json.dumps(game["finished"])
            writer.writerows(
                (game["game"], number, as_text(each["player"]), each["place"], each["points"], finished)
                for each in places
            )
    return text.getvalue()


def run(args: Namespace) -> int:
    store = reader(args.data)
    book = Book(store)
    sheets = {sheet.number: sheet for sheet in (*book.history(), book.sheet) if sheet and sheet.rounds}
    games = [_game(book, sheet) for sheet in sheets.values()]
    sys.stdout.buffer.write(
        (_csv(games) if args.format == "csv" else json.dumps({"games": games}, indent=1) + "\n").encode()
    )
    return status_after(store.news)
