"""Making two entries of the roster one person, and two again."""

from collections.abc import Callable
from functools import partial

from display.font import capitals
from display.names import LIST_WIDTH, short_names
from firmware.scorekeeper.keeper import Keeper
from firmware.scorekeeper.roster import Roster, why_not_added
from firmware.ui.menu import Item, ListMenu
from firmware.ui.pages import Confirm, Notice
from firmware.ui.screen import BackTo, Go, Screen
from firmware.ui.working import after


def _merge_with(keeper: Keeper, player: str) -> Screen:
    book, standings = keeper.book, keeper.book.filed.standings()
    deleted = {other: name for other, name in book.deleted_players().items() if other in standings.table()}
    names = short_names(book.names | deleted)

    def merge(one: str, into: str) -> Go:
        book.merge(one, into)
        return BackTo(Roster)

    def ask(other: str) -> Go:
        one, into = (other, player) if other in deleted else (player, other)
        seated = {book.people(book.sheet)[each] for each in book.sheet.everyone()} if book.sheet else set()
        if standings.have_met(one, into) or {one, into} <= seated:
            return Notice("THEY ARE TWO PEOPLE", "THEY HAVE PLAYED AGAINST EACH OTHER.")
        text = f"{names[one]}'S GAMES BECOME {names[into]}'S. YOU CAN UNDO IT UNDER THAT NAME."
        return Confirm("ONE PERSON?", text, "MERGE", partial(merge, one, into))

    rows = [
        Item(name, partial(ask, other), "MERGE")
        for other, name in short_names(book.names | deleted, LIST_WIDTH).items()
        if other != player
    ]
    return ListMenu("THE SAME PERSON AS", rows) if rows else Notice("MERGE", "THERE IS NOBODY ELSE.")


def _undo_a_merge(keeper: Keeper, person: str) -> Screen:
    book = keeper.book
    names = {player: book.gone().get(player, "UNNAMED") for player in book.merged_into(person)}

    def unmerge(player: str) -> Go:
        book.unmerge(player, names[player])
        return BackTo(Roster)

    def ask(player: str) -> Go:
        text = f"{capitals(names[player])} IS ON THE ROSTER AGAIN, WITH THEIR OWN GAMES."
        return why_not_added(book, names[player]) or Confirm(
            "TWO PEOPLE?", text, "UNDO THE MERGE", partial(unmerge, player)
        )

    rows = [
        Item(name, partial(ask, player), "UNDO") for player, name in short_names(names, LIST_WIDTH).items()
    ]
    return ListMenu("UNDO WHOSE MERGE?", rows)


def merge_rows(keeper: Keeper, player: str) -> list[Item]:
    """For a name on the roster."""

    def counted(screen: Callable[[Keeper, str], Screen]) -> Go:
        return after(
            keeper.context, "ADDING UP", keeper.book.filed.counting(), partial(screen, keeper, player)
        )

    rows = [Item("MERGE WITH ANOTHER", partial(counted, _merge_with))]
    if keeper.book.merged_into(player):
        rows.append(Item("UNDO A MERGE", partial(counted, _undo_a_merge)))
    return rows
