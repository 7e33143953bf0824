"""Finding the panel and the buttons, through the real gpiozero and luma."""

import errno
import re
import time

import gpiozero
import pytest

from display.power import starting
from firmware.cli import main
from firmware.config.boards import board
from firmware.device.boot_config import with_buses_for
from firmware.shells import first_start, service
from firmware.shells.device import Handheld
from firmware.shells.first_start import GIVE_UP, HOLD, START_AGAIN, FirstStart
from firmware.storage.store import Store
from input.keys import Key
from tests.support.builder import BONNET, HAT, ODD, Builder
from tests.support.player import Person


@pytest.fixture
def builder(pins, bus):
    made = []
    yield lambda *args: made.append(Builder(pins, bus, *args)) or made[-1]
    for each in made:
        each.start.close()


@pytest.mark.parametrize(
    ("driver", "on", "buttons", "name"),
    [
        ("ssd1306", "i2c", BONNET, "adafruit-bonnet"),
        ("sh1106", "spi", HAT, "waveshare-hat"),
    ],
)
def test_a_usual_board_is_found_whole_with_its_spare_switches(builder, driver, on, buttons, name):
    assert builder(driver, on).answer(buttons) == board({"board": name})


@pytest.mark.parametrize("driver", ["ssd1306", "sh1106"])
@pytest.mark.parametrize("on", ["i2c", "0x3D", "spi"])
def test_a_bare_module_is_found_wherever_it_is_with_buttons_on_any_pins(builder, driver, on):
    found = builder(driver, on).answer(ODD)
    assert (found.panel.driver, found.panel.bus) == (driver, "spi" if on == "spi" else "i2c")
    assert found.panel.address == (0x3D if on == "0x3D" else 0x3C)
    assert found.buttons == dict(zip(ODD, Key, strict=True))


def test_a_spare_pin_that_is_in_use_does_not_hinder_it(builder):
    with gpiozero.Button(4):
        me = builder()
        assert "IN USE" not in me.words
        assert me.answer(BONNET).name == "adafruit-bonnet"


def test_it_names_a_needed_pin_that_is_in_use_and_takes_it_once_it_is_free(builder):
    with gpiozero.Button(22):
        me = builder().press(17)
        assert "PUSH DOWN ITS GPIO 22 IS IN USE." in me.words
    assert "PUSH LEFT" in me.wait(600).wait(20).press(22).words


def test_a_long_press_turns_the_picture_at_the_first_question_and_later_starts_again(builder):
    me = builder("sh1106").press(5, lasting=HOLD)
    assert me.panel.shows(me.start.questions.frame().image().rotate(180))
    assert "PUSH LEFT" in me.press(22, 17).words
    assert "PUSH UP" in me.press(5, lasting=HOLD).words
    assert me.answer(BONNET).panel.rotate == 180


def test_one_button_cannot_be_two_keys(builder):
    assert "THAT IS ALREADY UP" in builder().press(17, 17).words


def test_a_switch_that_is_stuck_closed_is_no_answer(builder, pins):
    me = builder()
    pins.pin(4).drive_low()
    assert me.wait(20).wait(HOLD).press(5, lasting=HOLD).answer(BONNET).name == "adafruit-bonnet"


def test_an_i2c_panel_that_comes_late_wins_over_the_guess_of_spi(builder, bus):
    me = builder("ssd1306", "spi")
    bus.address = 0x3C
    assert me.wait(600).answer(BONNET).name == "adafruit-bonnet"


def test_left_alone_it_starts_again_then_goes_dark_and_says_where_it_stuck(builder):
    me = builder().press(17, 22)
    assert ("PUSH UP" in me.wait(START_AGAIN).words, me.start.doubt) == (True, "")
    assert (me.wait(GIVE_UP).panel.on, "button LEFT" in me.start.doubt) == (False, True)
    assert ("PUSH UP" in me.press(17).words, me.panel.on) == (True, True)


@pytest.fixture
def run_device(tmp_path, bus, pins, monkeypatch):
    """``idiot device`` under a quick clock, with ``act`` called after each step until it returns True."""
    now = [0]
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr(time, "monotonic_ns", lambda: now[0] * 1_000_000)
    monkeypatch.setenv("NOTIFY_SOCKET", str(tmp_path / "nobody"))
    monkeypatch.setenv("RUNTIME_DIRECTORY", str(tmp_path))
    (tmp_path / "idiot").mkdir()

    class Over(BaseException): ...

    def run(script, *flags):
        steps = iter(script)
        with monkeypatch.context() as patch, pytest.raises(Over):
            for shell in (FirstStart, Handheld):

                def step(self, until=None, real=shell.step):
                    now[0] += 100
                    real(self, now[0])
                    run.shell = self
                    if next(steps, Over) is Over:
                        raise Over

                patch.setattr(shell, "step", step)
            main(["device", "--data", str(tmp_path / "data"), "--card", str(tmp_path / "idiot"), *flags])
        return run.shell

    def taps(*buttons):
        for pin in buttons:
            for move in (None, pins.pin(pin).drive_low, None, pins.pin(pin).drive_high, None, None, None):
                yield move and move()

    run.taps = taps
    return run


def seconds(count):
    return range(10 * count)


def test_it_asks_once_and_a_chosen_board_never(run_device, bus):
    assert isinstance(run_device(seconds(1), "--board", "bare"), Handheld)
    assert isinstance(run_device(seconds(1)), FirstStart)
    assert isinstance(run_device(run_device.taps(*BONNET, 6, 5)), Handheld)
    assert isinstance(run_device([]), Handheld)


def remember(tmp_path, found):
    (store := Store(tmp_path / "data")).save("hardware", found)
    store.close()


def to_the_set_up():
    yield from (17, 5, 5, 17, 17, 17, 17, 17, 5, 5)


def test_settings_can_run_it_again_and_leaving_it_changes_nothing(run_device, tmp_path):
    remember(tmp_path, {"board": "adafruit-bonnet"})
    assert isinstance(run_device(run_device.taps(*to_the_set_up())), FirstStart)
    left = run_device(step for part in (run_device.taps(*to_the_set_up(), 4), seconds(62)) for step in part)
    assert left.app.context.settings["board"] == "adafruit-bonnet"
    assert run_device(run_device.taps(*to_the_set_up(), *ODD, 19, 18)).app.context.settings["board"] == "bare"


def test_a_chosen_board_has_no_such_row():
    assert "PANEL AND BUTTONS" not in [
        row.label for row in Person().choose("MORE", "SETTINGS").app.screen.items()
    ]


def test_another_panel_in_its_place_brings_the_questions_back(run_device, tmp_path):
    remember(tmp_path, {"board": "waveshare-hat"})
    assert isinstance(run_device(seconds(9)), FirstStart)


def test_a_loose_wire_does_not_lose_the_answers(run_device, tmp_path, bus):
    remember(tmp_path, {"board": "adafruit-bonnet"})

    def mended():
        bus.plugged = False
        yield from seconds(10)
        assert isinstance(run_device.shell, FirstStart)
        bus.plug_in()
        yield from seconds(1)

    bus.plugged = False
    assert isinstance(run_device(mended()), Handheld)


def test_the_config_amends_what_was_found(run_device, tmp_path, bus):
    remember(tmp_path, {"board": "waveshare-hat"})
    (tmp_path / "idiot/config.toml").write_text("[panel]\nspeed = 2000000\n[buzzer]\npin = 17")
    assert run_device([]).app.screen.name == "home"
    assert bus.max_speed_hz == 2_000_000


def test_a_good_start_marks_its_first_frame_and_writes_nothing_to_the_card(run_device, tmp_path):
    run_device(seconds(40), "--board", "bare")
    assert ((tmp_path / "first-frame").exists(), list((tmp_path / "idiot").iterdir())) == (True, [])


@pytest.mark.parametrize(("flags", "words"), [(["--board", "bare"], "I2C is off"), ([], "I2C is off")])
def test_a_failed_start_is_reported_on_the_card_once(run_device, tmp_path, bus, flags, words):
    bus.node_error, report = errno.ENOENT, tmp_path / "idiot/report.txt"
    run_device(seconds(service.REPORT_AFTER // 1000 - 2), *flags)
    assert not report.exists()
    run_device(seconds(40), *flags)
    assert (words in report.read_text(), (tmp_path / "first-frame").exists()) == (True, False)
    written = report.stat().st_ino
    run_device(seconds(40), *flags)
    assert report.stat().st_ino == written


def test_questions_that_nobody_answers_are_reported_too(run_device, tmp_path, bus, monkeypatch):
    monkeypatch.setattr(first_start, "GIVE_UP", 35_000)
    bus.address = None
    run_device(seconds(40))
    assert re.search("0x3C or 0x3D.*An SPI panel was tried", (tmp_path / "idiot/report.txt").read_text())


@pytest.mark.parametrize(
    ("config", "asked"),
    [("board = bare", []), ("board = auto", ["buses"]), ("board = waveshare-hat", ["buses"])],
)
def test_a_config_that_needs_another_bus_asks_the_helper_for_it(
    run_device, tmp_path, monkeypatch, config, asked
):
    heard = []
    monkeypatch.setattr("firmware.device.ask_helper.ask", lambda request: iter([heard.append(request)]))
    (tmp_path / "config.txt").write_bytes(with_buses_for(b"", {"board": "bare"}))
    (tmp_path / "idiot/config.toml").write_text(config)
    run_device(seconds(10))
    assert heard == asked


def test_the_panel_is_lit_while_the_boot_partition_is_awaited_and_its_config_then_counts(
    run_device, tmp_path, bus, monkeypatch
):
    remember(tmp_path, {"board": "bare"})
    (card := tmp_path / "boot/idiot").parent.mkdir()
    seen = []

    def mount(_):
        seen.append(bus.controller.shows(starting().image()))
        card.mkdir(exist_ok=True)
        (card / "config.toml").write_text("mode = kiosk")

    monkeypatch.setattr(time, "sleep", mount)
    assert (run_device([], "--card", str(card)).app.screen.name, seen[0]) == ("demo", True)
