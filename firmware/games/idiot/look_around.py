"""What B shows at the table: everyone's rows, and a move that needs no card on each arrow."""

from collections.abc import Callable

from display import pages
from display.canvas import Canvas
from display.font import LARGE
from display.sprite import WIDTH, block
from engine.cards import spread
from engine.game import Move
from engine.idiot.moves import GAMBLE, TAKE, parse, take_with
from engine.idiot.position import Idiot
from firmware.games.idiot import words
from firmware.games.idiot.idiot_table import IdiotTable
from firmware.games.idiot.menu import TableMenu
from firmware.games.idiot.players import draw_everyone
from firmware.table.log_rows import known_hands
from firmware.table.surroundings import Choosing, Surroundings
from firmware.table.views import UNDO
from firmware.ui.pages import Pages
from firmware.ui.screen import BACK, Go, Screen, from_home, instead
from input.keys import Key

ARROWS_AT = 48  # the y of their line


class LookAround(Screen):
    """Each arrow always means the same. One that cannot be used is struck out, and says why if it is pressed."""

    name = "look around"

    def __init__(
        self, beneath: Choosing, table: IdiotTable, surroundings: Surroundings, afresh: Callable[[], Screen]
    ) -> None:
        """``afresh`` gives the table's screen anew, after an undo."""
        self._beneath, self._table, self._surroundings, self._afresh = beneath, table, surroundings, afresh
        self._view, self._my_turn = table.view.position, bool(table.cursor)
        legal = table.view.legal if self._my_turn else []
        # Where a face-up card must be taken too, it is the one under the cursor.
        under_the_cursor = parse(table.move).cards[:1] if self._my_turn else ()
        self._taking = next((move for move in (TAKE, *map(take_with, under_the_cursor)) if move in legal), "")
        self._may_gamble = GAMBLE in legal
        self._why_not = ""

    def position(self) -> Idiot:
        return self._view

    def press(self, key: Key) -> Go:
        self._why_not = ""
        if key in (Key.LEFT, Key.DOWN, Key.UP) and not self._my_turn:
            self._why_not = "YOUR TURN HAS NOT BEGUN"
            return None
        if key is Key.LEFT:
            return self._gamble()
        if key is Key.DOWN:
            return self._take()
        if key is Key.UP:
            return self._surroundings.hint(self._beneath)
        if key is Key.RIGHT:
            return self._cards_seen()
        if key is Key.A:
            return instead(TableMenu(self._table, self._surroundings, lambda: from_home(self._afresh())))
        return BACK

    def _gamble(self) -> Go:
        view = self._view
        if self._may_gamble:
            return self._play(GAMBLE)
        if not view.rules.stock_gamble:
            self._why_not = "NOT UNDER THESE RULES"
        else:
            self._why_not = "NOT WHILE A CARD FITS" if view.stock else "THERE IS NO STOCK"
        return None

    def _take(self) -> Go:
        if self._taking:
            return self._play(self._taking)
        self._why_not = "ONLY IF NOTHING FITS" if self._view.pile else "THE PILE IS EMPTY"
        return None

    def _play(self, move: Move) -> Go:
        self._beneath.attempt(move)
        return BACK

    def _cards_seen(self) -> Screen:
        view = self._view
        burnt, unseen = spread(view.burnt), view.unseen()
        topics = [
            ("CARDS SEEN", known_hands(self._table.view, words.grouped)),
            (f"THE PILE: {len(view.pile)}", words.listed(view.pile) or "IT IS EMPTY."),
            (f"BURNT: {len(burnt)}", words.grouped(burnt) or "NOTHING YET."),
            (f"STILL UNSEEN: {len(unseen)}", words.grouped(unseen) or "NONE."),
        ]
        return Pages(topics, "seen")

    def draw(self, canvas: Canvas) -> None:
        view = self._view
        below = draw_everyone(canvas, view, self._table.holder, self._table.nameplates(roomy=True))
        if view.pile and (room := (ARROWS_AT - below - 2) // pages.LINE) > 0:
            lines = LARGE.wrap(f"PILE: {words.listed(view.pile)}", WIDTH)
            pages.lines(
                canvas, lines if len(lines) <= room else [f"PILE: {len(view.pile)} CARDS"], y=below + 3
            )
        if self._why_not:
            canvas.text(self._why_not, WIDTH // 2, ARROWS_AT, align="centre")
        else:
            self._draw_arrows(canvas)
        pages.footer(canvas, "LOG, UNDO, HELP..." if UNDO in self._table.view.actions else "LOG, HELP...")

    def _draw_arrows(self, canvas: Canvas) -> None:
        x, moves = 0, [("←GAMBLE", self._may_gamble), ("↓TAKE", bool(self._taking))]
        if self._taking not in ("", TAKE):  # so there is no stock to gamble on
            moves = [(f"↓TAKE WITH {words.group(parse(self._taking).cards)}", True)]
        for text, usable in (*moves, ("↑HINT", self._my_turn), ("→SEEN", True)):
            canvas.text(text, x, ARROWS_AT)
            if not usable:
                canvas.draw(block(LARGE.width(text), 1), x, ARROWS_AT + 3)
            x += LARGE.width(text) + 6
