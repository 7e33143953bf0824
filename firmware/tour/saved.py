"""The tour in its own slot: the run, the game on its table, and all that has been found and beaten, in one file."""

from dataclasses import asdict
from typing import NamedTuple

from engine.game import Json
from engine.idiot.position import Idiot
from engine.match import Match
from firmware.games.idiot.live_idiot import LiveIdiot
from firmware.pocket.form import count_form
from firmware.storage.own_record import OwnRecord
from firmware.storage.shapes import many, one
from firmware.storage.store import Store
from firmware.tour.plain_run import new_run
from firmware.tour.route import STOPS, TIERS, is_code, tier_of
from firmware.tour.run import LIVES, Run, Settled
from firmware.tour.souvenirs import SOUVENIRS
from firmware.tour.towns import TOWNS

RECORD = "tour"
BEST = 5  # runs


class Finished(NamedTuple):
    """A run that is over."""

    passed: int
    lives: int
    code: str


def best_of(runs: list[Finished]) -> list[Finished]:
    return sorted(runs, key=lambda run: (run.passed, tier_of(run.code), *run), reverse=True)[:BEST]


class SavedTour(OwnRecord):
    """The game is in the same file, so that no power cut can part it from its result. It stays until the next deal."""

    kind = RECORD

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.run: Run | None = None
        self.game: LiveIdiot | None = None
        self.hint_bought_at: int | None = None  # in moves; a second look at it is free
        self.settled: Settled | None = None
        self.moved_on = False  # from the game's result
        self.best: list[Finished] = []
        self.found: set[str] = set()  # the souvenirs carried, and the towns passed
        self.won_with: set[str] = set()  # the souvenirs that were carried to a win

    def _read(self, data: Json) -> None:
        self.best = [
            Finished(one(int, passed), one(int, lives), _code(code)) for passed, lives, code in data["best"]
        ]
        self.found, self.won_with = (set(many(str, data.get(key, []))) for key in ("found", "won_with"))
        if data["run"]:
            self.run = _parse_run(data["run"])
        if data["game"]:
            game = LiveIdiot.from_json(data["game"])
            if data.get("hint_bought_at") is not None:
                self.hint_bought_at = one(int, data["hint_bought_at"])
            if game.over:
                kinds = zip((str, int, bool, int, str), data["settled"], strict=False)
                self.settled = Settled(*(one(kind, value) for kind, value in kinds))
                self.moved_on = one(bool, data.get("moved_on", False))
            if not self.run or (self.run.over and not self.settled):
                raise ValueError("a game with no run")
            self._sit_down_to(game)

    def _written(self) -> Json:
        if self.run:
            self.found.update(self.run.carried, self.run.visited)
        return {
            "run": self.run and asdict(self.run),
            "game": self.game and self.game.to_json(),
            "settled": self.settled,
            "moved_on": self.moved_on,
            "hint_bought_at": self.hint_bought_at,
            "best": self.best,
            "found": sorted(self.found),
            "won_with": sorted(self.won_with),
        }

    @property
    def played(self) -> int:
        """At least so many runs, as only the best are kept."""
        return max(len(self.best), 1 if self.run else 0)

    @property
    def at_the_table(self) -> bool:
        return bool(self.game) and not self.moved_on

    @property
    def under_way(self) -> bool:
        return bool(self.run and (self.at_the_table or not self.run.over))

    @property
    def beaten(self) -> int:
        """The highest tier that has been won, or 0. It is always among the best runs."""
        return max((tier_of(run.code) for run in self.best if run.passed == STOPS), default=0)

    @property
    def open_tiers(self) -> range:
        return range(1, min(self.beaten + 1, len(TIERS)) + 1)

    def begin(self, code: str) -> None:
        if self.run and self.run.passed and not self.run.over:
            self._remember(self.run)
        self.run, self.game, self.settled, self.moved_on = new_run(code), None, None, False
        self.hint_bought_at = None
        self.save()

    def deal(self) -> None:
        assert self.run
        self._begin_a_game(self.run.deal())

    def trade(self, rank: int) -> None:
        """In the swap, for a blind card."""
        assert self.run
        self.run.traded.append(rank)
        self._begin_a_game(self.run.dealt())

    def _begin_a_game(self, match: Match[Idiot]) -> None:
        self._sit_down_to(LiveIdiot(match)).with_rivals = True
        self.settled, self.moved_on, self.hint_bought_at = None, False, None
        self.save()

    def _sit_down_to(self, game: LiveIdiot) -> LiveIdiot:
        assert self.run
        self.game, game.save, game.allows_undo = game, self._keep, False
        game.sights, game.habits, game.stand_ins = self.run.sights, self.run.habits, self.run.stand_ins
        return game

    def _keep(self, game: LiveIdiot) -> None:
        """The statistics leave the tour out, but the rivals remember it."""
        if self.run and game.over and not self.settled:
            # First, so that a power cut between the two loses neither.
            count_form(self._store, game, game.ranking())
            self.settled = self.run.settle(game.match)
            if self.run.over:
                self._remember(self.run)
        self.save()

    def leave_the_table(self) -> None:
        self.moved_on = True
        self.save()

    def _remember(self, run: Run) -> None:
        self.best = best_of([*self.best, Finished(run.passed, run.lives, run.code)])
        if run.won:
            self.won_with.update(run.carried)


def _code(value: object) -> str:
    if not is_code(code := one(str, value)):
        raise ValueError("this is no code")
    return code


def _parse_run(data: Json) -> Run:
    run = new_run(_code(data["code"]))
    counts = {key: one(int, data[key]) for key in ("passed", "lives", "coins", "chosen", "deals")}
    words = {
        key: many(str, data.get(key, []))
        for key in ("struck", "carried", "polished", "offered", "bought", "visited")
    }
    vars(run).update(counts | words)
    run.lost_at = many(int, data.get("lost_at", []))
    run.dealt_with, run.traded = one(int, data.get("dealt_with", 0)), many(int, data.get("traded", []))
    sound = min(counts.values()) >= 0 and run.passed <= STOPS and run.lives <= LIVES
    known = {*run.carried, *run.offered} <= SOUVENIRS.keys() and {*run.visited} <= TOWNS.keys()
    if not (sound and known and (run.won or run.chosen < len(run.choices()))):
        raise ValueError("no run comes to this")
    return run
