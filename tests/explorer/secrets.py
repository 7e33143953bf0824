"""No frame shows a card that whoever holds the device may not know."""

from display.canvas import Canvas
from engine.cards import HIDDEN, known
from firmware.friends.on_the_device import SharedSeat
from firmware.games.idiot.swap import Swap
from firmware.table.curtain import Curtain
from firmware.table.table_screen import TableScreen
from tests.explorer.device import Fault
from tests.support.player import game_behind
from tests.support.random_play import reshuffled

REDRAWN = 0.1  # of the frames


class Secrets:
    """It follows the device from hand to hand: only a press that was made after reading a curtain passes it on."""

    def __init__(self, device, rng):
        self._device, self._rng = device, rng
        self._holder = self._curtain = None
        self.reading = True  # the player looks before each press

    def __call__(self):
        screen = self._device.screen
        if isinstance(screen, Curtain):
            self._holder, self._curtain = None, screen
        elif self._curtain and self._curtain not in self._device.app.stack:
            self._holder, self._curtain = self._curtain._person if self.reading else None, None
        for table in self._device.app.stack:
            if isinstance(table, TableScreen | Swap):
                self._check(table)

    def _check(self, table):
        match, view, seat = game_behind(table).match, table.position(), table.seat.number
        if isinstance(table.seat, SharedSeat):
            if table.seat.tick():  # the game has gone on, and the screen is about to
                return
            if table.seat._member.token or match.players[seat].name != table.seat._member.tag:
                raise Fault("the panel shows the hand of somebody who has a phone")
        elif len(match.people) > 1 and match.players[seat].name != self._holder:
            raise Fault(f"{match.players[seat].name}'s hand is shown to {self._holder or 'somebody else'}")
        true = match._position
        secret = [view.stock, *view.downs] if view.game == "idiot" else []
        peeked = any(
            known(hand) != true.seen[other] for other, hand in enumerate(view.hands) if other != seat
        )
        if peeked or any(card != HIDDEN for row in secret for card in row):
            raise Fault(f"the table knows more than seat {seat} may: {view}")
        may_see_more = getattr(game_behind(table), "sights", None)  # by a souvenir
        if self._rng.random() < REDRAWN and not may_see_more:
            shown = self._drawn()
            match._position = reshuffled(true, seat, self._rng)
            otherwise, match._position = self._drawn(), true
            if otherwise != shown:
                raise Fault("the frame changes when the hidden cards are shuffled")

    def _drawn(self):
        self._device.screen.draw(canvas := Canvas())
        return canvas.bits
