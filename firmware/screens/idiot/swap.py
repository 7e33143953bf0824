"""Choosing the three cards that lie face up."""

from functools import partial
from typing import Any

from display import cards, pages
from display.canvas import Canvas
from display.font import SMALL
from display.idiot.table import face
from display.reasons import idiot_hint
from display.sprite import WIDTH, block, faint
from engine.cards import spread
from engine.game import Move
from engine.idiot.bots import plain_move
from engine.idiot.moves import face_up, parse
from engine.idiot.position import HAND, Idiot
from firmware.screens.base import Back, Go, Screen, instead, step
from firmware.screens.coach.hint import Hint
from firmware.screens.idiot.help import idiot_help
from firmware.screens.parts.menu import Item, ListMenu
from firmware.screens.play.flow import Sitting
from input.keys import Key


class Swap(Screen):
    """The six known cards in a row. Up and Down move one between the hand and the table."""

    name = "swap"

    def __init__(self, sitting: Sitting[Any]) -> None:
        self.sitting, seat = sitting, sitting.holder
        self._view: Idiot = sitting.match.view(seat)
        self._cards = sorted(
            spread(self._view.hands[seat] + self._view.ups[seat]), key=self._view.rules.order.index
        )
        ranks = dict.fromkeys(self._cards)
        self._faces = [face(rank, suit) for rank in ranks for suit in sitting.saved.suits.held(seat, rank)]
        self._cursor = HAND
        self._raised: set[int] = set()
        self._arrange(plain_move(self._view))

    def _arrange(self, move: Move) -> None:
        self._raised.clear()
        for rank in parse(move).cards:
            self._raised.add(
                max(n for n, card in enumerate(self._cards) if card == rank and n not in self._raised)
            )

    def _follow(self, move: Move) -> Go:
        self._arrange(move)
        return Back(2)

    def position(self) -> Idiot:
        return self._view

    def press(self, key: Key) -> Go:
        if key is Key.B:
            hint = Item("HINT", partial(Hint, self.sitting, idiot_hint, self._follow), "ASK THE EXPERT")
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
        elif len(self._raised) == HAND:
            self.sitting.saved.play(face_up(self._cards[place] for place in self._raised))
            return instead(self.sitting.screen())
        return None

    def draw(self, canvas: Canvas) -> None:
        wanted = HAND - len(self._raised)
        if wanted > 0:
            advice = f"RAISE {wanted} MORE"
        elif wanted < 0:
            advice = f"LOWER {-wanted}"
        else:
            advice = "CHOOSE 3 FACE UP"
        canvas.text(advice, 0, 0)
        canvas.text("↑↓ MOVE", WIDTH, 1, SMALL, "right")
        canvas.text("FACE", 0, 15, SMALL)
        canvas.text("UP", 0, 22, SMALL)
        canvas.text("HAND", 0, 42, SMALL)
        canvas.draw(faint(block(WIDTH, 1)), 0, 32)
        for place, shown in enumerate(self._faces):
            y = 10 if place in self._raised else 34
            cards.card(
                canvas, shown, 20 + 18 * place, y, cards.TALL, "chosen" if place == self._cursor else "plain"
            )
        pages.footer(canvas, "" if wanted else "START", "MENU")
