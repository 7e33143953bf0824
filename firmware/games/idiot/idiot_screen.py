"""The screen of a game of Idiot, after the swap."""

from collections.abc import Callable
from functools import partial

from display import pages
from display.canvas import Canvas
from engine.idiot.moves import parse
from firmware.games.idiot import words
from firmware.games.idiot.help import idiot_help
from firmware.games.idiot.idiot_table import IdiotTable
from firmware.games.idiot.live_idiot import IdiotView, LiveIdiot, with_checkpoints
from firmware.games.idiot.menu import TableMenu
from firmware.games.idiot.swap import Swap
from firmware.games.idiot.tips import tips
from firmware.table.kind import Kind
from firmware.table.seat import Seat
from firmware.table.surroundings import Surroundings
from firmware.table.table_screen import TableScreen
from firmware.table.views import HURRY
from firmware.ui.context import Context
from firmware.ui.menu import Item
from firmware.ui.screen import Go, Screen, from_home
from input.keys import Key

BAR_STEP = 150  # ms between the steps of a jump's bar


class IdiotScreen(TableScreen[IdiotTable]):
    """Adds jumping in, and the rivals' remarks."""

    def menu(self) -> Screen:
        return TableMenu(self, self.table, self.surroundings, lambda: from_home(self.onward()))

    def visitors_rows(self) -> list[Item]:
        return [Item("HOW TO PLAY", partial(idiot_help, self.table.view.position.rules, with_keys=False))]

    @property
    def asking(self) -> object:
        view = self.table.view
        return ("a jump", view.moves_made) if view.jump else super().asking

    @property
    def is_a_race(self) -> bool:
        return bool(self.table.view.jump)

    def press(self, key: Key) -> Go:
        self.table.talk.remark = None
        if jump := self.table.view.jump:
            return self.attempt(jump.move if key is Key.A else HURRY)
        return super().press(key)

    def tick(self) -> Go:
        talk = self.table.talk
        if has_ended := talk.remark and self.table.context.now >= talk.remark.until:
            talk.remark = None
        go = super().tick()
        return None if (has_ended and self.table.cursor) or self.table.view.jump else go

    def next_tick(self) -> int | None:
        table, timers = self.table, [self.table.due]
        if table.view.jump:
            timers.append(table.context.now + BAR_STEP)
        if table.cursor and table.talk.remark:
            timers.append(table.talk.remark.until)
        return min((timer for timer in timers if timer is not None), default=None)

    def draw_waiting(self, canvas: Canvas, note: str = "") -> None:
        if jump := self.table.view.jump:
            pages.footer(canvas, f"JUMP IN WITH {words.group(parse(jump.move).cards)}!", "PASS")
        else:
            super().draw_waiting(canvas)


def _screen(
    context: Context, seat: Seat[IdiotView], surroundings: Surroundings, onward: Callable[[], Screen]
) -> Screen:
    table = IdiotTable(context, seat)
    return (
        Swap(context, seat, surroundings, onward)
        if table.view.position.swapping
        else IdiotScreen(table, surroundings, onward)
    )


IDIOT = Kind(
    live=LiveIdiot,
    with_checkpoints=with_checkpoints,
    table=IdiotTable,
    screen=_screen,
    sentence=words.sentence,
    tips=tips,
    is_news=lambda move: parse(move.move).kind != "up",
    opening_news=lambda view: (
        "ONLY THE HOLDER JUMPS IN" if view.position.rules.jump_in else "THE CARDS ARE DEALT"
    ),
    lets_people_leave=True,
)
