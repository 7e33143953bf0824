"""The settings in force: what was chosen on the device, else the config, else the default."""

from collections.abc import Container, Mapping
from typing import Any, TypeVar

from engine.game import Json
from firmware.config.options import OPTIONS
from firmware.storage.store import Store

T = TypeVar("T")

# What the device remembers and the config does not know.
OPEN = "open"  # the save that the next start goes back to; empty after an error
PHONES = "phones"  # what is open at a table of phones
LAST_RESULT = "last result"  # the save that ended last
MODE_BEFORE_THE_KIOSK = "mode before the kiosk"
TRUSTED_GAUGE = "trusted gauge"
DENIED_GAUGE = "denied gauge"
# These suit a panel, a battery or a place, so a backup leaves them with the device.
OF_THE_DEVICE = {
    "mode",
    MODE_BEFORE_THE_KIOSK,
    OPEN,
    LAST_RESULT,
    "brightness",
    "dim_after",
    "blank_after",
    "power_off_after",
    "kiosk.code",
    "phones.country",
    TRUSTED_GAUGE,
    DENIED_GAUGE,
}


def personal(chosen: Json) -> Json:
    """The choices that belong to people, such as the table of points."""
    return {key: value for key, value in chosen.items() if key not in OF_THE_DEVICE}


def parse_settings(data: Json) -> Json:
    return {key: OPTIONS[key].check(value) if key in OPTIONS else value for key, value in data.items()}


class Settings:
    """Read and set like a dict, by an option's dotted name. Setting one saves it."""

    def __init__(self, store: Store, config: Mapping[str, Any]) -> None:
        self._store = store
        self._config = config
        self.load()

    def load(self) -> None:
        self._chosen = self._store.load("settings", parse_settings) or {}

    def __getitem__(self, key: str) -> Any:
        return self._chosen.get(key, self._config.get(key, OPTIONS[key].default))

    def __setitem__(self, key: str, value: object) -> None:
        if key not in self._chosen or self._chosen[key] != value:
            self._chosen[key] = value
            self.save()

    def forget(self, keys: Container[str]) -> None:
        """Let the config decide these again."""
        kept = {key: value for key, value in self._chosen.items() if key not in keys}
        if kept != self._chosen:
            self._chosen = kept
            self.save()

    def save(self) -> None:
        self._store.save("settings", self._chosen)

    def recall_text(self, key: str) -> str:
        """A text that a screen remembers, or an empty one."""
        value = self._chosen.get(key)
        return value if isinstance(value, str) else ""

    def recall(self, key: str, allowed: Container[T], default: T) -> T:
        """Something that a screen remembers and the config does not know, such as the last level."""
        value: T = self._chosen.get(key, default)
        return value if isinstance(value, str | int) and value in allowed else default
