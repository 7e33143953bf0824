"""``Person`` fails on any frame with an error, or with clipped or overlapping text."""

from random import Random

import pytest

from tests.support.player import Person
from tests.support.scenes.kiosk import CODE
from tests.support.scenes.names import WORST_NAMES

WORDS = ["a"] * 6 + ["up", "down", "down", "left", "right", "b"] * 2 + ["wait:300", "wait:2500"] * 2
RARE = [
    "hold:b",
    "hold:a",
    "hold:up",
    "hold:left",
    "press:down",
    "release:down",
    "press:b",
    "release:b",
    "wait:50000",
]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("mode", ["play", "score", "kiosk"])
def test_mashing_finds_no_crash_and_no_screen_without_a_way_out(tmp_path, monkeypatch, mode, seed):
    monkeypatch.setattr("os.fsync", lambda _: None)
    rng = Random(seed)
    me = Person(tmp_path, seed, {"score.players": WORST_NAMES, "kiosk.code": CODE}, mode)
    for _ in range(12):
        for _ in range(350):
            me.do(rng.choice(RARE if rng.random() < 0.015 else WORDS))
            if me.app.finished:
                me = me.restart()
        # A long B opens and closes a visitor's menu.
        assert {me.do(words).screen for words in ("release:b hold:b hold:b", "hold:b")} & {
            "home",
            "demo",
            "table",
        }
        me = me.restart()
        assert me.screen != "notice"
