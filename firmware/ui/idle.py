"""What happens while nobody presses anything."""

from collections.abc import Callable
from typing import NamedTuple

CONTRASTS = (32, 64, 112, 200, 255)  # for each brightness
DIM = 16  # 10 is reported to show on an SSD1306, and 0 is black on some
ASK_AGAIN = 60_000  # ms until a power-off that was put off is tried again


class Timeouts(NamedTuple):
    """Seconds after the last press. 0 is never."""

    dim: int = 0
    blank: int = 0
    off: int = 0
    ask: int = 0  # whether anyone is there


class Idleness:
    """How long it has been since the last press."""

    def __init__(self, now: int) -> None:
        self.last_press = self._stay_on_until = self._last_needed = now
        self.needed: Callable[[], bool] = lambda: False  # a shell's reason to stay on, however idle

    def has_lasted(self, seconds: int, now: int) -> bool:
        return 0 < 1000 * seconds <= now - self.last_press

    def timers(self, timeouts: Timeouts, now: int) -> list[int]:
        """The times still to come at which something may happen."""
        ends = [self.last_press + 1000 * seconds for seconds in timeouts if seconds]
        return [end for end in (*ends, self._stay_on_until) if end > now]

    def is_time_to_power_off(self, seconds: int, now: int) -> bool:
        """The time begins again when it is needed, so that a login that has dropped can be made again."""
        if not self.has_lasted(seconds, now) or now < self._stay_on_until:
            return False
        if self.needed():
            self._last_needed = now
        if now - self._last_needed >= 1000 * seconds:
            return True
        self._stay_on_until = now + ASK_AGAIN
        return False


def in_words(seconds: int) -> str:
    if not seconds:
        return "NEVER"
    return f"{seconds} S" if seconds % 60 else f"{seconds // 60} MIN"
