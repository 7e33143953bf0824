"""A game on this one device: who should be holding it, and which screen goes with the game as it stands."""

from collections.abc import Callable
from functools import partial
from typing import Any

from display.canvas import Canvas
from engine.match import Player
from firmware.config.options import PACES
from firmware.games.kinds import kind_of
from firmware.table.curtain import Curtain, draw_for_onlookers
from firmware.table.live_game import LiveGame
from firmware.table.seat import Onlooker, Seat
from firmware.table.surroundings import Surroundings
from firmware.table.table import Table
from firmware.table.views import View
from firmware.ui.context import Context
from firmware.ui.screen import Screen


def last_view(game: LiveGame[Any]) -> Any:
    """For a result: a lone player's own, or else an onlooker's."""
    first, *others = game.view(None).people
    return game.view(None if others else first)


class PassAndPlay:
    """It hands each screen the seat of whoever holds the device. A lone player always does."""

    def __init__(
        self,
        context: Context,
        game: LiveGame[Any],
        surroundings: Surroundings,
        result: Callable[[], Screen | None],
    ) -> None:
        """``result`` gives the screen that ends it all, or None while it goes on."""
        self._context, self._game, self._kind = context, game, kind_of(game.game)
        self._surroundings, self._result = surroundings, result
        self._holder: Player | None = None  # nobody, until a person has lifted a curtain

    def screen(self) -> Screen:
        if result := self._result():
            return result
        view = self._game.view(None)
        wanted = self._wanted(view)
        if view.position.turn is None:  # no cards are left to hide, and the seats are about to change
            self._holder = None
        elif len(view.people) > 1 and view.players[wanted] != self._holder:
            take_over = partial(self._bring_a_bot, view, wanted) if self._kind.lets_people_leave else None
            lift, has_a_menu = partial(self._hand_to, wanted), not self._surroundings.for_visitors
            return Curtain(self._onlookers_table(wanted), self._news(view), lift, take_over, has_a_menu)
        return self._screen_of(wanted)

    def _wanted(self, view: View[Any]) -> int:
        """The seat of the person who should hold the device. It stays where it is while bots play."""
        if view.chooser is not None and view.chooser in view.people:
            return view.chooser
        if self._holder:
            return view.players.index(self._holder)
        coming = [] if view.chooser is None else view.position.opponents(view.chooser)
        return next((seat for seat in coming if seat in view.people), view.people[0])

    def _screen_of(self, seat: int) -> Screen:
        game, context = self._game, self._context
        game.pace = PACES[context.settings["pace"]]
        game.attend([game.match.players[seat]])
        screen = self._kind.screen(context, Seat(game, seat, context.clock), self._surroundings, self.screen)
        if len(game.match.people) > 1 and game.match.turn is not None:
            screen.for_a_monitor = partial(self._draw_for_a_monitor, seat)
        return screen

    def _onlookers_table(self, seat: int) -> Table[Any]:
        return self._kind.table(self._context, Onlooker(self._game, seat, self._context.clock))

    def _news(self, view: View[Any]) -> str:
        moves = [move for move in view.recent if self._kind.is_news(move)]
        return self._kind.sentence(moves[-1], view.names) if moves else self._kind.opening_news(view)

    def _draw_for_a_monitor(self, seat: int, canvas: Canvas) -> None:
        table = self._onlookers_table(seat)
        view = table.view
        banner = "THAT IS THE END" if view.position.turn is None else f"{view.names[view.chooser]} TO PLAY"
        draw_for_onlookers(canvas, table, self._news(view), banner)

    def _hand_to(self, seat: int) -> tuple[Screen, list[str]]:
        """Gives their screen, and the moves that they have missed if the table has no room to show them all."""
        view = self._game.view(seat)
        self._holder = view.players[seat]
        own = [number for number, move in enumerate(view.recent) if move.seat == seat]
        missed = [move for move in view.recent[own[-1] + 1 if own else 0 :] if self._kind.is_news(move)]
        crowded = len({move.seat for move in missed}) < len(
            missed
        )  # the table shows one move for each player
        return self._screen_of(seat), [self._kind.sentence(move, view.names) for move in missed if crowded]

    def _bring_a_bot(self, view: View[Any], seat: int) -> Screen:
        """It plays as the other bots do."""
        level = next((player.level for player in view.players if player.level), "normal")
        self._game.hand_over(seat, Player(view.names[seat], level))
        staying = [each for each in view.people if each != seat]
        if len(staying) == 1:
            self._game.hand_over(staying[0], Player("YOU"))
        self._holder = None
        return self.screen()
