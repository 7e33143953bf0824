"""A game on the tour. Help costs coins there, and nothing can be taken back."""

from collections.abc import Callable
from functools import partial
from typing import Any

from display import pages
from display.canvas import Canvas
from display.font import SMALL
from engine.game import Position
from firmware.coach.review_screen import ReviewScreen
from firmware.games.idiot.screens import IdiotSitting
from firmware.table.nameplates import ordinal
from firmware.table.pass_and_play import Host, Sitting
from firmware.tour import pictures
from firmware.tour.between_tables import for_sale, keep_rules, where_it_stands
from firmware.tour.route import PRICES, ROUTE, Run
from firmware.tour.saved import RECORD, TourGame
from firmware.ui.context import Context
from firmware.ui.menu import Item
from firmware.ui.screen import HOME, Close, Go, Screen, from_home, instead
from input.keys import Key


class TourSitting(IdiotSitting):
    """The tour's own slot is the one that the next start goes back to."""

    slot = RECORD

    def __init__(self, context: Context, saved: TourGame) -> None:
        super().__init__(context, saved)
        self.host = _Hostel(context, saved)


class _Hostel(Host):
    allows_undo = False
    hint_price = str(PRICES["hint"])

    def __init__(self, context: Context, game: TourGame) -> None:
        assert game.tour.run
        self._context, self._game = context, game
        self.run: Run = game.tour.run

    def exits(self) -> list[Item]:
        if not self._game.match.view(None).swapping:
            return super().exits()
        return [
            Item(
                "A FRESH DEAL",
                partial(for_sale, self.run, "deal", "A FRESH DEAL", self._deal),
                "BUY",
                str(PRICES["deal"]),
            ),
            *super().exits(),
        ]

    def hint(self, show: Callable[[], Screen]) -> Go:
        game = self._game
        if game.hint_bought_at == len(game.match):
            return super().hint(show)

        def deliver() -> Go:
            game.hint_bought_at = len(game.match)
            game.save()
            return Close(then=Close(then=show()))

        return for_sale(self.run, "hint", "A HINT", deliver)

    def _deal(self) -> Go:
        self._game.tour.deal()
        return from_home(where_it_stands(self._context))

    def result(self, sitting: Sitting[Any]) -> Screen:
        return TableResult(sitting, self._game)


class TableResult(Screen):
    """What a table brought, and the road so far."""

    name = "result"
    must_be_read = True

    def __init__(self, sitting: Sitting[Any], game: TourGame) -> None:
        assert game.tour.run and game.tour.settled
        self._sitting, self._game, self._run, self._settled = sitting, game, game.tour.run, game.tour.settled

    def position(self) -> Position:
        return self._game.match.view(0)

    def tour(self) -> Run:
        return self._run

    def press(self, key: Key) -> Go:
        context = self._sitting.context
        if key is Key.A:
            self._game.tour.leave_the_table()
            return instead(where_it_stands(context))
        if key is Key.DOWN:
            return ReviewScreen(self._sitting)
        if key is Key.RIGHT:
            return keep_rules(context, self._settled.town, self._game.match.view(None).rules)
        return HOME if key is Key.B else None

    def draw(self, canvas: Canvas) -> None:
        run, (town, coins, lost) = self._run, self._settled
        out = self._game.match.view(None).out
        place = out.index(0)
        pages.heading(canvas, town)
        pictures.draw_purse(canvas, run.lives, run.coins)
        pictures.draw_road(canvas, run.passed, len(ROUTE), 13)
        came = "YOU ARE THE IDIOT!" if place == len(out) - 1 else f"YOU CAME {ordinal(place)}."
        earned = "YOU EARN 1 COIN." if coins == 1 else f"YOU EARN {coins} COINS."
        who = "THAT COSTS A LIFE." if lost else f"{self._sitting.names[out[-1]]} IS THE IDIOT."
        pages.lines(canvas, [came, who, earned], y=23)
        canvas.text("→KEEP THE RULES   ↓REVIEW", 0, 50, SMALL)
        pages.footer(canvas, "GO ON", "HOME")
