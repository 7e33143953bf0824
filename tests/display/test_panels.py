"""Every path that lights a panel shows a whole picture on each chip, whatever the last program left in it."""

import sys
from contextlib import closing
from unittest.mock import Mock

import luma.oled.device
import pytest
from luma.core.interface.serial import i2c

from display.border_card import border_card
from display.controllers import SMALL_PANELS, brightness
from display.early import show_early
from display.oled import Oled
from display.power import starting
from display.wiring import Wiring
from firmware.config.boards import board
from firmware.device.checkup import check_panel
from firmware.device.installer.panel import Panel
from tests.support.builder import BONNET, ODD, Builder
from tests.support.buses import chip
from tests.support.chips import READINGS
from tests.support.rig import Rig

LEFT_BEHIND = {
    "nothing": "",
    "a small window": "AF 8D 14 20 00 21 10 2F 22 02 03",
    "a window, and then pages": "20 00 21 08 27 22 01 01 20 02 B3 05 13",
    "vertical addressing": "20 01 21 00 3F 22 00 03",
    "a shifted, mirrored negative": "AF 5B D3 11 A0 C0 A7 A5",
    "the set-up of a 128x32 panel": "A8 1F DA 02",
    "scrolling, fading and zooming": "26 00 00 00 07 00 FF 2F 23 30 D6 01",
    "no power": "AE 8D 10 AD 8A",
}
PICTURE = border_card("any")  # it has every edge, and no symmetry


@pytest.fixture(
    params=[(kind, reading) for kind in ("ssd1306", "sh1106") for reading in READINGS], ids="-".join
)
def fitted(request):
    return request.param


@pytest.fixture(params=LEFT_BEHIND)
def panel(request, fitted, bus):
    bus.controller = chip(*fitted)
    bus.controller.command(bytes.fromhex(LEFT_BEHIND[request.param]))
    return bus.controller


@pytest.mark.parametrize("on", ["i2c", "spi"])
@pytest.mark.parametrize("named", [False, True], ids=["auto", "named"])
def test_the_installer(panel, fitted, bus, on, named):
    bus.address = 0x3C if on == "i2c" else None
    installer = Panel({"panel.driver": fitted[0], "panel.bus": on} if named else {})
    installer.show(PICTURE)
    installer.release()
    assert panel.shows(PICTURE.image().rotate(180 if (on, named) == ("spi", False) else 0))


def test_the_first_picture_and_the_game_that_follows_it_without_a_flicker(panel, fitted):
    assert show_early(Wiring(fitted[0]), starting(), 48, flipped=True)
    assert (panel.shows(starting().image().rotate(180)), panel.contrast) == (True, 48)
    blackouts = panel.blackouts
    Oled(Wiring(fitted[0]), lit=True).show(PICTURE, 48)
    assert (panel.shows(PICTURE.image()), panel.blackouts) == (True, blackouts)


@pytest.mark.parametrize("on", ["i2c", "spi"])
def test_the_game_on_a_pi_without_pillow(panel, fitted, pins, bus, monkeypatch, on):
    with monkeypatch.context() as without:
        for name in ("PIL", "luma.core.interface.serial"):
            without.setitem(sys.modules, name, None)
        device = Rig(pins, bus, {"panel.driver": fitted[0], "panel.bus": on}, panel=panel).tap("down")
    with closing(device.handheld):
        assert device.shows_the_game


def set_up(pins, bus, panel, on="i2c"):
    """Gives the board that is found. Each button is asked for in a whole picture."""
    me, buttons = Builder(pins, bus, on=on, panel=panel), BONNET if on == "i2c" else ODD
    with closing(me.start):
        for pin in buttons:
            assert panel.shows(me.start.questions.frame().image().rotate(me.start.questions.panel.rotate))
            me.wait(2000).press(pin)
        if not me.sees_four_sides():
            me.press(buttons[5])
        assert panel.shows(me.start.questions.frame().image().rotate(me.start.questions.panel.rotate))
        return me.press(buttons[4]).start.questions.found


@pytest.mark.parametrize("on", ["i2c", "spi"])
def test_the_first_start(panel, fitted, pins, bus, on):
    assert set_up(pins, bus, panel, on)["panel.driver"] == fitted[0]


def test_a_game_a_replug_and_then_setting_up_again(panel, fitted, pins, bus):
    device = Rig(pins, bus, {"panel.driver": fitted[0]}, panel=panel)
    with closing(device.handheld):
        assert device.shows_the_game and device.tap("a a right").shows_the_game
        bus.plug_in()
        assert device.wait(2100).shows_the_game and device.tap("right").shows_the_game
    assert set_up(pins, bus, panel)["panel.driver"] == fitted[0]


def test_the_doctor(panel, fitted, monkeypatch):
    monkeypatch.setattr(Oled, "close", Mock())  # which would darken it before anyone could look
    assert check_panel(board({"panel.driver": fitted[0]}).panel).well
    assert panel.shows(border_card(fitted[0]).image())


def test_the_doctors_two_pictures_in_either_order(panel, fitted):
    for driver in ("ssd1306", "sh1106", "ssd1306"):
        with closing(Oled(Wiring(driver))) as oled:
            oled.show(border_card(driver), 128)
            assert panel.shows(border_card(driver).image()) == (driver == fitted[0])


def test_lumas_own_driver_shows_a_picture_on_our_model_of_its_chip(fitted, bus):
    bus.controller = chip(*fitted)
    getattr(luma.oled.device, fitted[0])(i2c()).display(PICTURE.image())
    assert bus.controller.shows(PICTURE.image())


@pytest.mark.parametrize("reading", READINGS)
def test_lumas_set_up_for_an_sh1106_makes_a_picture_slide_on_an_ssd1306(bus, reading):
    bus.controller = chip("ssd1306", reading)
    bus.controller.command(bytes.fromhex(LEFT_BEHIND["a small window"]))
    luma.oled.device.sh1106(i2c()).display(PICTURE.image())
    inner = (4, 0, 124, 64)
    assert bus.controller.image().crop(inner) != PICTURE.image().crop((2, 0, 122, 64))


@pytest.mark.parametrize("driver", ["ssd1306", "ssd1309", "sh1106"])
def test_our_set_up_has_lumas_values(driver):
    sent = []
    getattr(luma.oled.device, driver)(Mock(command=lambda *command: sent.append(bytes(command))))
    theirs, ours = chip(driver), chip(driver)
    theirs.command(sent[0] + b"\x81\xff")
    ours.command(SMALL_PANELS[driver] + brightness(driver, 255))
    assert (ours._values, ours.drive) == (theirs._values, theirs.drive)
