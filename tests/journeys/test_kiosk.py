from random import Random

import pytest

from firmware.cli import main
from firmware.config import read_config
from firmware.screens.idiot.table import IdiotTable
from tests.support.player import Person
from tests.support.screens import CODE
from tools import heat_map, soak, visits


def kiosk(folder=None, **config):
    return Person(
        folder, mode="kiosk", config={"kiosk.code": CODE} | {f"kiosk.{key}": v for key, v in config.items()}
    )


def test_the_demo_plays_both_games_differently_each_time_and_writes_nothing(tmp_path):
    me, openings, seen, last = kiosk(tmp_path, message="Hello"), [], set(), None
    for _ in range(500):
        assert (me.do("wait:1500").screen, "PRESS ANY BUTTON" in me.text) == ("demo", True)
        seen.update(me.text)
        if me.position and not last:
            openings.append(me.position)
        last = me.position
    assert {opening["game"] for opening in openings} == {"idiot", "village"}
    assert len({str(opening) for opening in openings}) == len(openings) > 3
    assert {"HELLO", "VISITORS 0", "A 10 BURNS THE PILE"} <= seen
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("word", ["a", "b", "up", "press:b", "hold:b"])
def test_any_press_starts_a_game_even_on_a_dark_panel(word):
    me = kiosk(blank_after=100).do("wait:100000")
    assert not me.app.lit
    assert (me.do(word).screen, me.position["turn"], me.app.lit) == ("table", 0, True)


def test_a_visit_is_coached_once_counted_and_offered_more():
    me, tips = kiosk().do("a"), []
    while me.screen == "table":
        tips.append(me.app.screen._tip)
        me.do("a wait:9000")
    told = [tip for tip in tips if tip]
    assert len(set(told)) == len(told) > 3
    assert {"SHORT IDIOT", "FULL IDIOT", "SHORT VILLAGE", "FULL VILLAGE"} <= set(me.text)
    assert me.choose("SHORT VILLAGE").until("result").do("b wait:11000").text[1:3] in (
        [f"VISITORS {won}", f"THE MACHINE {2 - won}"] for won in range(3)
    )


def test_a_beginner_wins_about_half():
    assert 0.44 < visits.measure(600).won < 0.56


@pytest.mark.parametrize("words", ["a", "a b", "a b a down a", "a press:left", "a press:a", "a b a up a up"])
def test_it_asks_after_45_seconds_and_is_back_after_60(words):
    me = kiosk().do(words)
    assert me.do("wait:44999").screen not in ("still there", "demo")
    assert me.do("wait:1").screen == "still there"
    assert me.do("wait:14999").screen == "still there"
    assert me.do("wait:1").screen == "demo"
    assert not me.do("wait:9000000").app.finished


def test_a_press_answers_the_question_and_does_nothing_else():
    me = kiosk().do("a")
    position = me.position
    assert me.do("wait:50000 a").position == position


def test_an_exception_is_logged_and_the_demo_comes_back(tmp_path, monkeypatch):
    monkeypatch.setattr(IdiotTable, "confirm", lambda _: 1 / 0)
    me = Person(tmp_path, mode="kiosk", careful=False).do("a a")
    assert (me.screen, "ZeroDivisionError" in (tmp_path / "errors.log").read_text()) == ("demo", True)


def test_mashing_never_leaves_the_kiosk_or_touches_the_owners_saves(tmp_path):
    Person(tmp_path).do("a a a").store.close()
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    me, rng = kiosk(tmp_path), Random(1)
    for _ in range(6000):
        assert (
            me.do(rng.choice(["a", "b", "up", "down", "left", "right", "wait:700"])).app._stack[0].name
            == "demo"
        )
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_the_operator_chooses_a_code_before_the_lock_and_leaves_with_it(tmp_path):
    me = Person(tmp_path).choose("KIOSK", "START").do("a " * 8)
    assert "TOO EASY" in me.text
    me = me.do(f"a a {CODE} {CODE} a").restart()
    assert me.screen == "demo"
    me.do("a b a").choose("OPERATOR")
    for wait in (5, 10, 20):
        assert f"TRY AGAIN IN {wait} S." in me.do("up " * 8).text
        assert "LOCKED" in me.do("a a").text
        me.do(f"a wait:{wait * 1000} a")
    assert me.do(CODE).screen == "home"
    assert me.restart().screen == "home"


def test_installing_a_kiosk_sets_a_code(tmp_path, capsys):
    config = tmp_path / "etc/idiot/config.toml"
    main(["install", "--root", str(tmp_path)])
    main(["install", "--root", str(tmp_path), "--mode", "kiosk"])
    assert read_config(config)["kiosk.code"] in capsys.readouterr().out
    main(["install", "--root", str(tmp_path), "--code", CODE.replace(" ", ",")])
    assert read_config(config) == {"mode": "kiosk", "kiosk.code": CODE}


def test_no_pixel_is_lit_for_more_than_a_quarter_of_an_hour_in_each():
    assert max(heat_map.measure(seed=1)) <= 0.25


def test_a_short_soak():
    report = soak.run(hours=2, seed=1)
    assert (report.faults, report.visits > 5, report.stored < 20_000) == ([], True, True)


def test_damaged_settings_do_not_unlock_it(tmp_path):
    me = Person(tmp_path).choose("KIOSK", "START").do(f"{CODE} {CODE} a")
    (tmp_path / "settings.json").write_text("{")
    assert me.restart().screen == "demo"


def test_unlocking_a_kiosk_that_was_only_a_flag_stores_nothing(tmp_path):
    assert kiosk(tmp_path).do("a b a").choose("OPERATOR").do(CODE).screen == "home"
    assert not list(tmp_path.iterdir())
