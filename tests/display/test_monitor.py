import os

import pytest

from display import monitor
from tests.support.framebuffer import as_seen, plug_in, shows


def mirrors(device):
    return shows(
        monitor.DEVICE.read_bytes(), monitor.read_geometry(monitor.FACTS), device.app.frame().image()
    )


@pytest.mark.parametrize(
    "mode",
    [(1280, 720, 32, 0), (1920, 1080, 16, 0), (1366, 768, 32, 40), (720, 480, 24, 0), (640, 480, 8, 0)],
)
def test_the_picture_is_enlarged_in_whole_pixels_at_any_size_and_depth(rig, mode):
    plug_in(monitor.DEVICE, monitor.FACTS, *mode)
    device = rig().wait(100)
    assert mirrors(device) and mirrors(device.tap("a a a").wait(3000))
    assert b"\x55" not in monitor.DEVICE.read_bytes()


def test_the_owners_line_and_the_buttons_are_around_it(rig):
    plug_in(monitor.DEVICE, monitor.FACTS)
    device, bands = rig().wait(100), []
    for line in ("", "Welcome"):
        device.app.context.settings["kiosk.message"] = line
        device.wait(50)
        seen = as_seen(monitor.DEVICE.read_bytes(), monitor.read_geometry(monitor.FACTS))
        bands.append([bool(seen.crop(box).getbbox()) for box in ((0, 0, 1280, 80), (0, 640, 1280, 720))])
    assert bands == [[False, True], [True, True]]


def test_it_sends_only_what_changed(rig, monkeypatch):
    plug_in(monitor.DEVICE, monitor.FACTS)
    device, sent, pwrite = rig().tap("a a a").wait(9000), [], os.pwrite
    monkeypatch.setattr(os, "pwrite", lambda file, data, at: sent.append(len(data)) or pwrite(file, data, at))
    assert not device.wait(2100).handheld.faults and not sent
    assert mirrors(device.tap("right")) and 0 < sum(sent) < 1280 * 720 * 4 / 8


def test_a_monitor_may_be_late_change_or_go(rig):
    device = rig().wait(3000)
    for width, height in ((1280, 720), (800, 600)):
        plug_in(monitor.DEVICE, monitor.FACTS, width, height)
        assert mirrors(device.wait(6000))
    (monitor.FACTS / "stride").write_text("nonsense")
    assert device.wait(6000).tap("down").shows_the_game and not device.handheld.faults


def test_what_the_console_writes_during_the_boot_is_cleared(rig):
    plug_in(monitor.DEVICE, monitor.FACTS)
    device = rig().wait(1000)
    plug_in(monitor.DEVICE, monitor.FACTS)
    assert mirrors(device.wait(25_000, stride=1000))


def test_it_goes_dark_with_the_panel_and_can_be_switched_off(rig):
    plug_in(monitor.DEVICE, monitor.FACTS)
    rig({"monitor": False}).wait(5000).handheld.close()
    assert set(monitor.DEVICE.read_bytes()) == {0x55}
    rig({"blank_after": 2}).wait(3000)
    assert set(monitor.DEVICE.read_bytes()) == {0}


def test_the_consoles_cursor_is_hidden_while_the_picture_shows_and_only_then(rig):
    monitor.CONSOLE.touch()
    device = rig().wait(5000)
    assert monitor.CONSOLE.read_bytes() == b""
    plug_in(monitor.DEVICE, monitor.FACTS)
    for _ in range(2):
        monitor.CONSOLE.write_bytes(b"")
        device.wait(6000)
        assert monitor.CONSOLE.read_bytes() == b"\x1b[?25l"
    device.handheld.close()
    assert monitor.CONSOLE.read_bytes() == b"\x1b[?25h"


def test_it_shows_no_hand_while_two_people_play(rig):
    plug_in(monitor.DEVICE, monitor.FACTS)
    device = rig().wait(100)
    for keys in ("down down a", "a", "a", "a"):
        device.tap(keys).wait(1500)
    geometry, public = monitor.read_geometry(monitor.FACTS), device.app.public_frame().image()
    assert (device.app.screen.name, mirrors(device)) == ("swap", False)
    assert shows(monitor.DEVICE.read_bytes(), geometry, public)
