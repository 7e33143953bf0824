"""Switches on GPIO pins, with their bounces taken out."""

import math
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple

from input.edge_watch import EdgeWatch
from input.keys import Edge, Key

SETTLE = 0.012  # seconds that a switch must stay open to count as released
POLL = 0.02  # seconds between looks at the switches, if they must be polled; the quickest tap lasts twice as long
RECLAIMS = 5
WATCH = 1.0  # the longest wait in the kernel, which ``interrupt`` cannot end


class _Change(NamedTuple):
    switch: "_Switch"
    closed: bool
    when: float


class _Switch:
    """One pin. ``down`` is its state with the bounces taken out."""

    def __init__(
        self, pin: int, device: Any, key: Key, tell: Callable[["_Switch", bool, float], None]
    ) -> None:
        self.pin, self.device, self.key, self._tell = pin, device, key, tell
        self.closed = self.is_closed()  # as last heard
        self.down = False  # so one that is held at the start does nothing until it is pressed afresh
        self.opened = -math.inf  # when it last opened, by the kernel
        self.settles: float | None = None  # when to see whether it has stayed open

    def is_closed(self) -> bool:
        return not self.device.pin.state

    def listen(self, on: bool) -> None:
        """lgpio gives the line up and claims it again, which fails while its own thread still has hold of it."""
        for tries_left in reversed(range(RECLAIMS)):
            try:
                self.device.pin.when_changed = self._changed if on else None
                return
            except Exception:  # lgpio's errors have no narrower class that can be named without it
                if not tries_left:
                    raise
                time.sleep(POLL)

    def _changed(self, ticks: float, level: int) -> None:
        self._tell(self, not level, ticks)


class Switches:
    """A press counts at its first edge, so it costs no delay; a release counts once the bouncing is over.

    Bounces are judged by the kernel's time for each edge, because a busy Pi may hear of one much later.
    """

    def __init__(self, factory: Any, clock: Callable[[], float]) -> None:
        """``factory`` is gpiozero's pin factory, and ``clock`` gives seconds."""
        self._clock, self._factory = clock, factory
        self._changes: SimpleQueue[_Change | None] = SimpleQueue()
        self._switches: list[_Switch] = []
        self._dozing = False
        self._watch: EdgeWatch | None = None
        self._watching = ExitStack()

    def add(self, pin: int, device: Any, key: Key) -> None:
        """``device`` is a gpiozero input that its switch pulls low."""
        self.doze(False)
        switch = _Switch(pin, device, key, self._changed)
        device.pin.edges = "both"
        switch.listen(True)
        self._switches.append(switch)

    def _changed(self, switch: _Switch, closed: bool, ticks: float) -> None:
        # Only enqueue: an exception here would kill the one thread that serves every pin.
        self._changes.put(_Change(switch, closed, self._time_of(ticks)))

    def _time_of(self, ticks: float) -> float:
        """The pin factory's ticks, on our clock."""
        while True:
            now = self._clock()
            age: float = self._factory.ticks_diff(self._factory.ticks(), ticks)
            if self._clock() - now < SETTLE / 4:  # or this thread was set aside between the two clocks
                return now - age

    def interrupt(self) -> None:
        """End a wait early. Safe in a signal handler."""
        self._changes.put(None)

    def doze(self, dozing: bool) -> None:
        """Stop lgpio listening, as that wakes it 2,000 times a second. The next edge ends the doze.

        Meanwhile the kernel watches the pins if the factory can lend them to it, and otherwise we poll them.
        """
        if dozing == self._dozing or (dozing and any(each.settles is not None for each in self._switches)):
            return
        self._dozing, self._watch = dozing, None
        self._watching.close()
        for switch in self._switches:
            switch.listen(not dozing)
        self._look()  # an edge in the moment of change is never reported
        if dozing and hasattr(self._factory, "watch"):
            with suppress(OSError):
                self._watch = self._watching.enter_context(
                    self._factory.watch([each.pin for each in self._switches])
                )

    def _look(self) -> None:
        for switch in self._switches:
            if (closed := switch.is_closed()) != switch.closed:
                self._changes.put(_Change(switch, closed, self._clock()))

    def wait(self, seconds: float) -> list[Edge]:
        """Block until a switch moves or the time is up."""
        settling = [switch.settles - self._clock() for switch in self._switches if switch.settles is not None]
        edges: list[Edge] = []
        try:
            change = self._next_change(max(min([seconds, *settling]), 0))
            while True:
                if change:
                    self.doze(False)
                    edges += self._follow(*change)
                change = self._changes.get_nowait()
        except Empty:
            edges += self._settled(self._clock())
        return edges

    def _next_change(self, seconds: float) -> _Change | None:
        """Raises ``Empty`` when the time is up."""
        if not self._dozing:
            return self._changes.get(timeout=seconds)
        end = time.monotonic() + seconds
        while self._changes.empty():
            if self._watch:
                for pin, closed, ticks in self._watch.wait(min(seconds, WATCH)):
                    self._changed(next(each for each in self._switches if each.pin == pin), closed, ticks)
            else:
                time.sleep(min(seconds, POLL))
                self._look()
            if (seconds := end - time.monotonic()) <= 0:
                break
        return self._changes.get_nowait()

    def _follow(self, switch: _Switch, closed: bool, when: float) -> list[Edge]:
        if closed == switch.closed:
            return []
        edges = []
        for other in self._switches:
            if other.down and not other.closed and when - other.opened >= SETTLE:
                edges += self._set(other, down=False)
        switch.closed, switch.settles = closed, None
        if not closed:
            switch.opened = when
            if switch.down:
                switch.settles = min(when, self._clock()) + SETTLE
        elif when - switch.opened >= SETTLE:
            edges += self._set(switch, down=True)
        return edges

    def _settled(self, now: float) -> list[Edge]:
        edges = []
        for switch in self._switches:
            if switch.settles is None or now < switch.settles:
                continue
            if switch.is_closed():  # the edge that closed it is still on its way
                switch.settles = now + SETTLE
            else:
                edges += self._set(switch, down=False)
        return edges

    def _set(self, switch: _Switch, down: bool) -> list[Edge]:
        """A key is down while any of its switches is."""
        switch.down, switch.settles = down, None
        if any(other.down for other in self._switches if other.key is switch.key and other is not switch):
            return []
        return [Edge(switch.key, "press" if down else "release")]

    def close(self) -> None:
        self._watching.close()
        while self._switches:
            switch = self._switches.pop()
            switch.listen(False)
            switch.device.close()
