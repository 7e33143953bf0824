"""Between rounds of Village Idiot, and after the last."""

from collections.abc import Callable
from functools import partial
from typing import Any

from engine.village.position import Village
from firmware.coach.review_screen import ReviewScreen
from firmware.games.village.art import badge
from firmware.games.village.decree import Composer, Decree
from firmware.games.village.evening import Evening
from firmware.games.village.rituals import Ritual
from firmware.games.village.scoreboard import Places, ScoreBoard, Seating
from firmware.games.village.scores import Score, placed
from firmware.table.pass_and_play import Sitting
from firmware.ui.pages import GO_HOME
from firmware.ui.screen import Go, Screen, from_home
from input.keys import Key


class Final(ScoreBoard):
    """The standings at the end of the game."""

    name = "result"
    must_be_read = True
    view: Village | None = None

    def position(self) -> Village | None:
        return self.view


class _Places(Places):
    """A round's places. Right opens a lone player's review of it."""

    def __init__(self, sitting: Sitting[Any], title: str, verb: str, on: Callable[[], Go]) -> None:
        self._sitting, self._alone = sitting, len(sitting.match.people) == 1
        super().__init__(title, verb, on, GO_HOME, "→ REVIEW" if self._alone else "")

    def press(self, key: Key) -> Go:
        if key is Key.RIGHT and self._alone:
            return ReviewScreen(self._sitting)
        return super().press(key)


def round_over(sitting: Sitting[Any], evening: Evening, rematch: Callable[[], Screen]) -> Screen:
    """The round's places. From there A leads to the new seats and the Mayor's rule, or to the winner."""
    order, totals = evening.finishes()[-1], evening.totals()
    rows = placed([(player.name, totals[player]) for player in order], evening.points)
    if evening.over:
        verb, on = "WINNER", partial(_finale, sitting, evening, rematch)
    else:
        verb, on = "SEATS", partial(_reseat, sitting, evening)
    title = f"ROUND {len(evening.rounds)} OF {evening.length}"
    return _Places(sitting, title, verb, on).of(
        rows, "STALEMATE" if evening.match.view(None).stalemate else "TOTAL"
    )


def _reseat(sitting: Sitting[Any], evening: Evening) -> Screen:
    order, offer = evening.finishes()[-1], evening.on_offer()

    def deal(ritual: Ritual | None = None) -> Go:
        evening.next_round(ritual)
        return from_home(sitting.start())

    seated, mayor = [(player.name, badge(seat, len(order))) for seat, player in enumerate(order)], order[0]
    if not offer:
        return Seating(seated, "DEAL", deal)
    if mayor.level:
        decree = Decree(f"MAYOR {mayor.name} DECREES", [evening.aimed()], deal, order)
    else:
        title = "YOUR RULE" if sitting.is_you(mayor) else f"{mayor.name}'S RULE"
        decree = Decree(title, offer, deal, order, partial(Composer, evening, deal))
    return Seating(seated, "THE MAYOR'S RULE", lambda: decree)


def _finale(
    sitting: Sitting[Any], evening: Evening, rematch: Callable[[], Screen], flipped: int = 0
) -> Screen:
    flips, totals, ranking = evening.flips(), evening.totals(), sitting.saved.ranking()
    if flipped < len(flips):
        rows = [Score(None, player.name, "FLIPS", "", str(card)) for player, card in flips[flipped].items()]
        on = partial(_finale, sitting, evening, rematch, flipped + 1)
        return Places("A TIE! HIGH CARD WINS", "FLIP AGAIN" if flipped + 1 < len(flips) else "NEXT", on).of(
            rows
        )
    (winner,) = ranking.winners  # the flips have settled any tie
    if winner.level is None:
        sitting.context.cues.append("win")
    title = "YOU WIN!" if sitting.is_you(winner) else f"{winner.name} WINS!"
    final = Final(title, "REMATCH", lambda: from_home(rematch()), GO_HOME)
    final.view = evening.match.view(sitting.holder if len(evening.match.people) == 1 else None)
    rows = [
        Score(None, player.name, "", "", str(totals[player]), str(place))
        for player, place in ranking.places.items()
    ]
    rows[0] = rows[0]._replace(picture=badge(0, len(rows)))
    return final.of(rows, "TOTAL")
