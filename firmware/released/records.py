"""Records as they were opened before they stopped needing a screen's context."""

from firmware.records.rule_sets import RuleSets
from firmware.screens.context import Context


class Shelf(RuleSets):
    """The stored rule sets, made from a screen's context."""

    def __init__(self, context: Context) -> None:
        super().__init__(context.store)
