"""A player's way through the puzzles: their rating, their streak, and the wins that they missed in their own games."""

from collections.abc import Iterator
from random import Random

from engine.game import Json
from engine.idiot.position import Idiot
from engine.idiot.rules import Rules
from firmware.coach.review import Review
from firmware.puzzles.collection import THEMES, Puzzle, from_a_game, near
from firmware.storage.own_record import OwnRecord
from firmware.storage.shapes import many, one
from firmware.storage.store import Store

FIRST_RATING = 600
LEAST_RATING = 100
SWING = 30  # the most that one puzzle moves the rating
EARLY_SWING = 80
EARLY = 10  # puzzles
STREAK_START = 400
STREAK_STEP = 60
# How many of each are kept.
RATINGS = 120
TRIED = 1000
MISSED = 20
OWN_EVERY = 3  # puzzles


class SavedPuzzles(OwnRecord):
    """Every change is saved at once."""

    kind = "puzzles"

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.ratings = [FIRST_RATING]  # oldest first
        self.streak = self.best_streak = self.solved = 0
        self._tried: list[str] = []
        self._missed: list[Puzzle] = []

    def _read(self, data: Json) -> None:
        self.ratings = many(int, data.get("ratings", self.ratings))
        self.streak, self.best_streak = one(int, data.get("streak", 0)), one(int, data.get("best_streak", 0))
        self.solved = one(int, data.get("solved", 0))
        self._tried = many(str, data.get("tried", []))
        self._missed = [*map(_read_own, data.get("missed", []))]
        if not self.ratings:
            raise ValueError("there is no rating")

    def _written(self) -> Json:
        missed = [
            [each.turns, each.theme, each.solution, each.cards, each.rules.to_json()] for each in self._missed
        ]
        counts = {"solved": self.solved, "streak": self.streak, "best_streak": self.best_streak}
        return {"ratings": self.ratings, **counts, "tried": self._tried, "missed": missed}

    @property
    def played(self) -> int:
        """At least so many, as old tries are forgotten."""
        return max(self.solved, len(self._tried))

    @property
    def rating(self) -> int:
        return self.ratings[-1]

    def next_puzzle(self) -> Puzzle:
        """It stays the same until it has been tried, so that leaving is no way round it."""
        if self._missed and len(self._tried) % OWN_EVERY == 0:
            return self._missed[0]
        return near(self.rating, set(self._tried), self._rng())

    def next_in_streak(self) -> Puzzle:
        return near(STREAK_START + STREAK_STEP * self.streak, set(self._tried), self._rng())

    def _rng(self) -> Random:
        return Random(f"{self._tried[-1:]} {self.solved}")

    def rating_after(self, puzzle: Puzzle, solved: bool) -> int:
        """By Elo's rule. A puzzle from one's own game has no rating, and moves none."""
        if not puzzle.rating:
            return self.rating
        expected = 1 / (1 + 10 ** ((puzzle.rating - self.rating) / 400))
        change = round((EARLY_SWING if len(self.ratings) <= EARLY else SWING) * (solved - expected))
        return max(self.rating + change, LEAST_RATING)

    def rate(self, puzzle: Puzzle, solved: bool) -> None:
        """After the first try."""
        if puzzle.rating:
            self.ratings = [*self.ratings, self.rating_after(puzzle, solved)][-RATINGS:]
        self._note(puzzle, solved)

    def count_in_streak(self, puzzle: Puzzle, solved: bool) -> None:
        self.streak = self.streak + 1 if solved else 0
        self.best_streak = max(self.best_streak, self.streak)
        self._note(puzzle, solved)

    def _note(self, puzzle: Puzzle, solved: bool) -> None:
        self.solved += solved
        self._tried = [*self._tried, puzzle.id][-TRIED:]
        self._missed = [each for each in self._missed if each != puzzle]
        self.save()

    def keep_missed(self, puzzle: Puzzle) -> None:
        if puzzle not in self._missed and puzzle.id not in self._tried:
            self._missed = [*self._missed, puzzle][-MISSED:]
            self.save()


def _read_own(fields: list[object]) -> Puzzle:
    turns, theme, solution, cards, rules = fields
    puzzle = Puzzle(
        0, one(int, turns), one(str, theme), one(str, solution), one(str, cards), Rules.from_json(rules)
    )
    if theme not in THEMES or puzzle.solution not in puzzle.position().legal_moves():
        raise ValueError("this is no puzzle")
    return puzzle


def collect_missed_win(store: Store, review: Review) -> Iterator[object]:
    """Keep a finished game's last missed win that makes a puzzle. Yields between slices."""
    for note in reversed([note for note in review.notes if note.turns > 1]):
        then = review.match.rewound(note.number)
        game: Idiot = then.view(then.turn)
        game.hands = [then.view(seat).hands[seat] for seat in range(len(game.hands))]
        if puzzle := (yield from from_a_game(game, note.turns)):
            SavedPuzzles.load(store).keep_missed(puzzle)
            return
