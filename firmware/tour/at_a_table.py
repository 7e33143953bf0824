"""A game on the tour. Help costs coins there, and nothing can be taken back."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from display import pages
from display.canvas import Canvas
from engine.game import Json, Position
from firmware.coach.coaching import Coach
from firmware.coach.review import Review
from firmware.games.idiot.live_idiot import IdiotView
from firmware.games.pass_and_play import PassAndPlay
from firmware.pocket.playing import collect_a_puzzle, note_the_result
from firmware.table.ending import Ending
from firmware.table.nameplates import ordinal
from firmware.table.surroundings import Choosing, Surroundings, quit_row
from firmware.tour import pictures
from firmware.tour.route import PRICES, ROUTE
from firmware.tour.saved import RECORD, SavedTour
from firmware.tour.spending import for_sale, keep_rules
from firmware.ui.context import Context
from firmware.ui.menu import Item
from firmware.ui.screen import BackTo, Go, Screen, from_home, instead


class Hostel:
    """The surroundings of the game that is on the tour's table."""

    def __init__(self, context: Context, tour: SavedTour, onward: Callable[[], Screen]) -> None:
        """``onward`` gives the screen for the tour as it stands."""
        assert tour.run and tour.game
        self._context, self._tour, self._onward = context, tour, onward
        self._run, self._game = tour.run, tour.game
        self._coach = Coach(context, tour.game, self._keep_the_review)

    def screen(self) -> Screen:
        surroundings = replace(
            self._coach.surroundings(),
            hint=self._hint,
            hint_price=str(PRICES["hint"]),
            exits=self._exits,
            facts=self._run.facts,
        )
        return PassAndPlay(self._context, self._game, surroundings, self._result).screen()

    def _exits(self) -> list[Item]:
        if not self._game.view(None).position.swapping:
            return quit_row()
        buy = partial(for_sale, self._run, "deal", "A FRESH DEAL", self._deal_afresh)
        return [Item("A FRESH DEAL", buy, "BUY", str(PRICES["deal"])), *quit_row()]

    def _deal_afresh(self) -> Go:
        self._tour.deal()
        return from_home(self._onward())

    def _hint(self, beneath: Choosing) -> Go:
        moves = len(self._game.match)
        if self._tour.hint_bought_at == moves:
            return instead(self._coach.hint(beneath))

        def deliver() -> Go:
            self._tour.hint_bought_at = moves
            self._tour.save()
            return BackTo(type(beneath), self._coach.hint(beneath))

        return for_sale(self._run, "hint", "A HINT", deliver)

    def _keep_the_review(self, review: Review) -> Iterator[object]:
        if self._context.store.loaded.get(self._tour.record) is self._tour:  # and no restore has replaced it
            self._tour.save()
        return collect_a_puzzle(self._context.store, review)

    def _result(self) -> Screen | None:
        if not self._game.over:
            return None
        note_the_result(self._context, RECORD)
        return TableResult(
            self._context, self._tour, self._game.view(0), self._coach.surroundings(), self._onward
        )


class TableResult(Ending):
    """What a table brought, and the road so far."""

    verb = "GO ON"

    def __init__(
        self,
        context: Context,
        tour: SavedTour,
        view: IdiotView,
        coach: Surroundings,
        onward: Callable[[], Screen],
    ) -> None:
        assert tour.run and tour.settled
        self._context, self._tour, self._run, self._settled = context, tour, tour.run, tour.settled
        self._view, self._onward = view, onward
        super().__init__(context.clock, coach)
        self.fact = f"{view.names[view.position.out[-1]]} IS THE IDIOT." if view.position.out[-1] else ""

    def position(self) -> Position:
        return self._view.position

    def facts(self) -> Json:
        return self._run.facts()

    def go_on(self) -> Go:
        self._tour.leave_the_table()
        return instead(self._onward())

    def rows(self) -> list[Item]:
        keep = partial(keep_rules, self._context, self._settled.town, self._view.position.rules)
        return [Item("KEEP THESE RULES", keep, "AS A RULE SET")]

    def draw(self, canvas: Canvas) -> None:
        run, (town, coins, lost), out = self._run, self._settled, self._view.position.out
        place = out.index(0)
        pages.heading(canvas, town)
        pictures.draw_purse(canvas, run.lives, run.coins)
        pictures.draw_road(canvas, run.passed, len(ROUTE), 12)
        came = "YOU ARE THE IDIOT!" if place == len(out) - 1 else f"YOU CAME {ordinal(place)}."
        earned = "1 COIN" if coins == 1 else f"{coins} COINS"
        pages.lines(canvas, [came, f"LOSE A LIFE, EARN {earned}." if lost else f"YOU EARN {earned}."], y=21)
        super().draw(canvas)
