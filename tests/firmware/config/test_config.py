import re

import pytest

from engine import games
from firmware.config import read_config, template
from firmware.config.boards import board
from firmware.config.layers import read_layers
from firmware.config.options import GAMES, GAUGES, OPTIONS
from firmware.device import gauges
from firmware.errors import Refusal
from input.keys import Key

CLEAN = 'board = "waveshare-hat"\nleft_handed = true\n[panel]\naddress = 0x3D\n[pins]\na = [21, 12]\n'
RICH_TEXT = (
    "{\\rtf1\\ansi\\ansicpg1252\\cocoartf2761\n{\\fonttbl\\f0\\fswiss\\fcharset0 Helvetica;}\n"
    "\\f0\\fs24 \\cf0 board = \\'93bare\\'94\\\n[kiosk]\\\ncode = up up down b left right a b}"
)
CODE = "up up down b left right a b"


def read(tmp_path, content):
    path = tmp_path / "config.toml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_config(path)


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\u2028"),
        CLEAN.upper(),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("utf-32"),
        CLEAN.replace(" =", ":").replace(",", ";"),
        CLEAN.replace('-hat"', "-hat #mine").replace("[21, 12]", "\n[21,  # the stick\n\n 12,\n]"),
        CLEAN.replace("[panel]\naddress = 0x3D", "panel = { address = 0x3D }").replace("[21, 12]", "21,\n12"),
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
        ("[kiosk]\nmessage = Привет".encode("cp1251"), "line 2: .*UTF-8"),
        ("#" * 70_000, "larger than 64 kB"),
        ("a = " + "[" * 5000, "line 1: .*nested too deeply"),
        ("a = " + "{b = " * 5000, "line 1: .*nested too deeply"),
        ("\n" + "a." * 20_000 + "b = 1", "line 2: .*nested too deeply"),
        ("[" + "a." * 20_000 + "b]", "line 1: .*nested too deeply"),
        ("[pins]\na = [[5], [4]]", "line 2: .*another list"),
        ('[score]\nplayers = ["Ann", "Bea"\n[kiosk]', "line 2: .*lacks its ]"),
        ("[kiosk]\nmessage = Оля".encode("cp1251"), "line 2: .*UTF-8"),
        ("[kiosk]\nmessage = Paweł".encode("cp1250"), "line 2: .*UTF-8"),
        ("dim_after = 1.000", "line 1: .*whole number"),
        *(
            (f"[score]\nplayers = {slip}", "line 2")
            for slip in (
                '["Ann", "Bea"]]',
                '["Ann", "Bea"].',
                '["Ann", "Bea"], "Cy"',
                '["Ann, "Bea", "Cy"]',
                '["Ann""Bea"]',
                "Ann, Bea]",
                "[\nPlayer #2\n]",
            )
        ),
        (RICH_TEXT, "rich text; save it as plain text"),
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
    typed = "dim after = 45 s\nblank_after = never\n[score]\npoints = 5 3/1\nplayers = Ann, Bo Li\n"
    assert list(read(tmp_path, typed + "[kiosk]\ngame = Village Idiot\nmessage = Roll up, roll up!").values()) == [
        45, 0, [5, 3, 1], ["Ann", "Bo Li"], "village", "Roll up, roll up!",
    ]  # fmt: skip


def test_bare_text_is_never_cut_at_a_hash(tmp_path):
    with pytest.raises(Refusal, match="line 2"):
        read(tmp_path, "[kiosk]\nmessage = Stall #4")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
@pytest.mark.parametrize("message", ["Émile\u2019s stall", "Dvořák \u2022 5 €", "Привет"])
@pytest.mark.parametrize("quotes", ['""', "\u201c\u201d", ["", ""]])
def test_every_unicode_encoding(tmp_path, encoding, message, quotes):
    typed = f"[kiosk]\nmessage = {quotes[0]}{message}{quotes[1]}\n"
    assert read(tmp_path, typed.encode(encoding)) == {"kiosk.message": message}


@pytest.mark.parametrize(
    "typed",
    [
        "[Ann, O'Neil, J.R.]",
        "[\n\u201cAnn\u201d,\n\u201cO'Neil\u201d,\n\u201cJ.R.\u201d,\n]",
        "[\n  Ann\n  O'Neil  # the host\n  J.R.\n]",
        "['Ann', 'O'Neil', 'J.R.']",
        '["Ann" "O\'Neil" "J.R."]',
        '"Ann"; "O\'Neil"; "J.R."',
        "Ann; O'Neil; J.R.",
        "[Ann | O'Neil | J.R.]",
        '"Ann"\uff0c"O\'Neil"\uff0c"J.R."',
        "Ann\u3001O'Neil\uff1bJ.R.",
        "[Ann, O'Neil, J.R.] // us",
        '("Ann", "O\'Neil", "J.R.")',
        "[\nAnn,\n// Bea,\n; Cy,\nO'Neil, J.R.]",
        "Ann,\n  O'Neil,\n  J.R.",
        '[Ann", O\'Neil, "J.R."]',
    ],
)
def test_names_as_people_list_them(tmp_path, typed):
    assert read(tmp_path, f"[score]\nplayers = {typed}\n[kiosk]\nlevel = hard") == {
        "score.players": ["Ann", "O'Neil", "J.R."],
        "kiosk.level": "hard",
    }


@pytest.mark.parametrize(
    "message",
    [
        "1.50",
        "007",
        "0x10",
        "1e3",
        "true",
        "2026-12-25",
        "10:30",
        "'Tis the season",
        'Say "hi" to Bo',
        "[Closed] till 2",
        "C:\\games",
        "a = b",
        "Ask \U0001f468\u200d\U0001f4bb",
    ],
)
@pytest.mark.parametrize("quote", ["", '"'])
def test_text_stays_as_it_was_typed(tmp_path, message, quote):
    assert read(tmp_path, f"[kiosk]\nmessage = {quote}{message}{quote}") == {"kiosk.message": message}


def salvaged(tmp_path, text):
    (tmp_path / "config.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return read_layers(tmp_path / "config.toml", None).config


@pytest.mark.parametrize(
    "faults",
    [
        '[score]\nplayers = ["Ann", "Bea"',
        '[score]\nplayers = """Ann',
        '[score]\nplayers = [["Ann"]]',
        "brightness = 9\n" * 50 + "nonsense\n" * 50 + "".join(f"key{n} = 1\n" for n in range(50)),
        "[pins]\nup = 3\ndown = 2\n[panel]\nrotate = 90\nspeed = 8000000",
        "a." * 20_000 + "b = 1",
        "[kiosk]\n[kiosk]\nlevel = wizard",
    ],
)
def test_under_the_service_faults_cost_only_their_own_keys(tmp_path, faults):
    text = f"board = bare\n{faults}\n[kiosk]\ncode = {CODE}\n"
    assert salvaged(tmp_path, text) == {"board": "bare", "kiosk.code": CODE}


@pytest.mark.parametrize(
    "text",
    [
        f"board = bare\n[kiosc]\ncode = {CODE}",
        f'board = bare\n[kiosk] code = "{CODE}"',
        f'kiosk = {{code = "{CODE}", level = wizard}}\nboard = bare',
        f'board = "bare" kiosk.code = "{CODE}"',
        f"[kiosk\nboard = bare\ncode = {CODE}",
        f"board = bare\n[kiosk]\ncode = {CODE}\n" + "#" * 70_000,
    ],
)
def test_no_other_fault_costs_the_board_or_the_code(tmp_path, text):
    assert salvaged(tmp_path, text) == {"board": "bare", "kiosk.code": CODE}


@pytest.mark.parametrize("heading", ["[buzzer] piezo", "[buzzer] ; the piezo", "buzzer]", "[buzzer"])
def test_a_broken_heading_never_gives_its_keys_to_the_table_before(tmp_path, heading):
    config = salvaged(tmp_path, f"[battery]\ngauge = none\n{heading}\npin = 12")
    assert config == {"battery.gauge": "none", "buzzer.pin": 12}


@pytest.mark.parametrize(
    ("names", "encoding"),
    [('["Dvořák", "Čeněk"]', "cp1250"), ("Zoë, Bea", "cp1252"), ("[\nAnn,\nJosé]", "mac_roman")],
)
def test_letters_in_another_encoding_are_never_guessed_and_cost_only_their_key(tmp_path, names, encoding):
    content = f"board = bare # é\n[score]\nplayers = {names}\npoints = 3 2".encode(encoding)
    with pytest.raises(Refusal, match=r"line 3: .*save the file as UTF-8"):
        read(tmp_path, content)
    assert salvaged(tmp_path, content) == {"board": "bare", "score.points": [3, 2]}


@pytest.mark.parametrize("line", ["Open: 9 to 5", "[score]", "level = hard", "# 1"])
def test_a_long_string_may_hold_what_looks_like_anything_else(tmp_path, line):
    text = f'[kiosk]\nmessage = """\n{line}\n"""\n'
    assert read(tmp_path, text) == salvaged(tmp_path, text + "nonsense") == {"kiosk.message": line}


def test_a_long_string_that_is_left_open_does_not_run_on_to_the_next(tmp_path):
    text = f'[score]\nplayers = """Ann\n[kiosk]\ncode = {CODE}\nmessage = """\nHi\n"""'
    assert salvaged(tmp_path, text) == {"kiosk.code": CODE, "kiosk.message": "Hi"}


def test_nothing_is_taken_from_rich_text(tmp_path):
    assert salvaged(tmp_path, RICH_TEXT) == {}


def test_the_options_offer_every_game_and_gauge():
    assert (list(GAMES), list(GAUGES)) == (list(games.GAMES), list(gauges.GAUGES))


def test_a_stray_comma_or_a_doubled_sign_changes_nothing(tmp_path):
    assert read(tmp_path, 'brightness = 3,\n[kiosk]\nmessage == "Hi",') == {
        "brightness": 3,
        "kiosk.message": "Hi",
    }
