"""Changes in the editor. What gave way to a row's value comes back when the row moves on."""

from collections.abc import Callable

from engine.idiot.rules import Rules
from firmware.house_rules.rule_sets import RuleSets


class Editing:
    """Each change of a row is made to the rules as they were before the first of them."""

    def __init__(self, sets: RuleSets) -> None:
        self.sets = sets
        self._row = ""
        self._before = self._after = sets.tonight

    def change(self, row: str, changed: Callable[[Rules], Rules]) -> None:
        if (row, self.sets.tonight) != (self._row, self._after):  # a new run of changes begins
            self._row, self._before = row, self.sets.tonight
        self._after = changed(self._before)
        self.sets.edit(self._after)
