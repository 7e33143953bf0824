"""A player's place in one game's tutorial."""

from firmware.storage.holders import own
from firmware.ui.context import Context
from firmware.ui.pages import Confirm
from firmware.ui.screen import Close, Screen


class Course:
    """It is remembered, so that the lessons go on from where they were left."""

    def __init__(self, context: Context, game: str, steps: int) -> None:
        self.context, self._setting, self._steps = context, own(context.store, f"{game}.lesson"), steps

    @property
    def lesson(self) -> int:
        """From 0."""
        return self.context.settings.recall(self._setting, range(self._steps), 0)

    @property
    def step(self) -> str:
        return f"STEP {self.lesson + 1}/{self._steps}"

    def advance(self) -> None:
        """After the last lesson, it begins again."""
        self.context.settings[self._setting] = (self.lesson + 1) % self._steps

    def ask_to_leave(self, lesson: Screen) -> Screen:
        text = f"NEXT TIME THEY WILL GO ON FROM STEP {self.lesson + 1}."
        return Confirm("LEAVE THE LESSONS?", text, "LEAVE", lambda: Close(lesson))
