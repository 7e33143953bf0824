"""The tour in its own slot: the run, the game on its table, and the best runs so far, all in one file."""

from dataclasses import asdict
from typing import NamedTuple

from engine.game import Json
from firmware.games.idiot.live_idiot import LiveIdiot
from firmware.pocket.form import count_form
from firmware.storage.holders import own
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


class SavedTour:
    """The game is in the same file, so that no power cut can part it from its result. It stays until the next deal."""

    def __init__(self, store: Store) -> None:
        self._store, self.record = store, own(store, RECORD)
        self.run: Run | None = None
        self.game: LiveIdiot | None = None
        self.hint_bought_at: int | None = None  # in moves; a second look at it is free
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
            game = tour._sit_down_to(LiveIdiot.from_json(data["game"]))
            if data.get("hint_bought_at") is not None:
                tour.hint_bought_at = one(int, data["hint_bought_at"])
            if game.over:
                town, coins, lost = data["settled"]
                tour.settled = Settled(one(str, town), one(int, coins), one(bool, lost))
                tour.moved_on = one(bool, data.get("moved_on", False))
            if not tour.run or (tour.run.over and not tour.settled):
                raise ValueError("a game with no run")
        return tour

    @classmethod
    def load(cls, store: Store) -> "SavedTour":
        """It is the same object each time."""
        name = own(store, RECORD)
        tour = store.loaded.get(name)
        if not isinstance(tour, cls):
            tour = store.loaded[name] = store.load(name, lambda data: cls.parse(store, data)) or cls(store)
        return tour

    def save(self) -> None:
        run, game = self.run and asdict(self.run), self.game and self.game.to_json()
        written = {
            "run": run,
            "game": game,
            "settled": self.settled,
            "moved_on": self.moved_on,
            "best": self.best,
        }
        self._store.save(self.record, written | {"hint_bought_at": self.hint_bought_at})
        self._store.loaded[self.record] = self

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
        self.hint_bought_at = None
        self.save()

    def deal(self) -> None:
        assert self.run
        self._sit_down_to(LiveIdiot(self.run.deal())).with_rivals = True
        self.settled, self.moved_on, self.hint_bought_at = None, False, None
        self.save()

    def _sit_down_to(self, game: LiveIdiot) -> LiveIdiot:
        self.game, game.save, game.allows_undo = game, self._keep, False
        return game

    def _keep(self, game: LiveIdiot) -> None:
        """The statistics leave the tour out, but the rivals remember it."""
        if self.run and game.over and not self.settled:
            # First, so that a power cut between the two loses neither.
            count_form(self._store, game, game.ranking())
            town = self.run.stop.town
            self.settled = Settled(town, *self.run.settle(list(game.ranking().places)))
            if self.run.over:
                self._remember(self.run)
        self.save()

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
