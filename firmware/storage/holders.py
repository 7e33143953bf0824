"""Who holds the device. Each person has their own games in play, statistics, puzzles and tour."""

from collections.abc import Container
from typing import Self

from engine.game import Json
from firmware.storage.names import OWN_RECORDS, kind_of, numbered
from firmware.storage.shapes import many, one
from firmware.storage.store import Store

RECORD = "holders"
_NUMBERS = range(1, 10_000)


def parse_holders(data: Json) -> dict[str, int]:
    numbers = {one(str, person): one(int, number) for person, number in many(list, data["people"])}
    if not all(number in _NUMBERS for number in numbers.values()):
        raise ValueError("nobody has that number")
    return numbers


class Holders:
    """The people who have held the device, by their ids on the roster. Every change is saved at once."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.numbers = store.load(RECORD, parse_holders) or {}  # the present holder's is the last

    @classmethod
    def of(cls, store: Store) -> Self:
        holders = store.loaded.get(RECORD)
        if not isinstance(holders, cls):
            holders = store.loaded[RECORD] = cls(store)
        return holders

    @property
    def holder(self) -> str:
        """Empty on a device that has only ever had its owner."""
        return next(reversed(self.numbers), "")

    def in_use(self) -> list[int]:
        """Also the numbers of any records whose person was lost with a damaged file."""
        stored = (name.rpartition("_")[2] for name in self._store.names("") if kind_of(name) != name)
        return sorted({1, *self.numbers.values(), *(int(each) for each in stored if int(each))})

    def unclaimed(self, known: Container[str]) -> list[int]:
        """The numbers that have records, and belong to none of these people."""
        claimed = {number for person, number in self.numbers.items() if person in known}
        return [
            number
            for number in self.in_use()
            if number not in claimed and any(self._store.has(numbered(name, number)) for name in OWN_RECORDS)
        ]

    def hand_to(self, person: str, number: int = 0) -> None:
        """Whoever has it first takes over all that was stored before. Anybody else may claim a ``number``."""
        next_free = max(self.in_use()) + 1 if self.numbers and person not in self.numbers else 1
        self.numbers[person] = self.numbers.pop(person, 0) or number or next_free
        self._save()

    def merge(self, player: str, into: str) -> None:
        """Someone who has no records of their own takes over those of their other name."""
        if player in self.numbers:
            holder = self.holder
            self.numbers.setdefault(into, self.numbers[player])
            self.hand_to(into if holder == player else holder)

    def unmerge(self, player: str, into: str) -> None:
        if player in self.numbers and self.numbers[player] == self.numbers.get(into):
            holder = self.holder
            del self.numbers[into]
            self.hand_to(player if holder == into else holder)

    def _save(self) -> None:
        self._store.save(RECORD, {"people": [*self.numbers.items()]}, after="roster")
        self._store.loaded[RECORD] = self


def own(store: Store, name: str) -> str:
    """What the holder's record, or their setting, is called."""
    holders = Holders.of(store)
    return numbered(name, holders.numbers.get(holders.holder, 1))


def everyones(store: Store) -> list[str]:
    """The names that people's own records may have. Each person's statistics come first."""
    return [numbered(name, number) for number in Holders.of(store).in_use() for name in OWN_RECORDS]
