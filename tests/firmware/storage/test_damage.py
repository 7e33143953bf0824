"""Any value of any stored file may be the wrong one. It is set aside or it works: never the error screen."""

import json
from contextlib import suppress
from random import Random

import pytest

from firmware.cli import main
from firmware.errors import Refusal
from firmware.shells.script import obey
from firmware.storage.store import Store
from tests.support.player import Person

ODD = [None, True, 0, -1, 99, 1.5, "", "x", [], [0], ["x"], [[]], {}, {"x": 1}]
GO_ON = "choose:CONTINUE_SAVED_GAME wait:2000 a wait:2000 hold:b"
DEAL_AGAIN = "choose:OPPONENTS wait:2000 a wait:2000 b"
VISITS = {
    "idiot.json": ["ALL GAMES/IDIOT", f"{GO_ON} choose:ALL_GAMES choose:IDIOT {DEAL_AGAIN} choose:QUIT"],
    "village.json": [
        "ALL GAMES/VILLAGE",
        f"{GO_ON} choose:ALL_GAMES choose:VILLAGE_IDIOT {DEAL_AGAIN} choose:EVERYONE'S_CARDS",
    ],
    "sheet.json": ["KEEP SCORE", "hold:a a a a a a a a a a a a"],
    "roster.json": ["KEEP SCORE", "a a a a a"],
    "history/000001.json": [
        "KEEP SCORE",
        "choose:PAST_GAMES wait:50 right b choose:LEAGUE_STANDINGS b choose:A_NEW_SEASON",
    ],
    "rules.json": ["MORE", "choose:HOUSE_RULES wait:2000 a down right right choose:SAVE_WITH_A_NAME"],
    "stats.json": ["MORE", "choose:STATISTICS a"],
    "settings.json": ["MORE", "choose:SETTINGS right"],
}


def places(value):
    """Each container in some JSON, with each of its keys."""
    keys = range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


def test_marks_that_are_no_list_are_set_aside(stored):
    data = json.loads((stored / "sheet.json").read_text())
    data["sheet"]["marks"] = {}
    (stored / "sheet.json").write_text(json.dumps(data))
    assert "THE SHEET SAVE IS DAMAGED" in Person(stored).words


@pytest.mark.parametrize(
    ("name", "called"), [("tour_2", "One player's tour save"), ("history/000001", "The save of game 1")]
)
def test_a_damaged_save_is_named_in_the_players_words(stored, name, called):
    (stored / f"{name}.json").write_text("{")
    (store := Store(stored)).load(name, dict)
    assert store.news == [f"{called} is damaged. It is set aside, not deleted."]


@pytest.mark.parametrize("name", VISITS)
def test_no_wrong_value_reaches_a_screen_or_a_command(stored, monkeypatch, capsys, name):
    monkeypatch.setattr("os.fsync", lambda _: None)
    if name != "sheet.json":
        (stored / "sheet.json").unlink()
    good, rng = {path: path.read_text() for path in stored.rglob("*.json")}, Random(1)
    start, words = VISITS[name]
    obeyed = set()
    for _ in range(25):
        for path in stored.rglob("*.json*"):
            path.unlink()
        data = json.loads(good[stored / name])
        container, key = rng.choice(list(places(data)))
        container[key] = rng.choice(ODD)
        for path, text in (good | {stored / name: json.dumps(data)}).items():
            path.write_text(text)
        for command in (["export"], ["export", "--format", "csv"]):
            assert main([*command, "--data", str(stored)]) in (0, 2)
        me = Person(stored).until("home", "hold:b").choose(*start.split("/"))
        for word in words.split():
            with suppress(Refusal):  # the row may have gone with what was set aside
                obey(me.app, word)
                obeyed.add(word)
            me.app.frame()
        me.store.close()
    assert obeyed == set(words.split())
