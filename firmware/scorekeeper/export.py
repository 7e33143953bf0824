"""The score history for other programs. Each format is given a game at a time."""

import csv
import io
import json
from collections.abc import Callable, Iterable, Iterator, Mapping

from engine.game import Json
from firmware.errors import harmless
from firmware.scorekeeper import results
from firmware.scorekeeper.book import Book
from firmware.scorekeeper.sheet import Round, Sheet
from firmware.storage.store import Store
from firmware.ui.dates import as_date

COLUMNS = ("game", "round", "player", "place", "points", "finished")
MORE_COLUMNS = ("kind", "label", "total", "winner", "date", "season", "game_name")  # for a spreadsheet
FORMULA_SIGNS = "=+-@\uff1d\uff0b\uff0d\uff20"  # each also in its full-width form

Progress = Callable[[int, int], object]  # is told how many games are done, and of how many


def places_in(names: Mapping[str, str], sheet: Sheet, played: Round) -> Iterator[Json]:
    places = results.recorded_places(sheet, played)
    for player in played.order:
        points = played.scores.get(player) if sheet.scoring.points else sheet.gained(played, player)
        yield {"player": names[player], "place": places.get(player), "points": points}


def _game(book: Book, sheet: Sheet) -> Json:
    names = book.names_on(sheet)
    winners = [names[player] for player in results.winners(sheet)]
    if_any: Json = {"name": sheet.title, "label": sheet.label, "season": sheet.season, "date": sheet.date}
    if_any["shared_by"] = winners if len(winners) > 1 else []
    if_any["teams"] = {names[player]: team for player, team in sheet.teams.items() if player in names}
    if_any["played_on"] = "device" if sheet.on_device else ""
    return {
        "game": sheet.number,
        "kind": sheet.game,
        "finished": sheet.complete,
        "winner": winners[0] if len(winners) == 1 else None,
        "rounds": [list(places_in(names, sheet, played)) for played in sheet.rounds],
        "rules": [{"text": rule.text, "binds": rule.binds} for rule in sheet.rules],
        "forgot": {names[player]: times for player, times in sheet.forgot.items()},
        "flips": [{names[player]: card for player, card in flip.items()} for flip in sheet.flips],
    } | {key: value for key, value in if_any.items() if value}


def as_text(name: str) -> str:
    """An apostrophe stops a spreadsheet from reading a name as a formula, a number, a date or a truth value."""
    name = harmless(name)
    is_formula = name.lstrip()[:1] in FORMULA_SIGNS
    is_value = name[:1].isdigit() or name.upper() in ("TRUE", "FALSE") or not any(map(str.isalpha, name))
    return f"'{name}" if is_formula or is_value else name


def _rows(book: Book, sheet: Sheet, wide: bool) -> Iterator[list[object]]:
    """A row for each player in each round. If ``wide``, it has ``MORE_COLUMNS`` too."""
    names, totals, label = book.names_on(sheet), sheet.totals(), sheet.label or sheet.title
    finished = json.dumps(sheet.complete)
    winners = " & ".join(names[player] for player in results.winners(sheet))
    about = [
        sheet.date if as_date(sheet.date) else sheet.date and as_text(sheet.date),
        sheet.season and as_text(sheet.season),
        sheet.title and as_text(sheet.title),
    ]
    for number, played in enumerate(sheet.rounds, 1):
        for player, each in zip(played.order, places_in(names, sheet, played), strict=True):
            row = [sheet.number, number, as_text(each["player"]), each["place"], each["points"], finished]
            if wide:
                total = None if each["points"] is None else totals[player]
                row += [sheet.game, label and as_text(label), total, winners and as_text(winners), *about]
            yield row


def _lines(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def _csv(book: Book, sheets: Iterable[Sheet], wide: bool = False) -> Iterator[str]:
    # Without a byte-order mark, Excel takes UTF-8 for its own code page.
    yield "\ufeff" + _lines([COLUMNS + MORE_COLUMNS]) if wide else _lines([COLUMNS])
    for sheet in sheets:
        yield _lines(_rows(book, sheet, wide))


def _json(book: Book, sheets: Iterable[Sheet]) -> Iterator[str]:
    """What ``json.dumps`` with an indent of 1 would give for all of them."""
    yield '{\n "games": ['
    comma = ""
    for sheet in sheets:
        yield comma + ("\n" + json.dumps(_game(book, sheet), indent=1)).replace("\n", "\n  ")
        comma = ","
    yield "\n ]\n}\n" if comma else "]\n}\n"


def _sheets(book: Book, numbers: list[int], progress: Progress) -> Iterator[Sheet]:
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


def exported(store: Store, form: str, progress: Progress) -> Iterator[bytes]:
    """The pieces of a file in UTF-8. ``form`` is json, csv or spreadsheet."""
    book = Book(store)
    sheets = (sheet for sheet in _sheets(book, book.numbers(), progress) if sheet.rounds)
    pieces = _json(book, sheets) if form == "json" else _csv(book, sheets, wide=form == "spreadsheet")
    return (piece.encode() for piece in pieces)
