"""Giving saves back to their people, after a damaged roster or list of holders has lost the names."""

from collections.abc import Callable
from functools import partial

from firmware.pocket.stats import parse_stats
from firmware.puzzles.saved import SavedPuzzles
from firmware.storage.names import numbered
from firmware.storage.store import Store
from firmware.ui.menu import Item, ListMenu
from firmware.ui.pages import Confirm
from firmware.ui.screen import Go, Screen
from firmware.ui.speech import some


def which_are_theirs(store: Store, numbers: list[int], claim: Callable[[int], Go]) -> Screen:
    """``claim`` is given the chosen number, or 0 for none."""

    def row(number: int) -> Item:
        played = store.load(numbered("stats", number), parse_stats) or {}
        puzzles = store.load(numbered(SavedPuzzles.kind, number), partial(SavedPuzzles.parse, store))
        games = some(sum(record.played for record in played.values()), "game").upper()
        text = "THESE STATISTICS, PUZZLES, TOUR AND UNFINISHED GAMES BECOME YOURS, FOR GOOD."
        ask = partial(Confirm, "ARE THEY YOURS?", text, "YES", partial(claim, number))
        return Item(games, ask, "THESE ARE MINE", f"RATED {puzzles.rating}" if puzzles else "")

    return ListMenu(
        "SAVES WITH NO NAME", [*map(row, numbers), Item("NONE IS MINE", partial(claim, 0), "START AFRESH")]
    )
