"""Watching the battery: its level, and when to warn and to stop."""

from collections import deque

from display.battery import Charge
from firmware.device import gauges

LOW, EMPTY = 15, 5  # percent
POLL = 5000  # ms
SEARCHES = 6  # polls in which to look for a gauge; a bus may come late, but a battery does not
SMOOTHED_OVER = 5  # readings
GRACE = 30_000  # ms from empty to power-off
RECOVERED = LOW + 5  # so that a level that wavers is warned of once
# A cell that is called empty and yet stands this high is being charged.
CHARGING_VOLTS = 3.6


class Battery:
    """Call ``poll`` when ``due``. Nothing is decided on fewer than three readings that agree."""

    def __init__(self, gauge: str, now: int) -> None:
        """``gauge`` is a name in ``GAUGES``, "auto" or "none"."""
        self.gauge = gauge if gauge in gauges.GAUGES else None
        self.due = None if gauge == "none" else now
        self.charge: Charge | None = None
        self.off_at: int | None = None  # when to power off, while it is empty
        self._readings: deque[gauges.Reading | None] = deque(maxlen=SMOOTHED_OVER)
        self._searches, self._warned = 0, False

    def poll(self, now: int) -> bool:
        """Take a reading. True if the battery has just become low."""
        self.due = now + POLL
        self.gauge = self.gauge or next(gauges.answering(), None)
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
        percent = round(sorted(reading.percent for reading in good)[len(good) // 2])  # the median
        draining = len(good) >= 3 and not good[-1].on_mains and sum(bool(each.on_mains) for each in good) < 2
        self.charge = Charge(percent, on_mains=bool(good[-1].on_mains), low=draining and percent <= LOW)

        being_charged = good[-1].on_mains is None and (good[-1].volts or 0) >= CHARGING_VOLTS
        if not draining or percent > EMPTY or being_charged:
            self.off_at = None
        elif self.off_at is None:
            self.off_at = now + GRACE

        newly_low = self.charge.low and not self._warned
        self._warned = self.charge.low or (self._warned and percent < RECOVERED)
        return newly_low
