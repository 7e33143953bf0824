"""Who sits where: people and their names, and each bot's level."""

from functools import partial

from display.names import LIST_WIDTH, SEAT_WIDTH, short_names
from firmware.config.options import LONGEST_NAME
from firmware.pocket.seating import Seating
from firmware.scorekeeper.book import Book
from firmware.ui.context import Context
from firmware.ui.menu import Item, ListMenu, Menu, choice
from firmware.ui.screen import BackTo, Go
from firmware.ui.speller import Speller

BOT = "bot"
PERSON = "person"


class Seats(Menu):
    """Left and Right choose a person, a bot of the table's level, or one of its own. A names a person."""

    title = "WHO PLAYS?"
    cursor = 1

    def __init__(self, context: Context, seating: Seating) -> None:
        self._context, self._seating = context, seating

    def items(self) -> list[Item]:
        return [*map(self._row, self._seating.seats)]

    def _row(self, seat: int) -> Item:
        seating, people = self._seating, self._seating.people
        sitter = PERSON if seat in people else seating.own_level(seat) or BOT
        sitters = {BOT: BOT, PERSON: PERSON} | {level: f"{level} bot" for level in seating.levels}
        row = choice(f"SEAT {seat + 1}", list(sitters), sitter, partial(self._sit, seat), sitters.__getitem__)
        if seat not in people or len(people) == 1:
            return row
        name = short_names({seat: seating.own_name(seat) or PERSON}, SEAT_WIDTH)[seat]
        return row._replace(value=name, act=partial(self._names, seat), verb="CHOOSE A NAME")

    def _sit(self, seat: int, sitter: str) -> None:
        seating = self._seating
        seating.set_people(seating.people | {seat} if sitter == PERSON else seating.people - {seat})
        seating.set_own_level(seat, sitter if sitter in seating.levels else "")

    def _names(self, seat: int) -> Go:
        def name(text: str) -> Go:
            self._seating.set_own_name(seat, text)
            return BackTo(Seats)

        roster = Book(self._context.store, self._context.settings["score.players"]).names
        rows = [
            Item(shown, partial(name, roster[player]), "CHOOSE")
            for player, shown in short_names(roster, LIST_WIDTH).items()
        ]
        typing = partial(Speller, "THEIR NAME", LONGEST_NAME, name, words=roster.values())
        rows += [Item("TYPE A NAME", typing, "TYPE"), Item("NO NAME", partial(name, ""), "CHOOSE")]
        return ListMenu(f"WHO IS IN SEAT {seat + 1}?", rows)
