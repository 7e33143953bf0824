import errno
import time
from contextlib import closing
from itertools import pairwise

import gpiozero
import luma.oled.device
import pytest
from luma.core.interface.serial import i2c
from PIL import Image

from display.border_card import border_card
from display.oled import Oled
from display.wiring import DRIVERS, Wiring
from firmware.app import App
from firmware.config.boards import BOARDS, board
from firmware.shells.common import clock
from firmware.shells.device import Handheld
from firmware.storage.store import Store
from tests.support.buses import chip

SPI = {"panel.bus": "spi"}


def test_a_whole_game_on_the_bonnets_pins_reaches_the_panel(rig, pins):
    device = rig()
    assert {key.value: pin for pin, key in device.board.buttons.items() if pin != 4} == {
        "up": 17, "down": 22, "left": 27, "right": 23, "a": 5, "b": 6,
    }  # fmt: skip
    for _ in range(300):
        assert device.shows_the_game
        if device.app.screen.name == "result":
            break
        device.tap("a").wait(600)
    assert "A REMATCH" in device.text


@pytest.mark.parametrize("name", BOARDS)
def test_each_board_plays(rig, name):
    device = rig({"board": name}).tap("a right down up a left b up a")
    assert (device.app.screen.name, device.app.context.settings.recall("idiot.opponents", [2], 0)) == (
        "home",
        2,
    )
    assert device.panel.shows(device.app.frame().image().rotate(180 if name == "waveshare-hat" else 0))


@pytest.mark.parametrize("bus_name", ["i2c", "spi"])
@pytest.mark.parametrize("driver", DRIVERS)
def test_each_driver_shows_the_game_centred_on_each_bus(rig, driver, bus_name):
    device = rig({"panel.driver": driver, "panel.bus": bus_name})
    for words in ("", "a a right"):
        expected = Image.new("1", DRIVERS[driver])
        frame = device.tap(words).app.frame().image()
        expected.paste(frame, ((expected.width - 128) // 2, (expected.height - 64) // 2))
        assert device.panel.shows(expected)
    assert (device.wait(4500, stride=500).panel.blackouts, device.panel.shows(expected)) == (0, True)


@pytest.mark.parametrize("driver", ["ssd1306", "sh1106"])
def test_our_bytes_give_the_picture_that_lumas_own_do(bus, driver):
    bus.controller = theirs = chip(driver)
    getattr(luma.oled.device, driver)(i2c(), rotate=2).display(border_card(driver).image())
    bus.controller = ours = chip(driver)
    Oled(Wiring(driver, rotate=180)).show(border_card(driver), 100)
    assert ours.shows(theirs.image())


@pytest.mark.parametrize("fitted", ["ssd1306", "sh1106"])
@pytest.mark.parametrize("driver", ["ssd1306", "sh1106"])
def test_the_test_picture_is_whole_only_with_the_right_driver(bus, fitted, driver):
    bus.controller = chip(fitted)
    Oled(Wiring(driver)).show(border_card(driver), 100)
    assert bus.controller.shows(border_card(driver).image()) == (fitted == driver)


def test_left_handed_turns_the_picture_and_the_arrows(rig):
    device = rig({"left_handed": True}).tap("up")
    assert device.app.screen.cursor == 1
    assert device.panel.shows(device.app.frame().image().rotate(180))


def test_a_cursor_move_sends_only_what_changed(rig):
    device = rig().tap("a a")
    before = device.panel.bytes
    assert 0 < device.tap("right").panel.bytes - before <= 600


@pytest.mark.parametrize("config", [{}, SPI], ids=["i2c", "spi"])
@pytest.mark.parametrize("away", [100, 2100, 9000])
def test_a_replugged_panel_shows_the_game_within_3_seconds(rig, bus, config, away):
    device = rig(config).tap("a a")
    bus.plugged = False
    device.wait(away)
    bus.plug_in()
    assert device.wait(3000).shows_the_game
    assert (device.handheld.faults, device.panel.contrast) == ({}, device.app.contrast)


@pytest.mark.parametrize("config", [{}, SPI], ids=["i2c", "spi"])
def test_a_bus_that_comes_late_and_gets_its_permissions_later(rig, bus, config):
    bus.node_error = errno.ENOENT
    device = rig(config).wait(3000)
    assert "sudo idiot install" in device.handheld.faults["panel"]
    bus.node_error = errno.EACCES
    assert "usermod" in device.wait(3000).handheld.faults["panel"]
    bus.node_error = None
    assert device.wait(600).shows_the_game


def test_pins_that_all_come_late(rig):
    with gpiozero.ButtonBoard(4, 5, 6, 17, 22, 23, 27):
        device = rig()
        assert "GPIO 17" in device.handheld.faults["buttons"]
    device.now += 500
    assert device.wait(0).tap("a").app.screen.name == "new game"


def test_a_spare_pin_that_something_else_holds_costs_nothing(rig):
    with gpiozero.Button(4):
        device = rig().tap("a a a")
        assert (device.app.screen.name, device.handheld.faults, device.handheld.lacks) == ("table", {}, {})
        assert device.shows_the_game


def test_a_needed_pin_costs_one_button_which_the_panel_names_until_it_comes_back(rig):
    with gpiozero.Button(17):
        device = rig().wait(5000)
        assert ("UP (GPIO 17)" in " ".join(device.text), device.shows_the_game) == (True, True)
        assert device.tap("b down").app.screen.cursor == 1
        assert "no button UP: cannot use GPIO 17" in device.handheld.lacks["a button"]
    assert (device.wait(2100).tap("up").app.screen.cursor, device.handheld.lacks) == (0, {})


def test_a_battery_pin_that_cannot_be_had_costs_no_button(rig):
    with gpiozero.Button(26):
        device = rig({"battery.pin": 26})
        assert "NO BATTERY WARNING" in device.text
        assert device.tap("b a").app.screen.name == "new game"


def test_a_bouncing_switch_is_one_press(rig):
    device = rig()
    down = device.pin("down")
    for settle in (down.drive_low, down.drive_high):
        for _ in range(4):
            down.drive_low()
            device.wait(1)
            down.drive_high()
            device.wait(2)
        settle()
        device.wait(80)
    assert device.app.screen.cursor == 1


def test_five_quick_taps_are_five_even_if_the_loop_is_busy(rig):
    device = rig().tap("a a right")
    start = device.app.screen._row._cursor
    for _ in range(5):
        device.pin("right").drive_low()
        device.now += 20
        device.pin("right").drive_high()
        device.now += 20
    assert device.wait(0).app.screen._row._cursor == (start + 5) % 6


@pytest.mark.parametrize("jammed", ["down", "b", "left"])
def test_a_jammed_button_does_not_block_the_others(rig, jammed):
    device = rig().tap("a a")
    device.pin(jammed).drive_low()
    assert device.wait(8000).tap("a").app.screen.name in ("table", "swap")
    assert device.tap("up a").app.screen.name == "table"


def test_a_jump_of_the_date_changes_nothing(pins, bus, monkeypatch):
    with closing(Handheld(App(Store(), {}, now=clock()), board({}))) as handheld:
        handheld.step()
        for date in (4e9, 0.0):
            monkeypatch.setattr(time, "time", lambda date=date: date)
            monkeypatch.setattr(time, "time_ns", lambda date=date: int(date * 1e9))
            pins.pin(22 if date else 5).drive_low()
            handheld.step()
            assert (handheld.app.lit, bus.controller.shows(handheld.app.frame().image())) == (True, True)
        assert handheld.app.screen.title == "ALL GAMES"


def test_the_panel_dims_goes_dark_and_is_then_left_alone(rig):
    device = rig({"dim_after": 1, "blank_after": 3})
    assert (device.panel.contrast, device.wait(2500).panel.contrast) == (200, 16)
    sent = device.wait(600).panel.bytes
    assert (device.panel.on, device.wait(9000).panel.bytes) == (False, sent)
    assert device.pin("a").when_changed is None
    assert device.tap("a").shows_the_game


@pytest.mark.parametrize("active", ["low", "high"])
def test_a_low_battery_warns_and_then_powers_off(rig, pins, active):
    device = rig({"battery.pin": 4, "battery.active": active})
    low, well = pins.pin(4).drive_low, pins.pin(4).drive_high
    if active == "high":
        low, well = well, low
    low()
    device.wait(1000)
    well()
    assert not any("BATTERY" in line for line in device.wait(3000).text)
    low()
    assert ("LOW BATTERY: OFF IN 7 S" in device.wait(3000).text, device.app.finished) == (True, False)
    assert device.wait(7000).app.finished


def test_each_brightness_and_the_dimming_drive_an_ssd1306_less_than_the_one_above(rig):
    def drive(config):
        device = rig(config).wait(1500)
        for values in device.panel.drive.values():
            values.clear()
        panel = device.wait(4500).panel  # the set-up is resent twice
        device.handheld.close()
        (precharge,), (deselect,) = map(set, panel.drive.values())
        return panel.contrast, precharge, deselect

    levels = [drive({"dim_after": 1}), *(drive({"brightness": level}) for level in range(1, 6))]
    for lower, higher in pairwise(levels):
        assert (lower[0] < higher[0], lower[1] < higher[1], lower[2] <= higher[2]) == (True, True, True)
    assert levels[0] == (16, 0x22, 0x20)  # no less drive than the chip starts with


def test_an_sh1106_keeps_lumas_own_drive(rig):
    assert rig({"panel.driver": "sh1106", "brightness": 1}).panel.drive == {0xD9: [0x22], 0xDB: [0x20]}


@pytest.mark.parametrize(
    ("config", "megahertz"),
    [
        (SPI | {"panel.driver": "sh1106"}, 2),
        (SPI | {"panel.driver": "sh1106", "panel.speed": 4_000_000}, 4),
        ({"board": "waveshare-hat"}, 8),
        (SPI, 8),
    ],
)
def test_a_bare_sh1106_on_spi_runs_at_its_rated_speed(rig, bus, config, megahertz):
    rig(config)
    assert bus.max_speed_hz == megahertz * 1_000_000
