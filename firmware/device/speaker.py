"""Playing motifs on the piezo from the loop's timers, so that nothing waits for a note."""

from collections import deque
from collections.abc import Sequence

from firmware.device.sounds import MOTIFS, Cue, Note
from input.gpio import Piezo


class Speaker:
    """Call ``step`` when there are new cues, and when ``due``. It raises ``GpioError`` if the pin fails."""

    def __init__(self, pin: int) -> None:
        self._piezo = Piezo(pin)
        self._notes: deque[Note] = deque()
        self.due: int | None = None

    def step(self, cues: Sequence[Cue], now: int) -> None:
        """New cues cut the old ones short, so that sound never falls behind the picture."""
        if cues:
            self._notes, self.due = deque(note for cue in cues for note in MOTIFS[cue]), now
        if self.due is None or now < self.due:
            return
        note = self._notes.popleft() if self._notes else None
        self._piezo.sound(note.hertz if note else 0)
        self.due = now + note.ms if note else None

    def hush(self) -> None:
        self._piezo.sound(0)
        self.due = None

    def close(self) -> None:
        self._piezo.close()
