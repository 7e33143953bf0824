"""Everyone's rows, and then all that a sharp player remembers."""

from itertools import chain

from display import pages
from display.canvas import Canvas
from engine.cards import spread
from engine.idiot.position import Idiot
from firmware.games.idiot import aloud, words
from firmware.games.idiot.idiot_table import IdiotTable
from firmware.games.idiot.players import draw_everyone
from firmware.table.log_rows import known_hands
from firmware.ui.pages import Pages
from firmware.ui.speech import Says, page_of


class EveryonesCards(Pages):
    """The first page is a picture."""

    def __init__(self, table: IdiotTable) -> None:
        self._table, view = table, table.view.position
        burnt, unseen = spread(view.burnt), view.unseen()
        seen = table.view.glimpse
        glimpsed = {"THE NEXT PLAYER HOLDS": seen.hand, "YOUR FIRST BLIND CARD": seen.blind}
        topics = [
            ("", ""),
            *((title, words.listed(ranks)) for title, ranks in glimpsed.items() if ranks),
            ("IN THEIR HANDS", known_hands(table.view, words.grouped)),
            (f"THE PILE: {len(view.pile)}", words.listed(view.pile) or "IT IS EMPTY."),
            (f"BURNT: {len(burnt)}", words.grouped(burnt) or "NOTHING YET."),
            (f"STILL HIDDEN: {len(unseen)}", words.grouped(unseen) or "NONE."),
        ]
        super().__init__(topics, "everyone")

    def position(self) -> Idiot:
        return self._table.view.position

    def says(self) -> Says:
        if self._page:
            return super().says()
        table, view = self._table, self._table.view
        others = (
            aloud.player(view.position, seat, view.names[seat])
            for seat in view.position.opponents(table.holder)
        )
        mine = aloud.my_cards(view.position, table.holder)
        return "here are everyone's cards", page_of(0, len(self._pages)), *chain(*others, mine)

    def draw(self, canvas: Canvas) -> None:
        if self._page:
            super().draw(canvas)
        else:
            draw_everyone(canvas, self.position(), self._table.holder, self._table.nameplates(roomy=True))
            pages.footer(canvas, "NEXT")
