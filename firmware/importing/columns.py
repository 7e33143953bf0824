"""Finding a sheet's heading row, its separator, and what each column holds."""

import csv
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, islice
from typing import TextIO

from firmware.importing.cells import is_number, readings
from firmware.importing.plays import clean
from firmware.importing.source import Source
from firmware.scorekeeper.export import as_text

LONGEST_LINE = 20_000
LINES_ABOVE = 40  # the most that may stand above the headings
SEPARATORS = ",;\t|"

# What a column holds, and the headings for it. Where a sheet has two, the earlier here is read.
HEADINGS = {
    "player": "player playername name names who person players spieler joueur jugador spelare speler",
    "score": "points score scores pts vp victorypoints finalscore total totalscore punkte puntos poäng punten",
    "place": "place rank position pos ranking placement finish platz",
    "winner": "winner winners won win wins iswinner result outcome wonby sieger gewinner gagnant ganador vinnare",
    "date": "date playdate dateplayed played playedon when day datetime timestamp datum fecha",
    "game": "game gamename title gametitle boardgame spiel jeu juego spel",
    "play": "play playid playno playnumber gameid gameno gamenumber match matchid id no nr number session",
    "round": "round roundno roundnumber hand deal runde manche ronda",
    "team": "team side",
    "season": "season",
    "label": "label occasion event",
    "kind": "kind",
    "finished": "finished",
    "": "note notes comment comments remarks location where venue host dealer time duration minutes mins length"
    " year month week weekday sum average avg mean margin difference diff count numplayers playercount"
    " rating colour color role faction seat index row table stake pot board map expansion",
}
_MEANINGS = {
    word: (meaning, rank) for meaning, words in HEADINGS.items() for rank, word in enumerate(words.split())
}

Row = tuple[int, list[str]]  # its line, and its cells


@lru_cache(maxsize=1024)
def word_of(heading: str) -> str:
    """A heading without its case, its spaces and any remark in brackets."""
    heading = re.sub(r"\(.*\)|\[.*\]", "", heading.casefold().replace("#", "no"))
    return re.sub(r"[\W_]", "", heading)


def is_known(heading: str) -> bool:
    return word_of(heading) in _MEANINGS


def columns_of(headings: list[str]) -> dict[str, int]:
    """Where each thing that we know stands."""
    known = [(*_MEANINGS[word_of(each)], column) for column, each in enumerate(headings) if is_known(each)]
    return {meaning: column for meaning, _, column in sorted(known, reverse=True) if meaning}


@lru_cache(maxsize=1024)
def _cell(text: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from taking it for a formula."""
    text = clean(text)
    return text[1:] if text.startswith("'") and as_text(text[1:]) == text else text


def likeness(cells: list[str]) -> tuple[int, int]:
    """How much this row looks like headings."""
    filled = [cell for cell in map(clean, cells) if cell]
    if len(filled) < 2 or any(is_number(cell) or readings(cell) for cell in filled):
        return 0, 0
    return sum(map(is_known, filled)), len(filled)


def _lines(source: Source, file: TextIO) -> Iterator[str]:
    while line := file.readline(LONGEST_LINE):
        if len(line) == LONGEST_LINE or "\0" in line:
            raise source.refusal("this is no sheet of scores; save the sheet as CSV UTF-8")
        yield line


def rows_of(source: Source, file: TextIO) -> Iterator[Row]:
    """The headings, and then each row under them that has anything in it."""
    lines = _lines(source, file)
    top = list(islice(lines, LINES_ABOVE))
    ways = [
        (
            likeness(next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])),
            -above,
            separator,
        )
        for separator in SEPARATORS
        for above, line in enumerate(top)
    ]
    best, above, separator = max(ways, key=lambda way: way[:2], default=((0, 0), 0, ""))
    if best == (0, 0):
        raise source.refusal(
            "it has no row of headings, such as Date, Game, Player, Score, with each game on rows under it"
        )
    reader = csv.reader(chain(top[-above:], lines), delimiter=separator, skipinitialspace=True, strict=False)
    try:
        for row in reader:
            if any("\n" in cell and cell.count(separator) > len(row) for cell in row):
                raise csv.Error("a quotation mark is not closed")
            if any(cells := [*map(_cell, row)]):
                yield reader.line_num - above, cells
    except csv.Error as error:
        raise source.refusal(f"line {reader.line_num - above}: {error}") from None
