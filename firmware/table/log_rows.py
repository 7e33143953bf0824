"""The menu rows that both tables have: what a sharp player remembers."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from engine.cards import Rank, size, spread
from engine.game import Event
from firmware.table.table import Table
from firmware.table.views import UNDO, View
from firmware.ui.menu import Item
from firmware.ui.pages import EndlessPages
from firmware.ui.screen import Go
from firmware.ui.working import after

Sentence = Callable[[Event, Sequence[str]], str]  # a move in words, given the players' names


def known_hands(view: View[Any], listed: Callable[[Iterable[Rank]], str]) -> str:
    """A line for each opponent."""

    def hand(seat: int) -> str:
        known = [rank for rank in spread(view.position.hands[seat]) if rank]
        unseen = size(view.position.hands[seat]) - len(known)
        parts = [listed(known)] if known else []
        if unseen:
            parts.append(f"{unseen} HIDDEN")
        return f"{view.names[seat]}: {' + '.join(parts) or 'NO HAND'}"

    return "\n".join(map(hand, view.position.opponents(view.seat)))


def _with_the_whole_log(table: Table[Any], then: Callable[[], Go]) -> Go:
    return after(table.context, "GOING OVER THE GAME", table.seat.recall(), then)


def log_row(table: Table[Any], sentence: Sentence) -> Item:
    def log() -> Go:
        names, moves = table.view.names, table.seat.log()
        lines = (sentence(move, names) for move in reversed(moves))
        return EndlessPages("MOVES, LATEST FIRST", lines if moves else ["NO MOVES YET."], "log")

    return Item("THE MOVES SO FAR", partial(_with_the_whole_log, table, log))


def undo_rows(table: Table[Any], afresh: Callable[[], Go]) -> list[Item]:
    """A row while the holder may take their move back. ``afresh`` leads to the table as it then stands."""

    def undo() -> Go:
        table.seat.submit(UNDO)
        return afresh()

    row = Item("UNDO MY LAST MOVE", partial(_with_the_whole_log, table, undo), "TAKE IT BACK")
    return [row] if UNDO in table.view.actions else []
