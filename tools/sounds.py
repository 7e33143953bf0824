"""Renders every motif to a WAV file, from what the real speaker does to a mock pin. Run: python -m tools.sounds"""

import argparse
import wave
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from gpiozero.pins.mock import MockFactory, MockPWMPin

from firmware.device.sounds import MOTIFS, Cue
from firmware.device.speaker import Speaker

RATE = 48_000
PIN = 12
SILENCE, SWING = 128, 40  # the samples are unsigned bytes


def render(cue: Cue, path: Path) -> None:
    samples, now = bytearray(), 0
    with (
        patch("gpiozero.Device.pin_factory", MockFactory(pin_class=MockPWMPin)) as pins,
        closing(pins),
        closing(Speaker(PIN)) as speaker,
    ):
        speaker.step([cue], now)
        while speaker.due is not None:
            hertz, duty = pins.pin(PIN).frequency, pins.pin(PIN).state
            for sample in range((speaker.due - now) * RATE // 1000):
                high = hertz and (sample * hertz / RATE) % 1 < duty
                samples.append(SILENCE + SWING if high else SILENCE)
            now = speaker.due
            speaker.step([], now)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 1, RATE, 0, "NONE", ""))
        file.writeframes(samples)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=Path("build/sounds"))
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for each in MOTIFS:
        render(each, folder / f"{each}.wav")
    print(f"The motifs are in {folder}/.")
