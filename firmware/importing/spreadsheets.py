"""Reading a sheet that was saved as text: one of our own, or anybody's."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from firmware.importing import plays
from firmware.importing.cells import Dates, Numbers, is_number, ordinal
from firmware.importing.columns import rows_of
from firmware.importing.layouts import ABSENT, LOST, OF_THE_GAME, WON, Layout, Line, Typed, layout_for
from firmware.importing.plays import Entry, Play
from firmware.importing.source import PassOver, Source, Unclear
from firmware.scorekeeper.kinds import ANY_GAME, SHEETS
from firmware.scorekeeper.sheet import Points, Sheet, spelling

YES = (
    *WON,
    "yes",
    "y",
    "true",
    "t",
    "1",
    "1.0",
    "1,0",
    "x",
    "*",
    "✓",
    "✔",
    "ja",
    "wahr",
    "oui",
    "vrai",
    "sí",
    "si",
)
NO = (
    *LOST,
    "no",
    "n",
    "false",
    "f",
    "0",
    "0.0",
    "0,0",
    "-",
    "nobody",
    "none",
    "nein",
    "falsch",
    "non",
    "faux",
    "nej",
)
LEVEL = ("tie", "tied", "draw", "drawn")
ROWS_IN_A_SLICE = 20


def read_spreadsheet(source: Source) -> Iterator[Sheet | None]:
    """Yields None between slices."""
    with source.opened() as file:
        rows = rows_of(source, file)
        layout = layout_for(source, next(rows)[1])
        for number, row in enumerate(rows):
            layout.add(row)
            if number % ROWS_IN_A_SLICE == 0:
                source.note_progress()
                source.share /= 3
                yield None
    layout.finish()
    if not layout.is_ours:
        _check_that_scores_are_not_places(source, layout.games)
        for game in layout.games:
            game.lines = [partner for line in game.lines for partner in _partners(line)]
    reading, games = _Reading.of(source, layout), layout.games[::-1]
    layout.games, total = [], len(games)
    while games:
        game, source.share = games.pop(), 1 - 2 / 3 * len(games) / total
        try:
            yield plays.sheet_of(source, reading.play(game))
        except PassOver as reason:
            source.pass_over(reason, f"line {game.line}")


def _partners(line: Line) -> list[Line]:
    """Ann & Bea are a team of two."""
    names = line.player.split(" & ")
    return [line._replace(player=name, team=line.player) for name in names] if len(names) > 1 else [line]


def _check_that_scores_are_not_places(source: Source, games: list[Typed]) -> None:
    def counts_from_one(game: Typed) -> bool:
        figures = sorted(ordinal(line.score) or 0 for line in game.lines if not (line.place or line.winner))
        return len(figures) > 1 and figures == list(range(1, len(figures) + 1))

    if len(games) > 1 and not source.choices.wins and all(map(counts_from_one, games)):
        answers = {"lowest": "places, and 1 wins", "highest": "scores, and 1 loses"}
        raise Unclear(f"{source.path}, line {games[0].line}", "1, 2, 3", "wins", answers)


@dataclass
class _Reading:
    """What holds for the whole file."""

    layout: Layout
    numbers: Callable[[str], Points | None]
    dates: Dates
    has_places: bool  # and its column Place does not say where they played
    games_are_numbers: bool

    @classmethod
    def of(cls, source: Source, layout: Layout) -> "_Reading":
        games = layout.games[::-1]  # so that each text keeps its first line
        scores = {line.score: game.line for game in games for line in game.lines}
        days = {game.facts[0]: game.line for game in games if game.facts[0]}
        return cls(
            layout,
            lru_cache(maxsize=1024)(
                Numbers(source, dict(reversed(scores.items())), "." if layout.is_ours else "")
            ),
            Dates(source, dict(reversed(days.items()))),
            any(map(ordinal, {line.place for game in games for line in game.lines})),
            all(re.fullmatch("(game )?#?[0-9]+", game.facts[1].lower()) for game in games)
            and len({game.facts[1] for game in games}) > 1,
        )

    def play(self, game: Typed) -> Play:
        facts = dict(zip(OF_THE_GAME, game.facts, strict=True))
        if game.is_muddled:
            raise PassOver(
                "whose rows cannot be told from another game's; add a column Play with a number for each"
            )
        rounds: dict[object, list[Entry]] = {}
        for line in game.lines:
            rounds.setdefault(ordinal(line.round) or line.round, []).append(self._entry(line))
        in_order = sorted(rounds, key=lambda number: number if isinstance(number, int) else 0)
        play = Play(
            [rounds[number] for number in in_order], date=self.dates(facts["date"]), season=facts["season"]
        )
        play.title, play.label = "" if self.games_are_numbers else facts["game"], facts["label"]
        play.teams = {line.player: spelling(line.team) for line in game.lines if line.team}
        if "winner" in self.layout.columns or any(line.winner for line in game.lines):
            play.winners = _winners(game.lines)
        if self.layout.is_ours:
            _as_we_wrote_it(play, facts, has_names="game" in self.layout.columns)
        return play

    def _entry(self, line: Line) -> Entry:
        place = line.place if self.has_places and line.place.lower() not in ABSENT else ""
        if place and not ordinal(place):
            raise PassOver("with a place that is no number")
        return Entry(
            line.player, self.numbers("" if line.score.lower() in ABSENT else line.score), ordinal(place)
        )


def _winners(lines: list[Line]) -> list[str] | None:
    """The column may say yes or no of each player, or name the winners. None leaves it to the scores."""
    called: dict[str, list[str]] = {}
    for line in lines:
        for name in filter(None, (line.player, line.team, line.team and f"team {line.team}")):
            called.setdefault(spelling(name), []).append(line.player)
    winners: list[str] = []
    for player, cell in dict.fromkeys((line.player, spelling(line.winner)) for line in lines if line.winner):
        if cell in called and not is_number(cell):
            winners += called[cell]
        elif cell in YES:
            winners.append(player)
        elif cell in LEVEL:
            return None
        elif cell not in NO:
            parts = re.split(" & " if " & " in cell else r" *(?:[,;&+/]| and ) *", cell)
            winners += [each for part in parts for each in called.get(part, [part])]
    return winners


def _as_we_wrote_it(play: Play, facts: dict[str, str], has_names: bool) -> None:
    play.number, play.finished = ordinal(facts["play"]) or 0, facts["finished"].lower() in YES
    play.kind = facts["kind"].lower() or plays.kind_by_its_looks(play.rounds, play.finished)
    if play.kind not in SHEETS:
        raise PassOver("of a kind that this version does not know")
    play.title = facts["label"] if play.kind == ANY_GAME and not has_names else facts["game"]
    if play.label == play.title:  # a game with no label has its name in that column
        play.label = ""
    if not any(entry.place for entries in play.rounds for entry in entries):
        play.winners = []
