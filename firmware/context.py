"""What every screen can reach."""

from dataclasses import dataclass
from random import Random

from firmware.settings import Settings
from firmware.store import Store


@dataclass
class Context:
    store: Store
    settings: Settings
    rng: Random
    now: int = 0  # ms on a monotonic clock
