"""Setting a game up."""

from functools import partial
from itertools import count, islice
from typing import Any

from display.canvas import Canvas
from display.faces import PORTRAITS
from display.sprite import WIDTH
from engine.games import GAMES
from engine.match import Player
from firmware.games import KINDS
from firmware.screens.base import Go, from_home
from firmware.screens.context import Context
from firmware.screens.parts.menu import Item, Menu, choice
from firmware.screens.parts.pages import Confirm
from firmware.screens.play.flow import Sitting
from firmware.screens.play.resume import unfinished

# Three letters each, so that nine fit across the panel.
BOT_NAMES = {
    "easy": ("PIP", "DOT", "GUS", "FLO", "TED", "LOU", "BEA", "SID", "JOY"),
    "normal": ("ADA", "BOB", "CAL", "DEE", "ELI", "FAY", "GIL", "HAL", "IVY"),
    "hard": ("KAT", "LEO", "REX", "UGO", "VAL", "YAZ", "ZED", "JAX", "RUE"),
    "expert": ("ACE", "OZZ", "TAJ", "EVA", "KAI", "SOL", "LUX", "ARI", "ZOE"),
}


class NewGame(Menu):
    """The choices for a game, each remembered. A deals from any row that has a value."""

    name = "new game"

    def __init__(self, context: Context, kind: type[Sitting[Any]]) -> None:
        self._context, self._kind, self._game = context, kind, GAMES[kind.game]
        self._saved = unfinished(context, kind.game)
        self.title = KINDS[kind.game].title
        self.cursor = 1 if self._saved else 0

    @property
    def _opponents(self) -> range:
        return range(self._game.players[0] - 1, self._game.players[-1])

    def _chosen(self) -> tuple[int, str]:
        recall, kind = self._context.settings.recall, self._kind
        return (
            recall(f"{kind.game}.opponents", self._opponents, KINDS[kind.game].usual_opponents),
            recall(f"{kind.game}.level", self._game.bots, "normal"),
        )

    def _remember(self, key: str, value: object) -> None:
        self._context.settings[f"{self._kind.game}.{key}"] = value

    def people(self) -> list[bool]:
        """For each seat, whether a person takes it. There is always one."""
        seats = self._chosen()[0] + 1
        # It is stored as a number with one bit for each seat.
        taken = self._context.settings.recall(
            f"{self._kind.game}.people", range(1 << self._game.players[-1]), 1
        )
        taken = taken % (1 << seats) or 1
        return [bool(taken >> seat & 1) for seat in range(seats)]

    def seat(self, seat: int, person: bool) -> None:
        people = self.people()
        people[seat] = person
        if any(people):
            self._remember("people", sum(person << seat for seat, person in enumerate(people)))

    def items(self) -> list[Item]:
        opponents, level = self._chosen()
        people = sum(self.people())
        values = [
            choice("OPPONENTS", self._opponents, opponents, partial(self._remember, "opponents")),
            choice("LEVEL", list(self._game.bots), level, partial(self._remember, "level")),
            *self._kind.choices(self._context),
            Item(
                "PASS AND PLAY",
                partial(Seats, self),
                "CHOOSE SEATS",
                f"{people} PEOPLE" if people > 1 else "OFF",
            ),
        ]
        items = [item._replace(act=self._ask, verb="DEAL") if item.turn else item for item in values]
        if saved := self._saved:
            items.insert(0, Item("CONTINUE SAVED GAME", lambda: from_home(saved.open()), "CONTINUE"))
        return items

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.cover(WIDTH - 13, 0, 13, 11)
        canvas.draw(PORTRAITS[self._chosen()[1]], WIDTH - 11, 0)

    def _corner(self) -> int:
        return 14

    def _ask(self) -> Go:
        if self._saved:
            return Confirm("NEW GAME?", f"YOUR UNFINISHED GAME OF {self.title} WILL END.", "DEAL", self._deal)
        return self._deal()

    def _deal(self) -> Go:
        people, level = self.people(), self._chosen()[1]
        bots = (Player(name, level) for name in BOT_NAMES[level])
        if sum(people) == 1:
            players = [Player("YOU"), *islice(bots, len(people) - 1)]
        else:
            persons = (Player(f"P{number}") for number in count(1))
            players = [next(persons if person else bots) for person in people]
        return from_home(self._kind.deal(self._context, players).start())


class Seats(Menu):
    """Which seats are people's, for pass and play."""

    title = "WHO PLAYS?"

    def __init__(self, game: NewGame) -> None:
        self._game = game
        self.cursor = 1

    def items(self) -> list[Item]:
        return [
            choice(
                f"SEAT {seat + 1}",
                (False, True),
                person,
                partial(self._game.seat, seat),
                ("BOT", "PERSON").__getitem__,
            )
            for seat, person in enumerate(self._game.people())
        ]
