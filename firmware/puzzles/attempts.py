"""The tries at one puzzle, and what the first of them does to the player's rating or streak."""

from engine.bots.solver import Solver
from firmware.puzzles.collection import Puzzle
from firmware.puzzles.saved import SavedPuzzles
from firmware.ui.context import Context


class Attempts:
    """One puzzle and all the tries at it. Only the first counts."""

    def __init__(self, context: Context, in_streak: bool, puzzle: Puzzle | None = None) -> None:
        """A puzzle that is given, as by the kiosk or a link, is not rated."""
        self.context, self.in_streak = context, in_streak
        self._progress = progress = SavedPuzzles.load(context.store)
        self.puzzle = puzzle or (progress.next_in_streak() if in_streak else progress.next_puzzle())
        self.is_the_first = not progress.solved and len(progress.ratings) == 1
        self.standing = ""
        self.cost = ""  # of a miss, in a few letters
        self._counted = puzzle is not None
        self.solver = Solver(self.puzzle.position().view(0))
        context.spare_work = self.solver.solve(self.puzzle.turns)  # it remembers, so the replies come at once

    def try_again(self) -> None:
        """The cost has been shown. Shown again, it would seem to be charged again."""
        if self.cost and not self.in_streak:
            self.standing, self.cost = f"RATED {self._progress.rating}", ""

    def show_the_way(self) -> None:
        self.count(solved=False)

    def at_stake(self) -> str:
        """What a miss would cost now, if anything."""
        progress = self._progress
        if self._counted:
            return ""
        if self.in_streak:
            return f"YOUR STREAK OF {progress.streak} WILL END." if progress.streak else ""
        fallen = progress.rating_after(self.puzzle, solved=False)
        return (
            f"YOUR RATING WILL FALL FROM {progress.rating} TO {fallen}." if fallen < progress.rating else ""
        )

    def count(self, solved: bool) -> None:
        if self._counted:
            return
        self._counted, progress = True, self._progress
        rating, streak = progress.rating, progress.streak
        if self.in_streak:
            progress.count_in_streak(self.puzzle, solved)
            self.standing, self.cost = f"STREAK {progress.streak}", f"ENDS AT {streak}"
        else:
            progress.rate(self.puzzle, solved)
            if self.puzzle.rating:
                self.cost = f"{progress.rating - rating:+}"
                self.standing = f"RATED {progress.rating} ({self.cost})"
