"""The roster's screens: adding, renaming, deleting and merging people."""

from collections.abc import Callable, Container
from functools import partial

from display.font import capitals
from display.names import LIST_WIDTH, short_names
from firmware.config.options import LONGEST_NAME, MOST_PLAYERS
from firmware.scorekeeper.book import Book
from firmware.scorekeeper.keeper import Keeper
from firmware.scorekeeper.league import person_page
from firmware.scorekeeper.roster import player_called
from firmware.ui.menu import Item, ListMenu, Menu
from firmware.ui.pages import Confirm, Notice
from firmware.ui.screen import BACK, BackTo, Go, Screen
from firmware.ui.speller import Speller


def _taken(name: str) -> Screen:
    return Notice("THAT NAME IS TAKEN", f"{capitals(name)} IS ON THE ROSTER ALREADY.")


def _why_not_added(book: Book, name: str) -> Screen | None:
    """A notice, if the roster cannot take this name."""
    if book.roster.find(name):
        return _taken(name)
    if len(book.names) >= MOST_PLAYERS:
        return Notice("NO ROOM", f"THE ROSTER HOLDS {MOST_PLAYERS} NAMES. DELETE ONE FIRST.")
    return None


def new_player(book: Book, then: Callable[[str], Go], seated: Container[str]) -> Screen:
    """Ask for a name for a seat. It may be new, or on the roster and not among the ``seated``."""

    def add(name: str) -> Go:
        if not book.roster.find(name) and (notice := _why_not_added(book, name)):
            return notice
        player = book.enrol(name)
        book.save_roster()
        return _taken(name) if player in seated else then(player)

    free = [name for player, name in book.names.items() if player not in seated]
    return Speller("THEIR NAME", LONGEST_NAME, add, words=free)


class Players(Menu):
    """Everyone on the roster."""

    name = "roster"
    title = "PLAYERS"

    def __init__(self, keeper: Keeper) -> None:
        self._keeper, self._book = keeper, keeper.book

    def _add(self) -> Screen:
        return new_player(self._book, lambda _: BACK, seated=set(self._book.names))

    def items(self) -> list[Item]:
        names = short_names(self._book.names, LIST_WIDTH)
        rows = [Item(name, partial(_player_menu, self._keeper, player)) for player, name in names.items()]
        return [Item("ADD A PLAYER", self._add, "ADD"), *rows]


def _saved(book: Book) -> Go:
    book.save_roster()
    return BackTo(Players)


def _player_menu(keeper: Keeper, player: str) -> Screen:
    book, name = keeper.book, keeper.book.names[player]

    def rename(new: str) -> Go:
        if book.roster.find(new) not in (None, player):
            return _taken(new)
        if book.has_saves(player_called(new, book.deleted_players().items())):
            return Notice(
                "THAT NAME IS TAKEN",
                f"{capitals(new)} WAS DELETED, BUT STILL HAS SAVES. ADD THAT NAME AGAIN, AND RENAME IT OR MERGE THE TWO.",
            )
        if new != name.upper():  # or a name that was left alone would lose its small letters
            book.names[player] = new
        return _saved(book)

    def delete() -> Go:
        book.roster.remove(player)
        return _saved(book)

    rows = [
        Item("THEIR RECORD", partial(person_page, keeper, player)),
        Item("MERGE WITH ANOTHER", partial(keeper.once_counted, partial(_merge_with, book, player))),
    ]
    if book.roster.merged_into(player):
        rows.append(Item("UNDO A MERGE", partial(keeper.once_counted, partial(_undo_a_merge, book, player))))
    text = "THE NAME LEAVES THE ROSTER. THEIR GAMES STAY, AND ARE THEIRS IF YOU ADD IT AGAIN."
    rows += [
        Item("RENAME", partial(Speller, "A NEW NAME", LONGEST_NAME, rename, name.upper())),
        Item("DELETE", partial(Confirm, f"DELETE {capitals(name)}?", text, "DELETE", delete), "DELETE"),
    ]
    return ListMenu(capitals(name), rows)


def _merge_with(book: Book, player: str) -> Screen:
    standings = book.filed.standings()
    deleted = {other: name for other, name in book.deleted_players().items() if other in standings.table()}
    names = short_names(book.names | deleted)

    def merge(one: str, into: str) -> Go:
        book.merge(one, into)
        return _saved(book)

    def ask(other: str) -> Go:
        one, into = (other, player) if other in deleted else (player, other)
        seated = {book.people(book.sheet)[each] for each in book.sheet.everyone()} if book.sheet else set()
        if standings.have_met(one, into) or {one, into} <= seated:
            return Notice("THEY ARE TWO PEOPLE", "THEY HAVE PLAYED AGAINST EACH OTHER.")
        text = f"{names[one]}'S GAMES BECOME {names[into]}'S. YOU CAN UNDO IT UNDER THAT NAME."
        if book.has_saves(one) and book.has_saves(into):
            text = f"{names[one]}'S SHEETS BECOME {names[into]}'S. THEIR STATISTICS AND SAVES ARE HIDDEN UNTIL YOU UNDO IT."
        return Confirm("ONE PERSON?", text, "MERGE", partial(merge, one, into))

    labels = short_names(book.names | deleted, LIST_WIDTH)
    rows = [Item(label, partial(ask, other), "MERGE") for other, label in labels.items() if other != player]
    return ListMenu("THE SAME PERSON AS", rows) if rows else Notice("MERGE", "THERE IS NOBODY ELSE.")


def _undo_a_merge(book: Book, person: str) -> Screen:
    names = {player: book.gone().get(player, "UNNAMED") for player in book.roster.merged_into(person)}

    def unmerge(player: str) -> Go:
        book.unmerge(player, names[player])
        return _saved(book)

    def ask(player: str) -> Go:
        if notice := _why_not_added(book, names[player]):
            return notice
        text = f"{capitals(names[player])} IS ON THE ROSTER AGAIN, WITH THEIR OWN GAMES."
        return Confirm("TWO PEOPLE?", text, "UNDO THE MERGE", partial(unmerge, player))

    labels = short_names(names, LIST_WIDTH)
    rows = [Item(label, partial(ask, player), "UNDO") for player, label in labels.items()]
    return ListMenu("UNDO WHOSE MERGE?", rows)
