"""The operator's settings, and the way into the kiosk."""

from collections.abc import Callable
from functools import partial

from display.font import capitals
from firmware.config.options import LEVELS, LONGEST_MESSAGE, button_code
from firmware.games import TITLES
from firmware.kiosk.lock import CodePad, ask_for_the_code, written
from firmware.kiosk.numbers import Numbers
from firmware.kiosk.padlock import Padlock
from firmware.ui.context import Context
from firmware.ui.idle import in_words
from firmware.ui.menu import Item, Menu, on_off, setting
from firmware.ui.pages import Confirm, Notice
from firmware.ui.screen import BACK, Go, Screen, instead
from firmware.ui.speller import Speller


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
            item("GAME", "kiosk.game", list(TITLES)),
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
                self._change_code,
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
        """Nobody is locked in without knowing the code: they choose it, or enter it, or it is in their config."""
        context = self._context

        def ask(first: str = "") -> Confirm:
            text = f"{first}TO GET OUT: HOLD B IN A GAME, CHOOSE OPERATOR AND ENTER THE CODE."
            return Confirm("LOCK THE KIOSK?", text, "LOCK IT", lock)

        if not context.settings["kiosk.code"]:
            return self._choose_code(lambda code: instead(ask(f"WRITE THIS CODE DOWN:\n{code}\n")))
        if context.settings.recall_text("kiosk.code") and not Padlock.of(context.store, context.now).known:
            return ask_for_the_code(context, "FIRST ENTER YOUR CODE", lambda: instead(ask()))
        return ask()

    def _change_code(self) -> Go:
        choose = self._choose_code(
            lambda code: instead(Notice("YOUR NEW CODE", f"{code}\n\nWRITE IT DOWN. IT IS NOT SHOWN AGAIN."))
        )
        # In a running kiosk the old code has just opened this menu.
        if self._lock and self._context.settings["kiosk.code"]:
            return ask_for_the_code(self._context, "FIRST THE OLD CODE", partial(instead, choose))
        return choose

    def _choose_code(self, then: Callable[[str], Go]) -> Screen:
        """``then`` is given the new code, as the panel shows it."""

        def first(code: str) -> Go:
            try:
                button_code(code)
            except ValueError:
                return instead(Notice("TOO EASY", "USE AT LEAST THREE DIFFERENT BUTTONS."))
            return instead(CodePad("THE SAME AGAIN", partial(second, code)))

        def second(code: str, again: str) -> Go:
            if again != code:
                return instead(Notice("THEY DIFFER", "THE CODE HAS NOT BEEN CHANGED."))
            context = self._context
            context.settings["kiosk.code"] = code
            Padlock.of(context.store, context.now).right()
            return then(written(code))

        return CodePad("CHOOSE A CODE TO GET OUT", first)
