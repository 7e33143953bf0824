"""Whether a kiosk is locked now, and the wait that wrong codes have earned. The wait outlasts a restart."""

from engine.game import Json
from firmware.storage.shapes import one
from firmware.storage.store import Store

RECORD = "padlock"
FIRST_WAIT = 5  # seconds
LONGEST_WAIT = 300  # seconds
FORGIVEN = 3600  # seconds


def _parse(data: Json) -> tuple[int, str]:
    return min(max(one(int, data["wait"]), 0), LONGEST_WAIT), one(str, data["code"])


class Padlock:
    """Use ``of``, which gives the same one for as long as the store is open."""

    def __init__(self, store: Store, now: int) -> None:
        self._store = store
        self.shut = False  # a kiosk with a code is running, and the operator's menu is not open
        self.known = False  # somebody has entered the code since the start
        self._wait, self._code = store.load(RECORD, _parse) or (0, "")
        self._failed_at = now  # no clock tells how long it was off, so a stored wait begins again

    @classmethod
    def of(cls, store: Store, now: int) -> "Padlock":
        padlock = store.loaded.get(RECORD)
        if not isinstance(padlock, cls):
            padlock = store.loaded[RECORD] = cls(store, now)
        return padlock

    def next_try(self, code: str) -> int:
        """When this code may be tried for. An owner who has replaced a forgotten one need not wait."""
        return self._failed_at + 1000 * self._wait if code == self._code else 0

    def wrong(self, code: str, now: int) -> None:
        """Each miss of the same code doubles the wait."""
        again = self._wait and code == self._code and now - self._failed_at < 1000 * FORGIVEN
        self._wait = min(2 * self._wait, LONGEST_WAIT) if again else FIRST_WAIT
        self._code, self._failed_at = code, now
        self._save()

    def right(self) -> None:
        self.known = True
        if self._wait:
            self._wait, self._code = 0, ""
            self._save()

    def _save(self) -> None:
        self._store.save(RECORD, {"wait": self._wait, "code": self._code})
        self._store.loaded[RECORD] = self


def is_locked(store: Store) -> bool:
    """For a shell, which must then offer no way out of its own."""
    padlock = store.loaded.get(RECORD)
    return isinstance(padlock, Padlock) and padlock.shut
