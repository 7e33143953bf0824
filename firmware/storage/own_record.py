"""One of the holder's records, as an object that saves itself."""

from typing import ClassVar, Self

from engine.game import Json
from firmware.storage.holders import own
from firmware.storage.store import Store


class OwnRecord:
    """A subclass gives its ``kind``, and says how it is read and written."""

    kind: ClassVar[str]

    def __init__(self, store: Store) -> None:
        self._store, self.record = store, own(store, self.kind)

    @classmethod
    def load(cls, store: Store) -> Self:
        """It is the same object each time."""
        name = own(store, cls.kind)
        loaded = store.loaded.get(name)
        if not isinstance(loaded, cls):
            loaded = store.loaded[name] = store.load(name, lambda data: cls.parse(store, data)) or cls(store)
        return loaded

    @classmethod
    def parse(cls, store: Store, data: Json) -> Self:
        record = cls(store)
        record._read(data)
        return record

    def save(self) -> None:
        self._store.save(self.record, self._written())
        self._store.loaded[self.record] = self

    def save_unless_replaced(self) -> None:
        """For work that may end after a restore."""
        if self._store.loaded.get(self.record) is self:
            self.save()

    def _read(self, data: Json) -> None:
        raise NotImplementedError

    def _written(self) -> Json:
        raise NotImplementedError
