"""The way in to the puzzles, the tour and the rivals."""

from functools import partial

from firmware.records.puzzles import Progress
from firmware.records.tour import SavedTour
from firmware.screens.base import Go
from firmware.screens.challenges.puzzle import next_puzzle
from firmware.screens.challenges.rivals import RivalPages
from firmware.screens.challenges.tour import TourMenu
from firmware.screens.context import Context
from firmware.screens.parts.menu import Item, Menu


class Challenges(Menu):
    """Each row shows how far the player has come."""

    title = "CHALLENGES"

    def __init__(self, context: Context) -> None:
        self._context = context
        self._items: list[Item] = []

    def show(self) -> Go:
        context = self._context
        progress, tour = Progress.load(context.store), SavedTour.load(context.store)
        streak = f"AT {progress.streak}" if progress.streak else f"BEST {progress.best_streak}"
        stop = f"STOP {tour.run.stop_number}" if tour.run and tour.under_way else ""
        self._items = [
            Item(
                "PUZZLES",
                partial(next_puzzle, context, False),
                "FIND THE SURE WIN",
                f"RATED {progress.rating}",
            ),
            Item("PUZZLE STREAK", partial(next_puzzle, context, True), "UNTIL YOU MISS", streak),
            Item("THE TOUR", partial(TourMenu, context), "TEN TABLES, 3 LIVES", stop),
            Item("RIVALS", partial(RivalPages, context), "MEET THEM"),
        ]
        return None

    def items(self) -> list[Item]:
        return self._items
