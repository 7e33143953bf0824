"""One visitor's games. They live in memory, and go when the demo comes back."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from display import art, pages
from display.canvas import Canvas
from engine.game import Move, Position
from engine.match import Player
from firmware.games import KINDS, kind_named
from firmware.screens.base import HOME, Go, Screen, from_home
from firmware.screens.context import Context
from firmware.screens.parts.menu import Item, Menu
from firmware.screens.play.flow import Host, Sitting
from firmware.screens.play.new_game import BOT_NAMES

_LENGTHS = {"SHORT": True, "FULL": False}


class Visit(Host):
    """The host of a visitor's games: it coaches, and offers no way home but the demo."""

    def __init__(self, context: Context, extras: Sequence[Item], count: Callable[[bool], None]) -> None:
        """``count`` is told whether the visitor won each game."""
        self._context, self._level = context.scratch(), context.settings["kiosk.level"]
        self._extras, self._count = extras, count
        self._told: set[str] = set()

    def deal(self, game: str, short: bool = True) -> Screen:
        players = [Player("YOU"), *(Player(name, self._level) for name in BOT_NAMES[self._level])]
        sitting = kind_named(game).attraction().visit(self._context, players, short)
        sitting.host = self
        return sitting.screen()

    def exits(self) -> list[Item]:
        return [Item("QUIT", lambda: HOME, "END THE GAME"), *self._extras]

    def tip(self, view: Position, move: Move) -> str:
        fresh = [tip for tip in KINDS[view.game].attraction().tips(view, move) if tip not in self._told]
        self._told.update(fresh[:1])
        return fresh[0] if fresh else ""

    def result(self, sitting: Sitting[Any]) -> Screen:
        won = not sitting.saved.finish()[0].level
        self._count(won)
        return VisitResult(self, won, sitting.match.view(sitting.holder))


class VisitResult(Menu):
    """Who won, and a choice of what to play next."""

    name = "result"

    def __init__(self, visit: Visit, won: bool, view: Position) -> None:
        self._visit, self._won, self._view = visit, won, view
        self.cursor = len(_LENGTHS) * list(KINDS).index(view.game)

    def position(self) -> Position:
        return self._view

    def items(self) -> list[Item]:
        return [
            Item(f"{length} {kind.short_title}", partial(self._deal, game, short), "PLAY AGAIN")
            for game, kind in KINDS.items()
            for length, short in _LENGTHS.items()
        ]

    def _deal(self, game: str, short: bool) -> Go:
        return from_home(self._visit.deal(game, short))

    def draw(self, canvas: Canvas) -> None:
        pages.heading(canvas, "YOU WIN!" if self._won else "THE MACHINE WINS!")
        picture = art.CROWN if self._won else art.JESTER
        canvas.draw(picture, 20 - picture.width // 2, 32 - picture.height // 2)
        pages.footer(canvas, self.draw_rows(canvas, x=46, y=16).verb, "DONE")
