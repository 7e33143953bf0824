"""All that one person can play."""

from datetime import date
from functools import partial

from firmware.daily.saved import SavedDays
from firmware.daily.today import today
from firmware.games import TITLES
from firmware.home.going_back import last_result
from firmware.pocket.new_game import NewGame
from firmware.pocket.rival_pages import RivalPages
from firmware.puzzles.puzzle_screen import next_puzzle
from firmware.puzzles.saved import SavedPuzzles
from firmware.tour.saved import SavedTour
from firmware.tour.stops import TourMenu
from firmware.ui.context import Context
from firmware.ui.menu import Item, Menu
from firmware.ui.screen import Go


class AllGames(Menu):
    """Each challenge shows how far the player has come."""

    title = "ALL GAMES"

    def __init__(self, context: Context) -> None:
        self._context = context
        self._items: list[Item] = []

    def show(self) -> Go:
        context = self._context
        progress, tour = SavedPuzzles.load(context.store), SavedTour.load(context.store)
        streak = f"AT {progress.streak}" if progress.streak else f"BEST {progress.best_streak}"
        stop = f"STOP {tour.run.stop_number}" if tour.run and tour.under_way else ""
        days = (
            SavedDays.load(context.store).streak(date.fromisoformat(context.today()))
            if context.today()
            else 0
        )
        result = last_result(context)
        self._items = [
            *([Item("LAST RESULT", result, "SEE IT AGAIN")] if result else []),
            *(
                Item(title, partial(NewGame, context, game), "PLAY AGAINST BOTS")
                for game, title in TITLES.items()
            ),
            Item("TODAY", partial(today, context), "A PUZZLE AND A DEAL", f"STREAK {days}" if days else ""),
            Item("THE TOUR", partial(TourMenu, context), "TEN TABLES, 3 LIVES", stop),
            Item(
                "PUZZLES",
                partial(next_puzzle, context, False),
                "FIND THE SURE WIN",
                f"RATED {progress.rating}",
            ),
            Item(
                "PUZZLE STREAK",
                partial(next_puzzle, context, True),
                "UNTIL YOU MISS",
                streak,
                purpose="to play until you miss",
            ),
            Item("RIVALS", partial(RivalPages, context), "MEET AND PLAY THEM"),
        ]
        return None

    def items(self) -> list[Item]:
        return self._items
