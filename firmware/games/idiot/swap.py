"""Choosing the cards that lie face up."""

from collections.abc import Callable
from functools import partial

from display import pages
from display.canvas import Canvas
from display.font import LARGE, SMALL
from display.sprite import WIDTH
from engine.bots.idiot import plain_move
from engine.cards import spread
from engine.game import Json, Move
from engine.idiot.moves import face_up, parse
from engine.idiot.position import Idiot
from firmware.games.idiot import aloud
from firmware.games.idiot.help import idiot_help
from firmware.games.idiot.live_idiot import IdiotView
from firmware.games.idiot.middle import face
from firmware.games.idiot.words import listed
from firmware.table import cards
from firmware.table.flights import Box, Flights
from firmware.table.seat import Seat
from firmware.table.surroundings import Surroundings
from firmware.ui.context import Context
from firmware.ui.menu import Item, ListMenu
from firmware.ui.screen import Go, Screen, instead, step
from firmware.ui.speech import Says, some
from input.keys import Key

CARD_WIDTH = CARD_HEIGHT = 17
RAISED_AT = 28  # the y of a card that will lie face up
HELD_AT = 39


class SwapRow:
    """A seat's known cards in a row. Up and Down move one between the hand and the table."""

    def __init__(self, view: IdiotView, big_print: bool) -> None:
        self._big_print = big_print
        self._rules = rules = view.position.rules
        self._cards = [(rank, suit) for rank in rules.order for suit in view.suits.get(rank, ())]
        self._cursor = rules.hand
        self._raised: set[int] = set()
        self.show_move(plain_move(view.position))

    @property
    def still_to_raise(self) -> int:
        return self._rules.face_up - len(self._raised)

    @property
    def move(self) -> Move:
        return face_up(self._cards[place][0] for place in self._raised)

    def show_move(self, move: Move) -> None:
        self._raised.clear()
        for wanted in parse(move).cards:
            self._raised.add(
                max({n for n, (rank, _) in enumerate(self._cards) if rank == wanted} - self._raised)
            )

    def press(self, arrow: Key) -> None:
        if arrow is Key.UP:
            self._raised.add(self._cursor)
        elif arrow is Key.DOWN:
            self._raised.discard(self._cursor)
        else:
            self._cursor = (self._cursor + step(arrow)) % len(self._cards)

    def boxes(self) -> list[Box]:
        """Where each card lies."""
        gaps = len(self._cards) - 1
        pitch = min((WIDTH - CARD_WIDTH) // gaps, 20)
        left = (WIDTH - CARD_WIDTH - pitch * gaps) // 2
        return [
            (
                left + pitch * place,
                (RAISED_AT if place in self._raised else HELD_AT) - 1,
                CARD_WIDTH,
                CARD_HEIGHT + 1,
            )
            for place in range(len(self._cards))
        ]

    def says(self) -> Says:
        ranks, is_raised = [rank for rank, _ in self._cards], self._cursor in self._raised
        yield f"face up you have {aloud.cards(ranks[place] for place in sorted(self._raised)) or 'nothing'}"
        held = [rank for place, rank in enumerate(ranks) if place not in self._raised]
        yield f"in your hand you have {aloud.cards(held) or 'nothing'}"
        yield "Left and Right choose a card, Up lays it face up, and Down takes it into your hand"
        card, where = aloud.cards([ranks[self._cursor]]), "face up" if is_raised else "in your hand"
        yield f"you are on {card}, {where}, card {self._cursor + 1} of all {len(ranks)}"
        if wanted := self.still_to_raise:
            yield f"lay {wanted} more face up" if wanted > 0 else f"take {-wanted} into your hand"

    def draw(self, canvas: Canvas) -> None:
        crowded = len(self._cards) * CARD_WIDTH > WIDTH  # so each is partly under its neighbour
        for place, ((rank, suit), (x, y, _, _)) in enumerate(zip(self._cards, self.boxes(), strict=True)):
            shown, look = face(rank, suit, self._rules), _look(place == self._cursor)
            if self._big_print and not crowded:
                cards.big(canvas, shown.rank, x, y, look)
            else:
                shown = shown._replace(mark=None) if crowded else shown
                cards.card(canvas, shown, x, y + 1, (CARD_WIDTH, CARD_HEIGHT), look)


def _look(chosen: bool) -> cards.Look:
    return "chosen" if chosen else "plain"


class Swap(Screen):
    """The screen before the table."""

    name = "swap"
    strip = RAISED_AT - 1

    def __init__(
        self,
        context: Context,
        seat: Seat[IdiotView],
        surroundings: Surroundings,
        onward: Callable[[], Screen],
    ) -> None:
        self.seat, self._surroundings, self._onward = seat, surroundings, onward
        self._view = seat.view()
        self._row = SwapRow(self._view, context.settings["big_print"])
        self._deal = Flights(context.clock)
        self._deal.start(dealt_from=((WIDTH - CARD_WIDTH) // 2, -CARD_HEIGHT))
        self.due = self._deal.due

    def tick(self) -> Go:
        self._deal.advance()
        self.due = self._deal.due
        return None

    def position(self) -> Idiot:
        return self._view.position

    def facts(self) -> Json:
        return self._surroundings.facts()

    def show_move(self, move: Move) -> None:
        self._row.show_move(move)

    def attempt(self, move: Move) -> Go:
        self.seat.submit(move)
        return instead(self._onward())

    def press(self, key: Key) -> Go:
        self._deal.stop()
        if key is Key.A:
            return None if self._row.still_to_raise else self.attempt(self._row.move)
        if key is Key.B:
            return None if self._surroundings.for_visitors else self._menu()
        self._row.press(key)
        return None

    def hold(self, key: Key) -> Go:
        surroundings = self._surroundings
        return ListMenu("MENU", surroundings.exits()) if surroundings.for_visitors else super().hold(key)

    def _menu(self) -> Screen:
        surroundings = self._surroundings
        rules = Item("HELP", partial(idiot_help, self._view.position.rules))
        return ListMenu("MENU", [surroundings.hint_row(self), rules, *surroundings.exits()])

    def says(self) -> Says:
        view = self._view
        yield f"this is the swap: choose {some(view.position.rules.face_up, 'card')} to lie face up until the end"
        for seat in range(self.seat.number):
            yield from aloud.player(view.position, seat, view.names[seat])
        yield from aloud.glimpsed(view.glimpse)
        yield from self._row.says()

    def draw(self, canvas: Canvas) -> None:
        wanted = self._row.still_to_raise
        if wanted > 0:
            advice = f"RAISE {wanted} MORE"
        elif wanted < 0:
            advice = f"LOWER {-wanted}"
        else:
            advice = f"CHOOSE {self._view.position.rules.face_up} FACE UP"
        canvas.text(advice, 0, 0)
        canvas.text("↑ RAISES", WIDTH, 1, SMALL, "right")
        (self._surroundings.over_the_swap or self._draw_opponents)(canvas)
        self._row.draw(canvas)
        if self._deal:
            self._deal.draw(canvas, self._row.boxes())
        self._surroundings.draw_footer(canvas, "" if wanted else "START")

    def _draw_opponents(self, canvas: Canvas) -> None:
        """Seats choose in turn, so it is those before this one whose rows are settled."""
        names, ups = self._view.names, self._view.position.ups
        rows = [f"{names[seat][:3]} UP {listed(spread(ups[seat]))}" for seat in range(self.seat.number)]
        if not rows:
            pages.lines(canvas, ["RAISED CARDS LIE FACE UP,", "TO BE PLAYED AT THE END."], y=10)
            return
        font = LARGE if len(rows) <= 4 and max(map(LARGE.width, rows)) < WIDTH // 2 else SMALL
        for number, text in enumerate(rows):
            line, column = divmod(number, 2)
            canvas.text(
                font.fit(text, WIDTH // 2 - 2), WIDTH // 2 * column, 10 + (font.height + 1) * line, font
            )
