"""A game on the tour. Help costs coins there, and nothing can be taken back."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from display import pages
from display.canvas import Canvas
from display.font import HUGE, LARGE, SMALL
from display.sprite import WIDTH
from engine.cards import Rank, ranks
from engine.game import Json, Position
from firmware.games.idiot.live_idiot import IdiotView
from firmware.games.idiot.words import listed, spoken
from firmware.games.pass_and_play import PassAndPlay
from firmware.pocket.playing import coach_of, note_the_result
from firmware.table.ending import Ending
from firmware.table.nameplates import ordinal
from firmware.table.surroundings import Choosing, Surroundings, quit_row
from firmware.tour import pictures
from firmware.tour.saved import RECORD, SavedTour
from firmware.tour.shelf import souvenirs_row
from firmware.tour.spending import for_sale, keep_rules, row_for_sale
from firmware.ui.context import Context
from firmware.ui.menu import Item, ListMenu
from firmware.ui.screen import BackTo, Go, Screen, from_home, instead
from firmware.ui.speech import Says, plain, some


class Hostel:
    """The surroundings of the game that is on the tour's table."""

    def __init__(self, context: Context, tour: SavedTour, onward: Callable[[], Screen]) -> None:
        """``onward`` gives the screen for the tour as it stands."""
        assert tour.run and tour.game
        self._context, self._tour, self._onward = context, tour, onward
        self._run, self._game = tour.run, tour.game
        self._coach = coach_of(context, tour.game, tour.save_unless_replaced)

    def screen(self) -> Screen:
        surroundings = replace(
            self._coach.surroundings(),
            hint=self._hint,
            hint_price=str(self._run.price("hint")),
            exits=self._exits,
            facts=self._run.facts,
            over_the_swap=self._draw_souvenirs if self._run.carried else None,
        )
        return PassAndPlay(self._context, self._game, surroundings, self._result).screen()

    def _exits(self) -> list[Item]:
        run, rows = self._run, []
        if self._game.view(None).position.swapping:
            if run.trades_left:
                rows.append(
                    Item("TRADE A CARD", self._which_card, "FOR A BLIND ONE", f"{run.trades_left} LEFT")
                )
            rows.append(row_for_sale(run, "deal", "A FRESH DEAL", self._deal_afresh))
        return [*rows, *souvenirs_row(run), *quit_row()]

    def _draw_souvenirs(self, canvas: Canvas) -> None:
        run, blind = self._run, listed(self._game.view(0).glimpse.blind)
        left = pictures.draw_carried(canvas, run, 11)
        may = "B: TRADE" if run.trades_left else "" if run.price("deal") else "B: FREE DEAL"
        for number, line in enumerate(filter(None, (blind and f"BLIND: {blind}", may))):
            canvas.text(SMALL.fit(line, WIDTH - left), WIDTH, 11 + 7 * number, SMALL, "right")

    def _which_card(self) -> Screen:
        def trade(rank: Rank) -> Go:
            self._tour.trade(rank)
            return from_home(self._onward())

        view = self._game.view(0)
        held = sorted(
            ranks(view.position.hands[0] + view.position.ups[0]), key=view.position.rules.order.index
        )
        rows = [Item(f"MY {spoken(rank)}", partial(trade, rank), "LAY IT BLIND") for rank in reversed(held)]
        known = self._run.stacked()[0].known_worst
        return ListMenu(f"WHICH, FOR YOUR {spoken(known)}?" if known else "WHICH GOES FACE DOWN?", rows)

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

    def _result(self) -> Screen | None:
        if not self._game.over:
            return None
        note_the_result(self._context, RECORD, self._game)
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

    def says(self) -> Says:
        settled = self._settled
        yield "you beat Oma!" if self._run.won else plain(self._place())
        yield plain(settled.news) or ("you lose a life" if settled.lost_a_life else "")
        if settled.coins:
            yield f"you {'win' if settled.coins > 0 else 'lose'} {some(abs(settled.coins), 'coin')}"
        yield f"your souvenirs pay {settled.from_souvenirs}" if settled.from_souvenirs else ""
        yield pictures.says_of_the_purse(self._run)
        yield from super().says()

    def draw(self, canvas: Canvas) -> None:
        pages.heading(canvas, self._settled.town)
        pictures.draw_purse(canvas, self._run.lives, self._run.coins)
        pictures.draw_road(canvas, self._run, 12)
        if self._run.won:
            canvas.text("YOU BEAT OMA!", WIDTH // 2, 22, HUGE, "centre")
        else:
            self._draw_the_reckoning(canvas)
        super().draw(canvas)

    def _place(self) -> str:
        out = self._view.position.out
        return "YOU ARE THE IDIOT!" if out[-1] == 0 else f"YOU CAME {ordinal(out.index(0))}."

    def _draw_the_reckoning(self, canvas: Canvas) -> None:
        settled = self._settled
        canvas.text(self._place(), 0, 21)
        brought = [
            settled.news or ("-1 LIFE" if settled.lost_a_life else ""),
            f"{settled.coins:+} {'COIN' if abs(settled.coins) == 1 else 'COINS'}" if settled.coins else "",
            f"SOUVENIRS +{settled.from_souvenirs}" if settled.from_souvenirs else "",
        ]
        text = ", ".join(filter(None, brought))
        font = LARGE if LARGE.width(text) <= WIDTH else SMALL
        canvas.text(font.fit(text, WIDTH), 0, 30, font)
