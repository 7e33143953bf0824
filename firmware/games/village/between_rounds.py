"""Between rounds of Village Idiot, and after the last."""

from collections.abc import Callable
from functools import partial

from display import pages
from display.canvas import Canvas
from engine.game import Position
from firmware.games.village.art import badge
from firmware.games.village.decree import Composer, Decree
from firmware.games.village.rituals import Ritual
from firmware.games.village.scoreboard import Places, ScoreBoard, Seating
from firmware.games.village.scores import Score, draw_all_places, placed, says_of_scores
from firmware.games.village.village_view import DEAL, VillageView
from firmware.table.ending import Ending
from firmware.table.nameplates import ordinal
from firmware.table.seat import Seat
from firmware.table.surroundings import Surroundings
from firmware.ui.context import Clock, Context
from firmware.ui.menu import Item, with_a_way_home
from firmware.ui.screen import Go, Screen, from_home
from firmware.ui.speech import Says, plain


class RoundPlaces(Places):
    """A round's places. The list that B opens has a lone player's review of it."""

    def __init__(
        self, view: VillageView, verb: str, on: Callable[[], Go], review: Callable[[], Screen]
    ) -> None:
        assert view.interval
        rows = [Item("REVIEW MY MOVES", review, "REVIEW")] if len(view.people) == 1 else []
        super().__init__(
            f"ROUND {view.round} OF {view.rounds}", verb, on, ("MENU", partial(with_a_way_home, rows))
        )
        totals = dict(view.totals)
        places = placed(
            [(player.name, totals[player]) for player in view.interval.order], view.interval.points
        )
        self.of(places, "STALEMATE" if view.position.stalemate else "TOTAL")


class Final(Ending):
    """The places at the end of the game. A lone player sees six, with their own among them, over the coach's tip."""

    flawless = "NO CLEAR MISTAKE IN THE LAST ROUND."

    def __init__(
        self, clock: Clock, view: VillageView, coach: Surroundings, rematch: Callable[[], Screen]
    ) -> None:
        assert view.interval
        super().__init__(clock, None if view.seat is None else coach)
        self._position, self._rematch, totals = view.position, rematch, dict(view.totals)
        places = view.interval.places
        self._scores = [
            Score(None, each.name, "", "", str(totals[each]), str(place)) for each, place in places
        ]
        self._mine = next(
            (row for row, (each, _) in enumerate(places) if view.is_you(view.players.index(each))), None
        )
        self._title = "YOU WIN!" if self._mine == 0 else f"{places[0][0].name} WINS!"
        if self._mine:
            self._title = f"YOU CAME {ordinal(places[self._mine][1] - 1)}"

    def position(self) -> Position:
        return self._position

    def go_on(self) -> Go:
        return from_home(self._rematch())

    def rows(self) -> list[Item]:
        return [Item("ALL THE SCORES", partial(ScoreBoard("SCORES").of, self._scores, "TOTAL"), "LOOK")]

    def says(self) -> Says:
        return plain(self._title), *says_of_scores(self._scores, "TOTAL"), *super().says()

    def draw(self, canvas: Canvas) -> None:
        pages.heading(canvas, self._title, "TOTAL")
        if self._mine is None:
            draw_all_places(canvas, self._scores)
        else:
            draw_all_places(canvas, [*self._scores[:5], *self._scores[max(self._mine, 5) :][:1]], lines=3)
        super().draw(canvas)


def next_round(seat: Seat[VillageView], review: Callable[[], Screen], onward: Callable[[], Screen]) -> Screen:
    """The places, then the new seats, then the Mayor's rule. ``seat`` is one that may deal."""
    view = seat.view()

    def deal(action: str) -> Go:
        seat.submit(action)
        return from_home(onward())

    return RoundPlaces(view, "SEATS", partial(_seating, view, deal), review)


def _seating(view: VillageView, deal: Callable[[str], Go]) -> Screen:
    def proclaim(rule: Ritual) -> Go:
        return deal(rule.decree)

    interval = view.interval
    assert interval
    order, mayor = interval.order, interval.order[0]
    seated = [(player.name, badge(seat, len(order))) for seat, player in enumerate(order)]
    if not interval.aimed:
        return Seating(seated, "DEAL", partial(deal, DEAL))
    if mayor.level:
        decree = Decree(f"MAYOR {mayor.name} DECREES", [interval.aimed], lambda _: deal(DEAL), order)
    else:
        title = "YOUR RULE" if len(view.people) == 1 else f"{mayor.name}'S RULE"
        decree = Decree(
            title, interval.on_offer, proclaim, order, partial(Composer, view, interval, proclaim)
        )
    return Seating(seated, "THE MAYOR'S RULE", lambda: decree)


def the_end(
    context: Context, view: VillageView, coach: Surroundings, rematch: Callable[[], Screen]
) -> Screen:
    """The last round's places, then any flips for a tie, then the winner."""

    def after_flips(done: int) -> Screen:
        assert view.interval
        flips = view.interval.flips
        if done < len(flips):
            rows = [Score(None, player.name, "FLIPS", "", str(card)) for player, card in flips[done]]
            verb = "FLIP AGAIN" if done + 1 < len(flips) else "NEXT"
            return Places("A TIE! HIGH CARD WINS", verb, partial(after_flips, done + 1)).of(rows)
        winner, _ = view.interval.places[0]
        if not winner.level:
            context.cues.append("win")
        return Final(context.clock, view, coach, rematch)

    return RoundPlaces(view, "WINNER", partial(after_flips, 0), coach.review)
