"""What everyone may see while people pass the device: between two turns, and on a monitor."""

from collections.abc import Callable
from functools import partial
from typing import Any

from display import pages
from display.canvas import Canvas
from display.font import LARGE, SMALL
from display.sprite import WIDTH, tile
from firmware.table.table import Table
from firmware.ui.menu import Item, with_a_way_home
from firmware.ui.pages import Confirm, Pages
from firmware.ui.screen import Close, Go, Screen, instead
from firmware.ui.speech import Says, called, plain
from input.keys import Key


def draw_for_onlookers(canvas: Canvas, table: Table[Any], news: str, banner: str) -> None:
    """An onlooker's table, with what has just happened and a banner where a hand would be."""
    table.draw_public(canvas)
    font = LARGE if LARGE.width(news) <= WIDTH else SMALL
    canvas.text(font.fit(news, WIDTH), WIDTH // 2, 38, font, "centre")
    canvas.draw(tile(WIDTH, 9), 0, 46)
    canvas.text(banner, WIDTH // 2, 47, align="centre")


class Curtain(Screen):
    """Only A lifts it."""

    name = "curtain"
    must_be_read = True

    def __init__(
        self,
        table: Table[Any],
        news: str,
        lift: Callable[[], tuple[Screen, list[str]]],
        take_over: Callable[[], Screen] | None = None,
        has_a_menu: bool = True,
    ) -> None:
        """``table`` is an onlooker's. ``lift`` gives the person's screen, and the moves that they should read first."""
        self._table, self._news, self._person = table, news, table.view.names[table.holder]
        self._lift, self._take_over, self._has_a_menu = lift, take_over, has_a_menu

    def press(self, key: Key) -> Go:
        if key is Key.B and self._has_a_menu:
            return self._menu()
        if key is not Key.A:
            return None
        screen, missed = self._lift()
        if missed:
            return instead(
                Pages([("SINCE YOUR LAST TURN", "\n".join(missed))], "recap", leave=instead(screen))
            )
        return instead(screen)

    def _menu(self) -> Screen:
        rows = []
        if self._take_over:
            rows.append(Item(f"{self._person} HAS LEFT", partial(self._ask, self._take_over), "BRING A BOT"))
        return with_a_way_home(rows)

    def _ask(self, take_over: Callable[[], Screen]) -> Go:
        text = "A BOT PLAYS THEIR CARDS FROM NOW ON. THAT CANNOT BE UNDONE."
        return Confirm(f"HAS {self._person} LEFT?", text, "BRING A BOT", lambda: Close(self, take_over()))

    def says(self) -> Says:
        person = called(self._person)
        yield plain(self._news)
        yield from self._table.says_in_public()
        yield f"pass it to {person}"
        yield f"press A if you are {person}"

    def draw(self, canvas: Canvas) -> None:
        draw_for_onlookers(canvas, self._table, self._news, f"PASS IT TO {self._person}")
        pages.footer(canvas, f"I AM {self._person}", "MENU" if self._has_a_menu else "")
