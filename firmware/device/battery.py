"""Watching the battery: its level, and when to warn and to stop."""

from collections import deque

from display.battery import Charge
from firmware.device import gauges
from firmware.storage.settings import DENIED_GAUGE, TRUSTED_GAUGE, Settings

LOW = 15  # percent
EMPTY = 5  # percent
POLL = 5000  # ms
SEARCHES = 6  # polls in which to look for a gauge; a bus may come late, but a battery does not
SMOOTHED_OVER = 5  # readings
GRACE = 30_000  # ms from empty to power-off
WARN_EVERY = 5  # percent, below LOW
# With no flag for mains: an empty cell that stands this high, or has lately risen this much, is being charged.
CHARGING_VOLTS = 3.6
RISING_VOLTS = 0.002
LATELY = 12  # readings


class Battery:
    """Call ``poll`` when ``due``. Nothing is decided on fewer than three readings that agree.

    A gauge may power off only once it is trusted: its owner has named or confirmed it, or it has proved what it is.
    """

    def __init__(self, gauge: str, settings: Settings, now: int) -> None:
        """``gauge`` is a name in ``GAUGES``, "auto" or "none"."""
        self._settings = settings
        self.gauge = gauge if gauge in gauges.GAUGES else None
        self._is_named = self.gauge is not None
        if gauge == "none":
            settings.forget([TRUSTED_GAUGE])
        self.due = None if gauge == "none" else now
        self.charge: Charge | None = None
        self.off_at: int | None = None  # when to power off, while it is empty
        self._readings: deque[gauges.Reading | None] = deque(maxlen=SMOOTHED_OVER)
        self._searches = 0
        self._warn_at = LOW
        self._volts: deque[float] = deque(maxlen=LATELY)

    @property
    def is_trusted(self) -> bool:
        return self.gauge == self._settings.recall_text(TRUSTED_GAUGE)

    def confirm(self) -> None:
        self._settings[TRUSTED_GAUGE] = self.gauge

    def deny(self) -> None:
        """The owner says that this is no battery, so it is passed over from now on."""
        self._settings[DENIED_GAUGE] = self.gauge
        self.gauge = self.charge = None
        self._readings.clear()
        self._searches, self._warn_at = 0, LOW

    def poll(self, now: int) -> bool:
        """Take a reading. True if the battery has just become low, or a step lower."""
        self.due = now + POLL
        self.gauge = self.gauge or self._search()
        if self.gauge is None:
            self._searches += 1
            if self._searches == SEARCHES:
                self.due = None
            return False

        self._readings.append(gauges.read(self.gauge))
        good = [reading for reading in self._readings if reading]
        if not good:
            self.charge = self.off_at = None
            return False
        self._volts.append(good[-1].volts or 0)
        if self._is_named or good[-1].proved:
            self.confirm()
        percent = round(sorted(reading.percent for reading in good)[len(good) // 2])  # the median
        draining = len(good) >= 3 and not good[-1].on_mains and sum(bool(each.on_mains) for each in good) < 2
        self.charge = Charge(percent, on_mains=bool(good[-1].on_mains), low=draining and percent <= LOW)

        if not (self.is_trusted and draining) or percent > EMPTY or self._seems_to_charge(good[-1]):
            self.off_at = None
        elif self.off_at is None:
            self.off_at = now + GRACE

        if percent >= LOW + WARN_EVERY:  # and not at once, or a level that wavers would warn again and again
            self._warn_at = LOW
        elif draining and percent <= self._warn_at:
            self._warn_at = percent - WARN_EVERY
            return True
        return False

    def _search(self) -> str | None:
        denied = self._settings.recall_text(DENIED_GAUGE)
        return next((gauge for gauge in gauges.answering() if gauge != denied), None)

    def _seems_to_charge(self, reading: gauges.Reading) -> bool:
        if reading.on_mains is not None:
            return reading.on_mains
        if reading.volts is None or reading.volts >= CHARGING_VOLTS:  # with neither, there is no telling
            return True
        volts, half = list(self._volts), len(self._volts) // 2
        return half > 0 and sum(volts[-half:]) - sum(volts[:half]) >= half * RISING_VOLTS
