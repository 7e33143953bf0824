"""Passing the device to another of the family, who then has their own games and records."""

from functools import partial

from display import pages
from display.canvas import Canvas
from display.font import SMALL, capitals
from display.names import LIST_WIDTH, short_names
from display.pad import draw_pad
from display.sprite import WIDTH
from firmware.scorekeeper.book import Book, book_of
from firmware.scorekeeper.players import new_player
from firmware.storage.holders import Holders
from firmware.storage.names import OWN_RECORDS
from firmware.storage.settings import OPEN
from firmware.ui.context import Context
from firmware.ui.menu import Item, ListMenu
from firmware.ui.pages import Confirm
from firmware.ui.screen import BACK, HOME, Go, Screen, from_home
from firmware.ui.speech import Says, called
from firmware.ui.speller import PAD, says_of_the_pad
from input.keys import Key

ARROWS = [key for key in PAD if key is not Key.A]
BOX = 41  # pixels across


def holders_name(context: Context) -> str:
    """For home. It is empty until there is anybody to pass the device to."""
    book, holder = book_of(context), Holders.of(context.store).holder
    if holder:
        return capitals(book.roster.name_of(holder, "WHO?"))
    return "WHO?" if len(book.roster.named()) > 1 else ""


def _everyone(book: Book, title: str, choose: partial[Go]) -> Screen:
    names = short_names(book.roster.named(), LIST_WIDTH)
    rows = [Item(name, partial(choose, person), "CHOOSE") for person, name in names.items()]
    return ListMenu(title, [*rows, Item("A NEW NAME", partial(new_player, book, choose, ()), "TYPE")])


def _ask_if_theirs(context: Context, book: Book, person: str, owner: str) -> Go:
    name = short_names(book.names)[owner]
    text = f"THE STATISTICS, PUZZLE RATING, TOUR AND UNFINISHED GAMES THAT ARE HERE NOW BECOME {name}'S, FOR GOOD."
    return Confirm(f"ARE THEY {name}'S?", text, "YES", partial(_hand_to, context, book, person, owner))


def _hand_to(context: Context, book: Book, person: str, owner: str = "") -> Go:
    store = context.store
    holders = Holders.of(store)
    if not (holders.holder or owner) and any(map(store.has, OWN_RECORDS)):
        return _everyone(book, "WHO HAS PLAYED SO FAR?", partial(_ask_if_theirs, context, book, person))
    book.save_roster()  # the config's names have no lasting ids until now
    if holders.holder not in ("", person) or owner not in ("", person):
        context.spare_work = None  # or a review would be saved with the wrong person's game
        context.settings.forget([OPEN])
    if owner:
        holders.hand_to(owner)

    def claim(number: int) -> Go:
        holders.hand_to(person, number)
        return HOME

    if person not in holders.numbers and (unclaimed := holders.unclaimed(book.names | book.gone())):
        from firmware.home.nameless_saves import which_are_theirs

        return from_home(which_are_theirs(store, unclaimed, claim))
    return claim(0)


def who_plays(context: Context) -> Screen:
    book = book_of(context)
    return _everyone(book, "WHO IS PLAYING?", partial(_hand_to, context, book))


class WhoPlays(Screen):
    """Each arrow is a person, and A lists everyone."""

    name = "who"

    def __init__(self, context: Context) -> None:
        self._context, self._book = context, book_of(context)
        named, holders = self._book.roster.named(), Holders.of(context.store)
        self._holder = capitals(named.get(holders.holder, ""))
        latest = [person for person in dict.fromkeys([*reversed(holders.numbers), *named]) if person in named]
        if len(latest) > len(ARROWS):
            latest = [person for person in latest if person != holders.holder][: len(ARROWS)]
        # In the roster's order, so that each of a small family keeps their arrow.
        self._people = dict(zip(ARROWS, (person for person in named if person in latest), strict=False))
        names = short_names({person: named[person] for person in self._people.values()}, BOX - 4)
        self._choices = {key: names[person] for key, person in self._people.items()} | {Key.A: "OTHERS"}

    def press(self, key: Key) -> Go:
        if key in self._people:
            return _hand_to(self._context, self._book, self._people[key])
        if key is Key.A:
            return who_plays(self._context)
        return BACK if key is Key.B else None

    def says(self) -> Says:
        yield "who is playing?"
        yield says_of_the_pad(called(self._choices.get(key, "")) for key in PAD)

    def draw(self, canvas: Canvas) -> None:
        pages.heading(canvas, "WHO IS PLAYING?", SMALL.fit(self._holder, 44))
        draw_pad(canvas, [self._choices.get(key, "") for key in PAD], (WIDTH // 2, 31), BOX)
        pages.footer(canvas, note="PRESS THEIR ARROW")
