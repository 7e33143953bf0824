"""Telling whose column is whose, in a sheet that has a whole game on each row."""

import re
from collections import defaultdict

from firmware.importing.columns import columns_of, is_known, word_of

RESULTS = ("score", "place", "winner")


def names_in(headings: list[str]) -> dict[int, str]:
    """By column. Ann's score may be headed Ann Score, and Ann Total or Ann Wins beside it is no player."""
    unknown = {
        column: heading for column, heading in enumerate(headings) if heading and not is_known(heading)
    }
    names = {
        column: re.sub(r"(?i)('s)? (score|points|pts)$", "", heading) for column, heading in unknown.items()
    }
    tally = r"(?i)('s)? (running |cumulative )?(total|wins|won|sum|average|rank|place)$"
    stems = {column: re.sub(tally, "", name) for column, name in names.items()}
    plain = {name for column, name in names.items() if name == stems[column]}
    return {column: stem for column, stem in stems.items() if stem == names[column] or stem not in plain}


def may_be_a_seat(heading: str) -> bool:
    """Under Player 1 there may be names, or else the scores of somebody who is called that."""
    return bool(re.fullmatch("player[0-9]+", word_of(heading)))


def _seat_and_meaning(heading: str) -> tuple[str, str]:
    """Whose column this is, and what it holds.

    >>> [_seat_and_meaning(each) for each in ("Player 1", "P2 Score", "Rank 2", "Home", "Home Points")]
    [('1', 'player'), ('2', 'score'), ('2', 'place'), ('home', 'player'), ('home', 'score')]
    """
    word = word_of(heading)
    seat = re.sub("^(player|p(?=[0-9]))|name|score|points", "", word)
    if number := re.search("[0-9]+", seat):
        for meaning in columns_of([seat.replace(number[0], "")]):
            return number[0], meaning
    return seat, "score" if re.search("score|points", word) else "player"


def seats_in(headings: list[str]) -> list[dict[str, int]]:
    """The columns of each seat, or nothing if fewer than two seats have both a player and a result.

    >>> seats_in(["Date", "Home", "Away", "Home Score", "Away Score", "Weather"])
    [{'player': 1, 'score': 3}, {'player': 2, 'score': 4}]
    """
    seats: dict[str, dict[str, int]] = defaultdict(dict)
    for column, heading in enumerate(headings):
        seat, meaning = _seat_and_meaning(heading)
        if seat and not is_known(heading):
            seats[seat].setdefault(meaning, column)
    for columns in seats.values():
        if "team" in columns and "player" not in columns:  # a team plays as one
            columns["player"] = columns.pop("team")
    named = {seat: columns for seat, columns in seats.items() if "player" in columns}
    with_results = [seat for seat, columns in named.items() if not columns.keys().isdisjoint(RESULTS)]
    if len(with_results) < 2:
        return []
    return [columns for seat, columns in named.items() if seat in with_results or seat.isdigit()]
