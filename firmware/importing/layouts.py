"""A sheet's rows, gathered into games. It may have a row for each player, or a column for each."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from sys import intern
from typing import NamedTuple

from firmware.importing.cells import is_number, ordinal, read_number
from firmware.importing.columns import Row, columns_of, likeness, word_of
from firmware.importing.seats import RESULTS, may_be_a_seat, names_in, seats_in
from firmware.importing.source import MOST_GAMES, Source
from firmware.scorekeeper.export import COLUMNS
from firmware.scorekeeper.sheet import spelling

MOST_CELLS = 1_000_000  # of players in games
OF_THE_GAME = ("date", "game", "play", "season", "label", "kind", "finished")
NAMES_TOO: dict[str, Callable[[list[float]], float]] = {
    "sum": sum,
    "mean": lambda scores: sum(scores) / len(scores),
}
SUMS = ("total", "totals", "grandtotal", "subtotal", "average", *NAMES_TOO)
ABSENT = ("", "-", "--", "\u2013", "\u2014", "x", "n/a", "#n/a", "na", "null", "none", "dnp", "absent")
WON = ("w", "won", "win", "winner")
LOST = ("l", "lost", "loss", "lose", "loser")


class Line(NamedTuple):
    """One player in one round, as it was typed."""

    player: str
    round: str
    score: str
    place: str
    winner: str
    team: str


@dataclass(slots=True)
class Typed:
    """One game, as it was typed. ``facts`` are in the order of ``OF_THE_GAME``."""

    line: int
    facts: tuple[str, ...]
    lines: list[Line] = field(default_factory=list)
    is_a_guess: bool = False  # where it ends, as only a name that came again says so
    is_muddled: bool = False  # and that guess leaves somebody playing alone


class Layout:
    """Give it each row with ``add``. It keeps them small, as all must be seen before any date can be read."""

    def __init__(self, source: Source, headings: list[str]) -> None:
        self._source = source
        self.games: list[Typed] = []
        self._go_by(headings)
        self._latest: dict[tuple[str, ...], Typed] = {}  # by what tells one game from another
        self._alike: dict[Line, Line] = {}
        self._cells = 0

    def _go_by(self, headings: list[str]) -> None:
        self._headings, self.columns = headings, columns_of(headings)
        self._words = {*map(word_of, headings)} - {""}
        self.is_ours = {*COLUMNS} <= self._words
        if self.is_ours:
            self.columns["play"] = self.columns.pop("game")
            if "gamename" in self._words:
                self.columns["game"] = [*map(word_of, headings)].index("gamename")

    def _cell(self, cells: list[str], column: int | None) -> str:
        return intern(cells[column]) if column is not None and column < len(cells) else ""

    def _get(self, cells: list[str], *meanings: str) -> tuple[str, ...]:
        return tuple(self._cell(cells, self.columns.get(meaning)) for meaning in meanings)

    def add(self, row: Row) -> None:
        line, cells = row
        if len(self._words.intersection(map(word_of, cells))) > 1 and any(likeness(cells)):
            self._go_by(cells)  # as at the top of each page, or of each year with its own players
            return
        if self._has_only_totals(cells):
            self._source.pass_over("with only totals", f"line {line}")
        elif any(cells[len(self._headings) :]):
            raise self._source.refusal(f"line {line} has more cells than there are headings")
        elif not self._take(line, cells):
            self._source.pass_over("with no player's result", f"line {line}")

    def _has_only_totals(self, cells: list[str]) -> bool:
        if self.is_ours and all(map(ordinal, self._get(cells, "play", "round"))):
            return False  # even if its player or its game is called Mean
        telling = cells[0], *self._get(cells, "date", "game", "play", "round", "player")
        return any(word_of(cell) in SUMS for cell in telling)

    def _take(self, line: int, cells: list[str]) -> bool:
        raise NotImplementedError

    def _begin(self, line: int, facts: tuple[str, ...]) -> Typed:
        self.games.append(game := Typed(line, facts))
        self._source.check_count(len(self.games), MOST_GAMES, "games")
        self._latest[tuple(map(spelling, facts[:3]))] = game
        return game

    def _going_on(self, facts: tuple[str, ...]) -> Typed | None:
        """A row with no date, game or number belongs to the game above it."""
        if not any(facts[:3]):
            return self.games[-1] if self.games else None
        return self._latest.get(tuple(map(spelling, facts[:3])))

    def _note(self, game: Typed, line: Line) -> None:
        game.lines.append(self._alike.setdefault(line, line))
        self._cells += 1
        self._source.check_count(self._cells, MOST_CELLS, "scores")

    def finish(self) -> None:
        """Call it after the last row."""
        self._latest, self._alike = {}, {}


class RowForEach(Layout):
    """Rows with the same date, game and number are one game, until a name comes again."""

    def __init__(self, source: Source, headings: list[str]) -> None:
        super().__init__(source, headings)
        self._seated: tuple[Typed | None, set[tuple[str, str]]] = None, set()

    def _has_only_totals(self, cells: list[str]) -> bool:
        return super()._has_only_totals(cells) and not self._is_somebodys_row(cells)

    def _is_somebodys_row(self, cells: list[str]) -> bool:
        """Sum and Mean are names too. Such a person's row has a place, or names a game that it does not sum up."""
        entry = Line(*self._get(cells, *Line._fields))
        which = [self._get(cells, each)[0] for each in OF_THE_GAME[:3] if each in self.columns]
        if word_of(entry.player) not in NAMES_TOO or any(word_of(cell) in SUMS for cell in which):
            return False
        if ordinal(entry.place):
            return True
        game = self._going_on(self._get(cells, *OF_THE_GAME))
        return bool(which) and all(which) and not _sums_up(entry, game.lines if game else [])

    def _take(self, line: int, cells: list[str]) -> bool:
        entry, facts = Line(*self._get(cells, *Line._fields)), self._get(cells, *OF_THE_GAME)
        if not entry.player or (sum(map(bool, cells)) == 1 and not self.games):
            return False
        game = self._going_on(facts) or self._begin(line, facts)
        if self._seated[0] is not game:
            self._seated = game, {(spelling(each.player), each.round) for each in game.lines}
        seat = spelling(entry.player), entry.round
        if seat in self._seated[1] and "play" not in self.columns:
            game.is_a_guess = True
            game = self._begin(line, facts if any(facts) else game.facts)
            game.is_a_guess, self._seated = True, (game, set())
        self._seated[1].add(seat)
        self._note(game, entry)
        return True

    def finish(self) -> None:
        super().finish()
        guessed = [game for game in self.games if game.is_a_guess]
        muddled = {game.facts for game in guessed if len({spelling(line.player) for line in game.lines}) == 1}
        for game in guessed:
            game.is_muddled = game.facts in muddled


class ColumnForEach(Layout):
    """Each row is a game or, if rounds are numbered, a round. Any heading that we do not know may be a name."""

    def __init__(self, source: Source, headings: list[str]) -> None:
        self._seen: set[str] = set()  # names
        self._with_results: set[str] = set()
        super().__init__(source, headings)

    def _go_by(self, headings: list[str]) -> None:
        super()._go_by(headings)
        self._seats = seats_in(headings)
        self._names = {} if self._seats else names_in(headings)
        if twice := [
            name for name, times in Counter(map(spelling, self._names.values())).items() if times > 1
        ]:
            raise self._source.refusal(f"two columns have the heading {twice[0]}")

    def _lines(self, cells: list[str]) -> Iterator[Line]:
        number, winner = self._get(cells, "round", "winner")
        for columns in self._seats:
            player, score, place, won, team = (
                self._cell(cells, columns.get(meaning)) for meaning in ("player", *RESULTS, "team")
            )
            if player:
                yield _with_its_result(Line(player, number, score, place, won or winner, team))
        for column, player in self._names.items():
            if (cell := self._cell(cells, column)).lower() in ABSENT:
                continue
            is_a_result = re.match(r"\W*\d", cell) or cell.lower() in WON + LOST
            if not is_a_result and "winner" in self.columns and may_be_a_seat(player):
                yield Line(cell, number, "", "", winner, "")
                continue
            self._seen.add(player)
            if is_a_result:
                self._with_results.add(player)
            yield _with_its_result(Line(player, number, cell, "", winner, ""))

    def _take(self, line: int, cells: list[str]) -> bool:
        if not (lines := list(self._lines(cells))):
            return False
        facts, number = self._get(cells, *OF_THE_GAME), lines[0].round
        game = self._going_on(facts) if number else None
        if not game or (ordinal(number) or 2**30) <= (ordinal(game.lines[-1].round) or 0):
            game = self._begin(line, self.games[-1].facts if self.games and not any(facts) else facts)
        for each in lines:
            self._note(game, each)
        return True

    def finish(self) -> None:
        """A column that holds only words is not a player's."""
        super().finish()
        words = self._seen - self._with_results
        self._source.columns_left_out = sorted(words)
        for game in self.games:
            game.lines = [line for line in game.lines if line.player not in words]
        if not self._seats and len({*self._names.values(), *self._seen} - words) < 2:
            raise self._source.refusal(
                "it needs a column headed Player, or a column of scores under each name"
            )


def _sums_up(line: Line, above: list[Line]) -> bool:
    """Whether its score is the sum or the mean that it is called, give or take rounding."""
    texts = [each.score for each in above if line.round in ("", each.round) and is_number(each.score)]
    for mark in ",.":  # the file's own is not known yet
        with suppress(ValueError, OverflowError):
            score, *scores = (read_number(text, mark) for text in (line.score, *texts))
            if len(scores) > 1 and abs(score - NAMES_TOO[word_of(line.player)](scores)) <= 0.5:
                return True
    return False


def _with_its_result(line: Line) -> Line:
    """In place of a score there may be W or L, a place such as 1st, or a score with a star."""
    if line.score.lower() in WON + LOST:
        return line._replace(score="", winner=line.score)
    if re.fullmatch("[0-9]+(st|nd|rd|th)", line.score.lower()):
        return line._replace(score="", place=line.score)
    if starred := re.fullmatch(r"(.*?) ?(\*|\([Ww]\))", line.score):
        return line._replace(score=starred[1], winner="won")
    return line


def layout_for(source: Source, headings: list[str]) -> Layout:
    columns = columns_of(headings)
    has_results = not columns.keys().isdisjoint(RESULTS)
    is_a_count = (
        "player" in columns and word_of(headings[columns["player"]]) == "players" and "score" not in columns
    )
    by_rows = "player" in columns and has_results and not is_a_count
    return (RowForEach if by_rows else ColumnForEach)(source, headings)
