"""The app as the device runs it: keys that go down and up, a frame after every step, and a real folder."""

import os
import resource
import shutil
import signal
from collections import deque
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from firmware.app import App
from firmware.device import hotspot
from firmware.device.letterbox import Letterbox
from firmware.storage import swap
from firmware.storage.store import Store
from input.keys import Edge, Key
from tests.support.command import ROOT
from tests.support.player import faults
from tests.support.relay import fake_relay
from tests.support.scenes.kiosk import CODE
from tests.support.scenes.names import NAMES

CONFIG = {"score.players": NAMES, "kiosk.code": CODE, "buzzer.pin": 12, "power_off_after": 0}
PLAYS = "Date,Game,Ann,Zoe\n" + "".join(f"1/{n}/2024,Game {n}x,{n},2.5\n" for n in range(1, 8))
DOWN_FOR, HELD_FOR = 40, 600  # ms
MOST_AT_ONE_MOMENT = 20  # steps
ENDLESS = 20  # seconds of CPU in one step. The dearest takes thousandths.


class Fault(BaseException):
    """Not an ``Exception``, which the app would catch and survive."""


def _never_returned(*_):
    raise Fault("a step does not return")


class Device:
    """``watchers`` are called after every step. It checks the pixels itself."""

    def __init__(self, folder, seed, config=CONFIG):
        self.data, self.card = folder / "data", folder / "card"
        self.card.mkdir(parents=True)
        shutil.copy(ROOT / "tests/samples/format-1.backup.json", self.card / "friend.json")
        (self.card / "granny.toml").write_text("preset = classic\nskip = jack\n")
        (self.card / "plays.csv").write_text(PLAYS)
        self._patches = ExitStack()
        self.relay = self._patches.enter_context(fake_relay())
        self._patches.enter_context(
            patch.object(hotspot, "SOCKET", str(self.card / "granny.toml"))
        )  # which refuses
        self._patches.enter_context(patch("firmware.device.machine.addresses", lambda: ["192.168.100.200"]))
        self.seed, self.config, self.watchers = seed, config, []
        self.now = self.starts = self.frames = self.presses = 0
        self.lately = deque(maxlen=40)  # for the report of a fault
        self.app = self._frame = None
        self._file_limit = resource.getrlimit(resource.RLIMIT_FSIZE)
        signal.signal(signal.SIGVTALRM, _never_returned)

    def switch_on(self, mode="play"):
        self.starts += 1
        self.lately.append(f"start in {mode}")
        self.store = Store(self.data)
        self.store.lock()
        with self._in_time():
            self.app = App(
                self.store,
                self.config,
                seed=1000 * self.seed + self.starts,
                mode=mode,
                now=self.now,
                report=self._crashed,
                real_time=True,
                letterbox=Letterbox(self.card),
                can_listen=True,
            )
        self.app.context.can_set_up = True
        self.app.context.clock_date = lambda: f"2026-03-{1 + self.now // 86_400_000 % 28:02}"
        self._step([])

    def put_away(self):
        self.switch_off()
        self._patches.close()

    def switch_off(self, cleanly=True):
        self.relay.stop()
        if cleanly:
            self.store.close()
        elif self.store._lock is not None:  # a killed process writes nothing more, and loses its lock
            os.close(self.store._lock)

    def restores(self):
        """It changes whenever the records have been replaced, or the device has changed hands."""
        paths = [*swap.earlier(self.data), *self.data.glob("holders.json")]
        return [(path.name, path.stat().st_mtime_ns) for path in paths]

    def set_disk_full(self, full):
        """The kernel itself refuses every write."""
        self.lately.append("disk full" if full else "room again")
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, self._file_limit[1]) if full else self._file_limit)

    @property
    def screen(self):
        return self.app.screen

    @property
    def text(self):
        return [label.text for label in self._frame.labels]

    def press(self, key, long=False):
        self.presses += 1
        self.lately.append(f"{self.screen.name}: {'hold ' * long}{key} at {self.now}")
        self._step([Edge(Key(key), "press")])
        self.wait(HELD_FOR if long else DOWN_FOR)
        self._step([Edge(Key(key), "release")])

    def wait(self, duration):
        end, at_one_moment = self.now + duration, 0
        while not self.app.finished and (due := self.app.due) is not None and due <= end:
            at_one_moment = at_one_moment + 1 if due <= self.now else 0
            if at_one_moment > MOST_AT_ONE_MOMENT:
                raise Fault("a timer stays due, so the device would spin")
            self.now = max(due, self.now)
            self._step([])
        self.now = end

    def _step(self, edges):
        with self._in_time(), self.app.saving_afterwards():
            self.app.step(edges, self.now)
            frame = self.app.frame()
        if frame is not self._frame:
            self._frame, self.frames = frame, self.frames + 1
            if found := faults(frame):
                raise Fault(f"text on the frame is spoilt: {found}")
            self.app.says()
            for watcher in self.watchers:
                watcher()

    @contextmanager
    def _in_time(self):
        signal.setitimer(signal.ITIMER_VIRTUAL, ENDLESS)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)

    def _crashed(self, traceback):
        raise Fault(f"an exception:\n{traceback}")
