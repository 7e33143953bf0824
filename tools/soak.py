"""A simulated week of the kiosk, on mock pins and a fake bus. Run: python -m tools.soak [--hours N]"""

import argparse
import errno
import gc
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

from gpiozero.pins.mock import MockFactory

from display import monitor
from firmware.storage.store import Store
from tests.support.buses import Bus, chip
from tests.support.framebuffer import plug_in
from tests.support.rig import Rig

KEYS = ["a"] * 6 + ["up", "down", "left", "right", "b"]
CONFIG = {
    "mode": "kiosk",
    "kiosk.code": "up up down b left right a b",
    "kiosk.message": "Hello",
    "kiosk.qr": True,
}
BACK_WITHIN = 61_000


@dataclass
class Report:
    visits: int = 0
    jams: int = 0
    unpluggings: int = 0
    stored: int = 0  # bytes
    faults: list[str] = field(default_factory=list)
    memory: list[int] = field(default_factory=list)  # Python's live blocks at the end of each day


def _idle(rig: Any, duration: int) -> None:
    """Let the real loop run from timer to timer."""
    end = rig.now + duration
    while rig.now < end:
        rig.wait(max(min(rig.app.due or end, end, rig.now + 1000) - rig.now, 1), stride=1000)


def _episode(rig: Any, rng: Random, report: Report) -> None:
    jammed = rig.pin(rng.choice(KEYS)) if rng.random() < 0.1 else None
    if jammed:
        report.jams += 1
        jammed.drive_low()
    report.visits += 1
    for _ in range(rng.choice([1, 5, 30, 80])):
        if rig.pin(key := rng.choice(KEYS)) is not jammed:
            rig.tap(key)
        _idle(rig, rng.choice([50, 900, 4000]))
    if rng.random() < 0.1:
        report.unpluggings += 1
        rig.bus.plugged, rig.bus.node_error = False, rng.choice([None, errno.ENOENT, errno.EACCES])
        _idle(rig, rng.randrange(30_000))
        rig.bus.node_error = None
        rig.bus.plug_in()
    _idle(rig, BACK_WITHIN)
    if rig.app.screen.name != "demo" or rig.app.finished or not rig.shows_the_game:
        report.faults.append(f"stuck on {rig.app.screen.name} at {rig.now // 1000} s")
    if jammed:
        jammed.drive_high()
    _idle(rig, rng.randrange(600_000))


def run(hours: float, seed: int) -> Report:
    rng, report, pins, bus = Random(seed), Report(), MockFactory(), Bus(chip())
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Store(Path(folder))) as store,
        patch("gpiozero.Device.pin_factory", pins),
        patch("smbus2.SMBus", bus),
        tempfile.TemporaryDirectory() as screen,
        patch.multiple(monitor, DEVICE=Path(screen, "fb0"), FACTS=Path(screen)),
    ):
        plug_in(monitor.DEVICE, monitor.FACTS, 160, 120, 16)  # a small one, as a week has two million frames
        rig = Rig(pins, bus, CONFIG, store, seed)
        with closing(rig.handheld):
            while rig.now < hours * 3600_000:
                _episode(rig, rng, report)
                for pin in pins.pins.values():
                    pin.clear_states()  # a mock pin remembers every change
                if rig.now // 86_400_000 > len(report.memory):
                    gc.collect()
                    report.memory.append(sys.getallocatedblocks())
        report.stored = sum(path.stat().st_size for path in Path(folder).iterdir())
        report.faults += [path.read_text() for path in Path(folder).glob("errors.log")]
    return report


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=float, default=7 * 24)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    report = run(args.hours, args.seed)
    print(report, f"in {time.process_time():.0f} s of CPU")
    return bool(report.faults)


if __name__ == "__main__":
    sys.exit(main())
