"""The rule sets on the device: the presets, the player's own, and which is in force tonight."""

import re
from collections.abc import Container
from itertools import count
from typing import NamedTuple

from engine.game import Json
from engine.idiot.rules import PRESETS, Rules
from firmware.storage.shapes import by_name, one
from firmware.storage.store import Store

UNNAMED = "CUSTOM"  # and then CUSTOM 2, and so on
STANDARD = "IDIOT"
MOST_NAMED = 12
LONGEST_NAME = 10
_PRESETS = {name.upper(): rules for name, rules in PRESETS.items()}


class Deleted(NamedTuple):
    """The set that was deleted last."""

    name: str
    rules: Rules


class Stored(NamedTuple):
    """What rules.json holds."""

    own: dict[str, Rules]
    tonight: str
    from_card: dict[str, str]  # the name that a rule file asks for, and the set that it made
    deleted: Deleted | None


def parse_rule_sets(data: Json) -> Stored:
    own = {str(name): Rules.from_json(rules) for name, rules in data["sets"].items()}
    if data["tonight"] not in _PRESETS | own:
        raise ValueError("tonight's rules are not among the sets")
    gone = data.get("deleted")
    deleted = Deleted(one(str, gone["name"]), Rules.from_json(gone["rules"])) if gone else None
    return Stored(own, data["tonight"], by_name(str, data.get("from_card", {})), deleted)


def title(name: str) -> str:
    """A set's name as it is shown. The standard one is stored under the game's own."""
    return {STANDARD: "STANDARD", "STANDARD": "MY STANDARD"}.get(name, name)


def is_unnamed(name: str) -> bool:
    return bool(re.fullmatch(f"{UNNAMED}( [0-9]+)?", name))


def spare_name(name: str, taken: Container[str]) -> str:
    """The name itself if it is free, or else with a number."""
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    names = (name[: LONGEST_NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(each for each in names if each not in taken)


class RuleSets:
    """``name`` is that of the set in force. Every change is saved at once, and none costs another set."""

    def __init__(self, store: Store) -> None:
        self._store = store
        stored = store.load("rules", parse_rule_sets) or Stored({}, STANDARD, {}, None)
        self._own, self.name, self._from_card, self.deleted = stored
        self._edited = self.name  # the set that ``edit`` works on, if it is an unnamed one

    @property
    def sets(self) -> dict[str, Rules]:
        return _PRESETS | self._own

    @property
    def named(self) -> list[str]:
        return [name for name in self._own if not is_unnamed(name)]

    @property
    def tonight(self) -> Rules:
        return self.sets[self.name]

    @property
    def is_own(self) -> bool:
        """Whether the set in force is the player's own, and not a preset."""
        return self.name in self._own

    def choose(self, name: str) -> None:
        self.name = self._edited = name
        self._save()

    def use(self, rules: Rules) -> None:
        """Play by these rules, under the name that they already have, or else as a new unnamed set."""
        self.choose(self._ensure(rules))

    def edit(self, rules: Rules) -> None:
        """Change the unnamed set that was chosen. Any other set stays, and the changes make a new one."""
        if is_unnamed(self._edited):
            self._own.pop(self._edited, None)
        else:
            self._edited = spare_name(UNNAMED, self._own)
        # On its way a change may match another set, which must not become the one that is edited.
        self.name = self._name_of(rules) or self._edited
        if self.name == self._edited:
            self._own[self.name] = rules
        self._save()

    def keep_as(self, name: str) -> None:
        """Give the rules in force a name. Any that had it are kept as an unnamed set."""
        rules, old = self.tonight, self._own.get(name)
        if is_unnamed(self.name):
            del self._own[self.name]
        self._own[name] = rules
        self._unlink_from_files(name)
        if old:
            self._ensure(old)
        self.choose(name)

    def put(self, name: str, rules: Rules) -> None:
        """Add a set under a name that is free. Tonight's choice stays."""
        self._own[name] = rules
        self._save()

    def name_for_file(self, name: str, rules: Rules) -> str:
        """A rule file replaces only a set that it made itself."""
        if (made := self._from_card.get(name)) in self._own:
            return str(made)
        return name if self._own.get(name) == rules else spare_name(name, self.sets)

    def put_from_file(self, name: str, rules: Rules) -> None:
        made = self.name_for_file(name, rules)
        if made not in self._own:
            self._from_card[name] = made
        self.put(made, rules)

    def delete(self) -> None:
        """Delete the set in force, and go back to the standard rules."""
        self.deleted = Deleted(self.name, self._own.pop(self.name))
        self._unlink_from_files(self.name)
        self.choose(STANDARD)

    def bring_back(self) -> None:
        if self.deleted:
            name = spare_name(self.deleted.name, self.sets)
            self._own[name], self.deleted = self.deleted.rules, None
            self.choose(name)

    def _name_of(self, rules: Rules) -> str | None:
        return next((name for name, known in self.sets.items() if known == rules), None)

    def _ensure(self, rules: Rules) -> str:
        """Return the name of these rules, and add them as an unnamed set if they have none."""
        name = self._name_of(rules) or spare_name(UNNAMED, self._own)
        if name not in self.sets:
            self._own[name] = rules
        return name

    def _unlink_from_files(self, name: str) -> None:
        self._from_card = {file: made for file, made in self._from_card.items() if made != name}

    def _save(self) -> None:
        data = {
            "tonight": self.name,
            "sets": {name: rules.to_json() for name, rules in self._own.items()},
            "from_card": self._from_card,
            "deleted": self.deleted and {"name": self.deleted.name, "rules": self.deleted.rules.to_json()},
        }
        self._store.save("rules", data)
