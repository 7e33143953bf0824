"""Why the device last powered off, and why it last failed. The system's own log may not outlast a reboot."""

from contextlib import suppress
from pathlib import Path

from firmware.errors import harmless
from firmware.files import write_unhurried, write_whole

FILE = "stops.txt"
BOOT_ID = Path("/proc/sys/kernel/random/boot_id")
OFF = "last powered off"
FAILED = "last failed"
RUNNING = "running in boot"
ENDED = "told to stop in boot"
LONGEST = 200  # characters in a reason


def _this_boot() -> str:
    with suppress(OSError):
        return BOOT_ID.read_text().strip()
    return "unknown"


class Stops:
    """A plain file beside the saves. To fail to read or write it is never a fault."""

    def __init__(self, folder: Path | None) -> None:
        self._path = folder and folder / FILE

    def reasons(self) -> dict[str, str]:
        """Under ``OFF`` and ``FAILED``, where there is one."""
        return {what: why for what, why in self._read().items() if what in (OFF, FAILED)}

    def started(self) -> None:
        """A run that never said why it stopped was cut off. If that was in this very boot, it was not by the power."""
        boot, notes = _this_boot(), self._read()
        if notes.pop(ENDED, boot) != boot:
            notes[OFF] = "the system was shut down"
        if notes.get(RUNNING) == boot:
            notes[FAILED] = "the game hung or was killed, and was started again"
        elif RUNNING in notes:
            notes[OFF] = "the power was cut"
        self._write(notes | {RUNNING: boot}, wait=False)  # the first picture comes next

    def stopped(self, what: str, why: str) -> None:
        """``what`` is ``OFF`` or ``FAILED``."""
        self._write(self.reasons() | {what: why})

    def ended(self) -> None:
        """It was told to stop. Only the next start can tell whether the system went down too."""
        self._write(self.reasons() | {ENDED: _this_boot()})

    def survived(self, failure: str) -> None:
        self._write(self._read() | {FAILED: failure})

    def _read(self) -> dict[str, str]:
        with suppress(OSError):
            lines = self._path.read_text("utf-8", "replace").splitlines() if self._path else []
            return {what: why for what, _, why in (line.partition(": ") for line in lines)}
        return {}

    def _write(self, notes: dict[str, str], wait: bool = True) -> None:
        if self._path:
            lines = (f"{what}: {harmless(why)[:LONGEST]}\n" for what, why in notes.items())
            with suppress(OSError):
                (write_whole if wait else write_unhurried)(self._path, "".join(lines).encode())
