"""Setting a game up."""

from functools import partial

from engine.games import GAMES
from engine.match import Player
from firmware.context import Context
from firmware.screens.base import Go, from_home
from firmware.screens.menu import Item, Menu, choice
from firmware.screens.pages import Confirm
from firmware.screens.play.sitting import Sitting

# Three letters each, so that nine fit across the panel.
BOT_NAMES = {
    "easy": ("PIP", "DOT", "GUS", "FLO", "TED", "LOU", "BEA", "SID", "JOY"),
    "normal": ("ADA", "BOB", "CAL", "DEE", "ELI", "FAY", "GIL", "HAL", "IVY"),
}


class NewGame(Menu):
    name = "new game"

    def __init__(self, context: Context, kind: type[Sitting]) -> None:
        self._context, self._kind, self._game = context, kind, GAMES[kind.game]
        self._saved = kind.unfinished(context)
        self.title = kind.title
        self.cursor = 1 if self._saved else 0

    @property
    def _opponents(self) -> range:
        return range(self._game.players[0] - 1, self._game.players[-1])

    def _chosen(self) -> tuple[int, str]:
        recall, kind = self._context.settings.recall, self._kind
        return (
            recall(f"{kind.game}.opponents", self._opponents, kind.usual_opponents),
            recall(f"{kind.game}.level", self._game.bots, "normal"),
        )

    def _remember(self, key: str, value: object) -> None:
        self._context.settings[f"{self._kind.game}.{key}"] = value

    def items(self) -> list[Item]:
        opponents, level = self._chosen()
        values = [
            choice("OPPONENTS", self._opponents, opponents, partial(self._remember, "opponents")),
            choice("LEVEL", list(self._game.bots), level, partial(self._remember, "level")),
            *self._kind.choices(self._context),
        ]
        items = [item._replace(act=self._ask, verb="DEAL") if item.turn else item for item in values]
        if saved := self._saved:
            items.insert(0, Item("CONTINUE SAVED GAME", lambda: from_home(saved.open()), "CONTINUE"))
        return items

    def _ask(self) -> Go:
        if self._saved:
            return Confirm("NEW GAME?", f"YOUR UNFINISHED GAME OF {self.title} WILL END.", "DEAL", self._deal)
        return self._deal()

    def _deal(self) -> Go:
        opponents, level = self._chosen()
        players = [Player("YOU"), *(Player(name, level) for name in BOT_NAMES[level][:opponents])]
        return from_home(self._kind.deal(self._context, players).start())
