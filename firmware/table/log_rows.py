"""The menu items that both tables have: what a sharp player remembers."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from engine.cards import Rank, size, spread
from firmware.table.table_screen import Table
from firmware.ui.menu import Item
from firmware.ui.pages import EndlessPages, Pages
from firmware.ui.screen import Go, from_home
from firmware.ui.working import after

Listed = Callable[[Iterable[Rank]], str]


def known_hands(table: Table[Any], listed: Listed) -> str:
    """A line for each opponent."""

    def hand(seat: int) -> str:
        known = [rank for rank in spread(table.view.hands[seat]) if rank]
        unseen = size(table.view.hands[seat]) - len(known)
        parts = [listed(known)] if known else []
        if unseen:
            parts.append(f"{unseen} UNSEEN")
        return f"{table.sitting.names[seat]}: {' + '.join(parts) or 'NO HAND'}"

    return "\n".join(map(hand, table.view.opponents(table.holder)))


def undo_point(table: Table[Any]) -> int | None:
    """The number of the holder's last move, if they may take it back."""
    return table.sitting.saved.undo_point(table.holder) if table.sitting.host.allows_undo else None


def records(table: Table[Any], listed: Listed | None = None) -> list[Item]:
    """With a way to list cards, there is a row for those that were seen."""

    def with_the_whole_log(then: Callable[[], Go]) -> Go:
        return after(table.context, "GOING OVER THE GAME", table.match.recall(), then)

    def log() -> Go:
        lines = map(table.sitting.sentence, reversed(table.match.log(table.holder)))
        return EndlessPages("LOG, LATEST FIRST", lines if len(table.match) else ["NO MOVES YET."], "log")

    def take_back(number: int) -> Go:
        return with_the_whole_log(lambda: from_home(table.sitting.undo(number)))

    items = [Item("LOG", partial(with_the_whole_log, log))]
    if listed:
        items.append(Item("CARDS SEEN", lambda: Pages([("CARDS SEEN", known_hands(table, listed))], "seen")))
    if (last_move := undo_point(table)) is not None:
        items.append(Item("UNDO MY LAST MOVE", partial(take_back, last_move), "TAKE IT BACK"))
    return items
