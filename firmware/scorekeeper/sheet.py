"""A score sheet for real cards. Totals, titles and seats are always worked out afresh from its rounds."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from math import isfinite
from typing import NamedTuple, Self

from engine.game import Json
from engine.village import scores
from firmware.scorekeeper.kinds import SHEETS, Scoring
from firmware.storage.shapes import by_name, many, one

GUEST = "guest "  # how the id of a bot, or of a player with no name, begins. The league has no row for them.
NO_PLACE = 0  # everyone's, in a game that nobody won
LARGEST_TABLE = 100  # in a game that was imported
# These are written only when they are used, so that an ordinary sheet still opens in an earlier release.
_RARE_FIELDS = ("teams", "length", "on_device", "key", "result")

Points = int | float


def tidy(points: float) -> Points:
    """A whole number as one, and any other without the dust of binary fractions.

    >>> tidy(1.5 + 2.5), tidy(0.1 + 0.2)
    (4, 0.3)
    """
    points = round(points, 6)
    return int(points) if points == int(points) else points


def spelling(name: str) -> str:
    """The same for two names that differ only in letter case, or in how an accent or an apostrophe was typed."""
    return unicodedata.normalize("NFC", name).casefold().replace("\u2019", "'")


class MayorsRule(NamedTuple):
    """A rule in the Mayor's own words."""

    text: str
    binds: str | None = None  # a title, or None for everyone
    after: int | None = None  # the index of the round whose Mayor made it


@dataclass
class Round:
    """Players in finishing order. If not ``ranked``, only the last place is known."""

    order: list[str]
    ranked: bool = True
    scores: dict[str, Points] = field(default_factory=dict)  # in a game whose scores are typed in


@dataclass
class Sheet:
    """One game. ``entries`` changes it, and ``results`` says who won. Players are the roster's ids."""

    number: int  # games are ordered by this, never by a date
    game: str
    players: list[str]  # those at the table now
    names: dict[str, str]  # for anyone whom the roster loses
    points: list[int]
    ranked: bool = True
    rounds: list[Round] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)  # who is out in this round so far
    fixing: int | None = None  # an earlier round that is being entered again
    fix_marks: list[str] = field(default_factory=list)
    between: bool = False  # a round is in, and the next has not begun
    ended: bool = False  # by the players, whatever the number of rounds
    rules: list[MayorsRule] = field(default_factory=list)
    forgot: dict[str, int] = field(default_factory=dict)
    flips: list[dict[str, int]] = field(default_factory=list)
    flipping: dict[str, int] = field(default_factory=dict)  # the cards of the next flip, so far
    title: str = ""  # the name of some other game
    lowest_wins: bool = False
    target: int = 0  # a total that ends the game, if any
    entered: dict[str, Points] = field(default_factory=dict)  # this round's scores so far
    shared: bool = False  # tied leaders chose not to flip
    label: str = ""
    season: str = ""
    date: str = ""  # set by hand, or from a clock that was known to be right
    reopened: bool = False  # and the history still holds its older copy
    teams: dict[str, str] = field(default_factory=dict)  # a letter for each player who is in one
    length: int = 0  # in rounds, if it is not the usual one
    on_device: bool = False  # and not with real cards
    key: str = ""  # by which it is known if it comes again
    result: dict[str, int] = field(
        default_factory=dict
    )  # the places that a file gave, if the rounds do not give them

    @property
    def scoring(self) -> Scoring:
        return SHEETS[self.game].scoring

    @property
    def titled(self) -> bool:
        """Whether places earn titles, points and the next seats."""
        return self.scoring.titles

    @property
    def has_points(self) -> bool:
        """Whether totals decide the game. They do in all but a night of Idiot."""
        return self.titled or self.scoring.points

    @property
    def complete(self) -> bool:
        """Whether it was played to its end. A game with no set length is complete once the players end it."""
        length = self.length or self.scoring.rounds
        if self.target and max(self.totals().values()) >= self.target:
            return True
        return self.ended if length is None else len(self.rounds) >= length

    @property
    def over(self) -> bool:
        return self.ended or self.complete

    def everyone(self) -> list[str]:
        """Those at the table, and those who played a round and left."""
        played = [player for each in self.rounds for player in each.order]
        return list(dict.fromkeys(self.players + played))

    def involved(self) -> list[str]:
        """``everyone``, and any who left with an entry in the unfinished round."""
        return [*self.everyone(), *self.marks, *self.entered]

    def side(self, player: str) -> str:
        """What a player's scores count for: their team, or else themselves, as they do under a file's result."""
        return player if self.result else self.teams.get(player, player)

    def partners(self, player: str, among: Iterable[str]) -> list[str]:
        """Those who are on this player's side, the player included."""
        return [each for each in among if self.side(each) == self.side(player)]

    def titles(self) -> dict[str, int]:
        """Each player's place in the last round."""
        return {player: place for place, player in enumerate(self.rounds[-1].order)} if self.rounds else {}

    def seating(self) -> list[str]:
        """Clockwise from the opener. Someone who joins sits just before the Village Idiot."""
        if not (self.titled and self.rounds):
            return self.players
        titles = self.titles()
        before_the_last = len(titles) - 1.5
        return sorted(self.players, key=lambda player: titles.get(player, before_the_last))

    def in_the_round(self) -> list[str]:
        """Who plays the round that is being entered."""
        return self.seating() if self.fixing is None else self.rounds[self.fixing].order

    def marked(self) -> list[str]:
        """Who is out in the round that is being entered."""
        return self.marks if self.fixing is None else self.fix_marks

    def unmarked(self) -> list[str]:
        return [player for player in self.in_the_round() if player not in self.marked()]

    def gained(self, played: Round, player: str) -> Points:
        if self.titled:
            return scores.points(played.order.index(player), len(played.order), self.points)
        return played.scores.get(player, 0)

    def points_by_round(self) -> list[dict[str, Points]]:
        """For each side that played. Partners all have their team's score."""
        return [
            {self.side(player): self.gained(each, player) for player in each.order} for each in self.rounds
        ]

    def totals(self) -> dict[str, Points]:
        rounds = self.points_by_round()
        return {
            player: tidy(sum(each.get(self.side(player), 0) for each in rounds)) for player in self.everyone()
        }

    def is_filed_as(self, record: "Sheet | None") -> bool:
        """Whether this sheet is only an older copy of a past game, which has all that the sheet has."""
        if record is None or not self.rounds:
            return False
        if self.reopened:
            return record == replace(self, names=record.names, reopened=False)
        return record.rounds[: len(self.rounds)] == self.rounds

    def to_json(self) -> Json:
        fields = {name: value for name, value in vars(self).items() if value or name not in _RARE_FIELDS}
        return fields | {"rounds": [dict(vars(each)) for each in self.rounds]}

    @classmethod
    def from_json(cls, data: Json) -> Self:
        """Raises if anything has the wrong type, or contradicts the rest."""
        sheet = cls(**data)
        sheet.rounds = [Round(**each) for each in many(dict, data["rounds"])]
        sheet.rules = [MayorsRule(*each) for each in data["rules"]]
        _check_types(sheet)
        if not _is_consistent(sheet):
            raise ValueError("the sheet contradicts itself")
        return sheet


def _check_types(sheet: Sheet) -> None:
    many(int, [sheet.number, sheet.target, sheet.length, *many(int, sheet.points)])
    many(str, [sheet.title, sheet.label, sheet.season, sheet.date, sheet.key])
    many(bool, [sheet.lowest_wins, sheet.shared, sheet.reopened, sheet.ranked, sheet.between, sheet.ended])
    one(bool, sheet.on_device)
    by_name(str, sheet.names)
    by_name(str, sheet.teams)
    _check_points(sheet.entered)
    for players in (sheet.players, sheet.marks, sheet.fix_marks):
        many(str, players)
    for numbers in (sheet.forgot, sheet.flipping, sheet.result, *many(dict, sheet.flips)):
        by_name(int, numbers)
    for rule in sheet.rules:
        many(str, [rule.text, rule.binds or ""])
        one(int, rule.after or 0)
    for played in sheet.rounds:
        many(str, played.order)
        one(bool, played.ranked)
        _check_points(played.scores)


def _check_points(scores: dict[str, Points]) -> None:
    if not all(type(each) is int or isfinite(one(float, each)) for each in one(dict, scores).values()):
        raise ValueError("a score is no number")


def _is_consistent(sheet: Sheet) -> bool:
    scoring = sheet.scoring
    tables = [sheet.players, *(each.order for each in sheet.rounds)]
    groups = [*tables, sheet.marks, sheet.fix_marks, sheet.forgot, sheet.entered, *sheet.flips]
    if sheet.result:  # it may be of one player, and lack scores
        return (
            bool(sheet.rounds)
            and all(0 < len(set(table)) == len(table) <= LARGEST_TABLE for table in tables)
            and all(sheet.names.keys() >= set(group) for group in groups)
            and all(each.scores.keys() <= set(each.order) for each in sheet.rounds)
            and sheet.result.keys() == set(sheet.everyone())
        )
    return (
        all(len(table) in scoring.players for table in tables)
        and all(len(set(group)) == len(group) and sheet.names.keys() >= set(group) for group in groups)
        and (sheet.fixing is None or one(int, sheet.fixing) in range(len(sheet.rounds)))
        and (bool(sheet.rounds) or not sheet.between)
        and len(sheet.unmarked()) > 1
        and all(set(each.scores) == set(each.order if scoring.points else ()) for each in sheet.rounds)
        and not sheet.entered.keys() >= set(sheet.players)
    )
