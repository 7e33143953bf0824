"""Between rounds of Village Idiot, and after the last."""

from collections.abc import Callable
from functools import partial

from engine.game import Position
from firmware.games.village.art import badge
from firmware.games.village.decree import Composer, Decree
from firmware.games.village.rituals import Ritual
from firmware.games.village.scoreboard import Places, ScoreBoard, Seating
from firmware.games.village.scores import Score, placed
from firmware.games.village.village_view import DEAL, Interval, VillageView
from firmware.table.seat import Seat
from firmware.ui.context import Context
from firmware.ui.pages import GO_HOME
from firmware.ui.screen import Go, Screen, from_home
from input.keys import Key


class RoundPlaces(Places):
    """A round's places. Right opens a lone player's review of it."""

    def __init__(
        self, view: VillageView, verb: str, on: Callable[[], Go], review: Callable[[], Screen]
    ) -> None:
        assert view.interval
        self._review = review if len(view.people) == 1 else None
        super().__init__(
            f"ROUND {view.round} OF {view.rounds}", verb, on, GO_HOME, "→ REVIEW" if self._review else ""
        )
        totals = dict(view.totals)
        rows = placed([(player.name, totals[player]) for player in view.interval.order], view.interval.points)
        self.of(rows, "STALEMATE" if view.position.stalemate else "TOTAL")

    def press(self, key: Key) -> Go:
        return self._review() if key is Key.RIGHT and self._review else super().press(key)


class Final(ScoreBoard):
    """The standings at the end of the game."""

    name = "result"
    must_be_read = True

    def __init__(self, view: VillageView, interval: Interval, rematch: Callable[[], Screen]) -> None:
        (winner, _), totals, self._position = interval.places[0], dict(view.totals), view.position
        title = "YOU WIN!" if view.is_you(view.players.index(winner)) else f"{winner.name} WINS!"
        super().__init__(title, "REMATCH", lambda: from_home(rematch()), GO_HOME)
        rows = [
            Score(None, player.name, "", "", str(totals[player]), str(place))
            for player, place in interval.places
        ]
        rows[0] = rows[0]._replace(picture=badge(0, len(rows)))
        self.of(rows, "TOTAL")

    def position(self) -> Position:
        return self._position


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
    context: Context, view: VillageView, review: Callable[[], Screen], rematch: Callable[[], Screen]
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
        return Final(view, view.interval, rematch)

    return RoundPlaces(view, "WINNER", partial(after_flips, 0), review)
