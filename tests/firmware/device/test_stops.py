"""Why it last powered off or failed outlasts a reboot, and shows under ABOUT and in the report."""

from contextlib import suppress

import pytest

from firmware.cli import main
from firmware.commands import device
from firmware.device import stops
from firmware.device.report import report
from firmware.home.home_screen import Home
from firmware.shells.device import Handheld
from tests.support.player import Person


class Killed(BaseException):
    pass


@pytest.fixture
def run(tmp_path, bus, monkeypatch):
    """``idiot device`` in some boot, until its first step does this."""
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr(device, "GOODBYE", 0)
    monkeypatch.setattr(stops, "BOOT_ID", tmp_path / "boot")

    def run(boot, act):
        stops.BOOT_ID.write_text(f"{boot}\n")
        monkeypatch.setattr(Handheld, "step", lambda handheld, until: act(handheld.app))
        with suppress(Killed, ZeroDivisionError):
            main(["device", "--board", "bare", "--data", str(tmp_path / "data")])

    return run


def kill(app):
    raise Killed


def about(tmp_path):
    me = Person(tmp_path / "data").choose("MORE", "SETTINGS", "ABOUT")
    words = me.read_all()
    me.store.close()
    return words


def test_a_flat_battery(run, tmp_path):
    run(1, lambda app: app.finish("the battery needs charging"))
    run(2, kill)
    assert "THE BATTERY NEEDS CHARGING" in about(tmp_path).partition("LAST POWERED OFF")[2]
    assert b"It last powered off: the battery needs charging" in report({}, {}, tmp_path / "data")


def test_a_power_cut_is_told_from_a_hang(run, tmp_path):
    run(1, kill)
    run(2, kill)
    assert ("THE POWER WAS CUT" in about(tmp_path), "LAST FAILED" in about(tmp_path)) == (True, False)
    run(2, kill)
    assert "HUNG OR WAS KILLED" in about(tmp_path).partition("LAST FAILED")[2]


def test_a_crash_is_still_there_after_a_later_power_off(run, tmp_path):
    run(1, lambda app: 1 / 0)
    run(1, lambda app: app.finish("you chose it in the menu"))
    assert "ZERODIVISIONERROR" in about(tmp_path) and "YOU CHOSE IT IN THE MENU" in about(tmp_path)
    assert b"It last failed: ZeroDivisionError" in report({}, {}, tmp_path / "data")


def test_an_error_that_the_game_survived(tmp_path, monkeypatch):
    me = Person(tmp_path / "data", careful=False)
    with monkeypatch.context() as patch:
        patch.setattr(Home, "press", lambda *_: {}["oops"])
        assert me.do("a").screen == "error"
    assert "KEYERROR" in me.do("b").choose("MORE", "SETTINGS", "ABOUT").read_all().partition("LAST FAILED")[2]


@pytest.mark.parametrize(
    ("next_boot", "why"), [(2, "the battery needs charging"), (3, "the system was shut down")]
)
def test_to_stop_the_service_is_a_power_off_only_if_the_system_goes_down(run, tmp_path, next_boot, why):
    run(1, lambda app: app.finish("the battery needs charging"))
    run(2, kill)
    stops.Stops(tmp_path / "data").ended()
    run(next_boot, kill)
    assert stops.Stops(tmp_path / "data").reasons() == {stops.OFF: why}
