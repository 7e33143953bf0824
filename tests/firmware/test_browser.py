"""The Python half of the browser's version. tests/web has the page."""

import json

import pytest

from engine.idiot import code
from engine.idiot.rules import PRESETS
from firmware.records.rule_sets import RuleSets
from firmware.shells.browser import Browser


def opened(folder, link="", stored=None):
    return Browser(str(folder), json.dumps(stored or {}), link, 0)


def tap(device, words):
    for key in words.split():
        now = device.app.context.now + 1100
        device.step(key, "press", now)
        reply = json.loads(device.step(key, "release", now))
    return reply


def test_a_frame_is_sent_only_when_it_is_new(tmp_path):
    device = opened(tmp_path)
    assert ["frame" in json.loads(device.step("", "", 0)) for _ in range(2)] == [True, False]


def test_changes_are_offered_until_they_are_kept_and_bring_the_game_back(tmp_path):
    tap(device := opened(tmp_path / "one"), "a a a")
    stored = json.loads(device.changes())
    assert "idiot.json" in stored == json.loads(device.changes()) and not any(
        "previous" in name for name in stored
    )
    device.kept()
    assert device.changes() == "{}"
    assert opened(tmp_path / "two", stored=stored).app.screen.position() == device.app.screen.position()


def test_what_is_stored_is_written_only_inside_the_folder(tmp_path):
    opened(tmp_path / "saves", stored={"../out.json": "{}", f"{tmp_path}/out.json": "{}"})
    assert not (tmp_path / "out.json").exists()


@pytest.mark.parametrize(
    ("link", "screen"),
    [
        ("?mode=KIOSK", "demo"),
        ("?mode=kiosk&tour=ACDEF", "demo"),
        ("?mode=score", "score"),
        ("?mode=nonsense&seed=²", "home"),
        ("?tour=acdef", "help"),
        ("?tour=ACDE", "notice"),
        ("?rules=%00", "notice"),
        ("?rules=" + "9" * 9000, "notice"),
    ],
)
def test_a_link_opens_what_it_names(tmp_path, link, screen):
    assert opened(tmp_path, link).app.screen.name == screen


def test_a_links_rules_are_in_force_only_after_a_press(tmp_path):
    device = opened(tmp_path, f"?rules={code.encode(PRESETS['party']).lower()}")
    assert RuleSets(device.app.context.store).name == "IDIOT"
    tap(device, "a")
    assert (RuleSets(device.app.context.store).name, device.app.screen.name) == ("PARTY", "new game")


def test_after_power_off_a_press_switches_on_again(tmp_path):
    tap(device := opened(tmp_path), "up a a")
    assert device.app.finished
    tap(device, "down")
    assert not device.app.finished
