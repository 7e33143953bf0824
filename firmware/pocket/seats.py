"""Who sits where: people and their names, and each bot's level."""

from functools import partial

from display.names import LIST_WIDTH, SEAT_WIDTH, short_names
from firmware.pocket.seating import Seating
from firmware.scorekeeper.players import new_player
from firmware.table.rivals import RIVALS
from firmware.ui.menu import Item, ListMenu, Menu, choice
from firmware.ui.screen import BackTo, Go

BOT = "bot"
PERSON = "person"


class Seats(Menu):
    """Left and Right choose a person, a bot of the table's level, or one of its own. A names a person or a rival."""

    title = "WHO PLAYS?"
    cursor = 1

    def __init__(self, seating: Seating) -> None:
        self._seating = seating

    def items(self) -> list[Item]:
        return [*map(self._row, self._seating.seats)]

    def _row(self, seat: int) -> Item:
        seating, people = self._seating, self._seating.people
        sitter = PERSON if seat in people else seating.own_level(seat) or BOT
        sitters = {BOT: BOT, PERSON: PERSON} | {level: f"{level} bot" for level in seating.levels}
        row = choice(f"SEAT {seat + 1}", list(sitters), sitter, partial(self._sit, seat), sitters.__getitem__)
        if seat not in people:
            rival = seating.rivals().get(seat)
            return row._replace(
                value=rival or row.value, act=partial(self._rivals, seat), verb="CHOOSE A RIVAL"
            )
        if len(people) == 1:
            return row
        name = short_names({seat: seating.name_at(seat) or PERSON}, SEAT_WIDTH)[seat]
        return row._replace(value=name, act=partial(self._names, seat), verb="CHOOSE A NAME")

    def _sit(self, seat: int, sitter: str) -> None:
        seating = self._seating
        seating.set_people(seating.people | {seat} if sitter == PERSON else seating.people - {seat})
        seating.set_own_level(seat, sitter if sitter in seating.levels else "")

    def _rivals(self, seat: int) -> Go:
        def sit(name: str) -> Go:
            self._seating.set_own_level(seat, "")
            if name:
                self._seating.seat_rival(seat, name)
            return BackTo(Seats)

        rows = [
            Item(
                f"{name}, {rival.title.removeprefix('the ')}".upper(),
                partial(sit, name),
                "CHOOSE",
                rival.level.upper(),
            )
            for name, rival in RIVALS.items()
        ]
        return ListMenu(f"WHO IS IN SEAT {seat + 1}?", [Item("ANY RIVAL", partial(sit, ""), "CHOOSE"), *rows])

    def _names(self, seat: int) -> Go:
        def sit(person: str) -> Go:
            self._seating.seat_person(seat, person)
            return BackTo(Seats)

        book = self._seating.book
        seated = {person for other, person in self._seating.named().items() if other != seat}
        rows = [
            Item(name, partial(sit, person), "CHOOSE")
            for person, name in short_names(book.names, LIST_WIDTH).items()
            if person not in seated
        ]
        rows.append(Item("TYPE A NAME", partial(new_player, book, sit, seated), "TYPE"))
        rows.append(Item("NO NAME", partial(sit, ""), "CHOOSE"))
        return ListMenu(f"WHO IS IN SEAT {seat + 1}?", rows)
