"""The settings that can be changed on the device."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from firmware.config.options import PACES
from firmware.device.letterbox import Letterbox
from firmware.storage import swap
from firmware.ui.context import Context
from firmware.ui.idle import in_words
from firmware.ui.menu import Item, Menu, on_off, setting
from firmware.ui.pages import Confirm, Notice
from firmware.ui.screen import Go


def copy_to_card(context: Context) -> Go:
    from firmware.letterbox import copy

    return copy.copy_to_card(context, context.letterbox) if context.letterbox else None


class SettingsMenu(Menu):
    """Each change is in force, and saved, at once."""

    name = "settings"
    title = "SETTINGS"

    def __init__(self, context: Context) -> None:
        self._context = context
        self._earlier = swap.earlier(context.store.folder) if context.store.folder else []

    def items(self) -> list[Item]:
        item = partial(setting, self._context)
        has_buzzer = self._context.settings["buzzer.pin"] is not None
        return [
            item("BRIGHTNESS", "brightness", range(1, 6)),
            *([item("SOUND", "sound", (False, True), on_off)] if has_buzzer else []),
            item("BOTS' PACE", "pace", list(PACES)),
            item("RIVALS TALK", "talk", (False, True), on_off),
            item("DIM AFTER", "dim_after", (15, 30, 60, 120, 300, 0), in_words),
            item("DARK AFTER", "blank_after", (30, 60, 180, 300, 600, 0), in_words),
            item("OFF AFTER", "power_off_after", (600, 1800, 3600, 7200, 0), in_words),
            item("START IN", "mode", ("play", "score")),
            item("LEFT-HANDED", "left_handed", (False, True), on_off),
            *self._card_rows(),
            Item("ABOUT", self._about),
        ]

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

    def _about(self) -> Go:
        from firmware.home.about import about

        return about(self._context)
