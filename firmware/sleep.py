"""Saving the battery and the panel while nobody presses anything."""

from firmware.settings import Settings

CONTRASTS = (8, 48, 112, 200, 255)  # for each brightness
DIM = 1


class Sleep:
    def __init__(self, settings: Settings, now: int) -> None:
        self._settings = settings
        self.last_press = now

    def _moment(self, setting: str) -> int | None:
        seconds: int = self._settings[setting]
        return self.last_press + 1000 * seconds if seconds else None

    def passed(self, setting: str, now: int) -> bool:
        moment = self._moment(setting)
        return moment is not None and now >= moment

    def due(self, now: int) -> int | None:
        moments = map(self._moment, ("dim_after", "blank_after", "power_off_after"))
        return min((moment for moment in moments if moment is not None and moment > now), default=None)

    def contrast(self, now: int) -> int:
        brightness: int = self._settings["brightness"]
        return DIM if self.passed("dim_after", now) else CONTRASTS[brightness - 1]
