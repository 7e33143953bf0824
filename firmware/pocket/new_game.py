"""Setting a game up."""

from functools import partial
from itertools import count
from typing import Any

from display.canvas import Canvas
from display.font import capitals
from display.names import short_names
from display.sprite import WIDTH
from engine.games import GAMES
from engine.match import Player
from firmware.games import KINDS
from firmware.pocket.form import load_form
from firmware.pocket.saves import unfinished
from firmware.table.faces import PORTRAITS
from firmware.table.pass_and_play import Sitting
from firmware.table.rivals import of_level
from firmware.ui.context import Context
from firmware.ui.menu import Item, Menu, choice
from firmware.ui.pages import Confirm
from firmware.ui.screen import Go, from_home

# Three letters each, so that nine fit across the panel.
BOT_NAMES = {
    "easy": ("PIP", "DOT", "GUS", "FLO", "TED", "LOU", "BEA", "SID", "JOY"),
    "normal": ("ADA", "BOB", "CAL", "DEE", "ELI", "FAY", "GIL", "HAL", "IVY"),
    "hard": ("KAT", "LEO", "REX", "UGO", "VAL", "YAZ", "ZED", "JAX", "RUE"),
    "expert": ("MAX", "OZZ", "TAJ", "EVA", "KAI", "SOL", "LUX", "ARI", "ZOE"),
    "master": ("OMA", "YEN", "ODO", "ISA", "UMA", "NOE", "RAJ", "LIV", "EMI"),
}
NAME_WIDTH = 29  # six letters


class NewGame(Menu):
    """The choices for a game, each remembered. A deals from any row that has a value."""

    name = "new game"

    def __init__(self, context: Context, kind: type[Sitting[Any]]) -> None:
        self._context, self._kind, self._game = context, kind, GAMES[kind.game]
        self._saved = unfinished(context, kind.game)
        self.title = KINDS[kind.game].title
        self.cursor = 1 if self._saved else 0

    @property
    def asking(self) -> object:
        """A A A reaches a table however fast it is pressed. To deal over a game asks first."""
        return False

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

    @property
    def levels(self) -> list[str]:
        return list(self._game.bots)

    def own_level(self, seat: int) -> str:
        """Empty for a bot that is of the table's level."""
        return self._context.settings.recall(f"{self._kind.game}.level{seat}", self.levels, "")

    def set_level(self, seat: int, level: str) -> None:
        self._remember(f"level{seat}", level)

    def _choose_level(self, level: str) -> None:
        """For every bot."""
        self._context.settings.forget(
            [f"{self._kind.game}.level{seat}" for seat in range(self._game.players[-1])]
        )
        self._remember("level", level)

    def own_name(self, seat: int) -> str:
        """Empty for a person who has chosen none."""
        return self._context.settings.recall_text(f"{self._kind.game}.name{seat}")

    def set_name(self, seat: int, name: str) -> None:
        self._remember(f"name{seat}", name)

    def _who_plays(self) -> str:
        people = self.people()
        if sum(people) > 1:
            return f"{sum(people)} PEOPLE"
        levels = {
            self.own_level(seat) or self._chosen()[1] for seat, person in enumerate(people) if not person
        }
        return "YOU" if levels == {self._chosen()[1]} else "YOU, MIXED"

    def _seats(self) -> Go:
        from firmware.pocket.seats import Seats

        return Seats(self, self._context)

    def items(self) -> list[Item]:
        opponents, level = self._chosen()
        values = [
            choice("OPPONENTS", self._opponents, opponents, partial(self._remember, "opponents")),
            choice("LEVEL", self.levels, level, self._choose_level),
            *self._kind.choices(self._context),
            Item("WHO PLAYS", self._seats, "PEOPLE AND LEVELS", self._who_plays()),
        ]
        verb = f"DEAL {self._kind.remark(self._context, opponents + 1)}".strip()
        items = [item._replace(act=self._ask, verb=verb) if item.turn else item for item in values]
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
            fate = "END, AND COUNT AS GIVEN UP" if self._saved.saved.is_at_stake else "END"
            return Confirm(
                "NEW GAME?", f"YOUR UNFINISHED GAME OF {self.title} WILL {fate}.", "DEAL", self._deal
            )
        return self._deal()

    def _deal(self) -> Go:
        if self._saved:
            self._saved.saved.give_up()
        people, numbers = self.people(), count(1)
        taken = {
            capitals(self.own_name(seat)) for seat, person in enumerate(people) if person and sum(people) > 1
        }
        unused = {level: iter(sorted(self._bots(level), key=taken.__contains__)) for level in BOT_NAMES}
        players = []
        for seat, person in enumerate(people):
            if person:
                players.append(Player(self.own_name(seat) or f"P{next(numbers)}"))
            else:
                level = self.own_level(seat) or self._chosen()[1]
                players.append(Player(next(unused[level]), level))
        if sum(people) == 1:
            players = [Player("YOU"), *(player for player in players if player.level)]
        else:
            names = short_names(dict(enumerate(player.name for player in players)), NAME_WIDTH)
            players = [player._replace(name=names[seat]) for seat, player in enumerate(players)]
        sitting = self._kind.deal(self._context, players)
        sitting.saved.with_rivals = True
        return from_home(sitting.start())

    def _bots(self, level: str) -> list[str]:
        """The level's rivals, the least met first, and then plain bots."""
        form = load_form(self._context.store)
        rivals = sorted((rival.name for rival in of_level(level)), key=lambda name: form.against(name).games)
        return [*rivals, *(name for name in BOT_NAMES[level] if name not in rivals)]
