"""The operator's settings, and the way into the kiosk."""

from collections.abc import Callable
from functools import partial

from display.font import capitals
from firmware.config.options import LEVELS, LONGEST_MESSAGE, button_code
from firmware.games import KINDS
from firmware.records.kiosk import Numbers
from firmware.screens.base import BACK, Go, instead
from firmware.screens.context import Context
from firmware.screens.idle import in_words
from firmware.screens.kiosk.lock import CodePad
from firmware.screens.parts.menu import Item, Menu, on_off
from firmware.screens.parts.pages import Confirm, Notice
from firmware.screens.parts.speller import Speller
from firmware.screens.settings import setting


class OperatorMenu(Menu):
    """``lock`` starts the kiosk, once there is a code to get out with. It is None in a running one."""

    name = "kiosk"
    title = "KIOSK"

    def __init__(self, context: Context, lock: Callable[[], Go] | None) -> None:
        self._context, self._lock = context, lock

    def items(self) -> list[Item]:
        settings, item = self._context.settings, partial(setting, self._context)
        message = capitals(settings["kiosk.message"])
        write = partial(
            Speller,
            "A LINE FOR THE DEMO",
            LONGEST_MESSAGE,
            self._write,
            settings["kiosk.message"],
            optional=True,
        )
        return [
            *([Item("START THE KIOSK", partial(self._start, self._lock), "START")] if self._lock else []),
            item("GAME", "kiosk.game", list(KINDS)),
            item("LEVEL", "kiosk.level", LEVELS),
            item("ASK AFTER", "kiosk.ask_after", (20, 30, 45, 60, 120, 300), in_words),
            item("THEN LEAVE IN", "kiosk.leave_after", (5, 10, 15, 30, 60), in_words),
            item("DARK AFTER", "kiosk.blank_after", (600, 1800, 3600, 0), in_words),
            Item("YOUR OWN LINE", write, "WRITE", "SET" if message else "NONE"),
            item("QR CODE OF THE LINE", "kiosk.qr", (False, True), on_off),
            item("BOARD OF STREAKS", "kiosk.streaks", (False, True), on_off),
            Item(
                "CLEAR THE BOARD",
                partial(Confirm, "CLEAR THE BOARD?", "ITS STREAKS WILL BE LOST.", "CLEAR", self._clear),
                "CLEAR",
            ),
            Item(
                "BUTTON CODE",
                partial(self._choose_code, lambda: BACK),
                "CHOOSE",
                "SET" if settings["kiosk.code"] else "NONE",
            ),
        ]

    def _write(self, text: str) -> Go:
        self._context.settings["kiosk.message"] = text
        return BACK

    def _clear(self) -> Go:
        context = self._context
        Numbers.of(context.store, context.now, context.today).clear_the_board(context.now)
        return BACK

    def _start(self, lock: Callable[[], Go]) -> Go:
        ask = Confirm(
            "LOCK THE KIOSK?",
            "TO GET OUT: START A GAME, HOLD B, CHOOSE OPERATOR AND ENTER YOUR CODE.",
            "LOCK IT",
            lock,
        )
        return ask if self._context.settings["kiosk.code"] else self._choose_code(partial(instead, ask))

    def _choose_code(self, then: Callable[[], Go]) -> Go:
        def first(code: str) -> Go:
            try:
                button_code(code)
            except ValueError:
                return instead(Notice("TOO EASY", "USE AT LEAST THREE DIFFERENT BUTTONS."))
            return instead(CodePad("THE SAME AGAIN", partial(second, code)))

        def second(code: str, again: str) -> Go:
            if again != code:
                return instead(Notice("THEY DIFFER", "THE CODE HAS NOT BEEN CHANGED."))
            self._context.settings["kiosk.code"] = code
            return then()

        return CodePad("CHOOSE A CODE TO GET OUT", first)
