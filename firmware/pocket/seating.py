"""Who will play the next game. Each choice is remembered."""

from dataclasses import replace
from functools import cached_property
from itertools import count
from typing import TYPE_CHECKING

from display.font import capitals
from display.names import short_names
from engine.games import GAMES
from engine.match import Player
from firmware.pocket.form import load_form
from firmware.pocket.setups import SETUPS
from firmware.storage.holders import own
from firmware.table.rivals import BOT_NAMES, RIVALS, of_level
from firmware.ui.context import Context

if TYPE_CHECKING:
    from firmware.scorekeeper.book import Book

NAME_WIDTH = 29  # six letters


class Seating:
    """The number of opponents, the table's level, and who takes each seat."""

    def __init__(self, context: Context, game: str, with_friends: bool = False) -> None:
        self._store, self._settings, self._game = context.store, context.settings, game
        self._context, self._with_friends = context, with_friends
        self.levels = list(GAMES[game].bots)
        self._most = GAMES[game].players[-1]
        self.possible_opponents = range(GAMES[game].players[0] - 1, self._most)

    def _key(self, name: str) -> str:
        return (
            f"{self._game}.friends.{name}" if self._with_friends else own(self._store, f"{self._game}.{name}")
        )

    @property
    def opponents(self) -> int:
        usual = self.possible_opponents[0] if self._with_friends else SETUPS[self._game].usual_opponents
        return self._settings.recall(self._key("opponents"), self.possible_opponents, usual)

    def set_opponents(self, opponents: int) -> None:
        self._settings[self._key("opponents")] = opponents

    @property
    def seats(self) -> range:
        return range(self.opponents + 1)

    @property
    def level(self) -> str:
        return self._settings.recall(self._key("level"), self.levels, "normal")

    def set_level(self, level: str) -> None:
        """For every bot."""
        own_choices = [f"{what}{seat}" for what in ("level", "rival") for seat in range(self._most)]
        self._settings.forget([*map(self._key, own_choices)])
        self._settings[self._key("level")] = level

    @property
    def people(self) -> set[int]:
        """Their seats. There is always one. The setting holds a bit for each seat."""
        bits = self._settings.recall(
            self._key("people"), range(2**self._most), 0b11 if self._with_friends else 0b1
        )
        return {seat for seat in self.seats if bits & 2**seat} or {0}

    def set_people(self, people: set[int]) -> None:
        if people:
            self._settings[self._key("people")] = sum(2**seat for seat in people)

    def own_level(self, seat: int) -> str:
        """Empty for a bot that is of the table's level."""
        return self._settings.recall(self._key(f"level{seat}"), self.levels, "")

    def set_own_level(self, seat: int, level: str) -> None:
        self._settings[self._key(f"level{seat}")] = level
        self._settings.forget([self._key(f"rival{seat}")])

    def rivals(self) -> dict[int, str]:
        """Those who have been asked for, by seat."""
        asked = {
            seat: self._settings.recall(self._key(f"rival{seat}"), RIVALS, "") for seat in self.bots_levels()
        }
        return {seat: name for seat, name in asked.items() if name}

    def seat_rival(self, seat: int, name: str) -> None:
        """They leave any other seat."""
        for other in range(self._most):
            if self._settings.recall(self._key(f"rival{other}"), [name], ""):
                self.set_own_level(other, "")
        self.set_own_level(seat, RIVALS[name].level)
        self._settings[self._key(f"rival{seat}")] = name

    @classmethod
    def duel(cls, context: Context, game: str, rival: str) -> "Seating":
        """It is for one game, so it is not remembered."""
        seating = cls(replace(context, settings=context.scratch().settings), game)
        seating.set_level(RIVALS[rival].level)
        seating.set_opponents(1)
        seating.seat_rival(1, rival)
        return seating

    @cached_property
    def book(self) -> "Book":
        from firmware.scorekeeper.book import book_of  # a lone player's game starts sooner without it

        return book_of(self._context)

    def person_at(self, seat: int) -> str:
        """Their id on the roster. It is empty for a person who has no name."""
        sitter = self._settings.recall_text(self._key(f"person{seat}"))
        if name := self._settings.recall_text(self._key(f"name{seat}")):  # as seats were stored up to 1.5
            self.seat_person(seat, sitter := self.book.enrol(name))
        sitter = sitter and self.book.roster.same_as(sitter)
        return sitter if sitter and sitter in self.book.names else ""

    def seat_person(self, seat: int, person: str) -> None:
        self.book.save_roster()
        self._settings[self._key(f"person{seat}")] = person
        self._settings.forget([self._key(f"name{seat}")])

    def named(self) -> dict[int, str]:
        """The id of each named person, by seat. Nobody has two seats."""
        seats = {self.person_at(seat): seat for seat in sorted(self.people, reverse=True)}
        return {seat: person for person, seat in seats.items() if person}

    def name_at(self, seat: int) -> str:
        person = self.named().get(seat)
        return self.book.names[person] if person else ""

    def bots_levels(self) -> dict[int, str]:
        """By seat."""
        return {seat: self.own_level(seat) or self.level for seat in self.seats if seat not in self.people}

    def players(self) -> list[Player]:
        """A lone person is YOU, in the first seat."""
        people, levels, numbers = self.people, self.bots_levels(), count(1)
        taken = {capitals(self.name_at(seat)) for seat in people} if len(people) > 1 else set()
        rivals = {seat: name for seat, name in self.rivals().items() if name not in taken}
        taken.update(rivals.values())
        names = {level: iter(self._bot_names(level, taken)) for level in set(levels.values())}
        bots = {seat: Player(rivals.get(seat) or next(names[level]), level) for seat, level in levels.items()}
        if len(people) == 1:
            return [Player("YOU"), *bots.values()]
        players = [bots.get(seat) or Player(self.name_at(seat) or f"P{next(numbers)}") for seat in self.seats]
        short = short_names(dict(enumerate(player.name for player in players)), NAME_WIDTH)
        return [player._replace(name=short[seat]) for seat, player in enumerate(players)]

    def _bot_names(self, level: str, taken: set[str]) -> list[str]:
        """The level's rivals, the least met first, and then plain bots. A person's name comes last."""
        form = load_form(self._store)
        rivals = sorted((rival.name for rival in of_level(level)), key=lambda name: form.against(name).games)
        names = [*rivals, *(name for name in BOT_NAMES[level] if name not in rivals)]
        return sorted(names, key=lambda name: name in taken)
