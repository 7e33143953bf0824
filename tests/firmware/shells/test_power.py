import os

import pytest

from display.power import stopping
from firmware.device import logins

SOON = {"power_off_after": 10}


def after_idleness(device):
    return device.wait(75_000, stride=500).app.finished


def test_it_stays_on_until_the_first_press(rig):
    device = rig(SOON)
    assert not after_idleness(device)
    assert after_idleness(device.tap("down"))


def test_it_stays_on_while_the_panel_does_not_work(rig, bus):
    device = rig(SOON).tap("down")
    bus.plugged = False
    assert (after_idleness(device), device.handheld.staying_on) == (False, "there is a fault")
    bus.plug_in()
    assert after_idleness(device)


@pytest.mark.parametrize(
    ("session", "powers_off"),
    [
        ("CLASS=user\nSTATE=active", False),
        ("CLASS=user\nSTATE=closing", True),
        ("CLASS=manager\nSTATE=active", True),
    ],
)
def test_it_stays_on_while_someone_is_logged_in(rig, session, powers_off):
    logins.SESSIONS.mkdir()
    (logins.SESSIONS / "3").write_text(session)
    os.mkfifo(logins.SESSIONS / "3.ref")
    device = rig(SOON).tap("down")
    assert after_idleness(device) == powers_off
    (logins.SESSIONS / "3").unlink()
    assert after_idleness(device)


def test_the_menu_powers_off_whoever_is_logged_in_and_says_how_to_switch_on(rig, monkeypatch):
    monkeypatch.setattr("firmware.shells.device.someone_is_logged_in", lambda: True)
    device = rig().choose("MORE", "POWER OFF").wait(600)
    assert "TO SWITCH ON AGAIN" in " ".join(device.text)
    assert device.tap("a").handheld.say_goodbye()
    assert device.panel.shows(stopping("you chose it in the menu").image())


def test_after_a_logout_the_whole_time_begins_again(rig, monkeypatch):
    monkeypatch.setattr("firmware.shells.device.someone_is_logged_in", lambda: device.now < 700_000)
    device = rig({"power_off_after": 600}).tap("down")
    assert not device.wait(1_200_000, stride=5000).app.finished
    assert device.wait(120_000, stride=5000).app.finished
