"""The first screen."""

from functools import partial

from display import art, pages
from display.canvas import Canvas
from display.font import HUGE
from firmware.context import Context
from firmware.screens.base import Go, PowerOff, Screen
from firmware.screens.idiot.help import idiot_help
from firmware.screens.idiot.sitting import IdiotSitting
from firmware.screens.menu import Item, ListMenu, Menu
from firmware.screens.pages import Confirm
from firmware.screens.play.new_game import NewGame
from firmware.screens.play.sitting import Sitting
from firmware.screens.rules.editor import Editor
from firmware.screens.rules.referee import referee_menu
from firmware.screens.settings import SettingsMenu
from firmware.screens.village.help import village_help
from firmware.screens.village.sitting import VillageSitting
from firmware.shelf import Shelf
from input.keys import Key

SITTINGS: dict[str, type[Sitting]] = {kind.game: kind for kind in (IdiotSitting, VillageSitting)}


def _unfinished(context: Context) -> Sitting | None:
    """The game played last, or else any other."""
    last = context.settings.recall("open", SITTINGS, "")
    kinds = sorted(SITTINGS.values(), key=lambda kind: kind.game != last)
    return next(filter(None, (kind.unfinished(context) for kind in kinds)), None)


def reopen(context: Context) -> Screen | None:
    """The screen that was open when the power went."""
    last = context.settings.recall("open", (*SITTINGS, ""), "idiot")
    sitting = SITTINGS[last].unfinished(context) if last else None
    return sitting.open() if sitting else None


def _help(context: Context) -> Screen:
    topics = [Item("IDIOT", partial(idiot_help, Shelf(context).tonight)), Item("VILLAGE IDIOT", village_help)]
    return ListMenu("HELP", topics)


class Home(Menu):
    name = "home"
    shown = 6

    def __init__(self, context: Context) -> None:
        self._context = context
        self._sitting: Sitting | None = None

    def show(self) -> Go:
        sitting = _unfinished(self._context)
        if bool(sitting) != bool(self._sitting):
            self.cursor = 0
        self._sitting = sitting
        return None

    def items(self) -> list[Item]:
        context = self._context
        return [
            *(
                [Item("CONTINUE", self._sitting.open, f"BACK TO {self._sitting.title}")]
                if self._sitting
                else []
            ),
            *(Item(kind.title, partial(NewGame, context, kind), "NEW GAME") for kind in SITTINGS.values()),
            Item("HOUSE RULES", partial(Editor, context), "PLAY IT YOUR WAY"),
            Item("REFEREE", partial(referee_menu, context), "SETTLE AN ARGUMENT"),
            Item("HELP", partial(_help, context), "HOW TO PLAY"),
            Item("SETTINGS", partial(SettingsMenu, context)),
            Item(
                "POWER OFF",
                partial(Confirm, "POWER OFF?", "EVERYTHING IS SAVED.", "POWER OFF", PowerOff),
                "POWER OFF",
            ),
        ]

    def press(self, key: Key) -> Go:
        return None if key is Key.B else super().press(key)

    def draw(self, canvas: Canvas) -> None:
        canvas.draw(art.JESTER, 6, 4)
        canvas.text("IDIOT", 0, 35, HUGE)
        pages.footer(canvas, self.draw_rows(canvas, x=50, y=1).verb, b="")
