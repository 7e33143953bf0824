"""Each gauge through smbus2 on the fake bus, with its registers as its maker describes them."""

import re

import pytest

from display.battery import Charge
from firmware.device import gauges, wheel
from firmware.device.after_a_halt import cut_the_power
from firmware.device.battery import POLL
from firmware.storage.store import Store
from tests.support.rig import Rig


def pisugar3(bus, volts, percent, mains):
    high, low = divmod(round(1000 * volts), 256)
    bus.chips[0x57] = {0: 3, 1: 0x0F, 0x22: high, 0x23: low, 0x2A: percent, 0x02: 0xA4 if mains else 0x24}


def pisugar2(bus, volts, percent, mains):
    high, low = divmod(round((1000 * volts - 2600) / 0.26855), 256)
    bus.chips[0x75] = {0xA2: low, 0xA3: high, 0x55: 0x10 if mains else 0}


def waveshare_ups(bus, volts, percent, mains):
    bus.chips[0x43] = {0x02: round(volts / 0.004) << 3 | 2, 0x01: 300 if mains else -180}


def max1704x(bus, volts, percent, mains):
    bus.chips[0x36] = {0x02: round((3.8 if mains else volts) / 78.125e-6), 0x04: 256 * percent + 90}


def system(bus, volts, percent, mains):
    supplies = {
        "a-mouse": (1, "Discharging", "Device"),
        "battery": (percent, "Charging" if mains else "Discharging", ""),
    }
    for name, facts in supplies.items():
        (folder := gauges.POWER_SUPPLIES / name).mkdir(parents=True, exist_ok=True)
        for key, value in zip(("capacity", "status", "scope"), facts, strict=True):
            (folder / key).write_text(f"{value}\n")


GAUGES = [pisugar3, pisugar2, waveshare_ups, max1704x, system]
HEALTHY, FLAT = (3.93, 60), (3.05, 2)


def named(gauge):
    return {"battery.gauge": gauge.__name__.replace("_", "-")}


def polls(device, count):
    """All the words that were on the panel meanwhile."""
    return {line for _ in range(count * POLL // 1000) for line in device.wait(1000, stride=500).text}


@pytest.mark.parametrize("is_named", [False, True])
@pytest.mark.parametrize(("gauge", "percent"), [*zip(GAUGES, (89, 67, 77, 60, 60), strict=True)])
def test_each_gauge_is_found_or_named_and_its_level_is_on_home(rig, bus, gauge, percent, is_named):
    gauge(bus, 3.928 if gauge is waveshare_ups else 3.93, 60, mains=False)
    device = rig(named(gauge) if is_named else {})
    assert f"{percent}%" in polls(device, 1)
    assert device.shows_the_game


@pytest.mark.parametrize("gauge", GAUGES)
def test_a_flat_battery_warns_and_then_powers_off(rig, bus, gauge):
    gauge(bus, *HEALTHY, mains=False)
    device = rig(named(gauge)).tap("a a a")
    polls(device, 5)
    gauge(bus, *FLAT, mains=False)
    assert ("LOW BATTERY: OFF IN 30 S" in polls(device, 7), device.app.finished) == (True, False)
    polls(device, 3)
    assert device.app.why_finished == "the battery needs charging"


@pytest.mark.parametrize("gauge", GAUGES)
def test_a_flat_battery_on_mains_never_powers_off(rig, bus, gauge):
    gauge(bus, *FLAT, mains=False)
    device = rig(named(gauge))
    assert any("OFF IN" in line for line in polls(device, 5))
    gauge(bus, *FLAT, mains=True)
    polls(device, 30)
    assert not device.app.finished


@pytest.mark.parametrize("first", [True, False])
@pytest.mark.parametrize("gauge", GAUGES)
def test_one_wild_reading_does_nothing_even_if_it_is_the_first(rig, bus, gauge, first):
    device, seen = rig(named(gauge)), set()
    for number in range(12):
        gauge(bus, *(FLAT if number == (0 if first else 6) else HEALTHY), mains=False)
        seen |= polls(device, 1)
    assert (any("BATTERY" in line for line in seen), device.app.finished) == (False, False)


def test_a_gauge_that_stops_answering_is_forgotten_and_powers_nothing_off(rig, bus):
    pisugar3(bus, *FLAT, mains=False)
    device = rig()
    polls(device, 4)
    bus.chips.clear()
    polls(device, 20)
    assert (device.app.context.charge, device.app.finished) == (None, False)


@pytest.mark.parametrize(
    "chips",
    [{0x57: dict.fromkeys(range(256), 0xFF)}, {0x57: {}}, {0x75: {0xA3: 0x2F}}, {0x75: {}}, {0x36: {}}],
    ids=["a clock's blank memory", "all zeros", "a reading marked as bad", "zeros at 0x75", "no voltage"],
)
def test_what_no_battery_could_say_is_no_gauge(bus, chips):
    bus.chips = chips
    assert list(gauges.answering()) == []


def test_none_in_the_config_leaves_a_gauge_alone(rig, bus):
    pisugar3(bus, *FLAT, mains=False)
    assert rig({"battery.gauge": "none"}).wait(60_000, stride=500).app.context.charge is None


def test_a_low_battery_is_told_once_and_only_then_shows_at_the_table(rig, bus):
    device = rig().tap("a a a").wait(9000)
    plain = device.app.frame().bits
    pisugar3(bus, *HEALTHY, mains=False)
    polls(device, 5)
    assert (device.app.frame().bits, device.app.context.charge) == (plain, Charge(89))
    pisugar3(bus, 3.397, 99, mains=False)
    assert "LOW BATTERY: 14%" in polls(device, 5)
    assert ("LOW BATTERY: 14%" in polls(device, 5), device.app.frame().bits == plain) == (False, False)
    pisugar3(bus, 3.356, 99, mains=False)
    assert "LOW BATTERY: 9%" in polls(device, 5)


@pytest.mark.parametrize(("volts_a_minute", "stays_on"), [(0.048, True), (0.015, True), (-0.015, False)])
@pytest.mark.parametrize("gauge", [pisugar2, max1704x])
def test_with_no_flag_for_mains_a_rising_voltage_keeps_it_on(rig, bus, gauge, volts_a_minute, stays_on):
    device = rig(named(gauge))
    for step in range(20):
        gauge(bus, 3.3 + volts_a_minute * step / 12, 2, mains=False)
        last = polls(device, 1)
    assert (device.app.finished, stays_on and "PLUG IT IN" in last) == (not stays_on, False)


def test_a_kernel_gauge_that_cannot_tell_mains_never_powers_off(rig, bus):
    system(bus, *FLAT, mains=False)
    (gauges.POWER_SUPPLIES / "battery/status").write_text("Unknown")
    assert not rig().wait(60_000, stride=500).app.finished


def test_a_pisugar_3_that_is_not_feeding_the_pi_is_not_what_it_runs_on(bus):
    pisugar3(bus, *FLAT, mains=False)
    bus.chips[0x57][0x02] = 0x04
    assert gauges.read("pisugar3").on_mains


def test_the_current_of_a_waveshare_hat_d_runs_the_other_way(bus):
    waveshare_ups(bus, *FLAT, mains=True)
    bus.chips[0x2D] = {}
    assert gauges.read("waveshare-ups").on_mains is False


def test_the_countdown_stays_on_the_panel(rig, bus):
    pisugar3(bus, *FLAT, mains=False)
    device = rig().wait(12_000, stride=500)
    assert all("PLUG IT IN" in device.wait(500).text for _ in range(50))


def ones_at_0x75(bus, *_, **__):
    bus.chips[0x75] = dict.fromkeys(range(256), 1)


def a_clocks_memory(bus, *_, **__):
    """It lies at a PiSugar 3's address, and happens to hold a likely voltage."""
    bus.chips[0x57] = {0x02: 0x20, 0x22: 0x0C, 0x23: 0x10}


@pytest.mark.parametrize("mode", ["play", "kiosk"])
@pytest.mark.parametrize("chip", [ones_at_0x75, a_clocks_memory, pisugar2, waveshare_ups, max1704x])
def test_a_guess_never_powers_off_even_if_a_is_pressed(rig, bus, chip, mode):
    chip(bus, *FLAT, mains=False)
    device, seen = rig({"mode": mode}), set()
    for _ in range(6):
        seen |= polls(device, 4)
        device.tap("a")
    assert not device.app.finished
    assert (any("OFF IN" in line for line in seen), "LOW BATTERY?" in seen) == (False, mode == "play")


@pytest.mark.parametrize("gauge", [pisugar3, system])
def test_a_gauge_that_proves_what_it_is_needs_no_question(rig, bus, gauge):
    gauge(bus, *FLAT, mains=False)
    device = rig()
    assert ("LOW BATTERY?" in polls(device, 10), device.app.finished) == (False, True)


def switched_on(pins, bus, folder, config=None, answer=(), until=12):
    """Gives whether it asked, and whether it then powered off."""
    device = Rig(pins, bus, config, Store(folder))
    asked = "LOW BATTERY?" in polls(device, 4)
    polls(device.choose(*answer), until)
    device.handheld.close()
    device.app.context.store.close()
    return asked, device.app.finished


@pytest.mark.parametrize(
    ("answer", "first", "later"),
    [
        ("YES", (True, True), (False, True)),
        ("NO", (True, False), (False, False)),
        ("I AM NOT SURE", (True, False), (True, False)),
    ],
    ids=["yes", "no", "not sure"],
)
def test_the_owners_answer_holds_at_the_next_start(pins, bus, tmp_path, answer, first, later):
    pisugar2(bus, *FLAT, mains=False)
    assert (switched_on(pins, bus, tmp_path, answer=[answer]), switched_on(pins, bus, tmp_path)) == (
        first,
        later,
    )


def test_a_chip_that_was_denied_does_not_hide_the_real_gauge(rig, bus):
    ones_at_0x75(bus)
    max1704x(bus, *HEALTHY, mains=False)
    device = rig()
    polls(device, 4)
    assert "60%" in polls(device.choose("NO"), 2)


@pytest.mark.parametrize(
    ("gauge", "config", "after"),
    [
        (pisugar3, {}, {0x02: 0x04, 0x0B: 0}),
        (pisugar3, {"battery.gauge": "none"}, {}),
        (pisugar2, named(pisugar2), {0x0C: 9 << 3, 0x04: 0, 0x02: 3, 0x01: 0}),
        (pisugar2, {}, {}),
        (a_clocks_memory, {}, {}),
    ],
)
def test_after_a_halt_only_a_trusted_board_is_told_to_cut_its_output(
    pins, bus, tmp_path, gauge, config, after
):
    gauge(bus, *HEALTHY, mains=False)
    switched_on(pins, bus, tmp_path, config, until=0)
    (registers,) = bus.chips.values()
    before, bus.failing_writes = dict(registers), 2
    cut_the_power(tmp_path)
    assert registers == before | after
    sought = re.search(r"grep -qs '(.*)'", wheel.shipped("after-a-halt.sh").decode())[1]
    assert any(sought in path.read_text() for path in tmp_path.glob("settings.json")) == bool(after)
