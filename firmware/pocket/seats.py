"""Who sits where: people and their names, and each bot's level."""

from functools import partial

from display.names import LIST_WIDTH, SEAT_WIDTH, short_names
from firmware.config.options import LONGEST_NAME
from firmware.pocket.new_game import NewGame
from firmware.scorekeeper.book import Book
from firmware.ui.context import Context
from firmware.ui.menu import Item, ListMenu, Menu, choice
from firmware.ui.screen import BackTo, Go
from firmware.ui.speller import Speller

BOT, PERSON = "usual bot", "person"


class Seats(Menu):
    """Left and Right choose a person, a bot of the table's level, or one of its own. A names a person."""

    title = "WHO PLAYS?"

    def __init__(self, game: NewGame, context: Context | None = None) -> None:
        """Without a context there is no roster to take names from."""
        self._game, self._context = game, context
        self.cursor = 1

    def items(self) -> list[Item]:
        return [self._row(seat, person) for seat, person in enumerate(self._game.people())]

    def _row(self, seat: int, person: bool) -> Item:
        game = self._game
        sitter = PERSON if person else game.own_level(seat) or BOT
        row = choice(f"SEAT {seat + 1}", (BOT, PERSON, *game.levels), sitter, partial(self._sit, seat))
        if not (person and self._context and sum(game.people()) > 1):
            return row
        name = short_names({seat: game.own_name(seat) or PERSON}, SEAT_WIDTH)[seat]
        return row._replace(value=name, act=partial(self._names, self._context, seat), verb="CHOOSE A NAME")

    def _sit(self, seat: int, sitter: str) -> None:
        self._game.seat(seat, sitter == PERSON)
        self._game.set_level(seat, sitter if sitter in self._game.levels else "")

    def _names(self, context: Context, seat: int) -> Go:
        def name(text: str) -> Go:
            self._game.set_name(seat, text)
            return BackTo(Seats)

        roster = Book(context.store, context.settings["score.players"]).names
        rows = [
            Item(shown, partial(name, roster[player]), "CHOOSE")
            for player, shown in short_names(roster, LIST_WIDTH).items()
        ]
        rows.append(
            Item(
                "TYPE A NAME",
                partial(Speller, "THEIR NAME", LONGEST_NAME, name, words=roster.values()),
                "TYPE",
            )
        )
        rows.append(Item("NO NAME", partial(name, ""), "CHOOSE"))
        return ListMenu(f"WHO IS IN SEAT {seat + 1}?", rows)
