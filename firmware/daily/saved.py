"""A person's latest days, their streak, and the day's deal while it is on the table, all in one file."""

from datetime import date
from typing import NamedTuple

from engine.game import Json
from firmware.daily.days import deal_of
from firmware.games.idiot.live_idiot import LiveIdiot
from firmware.pocket.form import count_form
from firmware.storage.own_record import OwnRecord
from firmware.storage.shapes import many, one
from firmware.storage.store import Store

RECORD = "daily"
KEPT = 100  # days


class Day(NamedTuple):
    """How one date went."""

    misses: int = 0  # at the puzzle
    puzzle: str = ""  # "solved" or "shown", once it is done
    deal: str = ""  # "won", "lost" or "given up"
    turns: int = 0
    hinted: bool = False
    streak: int = 0  # with this day, once either is done


class SavedDays(OwnRecord):
    """Every change is saved at once. Nothing is forgotten because of what the clock says."""

    kind = RECORD

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._days: dict[date, Day] = {}  # in the order in which they were played
        self.best = 0
        self._excused = ""  # the date that carries the streak on, whatever the gap
        self.game: LiveIdiot | None = None
        self.dealt_on = date.min

    def _read(self, data: Json) -> None:
        for day, *fields in many(list, data.get("days", [])):
            kinds = zip(map(type, Day()), fields, strict=True)
            self._days[date.fromisoformat(day)] = Day(*(one(kind, value) for kind, value in kinds))
        self.best, self._excused = one(int, data.get("best", 0)), one(str, data.get("excused", ""))
        if data.get("game"):
            self._sit_down_to(LiveIdiot.from_json(data["game"]), date.fromisoformat(data["dealt_on"]))

    def _written(self) -> Json:
        return {
            "days": [[str(day), *went] for day, went in self._days.items()][-KEPT:],
            "best": self.best,
            "excused": self._excused,
            "game": self.game and self.game.to_json(),
            "dealt_on": str(self.dealt_on),
        }

    @property
    def played(self) -> int:
        return len(self._days)

    def on(self, day: date) -> Day:
        return self._days.get(day, Day())

    def note(self, day: date, went: Day) -> None:
        if (went.puzzle or went.deal) and not went.streak:
            self._days.pop(day, None)
            went = went._replace(streak=self._streak_with(day))
        self._days[day], self.best = went, max(self.best, went.streak)
        self.save()

    # The streak

    def _played_before(self, today: date) -> list[tuple[date, int]]:
        """Each other date that counted, with its streak, the last to be played first."""
        return [
            (day, went.streak) for day, went in reversed(self._days.items()) if went.streak and day != today
        ]

    def _streak_with(self, today: date) -> int:
        """A day that was played under a wrong date stands in for one that seems to be missing."""
        played, longest = self._played_before(today), 1
        if played and (today < played[0][0] or str(today) == self._excused):
            longest = played[0][1] + 1
        for played_since, (day, streak) in enumerate(played):
            if 0 < (gap := (today - day).days) <= played_since + 1:
                longest = max(longest, streak + gap)
        return longest

    def streak(self, today: date) -> int:
        """It stands until the end of a day that has not been played yet."""
        return self.on(today).streak or self._streak_with(today) - 1

    def broken(self, today: date) -> int:
        """The length of a streak that this date would end, if any."""
        played = self._played_before(today)
        return played[0][1] if played and played[0][1] > 1 and self._streak_with(today) == 1 else 0

    def excuse(self, today: date) -> None:
        """A clock that was put forward looks the same as days that were missed, so the player says which it was."""
        self._excused = str(today)
        self.note(today, self.on(today)._replace(streak=0))

    # The deal

    @property
    def under_way(self) -> bool:
        return bool(self.game and not self.game.over)

    def deal(self, day: date) -> None:
        """A deal that is still on the table has had its one try."""
        if self.under_way:
            self._days[self.dealt_on] = self.on(self.dealt_on)._replace(deal="given up")
        self._sit_down_to(LiveIdiot(deal_of(day)), day).with_rivals = True
        self.save()

    def _sit_down_to(self, game: LiveIdiot, day: date) -> LiveIdiot:
        self.game, self.dealt_on, game.save, game.allows_undo = game, day, self._keep, False
        return game

    def _keep(self, game: LiveIdiot) -> None:
        went = self.on(self.dealt_on)
        if not game.over or went.deal:
            return self.save()
        # First, so that a power cut between the two loses neither.
        count_form(self._store, game, game.ranking())
        result = "lost" if game.match.view(None).out[0] else "won"
        turns = sum(move.seat == 0 for move in game.match.log(None)) - 1  # the swap is a move too
        return self.note(self.dealt_on, went._replace(deal=result, turns=turns, hinted=game.hinted))
