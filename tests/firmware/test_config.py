import re

import pytest

from firmware.config import read_config, template
from firmware.config.options import OPTIONS
from firmware.device.boards import board
from firmware.errors import Refusal
from input.keys import Key

CLEAN = 'board = "waveshare-hat"\nleft_handed = true\n[panel]\naddress = 0x3D\n[pins]\na = [21, 12]\n'


def read(tmp_path, content):
    path = tmp_path / "config.toml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_config(path)


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.upper(),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "  \n\n \t").replace(" =", "\u00a0="),
        CLEAN.replace('"w', "\u201cw").replace('t"', "t\u201d"),
        CLEAN.replace('"', "").replace("true", "Yes # I am").replace("[21, 12]", "21, 12"),
        CLEAN.replace("left_handed", "Left-Handed").replace("0x3D", '"0x3d"').replace("-hat", " HAT"),
    ],
)
def test_a_config_as_people_type_it(tmp_path, typed):
    assert read(tmp_path, typed) == {
        "board": "waveshare-hat",
        "left_handed": True,
        "panel.address": 61,
        "pins.a": [21, 12],
    }


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("\n\nbrigtness = 3", 'line 3: .*nearest is "brightness"'),
        ('[panel]\n\ndriver = "sh1160"', 'line 3: .*nearest is "sh1106"'),
        ("brightness = 9", "line 1: .*nearest is 5"),
        ("brightness = true", "line 1: .*whole number"),
        ("[panel]\nbrightness = 2", "line 2: .*above the first"),
        ('driver = "sh1106"', r"line 1: .*under \[panel\]"),
        ("mode = 'play'\nMODE = 'kiosk'", "line 2: .*line 1 too"),
        ("mode = 'play'\nmode = 'kiosk'", "line 2: .*twice"),
        ("\n[pins\n", "line 2"),
        ("[pins]\nup = 22", "line 2: .*both use GPIO 22"),
        ("[pins]\nup = 3", "line 2: .*panel.bus"),
        ("[panel]\nrotate = 90", "line 2: .*sideways"),
        ("[panel]\nspeed = 8000000", "line 2: .*nearest is 1000000"),
        (b"# ok\n# caf\xe9", "line 2: .*UTF-8"),
        ("#" * 70_000, "larger than 64 kB"),
        ("a = " + "[" * 5000, "config.toml"),
    ],
)
def test_a_fault_is_named_with_its_line_and_the_nearest_choice(tmp_path, typed, message):
    with pytest.raises(Refusal, match=message):
        read(tmp_path, typed)


def test_every_example_in_the_template_is_valid(tmp_path):
    assert read(tmp_path, template({})) == {}
    assert read(tmp_path, re.sub(r"# (\w+ = )", r"\1", template({}))).keys() == OPTIONS.keys()


def test_the_sticks_press_gives_way_to_a_battery_on_its_pin():
    assert board({}).buttons[4] is Key.A
    assert 4 not in board({"battery.pin": 4}).buttons


def test_values_as_the_device_shows_them(tmp_path):
    typed = "dim after = 45 s\nblank_after = never\n[score]\npoints = 5 3 1\nplayers = Ann, Bo Li\n"
    assert list(read(tmp_path, typed + "[kiosk]\ngame = Village Idiot\nmessage = Roll up, roll up!").values()) == [
        45, 0, [5, 3, 1], ["Ann", "Bo Li"], "village", "Roll up, roll up!",
    ]  # fmt: skip


def test_bare_text_is_never_cut_at_a_hash(tmp_path):
    with pytest.raises(Refusal, match="line 2"):
        read(tmp_path, "[kiosk]\nmessage = Stall #4")
