"""Real gpiozero on mock pins, with edges that carry the kernel's times and arrive when they like."""

import fcntl
import os
import struct
import threading
from contextlib import closing

import pytest

from input.edge_watch import EdgeWatch
from input.gpio import Buttons
from input.keys import Key

A, STICK = 5, 4


class Bench:
    """Times are in ms."""

    def __init__(self, pins):
        self.pins, self.now, self.heard = pins, 0, []
        pins.ticks = lambda: self.now / 1000
        self.buttons = Buttons({A: Key.A, STICK: Key.A}, pins.ticks)

    def level(self, pin, closed):
        """The switch moves, and nobody has been told yet."""
        self.pins.pin(pin)._state = not closed

    def report(self, pin, closed, happened, arrives):
        self.wait_until(arrives)
        self.pins.pin(pin).when_changed(happened / 1000, not closed)
        self.wait_until(arrives)

    def move(self, pin, closed, at):
        self.wait_until(at)
        self.level(pin, closed)
        self.report(pin, closed, at, at)

    def wait_until(self, time):
        self.now = max(time, self.now)
        self.heard += [edge.kind for edge in self.buttons.wait(0)]
        return self.heard


@pytest.fixture
def bench(pins):
    made = Bench(pins)
    with closing(made.buttons):
        yield made


@pytest.mark.parametrize("delay", [0, 2.5, 15, 60])
def test_a_bouncing_press_is_one_however_late_each_edge_is_heard(bench, delay):
    for start in range(1000, 41_000, 1000):
        for closed, at in ((True, start), (False, start + 500)):
            bench.wait_until(at)
            bench.level(A, closed)
            for bounce in range(5):
                bench.report(A, closed != bool(bounce % 2), at + 0.2 * bounce, at + 1 + delay * (bounce + 1))
            assert bench.wait_until(at + 450)[-1] == ("press" if closed else "release")
    assert bench.heard == ["press", "release"] * 40


def test_two_quick_taps_are_two_even_if_all_their_edges_arrive_together(bench):
    for closed, happened in ((True, 0), (False, 40), (True, 80), (False, 120)):
        bench.report(A, closed, happened, arrives=500)
    assert bench.wait_until(600) == ["press", "release"] * 2


def test_two_switches_on_one_key_do_not_release_each_other(bench):
    bench.move(A, True, 100)
    bench.move(STICK, True, 200)
    bench.move(A, False, 300)
    assert bench.wait_until(400) == ["press"]
    bench.move(STICK, False, 500)
    assert bench.wait_until(600) == ["press", "release"]


def test_while_it_dozes_nothing_listens_and_a_press_still_counts_once(bench, pins):
    bench.buttons.doze(True)
    assert pins.pin(A).when_changed is None
    pins.pin(A).drive_low()
    assert (bench.wait_until(100), pins.pin(A).when_changed is None) == (["press"], False)
    bench.move(A, False, 200)
    assert bench.wait_until(300) == ["press", "release"]


def test_a_long_wait_ends_at_a_press_while_it_dozes(bench, pins):
    bench.buttons.doze(True)
    threading.Timer(0.05, pins.pin(A).drive_low).start()
    assert [edge.kind for edge in bench.buttons.wait(30)] == ["press"]


def test_while_it_dozes_the_kernel_watches_and_the_briefest_tap_counts(bench, pins, monkeypatch):
    events, kernel = os.pipe()
    asked = []

    def ioctl(chip, command, request):
        asked.append(
            (len(request), struct.unpack_from("=2I", request), struct.unpack_from("=I", request, 560))
        )
        struct.pack_into("=i", request, 588, events)

    monkeypatch.setattr(fcntl, "ioctl", ioctl)
    pins.watch = lambda lines: closing(EdgeWatch(os.devnull, lines))
    bench.buttons.doze(True)
    assert (bench.wait_until(100), asked) == ([], [(592, (A, STICK), (2,))])
    os.write(
        kernel, struct.pack("=QII32x", 105_000_000, 2, STICK) + struct.pack("=QII32x", 110_000_000, 1, STICK)
    )
    assert bench.wait_until(200) == ["press", "release"]
    with pytest.raises(BrokenPipeError):  # the lines have gone back to gpiozero
        os.write(kernel, b"x")
    os.close(kernel)


def test_a_line_that_lgpio_has_not_let_go_of_yet_is_claimed_again(pins, monkeypatch):
    bench, failures = Bench(pins), [Exception("GPIO busy")]

    def disable(pin):
        if failures:
            raise failures.pop()

    monkeypatch.setattr(type(pins.pin(A)), "_disable_event_detect", disable)
    bench.buttons.doze(True)
    assert (failures, pins.pin(A).when_changed) == ([], None)
