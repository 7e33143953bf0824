"""A score sheet for real cards. Totals, titles and seats are always worked out afresh from its rounds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from engine.game import Json
from engine.village import scores
from firmware.games import SHEETS, Scoring
from firmware.records.shapes import by_name, many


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


_LATER_FIELDS = ("scores", "title", "lowest_wins", "target", "entered", "shared", "label", "season", "date")


def _written(record: object) -> Json:
    """Without the later fields that are not in use, so that the first release can still read it."""
    return {key: value for key, value in vars(record).items() if value or key not in _LATER_FIELDS}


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

    @property
    def scoring(self) -> Scoring:
        return SHEETS[self.game].scoring

    @property
    def titled(self) -> bool:
        """Whether places earn titles, points and the next seats."""
        return self.scoring.titles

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

    def place(self, played: Round, player: str) -> int | None:
        """From 0. Equal scores share a place, and where only the Idiot was recorded the others have none."""
        if played.scores:
            return [played.scores[each] for each in played.order].index(played.scores[player])
        place = played.order.index(player)
        return place if played.ranked or place == len(played.order) - 1 else None

    def gained(self, played: Round, player: str) -> int:
        if self.titled:
            return scores.points(played.order.index(player), len(played.order), self.points)
        return played.scores.get(player, 0)

    def totals(self) -> dict[str, int]:
        if not self.scoring.points:
            return dict.fromkeys(self.players, 0) | scores.totals(
                (each.order for each in self.rounds), self.points
            )
        everyone = dict.fromkeys([*self.players, *(player for each in self.rounds for player in each.order)])
        return {player: sum(each.scores.get(player, 0) for each in self.rounds) for player in everyone}

    def ranks(self) -> dict[str, int]:
        """Each player's rank from 1, the best first. Equals share one."""
        merit: Mapping[str, tuple[int, ...]]
        if self.titled or self.scoring.points:
            sign, winners = 1 if self.lowest_wins else -1, self.tied() if self.titled else []
            merit = {player: (sign * total, player not in winners) for player, total in self.totals().items()}
        else:
            merit = {player: (-self.firsts(player), self.lasts(player)) for player in self.totals()}
        ordered = sorted(merit.values())
        return {player: ordered.index(merit[player]) + 1 for player in sorted(merit, key=merit.__getitem__)}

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

    def winners(self) -> list[str]:
        """Once it is over: one player, or those who share the win. None while a tie waits for its flip."""
        if not (self.over and self.rounds):
            return []
        played = {player for each in self.rounds for player in each.order}
        ranks = {player: rank for player, rank in self.ranks().items() if player in played}
        best = [player for player, rank in ranks.items() if rank == min(ranks.values())]
        return [] if self.titled and len(best) > 1 and not self.shared else best

    def winner(self) -> str | None:
        """The sole winner."""
        winners = self.winners()
        return winners[0] if len(winners) == 1 else None

    def idiots(self) -> list[str]:
        """Whoever was last most often."""
        return scores.leaders({player: self.lasts(player) for player in self.totals()}) if self.rounds else []

    def is_filed_as(self, record: "Sheet | None") -> bool:
        """Whether this past game has all of this sheet's rounds, so that the sheet is only an older copy of it."""
        return record is not None and bool(self.rounds) and record.rounds[: len(self.rounds)] == self.rounds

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
