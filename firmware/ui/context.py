"""What every screen can reach."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Protocol

from display.battery import Charge
from firmware.device.letterbox import Letterbox
from firmware.device.sounds import Cue
from firmware.storage.settings import Settings
from firmware.storage.store import Store
from firmware.ui.screen import Go, Screen

MOST_CUES = 256  # for a shell that never takes them


@dataclass
class Clock:
    """The time of the step in hand. Screens never read a real clock."""

    now: int = 0  # ms, and never jumps


class Listening(Protocol):
    """Whatever is serving phones. The app polls it under any screen, and closes it once it is not wanted."""

    next_poll: int

    def poll(self, stack: Sequence[Screen]) -> Go: ...
    def is_wanted(self, stack: Sequence[Screen]) -> bool: ...
    def close(self) -> None: ...


@dataclass
class Context:
    """The records, the settings, chance and the time."""

    store: Store
    settings: Settings
    rng: Random
    clock: Clock = field(default_factory=Clock)
    charge: Charge | None = None  # of the battery, if a gauge is telling
    cues: deque[Cue] = field(default_factory=lambda: deque(maxlen=MOST_CUES))  # to be sounded, oldest first
    real_time: bool = False  # under a simulated clock nobody waits, so long work needs no progress bar
    letterbox: Letterbox | None = None
    report: Callable[[], bytes] = bytes  # the doctor's, which only a shell can give
    clock_date: Callable[[], str] = str  # today's, where a shell knows it
    date_by_hand: tuple[str, int] | None = None  # and when it was set; it lasts until the power goes
    is_the_handheld: bool = False  # with a panel and buttons
    is_a_browser: bool = False  # which neither sleeps nor powers off
    can_set_up: bool = False  # the shell found its panel and buttons, and can ask about them again
    wants_set_up: bool = False
    use_a_phone: Callable[[], Screen] | None = None  # where phones can reach us, and never in a kiosk
    listening: Listening | None = None
    wake: Callable[[], None] = lambda: None  # as a press would, for what a phone has done
    spare_work: Iterator[object] | None = (
        None  # done a slice at a time, while no key or screen wants the loop
    )

    @property
    def now(self) -> int:
        return self.clock.now

    def listen(self, listening: Listening | None) -> None:
        """In place of whatever was listening."""
        if self.listening and self.listening is not listening:
            self.listening.close()
        self.listening = listening

    def today(self) -> str:
        """Such as 2026-12-29, or empty if it is not known."""
        if (known := self.clock_date()) or not self.date_by_hand:
            return known
        from datetime import date, timedelta  # no start should wait for it

        then, set_at = self.date_by_hand
        return (date.fromisoformat(then) + timedelta(milliseconds=self.now - set_at)).isoformat()

    def scratch(self) -> "Context":
        """The same clock, chance and pace, but nothing that is saved in it lasts or touches the owner's saves."""
        store, kept = Store(), {key: self.settings[key] for key in ("pace", "talk", "big_print")}
        return replace(self, store=store, settings=Settings(store, kept), use_a_phone=None, listening=None)
