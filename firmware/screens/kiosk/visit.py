"""One visitor's games. They live in memory, and go when the demo comes back."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from display import art, pages
from display.canvas import Canvas
from display.idiot.tips import tips
from engine.game import Move, Position
from engine.idiot.bots import plain_move
from engine.idiot.position import Idiot
from engine.match import Match, Player
from engine.village.evening import Evening
from engine.village.scores import ROUNDS
from firmware.screens.base import HOME, Go, Screen, from_home
from firmware.screens.context import Context
from firmware.screens.idiot.sitting import IdiotSitting
from firmware.screens.parts.menu import Item, Menu
from firmware.screens.play.new_game import BOT_NAMES
from firmware.screens.play.sitting import Host, Sitting
from firmware.screens.village.sitting import VillageSitting

SHORT_STOCK = 6


def short_deal(rng: Random) -> Idiot:
    """Two players, a few cards of stock, and the swap made for both. The first seat leads."""
    game = Idiot.deal(2, rng)
    while game.swapping:
        game.push(plain_move(game))
    game.stock, game.turn = game.stock[:SHORT_STOCK], 0
    return game


class Visit(Host):
    def __init__(self, context: Context, extras: Sequence[Item], count: Callable[[bool], None]) -> None:
        """``count`` is told whether the visitor won each game."""
        self._context, self._level = context.scratch(), context.settings["kiosk.level"]
        self._extras, self._count = extras, count
        self._told: set[str] = set()

    def deal(self, game: str, short: bool = True) -> Screen:
        context, rng = self._context, self._context.rng
        players = [Player("YOU"), *(Player(name, self._level) for name in BOT_NAMES[self._level][:2])]
        sitting: Sitting
        if game == "village":
            sitting = VillageSitting(context, Evening.deal(players, rng, 1 if short else ROUNDS))
        else:
            deal = short_deal(rng) if short else Idiot.deal(2, rng)
            sitting = IdiotSitting(context, Match(deal, players[:2], rng.getrandbits(32)))
        sitting.host = self
        return sitting.screen()

    def exits(self) -> list[Item]:
        return [Item("QUIT", lambda: HOME, "END THE GAME"), *self._extras]

    def tip(self, view: Position, move: Move) -> str:
        fresh = [
            tip for tip in (tips(view, move) if isinstance(view, Idiot) else []) if tip not in self._told
        ]
        self._told.update(fresh[:1])
        return fresh[0] if fresh else ""

    def result(self, sitting: Sitting) -> Screen:
        won = not sitting.finish()[0].level
        self._count(won)
        return VisitResult(self, won, sitting.match.view(sitting.holder))


class VisitResult(Menu):
    name = "result"

    def __init__(self, visit: Visit, won: bool, view: Position) -> None:
        self._visit, self._won, self._view = visit, won, view
        self.cursor = 2 * (view.game == "village")

    def position(self) -> Position:
        return self._view

    def items(self) -> list[Item]:
        return [
            Item(f"{length} {game.upper()}", partial(self._deal, game, length == "SHORT"), "PLAY AGAIN")
            for game in ("idiot", "village")
            for length in ("SHORT", "FULL")
        ]

    def _deal(self, game: str, short: bool) -> Go:
        return from_home(self._visit.deal(game, short))

    def draw(self, canvas: Canvas) -> None:
        pages.heading(canvas, "YOU WIN!" if self._won else "THE MACHINE WINS!")
        picture = art.CROWN if self._won else art.JESTER
        canvas.draw(picture, 20 - picture.width // 2, 32 - picture.height // 2)
        pages.footer(canvas, self.draw_rows(canvas, x=46, y=16).verb, "DONE")
