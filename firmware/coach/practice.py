"""A retry from the review. It is played on a copy, so the game and its result stay as they were."""

from typing import Any

from display.canvas import Canvas
from firmware.table.live_game import SavedGame
from firmware.table.nameplates import ordinal
from firmware.table.pass_and_play import Host, Sitting
from firmware.ui.menu import Item
from firmware.ui.pages import Notice
from firmware.ui.screen import Close, Screen


def practise(sitting: Sitting[Any], moves: int) -> Screen:
    """The table from just after this many moves, to the end of that deal."""
    copy = sitting.copy_at(moves)
    copy.host = _Practice()
    return copy.screen()


class _Practice(Host):
    allows_undo = False  # the review beneath can retry any move

    def draw_footer(self, canvas: Canvas, verb: str, note: str = "") -> None:
        super().draw_footer(canvas, verb, note or "PRACTICE")

    def exits(self) -> list[Item]:
        return [Item("END THE PRACTICE", lambda: Close(then=Close()), "BACK TO THE REVIEW")]

    def is_over(self, saved: SavedGame) -> bool:
        return saved.match.turn is None

    def result(self, sitting: Sitting[Any]) -> Screen:
        out = sitting.match.view(None).out
        place = "LAST" if out[-1] == sitting.holder else ordinal(out.index(sitting.holder))
        return Notice(f"THIS TIME YOU CAME {place}", "THAT WAS PRACTICE. THE REAL RESULT STANDS.")
