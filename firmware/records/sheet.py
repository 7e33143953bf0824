"""A score sheet for real cards. Totals, titles and seats are always worked out afresh from its rounds."""

from dataclasses import dataclass, field
from typing import NamedTuple, Self

from engine.game import Json
from engine.games import GAMES
from engine.village import scores
from firmware.games import Scoring, kind_named
from firmware.records.shapes import by_name, many


class MayorsRule(NamedTuple):
    """A rule in the Mayor's own words."""

    text: str
    binds: str | None = None  # a title, or everyone


@dataclass
class Round:
    """Players in finishing order. If not ``ranked``, only the last place is known."""

    order: list[str]
    ranked: bool = True


@dataclass
class Sheet:
    """Players are the roster's ids, so that a new name keeps the record."""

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

    @property
    def scoring(self) -> Scoring:
        return kind_named(self.game).scoring

    @property
    def titled(self) -> bool:
        """Whether places earn titles, points and the next seats."""
        return self.scoring.titles

    village = titled  # its released name

    @property
    def complete(self) -> bool:
        """Played to its end. A night of Idiot has no set length."""
        length = self.scoring.rounds
        return self.ended if length is None else len(self.rounds) >= length

    @property
    def over(self) -> bool:
        return self.ended or self.complete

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

    def marked(self) -> list[str]:
        """Who is out in the round that is being entered."""
        return self.marks if self.fixing is None else self.fix_marks

    def unmarked(self) -> list[str]:
        """Who is still in it."""
        everyone = self.seating() if self.fixing is None else self.rounds[self.fixing].order
        return [player for player in everyone if player not in self.marked()]

    def mark(self, player: str) -> None:
        """The player is out or, where places are not ranked, the Idiot."""
        if self.ranked:
            self.marked().append(player)
            self._close_if_decided()
        else:
            self._close(
                Round(
                    [*self.marked(), *(each for each in self.unmarked() if each != player), player],
                    ranked=False,
                )
            )

    def _close_if_decided(self) -> None:
        if len(self.unmarked()) == 1:
            self._close(Round(self.marked() + self.unmarked()))

    def _close(self, finished: Round) -> None:
        if self.fixing is None:
            self.rounds.append(finished)
            self.marks, self.between = [], True
        else:
            self.rounds[self.fixing] = finished
            self.fixing, self.fix_marks = None, []

    def reopen(self) -> None:
        """Take back the mark that ended the last round. Anyone whom that unmarks is at the table again."""
        last = self.rounds.pop()
        self.marks, self.between = last.order[:-2] if last.ranked else [], False
        self.players += [player for player in last.order if player not in self.players + self.marks]

    def may_join(self) -> bool:
        return len({*self.players, *self.marks}) < GAMES[self.game].players[-1]

    def may_leave(self) -> bool:
        return len(self.players) > GAMES[self.game].players[0]

    def leave(self, player: str) -> None:
        """Their points stay, and so does their place in this round if they are out already."""
        self.players.remove(player)
        self._close_if_decided()

    def totals(self) -> dict[str, int]:
        return dict.fromkeys(self.players, 0) | scores.totals(
            (each.order for each in self.rounds), self.points
        )

    def firsts(self, player: str) -> int:
        return sum(each.ranked and each.order[0] == player for each in self.rounds)

    def lasts(self, player: str) -> int:
        return sum(each.order[-1] == player for each in self.rounds)

    def tied(self) -> list[str]:
        """Who must flip a card, or the winner alone. A flip that a correction has made moot is passed over."""
        tied = scores.leaders(self.totals())
        for flip in self.flips:
            if flip.keys() == set(tied):
                tied = scores.leaders(flip)
        return tied

    def winner(self) -> str | None:
        tied = self.tied() if self.titled and self.over and self.rounds else []
        return tied[0] if len(tied) == 1 else None

    def is_filed_as(self, record: "Sheet | None") -> bool:
        """Whether this past game has all of this sheet's rounds, so that the sheet is only an older copy of it."""
        return record is not None and bool(self.rounds) and record.rounds[: len(self.rounds)] == self.rounds

    def to_json(self) -> Json:
        return vars(self) | {"rounds": [vars(each) for each in self.rounds]}

    @classmethod
    def from_json(cls, data: Json) -> Self:
        """Raises if anything has the wrong type, or contradicts the rest."""
        sheet = cls(**data)
        sheet.rounds = [Round(**each) for each in many(dict, data["rounds"])]
        sheet.rules = [MayorsRule(*each) for each in data["rules"]]
        sheet._check_types()
        if not sheet._is_consistent():
            raise ValueError("the sheet contradicts itself")
        return sheet

    def _check_types(self) -> None:
        many(int, [self.number, *many(int, self.points)])
        many(bool, [self.ranked, self.between, self.ended, *(each.ranked for each in self.rounds)])
        many(str, [part for rule in self.rules for part in (rule.text, rule.binds or "")])
        by_name(str, self.names)
        for players in (self.players, self.marks, self.fix_marks, *(each.order for each in self.rounds)):
            many(str, players)
        for numbers in (self.forgot, self.flipping, *many(dict, self.flips)):
            by_name(int, numbers)

    def _is_consistent(self) -> bool:
        tables = [self.players, *(each.order for each in self.rounds)]
        groups = [*tables, self.marks, self.fix_marks, self.forgot, *self.flips]
        return (
            all(len(table) in GAMES[self.game].players for table in tables)
            and all(len(set(group)) == len(group) and self.names.keys() >= set(group) for group in groups)
            and (self.fixing is None or (type(self.fixing) is int and 0 <= self.fixing < len(self.rounds)))
            and (bool(self.rounds) or not self.between)
            and len(self.unmarked()) > 1
        )
