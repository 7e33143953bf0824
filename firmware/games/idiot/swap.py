"""Choosing the cards that lie face up."""

from functools import partial
from typing import TYPE_CHECKING, Any

from display import pages
from display.canvas import Canvas
from display.font import LARGE, SMALL
from display.sprite import WIDTH
from engine.bots.idiot import plain_move
from engine.cards import spread
from engine.game import Move
from engine.idiot.moves import face_up, parse
from engine.idiot.position import Idiot
from firmware.coach.hint import ask_for_hint
from firmware.games.idiot.help import idiot_help
from firmware.games.idiot.middle import face
from firmware.games.idiot.words import listed
from firmware.table import cards
from firmware.table.pass_and_play import Sitting
from firmware.ui.menu import Item, ListMenu
from firmware.ui.screen import Go, Screen, instead, step
from input.keys import Key

if TYPE_CHECKING:
    from firmware.tour.route import Run

_CARD, _RAISED, _HELD = (17, 17), 28, 39


class Swap(Screen):
    """The known cards in a row. Up and Down move one between the hand and the table."""

    name = "swap"
    strip = _RAISED - 1

    def __init__(self, sitting: Sitting[Any]) -> None:
        self.sitting, seat = sitting, sitting.holder
        self._view: Idiot = sitting.match.view(seat)
        self._cards = sorted(
            spread(self._view.hands[seat] + self._view.ups[seat]), key=self._view.rules.order.index
        )
        ranks = dict.fromkeys(self._cards)
        self._faces = [
            face(rank, suit, self._view.rules)
            for rank in ranks
            for suit in sitting.saved.suits.held(seat, rank)
        ]
        self._cursor, self._wanted = self._view.rules.hand, self._view.rules.face_up
        self._raised: set[int] = set()
        self.show_move(plain_move(self._view))

    def show_move(self, move: Move) -> None:
        self._raised.clear()
        for rank in parse(move).cards:
            self._raised.add(
                max(n for n, card in enumerate(self._cards) if card == rank and n not in self._raised)
            )

    def hold(self, key: Key) -> Go:
        host = self.sitting.host
        return ListMenu("MENU", host.exits()) if host.menu_needs_a_long_press else super().hold(key)

    def attempt(self, move: Move) -> Go:
        self.sitting.saved.play(move)
        return instead(self.sitting.screen())

    def position(self) -> Idiot:
        return self._view

    def tour(self) -> "Run | None":
        return self.sitting.host.run

    def press(self, key: Key) -> Go:
        if key is Key.B and self.sitting.host.menu_needs_a_long_press:
            return None
        if key is Key.B:
            hint = Item("HINT", partial(ask_for_hint, self), "ASK THE COACH", self.sitting.host.hint_price)
            return ListMenu(
                "MENU",
                [hint, Item("HELP", partial(idiot_help, self._view.rules)), *self.sitting.host.exits()],
            )
        if key is Key.UP:
            self._raised.add(self._cursor)
        elif key is Key.DOWN:
            self._raised.discard(self._cursor)
        elif key is not Key.A:
            self._cursor = (self._cursor + step(key)) % len(self._cards)
        elif len(self._raised) == self._wanted:
            return self.attempt(face_up(self._cards[place] for place in self._raised))
        return None

    def draw(self, canvas: Canvas) -> None:
        wanted = self._wanted - len(self._raised)
        if wanted > 0:
            advice = f"RAISE {wanted} MORE"
        elif wanted < 0:
            advice = f"LOWER {-wanted}"
        else:
            advice = f"CHOOSE {self._wanted} FACE UP"
        canvas.text(advice, 0, 0)
        canvas.text("↑ RAISES", WIDTH, 1, SMALL, "right")
        self._draw_opponents(canvas)
        pitch = min((WIDTH - _CARD[0]) // (len(self._faces) - 1), 20)
        left = (WIDTH - _CARD[0] - pitch * (len(self._faces) - 1)) // 2
        for place, shown in enumerate(self._faces):
            if pitch < _CARD[0]:  # its suit would be cut by its neighbour
                shown = shown._replace(mark=None)
            y = _RAISED if place in self._raised else _HELD
            cards.card(
                canvas, shown, left + pitch * place, y, _CARD, "chosen" if place == self._cursor else "plain"
            )
        self.sitting.host.draw_footer(canvas, "" if wanted else "START")

    def _draw_opponents(self, canvas: Canvas) -> None:
        """Seats choose in turn, so it is those before this one whose rows are settled."""
        view, names = self._view, self.sitting.names
        rows = [
            f"{names[seat][:3]} UP {listed(spread(view.ups[seat]))}" for seat in range(self.sitting.holder)
        ]
        if not rows:
            pages.lines(canvas, ["RAISED CARDS LIE FACE UP,", "TO BE PLAYED AT THE END."], y=10)
            return
        font = LARGE if len(rows) <= 4 and max(map(LARGE.width, rows)) < WIDTH // 2 else SMALL
        for number, text in enumerate(rows):
            line, column = divmod(number, 2)
            canvas.text(
                font.fit(text, WIDTH // 2 - 2), WIDTH // 2 * column, 10 + (font.height + 1) * line, font
            )
