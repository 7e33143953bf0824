"""The rule sets on the device: the presets, the named ones, and which is in force tonight."""

from engine.game import Json
from engine.idiot.rules import PRESETS, Rules
from firmware.records.store import Store

UNNAMED = "CUSTOM"  # the set that was edited last
MOST_NAMED, LONGEST_NAME = 12, 10
_PRESETS = {name.upper(): rules for name, rules in PRESETS.items()}


def parse_rule_sets(data: Json) -> tuple[dict[str, Rules], str]:
    own = {str(name): Rules.from_json(rules) for name, rules in data["sets"].items()}
    if data["tonight"] not in _PRESETS | own:
        raise ValueError("tonight's rules are not among the sets")
    return own, data["tonight"]


class RuleSets:
    """``name`` is that of the set in force. Every change is saved at once."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._own, self.name = store.load("rules", parse_rule_sets) or ({}, "IDIOT")

    @property
    def sets(self) -> dict[str, Rules]:
        return _PRESETS | self._own

    @property
    def named(self) -> list[str]:
        return [name for name in self._own if name != UNNAMED]

    @property
    def tonight(self) -> Rules:
        return self.sets[self.name]

    def choose(self, name: str) -> None:
        self.name = name
        self._store.save(
            "rules", {"tonight": name, "sets": {key: rules.to_json() for key, rules in self._own.items()}}
        )

    def use(self, rules: Rules) -> None:
        """Play by these rules, under the name that they already have, if any."""
        name = next((name for name, known in self.sets.items() if known == rules), UNNAMED)
        if name == UNNAMED:
            self._own[name] = rules
        self.choose(name)

    def keep_as(self, name: str) -> None:
        """Give the rules in force a name."""
        self._own[name] = self.tonight
        if self.name == UNNAMED:
            del self._own[UNNAMED]
        self.choose(name)

    def put(self, name: str, rules: Rules) -> None:
        """Add or replace a named set. Tonight's choice stays."""
        self._own[name] = rules
        self.choose(self.name)

    def delete(self) -> None:
        """Delete the set in force, and go back to the standard rules."""
        del self._own[self.name]
        self.choose("IDIOT")
