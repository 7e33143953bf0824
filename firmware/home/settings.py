"""The settings that can be changed on the device."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from firmware.config.options import PACES
from firmware.device.letterbox import Letterbox
from firmware.storage import swap
from firmware.ui.context import Context
from firmware.ui.idle import in_words
from firmware.ui.menu import Item, Menu, choice, on_off, setting
from firmware.ui.pages import Confirm, Notice, go_back
from firmware.ui.screen import Go

_STARTS = {"play": "THE GAME", "score": "KEEP SCORE", "kiosk": "THE KIOSK"}
SLEEPS = (60, 180, 600, 0)  # seconds until the panel goes dark


def copy_to_card(context: Context) -> Go:
    from firmware.letterbox import copy

    return copy.copy_to_card(context, context.letterbox) if context.letterbox else None


class SettingsMenu(Menu):
    """Each change is in force, and saved, at once."""

    name = "settings"
    title = "SETTINGS"

    def __init__(self, context: Context, kiosk: Callable[[], Go]) -> None:
        self._context, self._kiosk = context, kiosk
        self._earlier = swap.earlier(context.store.folder) if context.store.folder else []
        self._scores = context.letterbox.scores if context.letterbox else []
        self._has_imported = bool((context.store.peek("roster") or {}).get("imports"))

    def items(self) -> list[Item]:
        item, blank_after = partial(setting, self._context), self._context.settings["blank_after"]
        sleep = choice("SLEEP AFTER", SLEEPS, blank_after, self._sleep_after, in_words)
        return [
            item("BIG PRINT", "big_print", (False, True), on_off),
            item("BOTS' PACE", "pace", list(PACES)),
            item("RIVALS TALK", "talk", (False, True), on_off),
            *([] if self._context.is_a_browser else [sleep]),
            item("START IN", "mode", ("play", "score"), lambda mode: _STARTS[mode]),
            *self._handhelds_rows(),
            *self._date_row(),
            Item("KIOSK", self._kiosk, "LET ANYONE PLAY"),
            *self._card_rows(),
            Item("ABOUT", self._about),
        ]

    def _sleep_after(self, seconds: int) -> None:
        """It dims at a third of the time, and powers off at ten times it, unless the config says never."""
        settings, timers = (
            self._context.settings,
            {"dim_after": seconds // 3, "power_off_after": 10 * seconds},
        )
        settings.forget(timers)
        settings["blank_after"] = seconds
        for key, time in timers.items():
            if settings[key]:
                settings[key] = time

    def _handhelds_rows(self) -> Iterator[Item]:
        """Those that would do nothing in a terminal or a browser."""
        item = partial(setting, self._context)
        if self._context.is_the_handheld:
            yield item("BRIGHTNESS", "brightness", range(1, 6))
            if self._context.settings["buzzer.pin"] is not None:
                yield item("SOUND", "sound", (False, True), on_off)
            yield item("LEFT-HANDED", "left_handed", (False, True), on_off)

    def _date_row(self) -> Iterator[Item]:
        if not self._context.clock_date():
            yield Item("DATE", self._set_the_date, "SET", self._context.today() or "UNKNOWN")

    def _set_the_date(self) -> Go:
        from firmware.ui.dates import ask_for_today

        return ask_for_today(self._context, go_back)

    def _card_rows(self) -> Iterator[Item]:
        if self._context.can_set_up:
            text = "PRESS EACH BUTTON AS IT IS NAMED. IF YOU LEAVE IT FOR A MINUTE, NOTHING CHANGES."
            yield Item(
                "PANEL AND BUTTONS",
                partial(Confirm, "SET THEM UP AGAIN?", text, "SET UP", self._set_up),
                "SET UP",
            )
        if folders := self._earlier:
            verb = "UNDO" if any(folder.name.startswith(swap.RESTORE) for folder in folders) else "REDO"
            yield Item(f"{verb} RESTORE", partial(self._undo, folders), verb)
        if use_a_phone := self._context.use_a_phone:
            yield Item("USE A PHONE", use_a_phone, "TYPE, DOWNLOAD")
        if self._has_imported:
            yield Item("UNDO IMPORT", self._undo_the_import, "UNDO")
        if self._scores:
            yield Item("IMPORT FROM CARD", self._import, "IMPORT")
        if letterbox := self._context.letterbox:
            yield Item("COPY TO CARD", partial(copy_to_card, self._context), "COPY")
            yield Item("RESTORE FROM CARD", partial(self._restore, letterbox), "RESTORE")

    def _set_up(self) -> Go:
        self._context.wants_set_up = True
        return None

    def _restore(self, letterbox: Letterbox) -> Go:
        from firmware.letterbox.restoring import choose_backup

        if backups := letterbox.backups:
            return choose_backup(self._context, backups)
        return Notice(
            "NO BACKUP", "WITH A LAPTOP, PUT ONE IN THE CARD'S FOLDER IDIOT. ITS NAME MUST END IN .JSON"
        )

    def _undo(self, folders: list[Path]) -> Go:
        from firmware.letterbox.restoring import choose_earlier

        return choose_earlier(self._context, folders)

    def _import(self) -> Go:
        from firmware.letterbox.scores import choose_scores

        return choose_scores(self._context, self._scores)

    def _undo_the_import(self) -> Go:
        from firmware.importing.screens import ask_to_undo

        return ask_to_undo(self._context)

    def _about(self) -> Go:
        from firmware.home.about import about

        return about(self._context)
