"""The tour in its own slot: the run, the game on its table, and the best runs so far, all in one file."""

from dataclasses import asdict
from typing import NamedTuple

from engine.game import Json
from engine.match import Player
from firmware.games.idiot.live import SavedIdiot
from firmware.storage.shapes import many, one
from firmware.storage.store import Store
from firmware.tour.route import CODE_LENGTH, LIVES, ROUTE, Run

RECORD = "tour"
BEST = 5  # runs


class Finished(NamedTuple):
    """A run that is over. The better sorts later."""

    passed: int
    lives: int
    code: str


class Settled(NamedTuple):
    """What the last table brought."""

    town: str
    coins: int
    lost_a_life: bool


class TourGame(SavedIdiot):
    """It is stored inside the tour's file, so that no power cut can part a result from its game."""

    tour: "SavedTour"
    hint_bought_at: int | None = None  # in moves; a second look at it is free

    def save(self) -> None:
        if self.over and not self.tour.settled:
            self._record_form(self.ranking())  # first, so that a power cut between the two loses neither
            self.tour.settle(self.finish())
        self.tour.save()

    @property
    def is_current(self) -> bool:
        return self.tour.game is self and self.store.loaded.get(RECORD) is self.tour

    def _count(self) -> None:
        """The statistics leave the tour out."""


class SavedTour:
    """``game`` stays after it has ended, until the next deal."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.run: Run | None = None
        self.game: TourGame | None = None
        self.settled: Settled | None = None
        self.moved_on = False  # from the game's result
        self.best: list[Finished] = []

    @classmethod
    def parse(cls, store: Store, data: Json) -> "SavedTour":
        tour = cls(store)
        tour.best = [
            Finished(one(int, passed), one(int, lives), one(str, code))
            for passed, lives, code in data["best"]
        ]
        if data["run"]:
            tour.run = _parse_run(data["run"])
        if data["game"]:
            tour.game = TourGame.parse(store, data["game"])
            tour.game.tour = tour
            if data.get("hint_bought_at") is not None:
                tour.game.hint_bought_at = one(int, data["hint_bought_at"])
            if tour.game.over:
                town, coins, lost = data["settled"]
                tour.settled = Settled(one(str, town), one(int, coins), one(bool, lost))
                tour.moved_on = one(bool, data.get("moved_on", False))
            if not tour.run or (tour.run.over and not tour.settled):
                raise ValueError("a game with no run")
        return tour

    @classmethod
    def load(cls, store: Store) -> "SavedTour":
        """It is the same object each time."""
        tour = store.loaded.get(RECORD)
        if not isinstance(tour, cls):
            tour = store.loaded[RECORD] = store.load(RECORD, lambda data: cls.parse(store, data)) or cls(
                store
            )
        return tour

    def save(self) -> None:
        run, game = self.run and asdict(self.run), self.game and self.game.written()
        written = {
            "run": run,
            "game": game,
            "settled": self.settled,
            "moved_on": self.moved_on,
            "best": self.best,
        }
        self._store.save(RECORD, written | {"hint_bought_at": self.game and self.game.hint_bought_at})
        self._store.loaded[RECORD] = self

    @property
    def at_the_table(self) -> bool:
        return bool(self.game) and not self.moved_on

    @property
    def under_way(self) -> bool:
        return bool(self.run and (self.at_the_table or not self.run.over))

    def begin(self, code: str) -> None:
        if self.run and self.run.passed and not self.run.over:
            self._remember(self.run)
        self.run, self.game, self.settled, self.moved_on = Run(code), None, None, False
        self.save()

    def deal(self) -> TourGame:
        assert self.run
        self.game, self.settled, self.moved_on = TourGame(self._store, self.run.deal()), None, False
        self.game.tour, self.game.with_rivals = self, True
        self.save()
        return self.game

    def settle(self, finish: list[Player]) -> None:
        assert self.run
        town = self.run.stop.town
        self.settled = Settled(town, *self.run.settle(finish))
        if self.run.over:
            self._remember(self.run)

    def leave_the_table(self) -> None:
        self.moved_on = True
        self.save()

    def _remember(self, run: Run) -> None:
        self.best = sorted([*self.best, Finished(run.passed, run.lives, run.code)], reverse=True)[:BEST]


def _parse_run(data: Json) -> Run:
    counts = {key: one(int, data[key]) for key in ("passed", "lives", "coins", "chosen", "deals")}
    run = Run(one(str, data["code"]), struck=many(str, data["struck"]), **counts)
    sound = min(counts.values()) >= 0 and run.passed <= len(ROUTE) and run.lives <= LIVES
    if not sound or len(run.code) != CODE_LENGTH or not (run.won or run.chosen < len(run.choices())):
        raise ValueError("no run comes to this")
    return run
