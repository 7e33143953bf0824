"""A score sheet for real cards. Totals, titles and seats are always worked out afresh from its rounds."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from engine.game import Json
from engine.village import scores
from firmware.scorekeeper.kinds import SHEETS, Scoring
from firmware.storage.shapes import by_name, many
from firmware.table.ranking import Ranking, by_deals, by_order, by_points, rank


class MayorsRule(NamedTuple):
    """A rule in the Mayor's own words."""

    text: str
    binds: str | None = None  # a title, or everyone
    after: int | None = None  # the index of the round whose Mayor made it


@dataclass
class Round:
    """Players in finishing order. If not ``ranked``, only the last place is known."""

    order: list[str]
    ranked: bool = True
    scores: dict[str, int] = field(default_factory=dict)  # where they are entered, and not earned by place


_OPTIONAL = {
    "scores",
    "title",
    "lowest_wins",
    "target",
    "entered",
    "shared",
    "label",
    "season",
    "date",
    "reopened",
}


def _written(record: object) -> Json:
    """Without the optional fields that are not in use."""
    return {key: value for key, value in vars(record).items() if value or key not in _OPTIONAL}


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
    title: str = ""  # the name of some other game
    lowest_wins: bool = False
    target: int = 0  # a total that ends the game, if any
    entered: dict[str, int] = field(default_factory=dict)  # this round's scores so far
    shared: bool = False  # tied leaders chose not to flip
    label: str = ""
    season: str = ""
    date: str = ""  # only from a clock that was known to be right
    reopened: bool = False  # and the history has yet to let go of its older copy

    @property
    def scoring(self) -> Scoring:
        return SHEETS[self.game].scoring

    @property
    def titled(self) -> bool:
        """Whether places earn titles, points and the next seats."""
        return self.scoring.titles

    @property
    def has_points(self) -> bool:
        """Whether totals decide it, as they do all but a night of Idiot."""
        return self.titled or self.scoring.points

    @property
    def complete(self) -> bool:
        """Played to its end. A night of Idiot has no set length."""
        length = self.scoring.rounds
        if self.target and max(self.totals().values()) >= self.target:
            return True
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
        last = self.rounds[-1]
        self.delete_round(len(self.rounds) - 1)
        self.marks, self.between = last.order[:-2] if last.ranked and not last.scores else [], False
        self.entered = dict(list(last.scores.items())[:-1])
        self.players += [player for player in last.order if player not in self.players + self.marks]

    def may_reopen(self) -> bool:
        """Whether the last round's players and those who have joined since fit at one table."""
        return bool(self.rounds) and len({*self.players, *self.rounds[-1].order}) <= self.scoring.players[-1]

    def may_join(self) -> bool:
        return len({*self.players, *self.marks, *self.entered}) < self.scoring.players[-1]

    def may_leave(self) -> bool:
        return len(self.players) > self.scoring.players[0]

    def leave(self, player: str) -> None:
        """Their points stay, and so does their place in this round if they are out already."""
        self.players.remove(player)
        if self.scoring.points:
            self._close_if_all_entered()
        else:
            self._close_if_decided()

    def enter(self, player: str, score: int) -> None:
        self.entered[player] = score
        self._close_if_all_entered()

    def _close_if_all_entered(self) -> None:
        if self.entered.keys() >= set(self.players):
            scores, self.entered = self.entered, {}
            self._close(Round(self._best_first(scores), scores=scores))

    def _best_first(self, scores: Mapping[str, int]) -> list[str]:
        return sorted(scores, key=scores.__getitem__, reverse=not self.lowest_wins)

    def set_score(self, index: int, player: str, score: int) -> None:
        """In an earlier round, which the player need not have been in."""
        played = self.rounds[index]
        played.scores[player] = score
        played.order = self._best_first(played.scores)

    def swap(self, index: int, one: str, other: str) -> None:
        order = self.rounds[index].order
        here, there = order.index(one), order.index(other)
        order[here], order[there] = other, one

    def delete_round(self, index: int) -> None:
        """Its Mayor's rule goes with it."""
        del self.rounds[index]
        self.between = False
        self.rules = [
            rule._replace(after=rule.after - 1) if rule.after and rule.after > index else rule
            for rule in self.rules
            if rule.after != index
        ]

    def forgive(self, player: str) -> None:
        """Take back one time that they forgot a rule."""
        self.forgot[player] -= 1
        if not self.forgot[player]:
            del self.forgot[player]

    def finish(self, played: Round) -> Ranking[str]:
        """Of one round. Where only the Idiot was recorded, the others are level."""
        if played.scores:
            return by_points([played.scores], lowest_wins=self.lowest_wins)
        if played.ranked:
            return by_order(played.order)
        return rank({player: [player != played.order[-1]] for player in played.order})

    def known_places(self, played: Round) -> dict[str, int]:
        """Those that were recorded, from 1."""
        places = self.finish(played).places
        return places if played.ranked else {played.order[-1]: places[played.order[-1]]}

    def gained(self, played: Round, player: str) -> int:
        if self.titled:
            return scores.points(played.order.index(player), len(played.order), self.points)
        return played.scores.get(player, 0)

    def everyone(self) -> list[str]:
        """Those at the table, and those who played and left."""
        return list(
            dict.fromkeys([*self.players, *(player for each in self.rounds for player in each.order)])
        )

    def missed(self, player: str) -> int:
        return sum(player not in each.order for each in self.rounds)

    def _points(self) -> list[dict[str, int]]:
        return [{player: self.gained(each, player) for player in each.order} for each in self.rounds]

    def totals(self) -> dict[str, int]:
        points = self._points()
        return {player: sum(each.get(player, 0) for each in points) for player in self.everyone()}

    def ranking(self) -> Ranking[str]:
        """Of the whole sheet so far. Whoever has played no round has no place."""
        if self.has_points:
            return by_points(self._points(), self.flips, lowest_wins=self.lowest_wins, target=self.target)
        return by_deals([*map(self.finish, self.rounds)])

    def firsts(self) -> Counter[str]:
        return Counter(filter(None, (self.finish(each).winner for each in self.rounds)))

    def lasts(self) -> Counter[str]:
        return Counter(filter(None, (self.finish(each).idiot for each in self.rounds)))

    def winners(self) -> list[str]:
        """Once it is over: one player, or those who share the win. None while a tie waits for its flip."""
        best = self.ranking().winners if self.over else []
        return [] if self.titled and len(best) > 1 and not self.shared else best

    def idiots(self) -> list[str]:
        """Whoever was last most often."""
        return rank({player: [times] for player, times in self.lasts().items()}).winners

    def is_filed_as(self, record: "Sheet | None") -> bool:
        """Whether this past game has all that this sheet has, so that the sheet is only an older copy of it."""
        if record is None or not self.rounds:
            return False
        if self.reopened:
            return record == replace(self, names=record.names, reopened=False)
        return record.rounds[: len(self.rounds)] == self.rounds

    def to_json(self) -> Json:
        return _written(self) | {"rounds": [*map(_written, self.rounds)]}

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
        many(
            int,
            [self.number, self.target, *many(int, self.points), *(rule.after or 0 for rule in self.rules)],
        )
        many(str, [self.title, self.label, self.season, self.date])
        many(
            bool,
            [
                self.lowest_wins,
                self.shared,
                self.reopened,
                self.ranked,
                self.between,
                self.ended,
                *(each.ranked for each in self.rounds),
            ],
        )
        many(str, [part for rule in self.rules for part in (rule.text, rule.binds or "")])
        by_name(str, self.names)
        for players in (self.players, self.marks, self.fix_marks, *(each.order for each in self.rounds)):
            many(str, players)
        for numbers in (
            self.forgot,
            self.flipping,
            self.entered,
            *many(dict, self.flips),
            *(each.scores for each in self.rounds),
        ):
            by_name(int, numbers)

    def _is_consistent(self) -> bool:
        tables = [self.players, *(each.order for each in self.rounds)]
        groups = [*tables, self.marks, self.fix_marks, self.forgot, self.entered, *self.flips]
        return (
            all(len(table) in self.scoring.players for table in tables)
            and all(len(set(group)) == len(group) and self.names.keys() >= set(group) for group in groups)
            and (self.fixing is None or (type(self.fixing) is int and 0 <= self.fixing < len(self.rounds)))
            and (bool(self.rounds) or not self.between)
            and len(self.unmarked()) > 1
            and all(
                each.scores.keys() == (set(each.order) if self.scoring.points else set())
                for each in self.rounds
            )
            and not self.entered.keys() >= set(self.players)
        )
