"""The editor's hold on the rules: whatever gives way to a row comes back as that row moves on."""

from collections.abc import Callable

from engine.idiot.rules import Rules
from firmware.house_rules.rule_sets import RuleSets


class Editing:
    """Each change of a row is made to the rules as they were before the first of them."""

    def __init__(self, sets: RuleSets) -> None:
        self.sets = sets
        self._row = ""
        self._before = self._after = sets.tonight

    def before(self, row: str) -> Rules:
        """The rules before this row's present run of changes."""
        return self._before if (row, self.sets.tonight) == (self._row, self._after) else self.sets.tonight

    def change(self, row: str, changed: Callable[[Rules], Rules]) -> None:
        self._before, self._row = self.before(row), row
        self._after = changed(self._before)
        self.sets.edit(self._after)
