import re
from random import Random

import pytest
import zxingcpp

from display.font import LARGE
from engine.match import Match
from firmware.cli import main
from firmware.config import read_config
from firmware.games.idiot.idiot_screen import IdiotScreen
from firmware.kiosk.numbers import Numbers
from firmware.kiosk.padlock import is_locked
from firmware.storage.settings import Settings
from firmware.storage.store import Store
from firmware.ui.menu import Menu
from tests.support.camera import scanned
from tests.support.player import Person
from tests.support.positions import position
from tests.support.scenes.kiosk import CODE
from tools import heat_map, sign, soak, visits

OTHER_CODE = "left left right a a b up up"


def kiosk(folder=None, **config):
    return Person(
        folder, mode="kiosk", config={"kiosk.code": CODE} | {f"kiosk.{key}": v for key, v in config.items()}
    )


def test_the_demo_always_shows_something_says_what_a_press_starts_and_writes_nothing(tmp_path):
    me, games, seen = kiosk(tmp_path, message="Hello"), set(), set()
    for _ in range(600):
        assert me.do("wait:1000").screen == "demo" and len(me.text) > 1
        assert {"PRESS TO PLAY IDIOT", "PRESS TO TRY IT"} & set(me.text)
        seen.update(me.text)
        games.add(me.position and me.position["game"])
    assert games == {None, "idiot", "village"}
    assert {"HELLO", "A CARD GAME", "THE 10 BURNS THE PILE", "NO CARDS LEFT: A WIN!"} <= seen
    assert any("FLIPS" in text for text in seen) and any(text.startswith("CAN YOU BEAT") for text in seen)
    assert not list(tmp_path.iterdir())


def test_the_owners_game_is_the_one_that_is_promised_and_dealt_whatever_is_on_show():
    me = kiosk(game="village")
    while not (me.position and me.position["game"] == "idiot"):
        me.do("wait:1000")
    assert "PRESS TO PLAY VILLAGE IDIOT" in me.text
    assert me.do("a").position["game"] == "village"


def test_a_passer_by_can_solve_the_puzzle_and_go_on_to_a_game():
    me = kiosk()
    while "PRESS TO TRY IT" not in me.do("wait:1000").text:
        pass
    solution = me.app.screen._shot.puzzle.solution
    me.do("a").app.screen.table.show_move(solution)
    assert "SOLVED!" in me.do("a wait:3000 a wait:3000").text
    assert me.do("a").screen == "table"


def test_the_owners_line_can_be_a_qr_code():
    me = kiosk(message="https://example.org/Stall", qr=True).do("wait:12000")
    assert scanned(me, 5) == "https://example.org/Stall"


@pytest.mark.parametrize("word", ["a", "b", "up", "press:b", "hold:b"])
def test_any_press_starts_a_game_even_on_a_dark_panel(word):
    me = kiosk(blank_after=100).do("wait:100000")
    assert not me.app.lit
    assert (me.do(word).screen, me.position["turn"], me.app.lit) == ("table", 0, True)


@pytest.mark.parametrize("game", ["idiot", "village"])
def test_a_visit_is_coached_once_with_a_goal_first_and_the_opponent_in_view(game):
    me, tips = kiosk(game=game).do("a wait:9000"), []
    while me.screen == "table":
        if tip := me.may_choose and me.app.screen._tip:
            tips.append(tip)
            assert (
                tip in me.words
                and "PIP" in me.text
                and len(LARGE.wrap(tip, 70 if game == "idiot" else 78)) <= 2
            )
        me.do("a wait:9000")
    assert len(set(tips)) == len(tips) > 3 and tips[0] in (
        "GET RID OF ALL YOUR CARDS!",
        "BE FIRST OUT TO BE MAYOR!",
    )
    assert not any("IDIOT" in text for text in me.until("result").text)


@pytest.mark.parametrize(("game", "asked"), [("idiot", "OR HIGHER"), ("village", "BEAT ")])
def test_a_tip_does_not_hide_what_the_pile_asks_for(game, asked):
    me = kiosk(game=game).do("a wait:9000")
    while "THE TOP CARD" not in me.words and "THAN THE PILE" not in me.words:
        assert me.do("a wait:9000").screen == "table"
    assert asked in me.text[-1]


def test_a_beginner_wins_more_often_than_not():
    assert 0.5 < visits.measure(600).won < 0.75


def ended(me, won):
    """Put the visitor's game a move or two from its end, and finish it."""
    game = me.game
    game._match, game._suits = Match(position(["4" if won else "4 6", "9"]), game.match.players, 1), None
    return me.go(me.app.screen.onward()).do("a wait:9000")


def test_a_winner_meets_the_next_rival_and_the_streak_goes_on_the_board(tmp_path):
    me = kiosk(tmp_path).do("a")
    for rival in ("DOT", "GUS"):
        assert f"MEET {rival}" in ended(me, won=True).text
        assert rival in me.do("a").text
    assert "GUS WINS THIS ONE" in ended(me, won=False).text
    assert "2 IN A ROW" in me.do("a").text
    assert "BZA 2 IN A ROW" in me.do("down a up a a").text and me.do("a").screen == "demo"
    me = me.restart()
    seen = {text for _ in range(90) for text in me.do("wait:1000").text}
    assert {"BZA 2 IN A ROW", "VISITORS 2", "THE MACHINE 1"} <= seen
    owner(me).choose("SETTINGS", "CLEAR").do("a")
    assert Numbers.of(me.restart().store, 0, str).board == []


@pytest.mark.parametrize(
    "way_out",
    [
        lambda me: me.do("b"),
        lambda me: me.do("hold:b"),
        lambda me: me.do("a hold:b hold:b"),
        lambda me: me.do("a hold:b").choose("QUIT"),
        lambda me: me.do("a hold:b").choose("OPERATOR").do("hold:b"),
        lambda me: me.choose("TWO PLAYERS").do("hold:b"),
        lambda me: ended(me.do("a"), won=False).do("hold:b"),
    ],
)
def test_every_way_out_offers_the_board_to_a_streak_that_has_earned_it(way_out):
    me = way_out(ended(kiosk().do("a"), won=True))
    assert me.screen == "initials" and me.do("b").screen == "demo"


def test_the_board_is_signed_before_the_operator_takes_over_and_not_by_the_next_passer_by():
    me = owner(ended(kiosk().do("a"), won=True))
    assert "AAA 1 IN A ROW" in me.do("a a a").text and me.do("a").screen == "owner"
    assert ended(me.do("hold:b a"), won=True).do("wait:60000").screen == "demo"


def test_rude_initials_are_refused_and_those_already_stored_are_not_shown():
    me = ended(kiosk().do("a"), won=True).do("b a " + ("up " * 8 + "a ") * 2)
    assert (me.screen, me.text[0]) == ("initials", "OTHER LETTERS, PLEASE!")
    Numbers.of(me.store, 0, str).board.append(("ASS", 4))
    assert {"--- 4 IN A ROW", "BAA 1 IN A ROW"} <= set(me.do("down a a a").text)
    me.do("a")
    assert not any("ASS" in me.do("wait:1000").words for _ in range(90))


@pytest.mark.parametrize("seed", [26, 1, 2])
def test_a_long_game_of_village_idiot_lasts_its_six_rounds(seed):
    me = Person(mode="kiosk", seed=seed).do("a").until("result").choose("THE OTHER GAME")
    evening = me.until("result").choose("A LONGER GAME").game.evening
    me.until("result", limit=9000)
    assert len(evening.rounds) == 6


def test_with_the_board_off_nobody_is_asked_for_initials():
    me = ended(kiosk(streaks=False).do("a"), won=True)
    assert "SIGN THE BOARD" not in me.text and ended(me.do("a"), won=False).screen == "result"


def test_two_visitors_can_play_each_other():
    me = kiosk().do("a hold:b").choose("TWO PLAYERS")
    assert me.do("b").screen == "curtain" and re.fullmatch("P[12] WINS THIS ONE", me.until("result").text[0])


@pytest.mark.parametrize(
    "words", ["a", "a hold:b", "a hold:b a", "a press:left", "a press:a", "a hold:b choose:OPERATOR up"]
)
def test_it_asks_after_45_seconds_and_is_back_after_60(words):
    me = kiosk().do(words)
    assert me.do("wait:44999").screen not in ("still there", "demo")
    assert me.do("wait:1").screen == "still there"
    assert me.do("wait:14999").screen == "still there"
    assert me.do("wait:1").screen == "demo"
    assert not me.do("wait:9000000").app.finished


def test_a_press_answers_the_question_and_does_nothing_else():
    me = kiosk().do("a")
    before = me.position
    assert me.do("wait:50000 a").position == before


def test_an_exception_is_logged_and_the_demo_comes_back(tmp_path, monkeypatch):
    monkeypatch.setattr(IdiotScreen, "confirm", lambda _: 1 / 0)
    me = Person(tmp_path, mode="kiosk", careful=False).do("a a")
    assert (me.screen, "ZeroDivisionError" in (tmp_path / "errors.log").read_text()) == ("demo", True)


def test_mashing_plays_cards_and_reaches_neither_the_lock_nor_the_owners_saves(tmp_path):
    Person(tmp_path).do("a a a").store.close()
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    me, rng, in_menus = kiosk(tmp_path), Random(1), 0
    for _ in range(3000):
        in_menus += isinstance(me.app.screen, Menu)
        me.do(rng.choice(["a", "b", "up", "down", "left", "right"]) + " wait:200")
        if me.screen in ("result", "curtain", "initials"):  # these wait until the tapping pauses
            me.do("wait:1100")
        assert me.app.stack[0].name == "demo" and me.screen != "code pad"
    assert in_menus < 0.05 * 3000
    assert {path: path.read_bytes() for path in before} == before
    assert owner(me.do("wait:61000")).screen == "owner"


def test_the_operator_chooses_a_code_before_the_lock_and_leaves_with_it(tmp_path):
    me = Person(tmp_path).choose("MORE", "SETTINGS", "KIOSK", "START").do("a " * 8)
    assert "TOO EASY" in me.text
    me = me.do(f"a a {CODE} {CODE} a").restart()
    assert me.screen == "demo"
    me.do("a hold:b").choose("OPERATOR")
    for wait in (5, 10, 20):
        assert f"TRY AGAIN IN {wait} S." in me.do("up " * 8).text
        assert {"LOCKED", f"TRY AGAIN IN {wait - 2} S."} <= set(me.do("b a wait:2000").text)
        assert me.do(f"wait:{(wait - 2) * 1000}").screen == "code pad"
    assert me.do(CODE).choose("STOP BEING").do("a").screen == "home"
    assert me.restart().screen == "home"


def test_a_restart_does_not_shorten_the_wait_but_a_new_code_ends_it(tmp_path):
    me = kiosk(tmp_path).do("a hold:b").choose("OPERATOR").do("up " * 8 + "wait:5000 " + "up " * 8)
    me = me.restart().do("a hold:b").choose("OPERATOR")
    assert "TRY AGAIN IN 10 S." in me.text
    assert "TRY AGAIN IN 20 S." in me.do("wait:10000 " + "up " * 8).text
    me.store.close()
    assert kiosk(tmp_path, code=OTHER_CODE).do("a hold:b").choose("OPERATOR").do(OTHER_CODE).screen == "owner"


@pytest.mark.parametrize("how", [{"mode": "kiosk"}, {"config": {"mode": "kiosk"}}])
def test_with_no_code_it_is_not_locked_until_one_is_chosen(how):
    me = Person(**how)
    assert (me.screen, is_locked(me.store)) == ("demo", False)
    assert Person(**how).do("a hold:b").choose("OPERATOR", "POWER OFF").do("a").app.finished
    assert Person(**how).do("a hold:b").choose("OPERATOR", "STOP").do("a").screen == "home"
    me.do("a hold:b").choose("OPERATOR", "SETTINGS", "BUTTON CODE").do(f"{CODE} {CODE}")
    assert "↑ ↑ ↓ B ← → A B" in me.text and is_locked(me.do("hold:b").store)
    assert me.do("a hold:b").choose("OPERATOR").screen == "code pad"


def test_a_new_code_needs_the_old_one_unless_that_opened_the_menu():
    me = Person(config={"kiosk.code": CODE}).choose("MORE", "SETTINGS", "KIOSK", "BUTTON CODE")
    assert "WRONG CODE" in me.do(OTHER_CODE).text
    me.do(f"wait:5000 {CODE} {OTHER_CODE} {OTHER_CODE}")
    assert me.app.context.settings["kiosk.code"] == OTHER_CODE
    me = owner(kiosk()).choose("SETTINGS", "BUTTON CODE").do(f"{OTHER_CODE} {OTHER_CODE}")
    assert me.app.context.settings["kiosk.code"] == OTHER_CODE


def test_it_does_not_lock_with_a_code_that_may_have_been_forgotten(tmp_path):
    me = Person(tmp_path).choose("MORE", "SETTINGS", "KIOSK", "START").do(f"{CODE} {CODE}")
    assert "↑ ↑ ↓ B ← → A B" in me.text and "ENTER THE CODE" in me.words
    me = me.restart().choose("MORE", "SETTINGS", "KIOSK", "START")
    assert me.screen == "code pad" and me.do(f"{CODE} a").screen == "demo"


def test_installing_a_kiosk_sets_a_code(tmp_path, capsys):
    config = tmp_path / "etc/idiot/config.toml"
    main(["install", "--root", str(tmp_path)])
    main(["install", "--root", str(tmp_path), "--mode", "kiosk"])
    assert read_config(config)["kiosk.code"] in capsys.readouterr().out
    main(["install", "--root", str(tmp_path), "--code", CODE.replace(" ", ",")])
    assert read_config(config) == {"mode": "kiosk", "kiosk.code": CODE}


def test_no_pixel_is_lit_for_more_than_a_quarter_of_an_hour_in_each():
    assert max(heat_map.measure(seed=1, message="https://example.org/our-stall")) <= 0.25


def test_a_short_soak():
    report = soak.run(hours=2, seed=1)
    assert (report.faults, report.visits > 5, report.stored < 20_000) == ([], True, True)


def test_damaged_settings_do_not_unlock_it(tmp_path):
    me = Person(tmp_path).choose("MORE", "SETTINGS", "KIOSK", "START").do(f"{CODE} {CODE} a")
    (tmp_path / "settings.json").write_text("{")
    assert me.restart().screen == "demo"


def test_unlocking_a_kiosk_that_was_only_a_flag_stores_nothing(tmp_path):
    assert kiosk(tmp_path).do("a hold:b").choose("OPERATOR").do(CODE).choose("STOP").do("a").screen == "home"
    assert not list(tmp_path.glob("settings*"))


def owner(me):
    """From the demo."""
    return me.do("a hold:b").choose("OPERATOR").do(CODE)


def test_the_code_alone_does_not_end_the_kiosk_and_closing_up_begins_a_new_day(tmp_path):
    me = Person(tmp_path).choose("MORE", "SETTINGS", "KIOSK", "START").do(f"{CODE} {CODE} a")
    assert owner(me).restart().screen == "demo"
    me = Person(tmp_path / "other").choose("MORE", "SETTINGS", "KIOSK", "START").do(f"{CODE} {CODE} a")
    assert owner(me.do("a wait:61000")).do("wait:61000").screen == "demo"
    assert owner(me).choose("POWER OFF").do("a").app.finished
    me = me.restart()
    assert (me.screen, [day.visits for day in Numbers.of(me.store, 0, str).days(0)]) == ("demo", [1, 0])


def test_stopping_goes_back_to_the_mode_from_before_and_the_tally_is_kept():
    me = (
        Person()
        .choose("MORE", "SETTINGS")
        .set("START IN", "KEEP SCORE")
        .do("hold:b")
        .choose("MORE", "SETTINGS", "KIOSK", "START")
        .do(f"{CODE} {CODE} a")
    )
    owner(ended(me.do("a"), won=True).do("b b")).choose("STOP").do("a")
    assert me.app.context.settings["mode"] == "score"
    today = owner(me.choose("MORE", "SETTINGS", "KIOSK", "START").do("a")).choose("TODAY").text
    assert today[2:12:2] == ["1", "1", "0", "1", "0"]


def test_the_numbers_cost_a_write_for_each_visit_and_none_while_nobody_plays(tmp_path):
    me = kiosk(tmp_path)
    for _ in range(3):
        me.do("a wait:61000")
    assert me.store.saves["kiosk"] == 3 == me.do("wait:900000").store.saves.total()


def stored(folder):
    """Today, as a start after a kill would find it."""
    return Numbers(Store(folder, read_only=True), 0, str).days(0)[-1]


def test_each_game_visit_and_signature_is_stored_as_it_ends(tmp_path):
    me = kiosk(tmp_path).do("a")
    for games in (1, 2, 3):
        ended(me, won=True)
        assert (stored(tmp_path).visits, stored(tmp_path).wins) == (1, games)
        me.do("a")
    me.do("hold:b").choose("TWO PLAYERS")
    assert stored(tmp_path).abandoned == 1
    me.do("hold:b a a a")
    assert Numbers(Store(tmp_path, read_only=True), 0, str).board == [("AAA", 3)]
    while "PRESS TO TRY IT" not in me.do("wait:1000").text:
        pass
    me.do("a wait:61000")
    assert (stored(tmp_path).visits, stored(tmp_path).abandoned) == (2, 2)


def test_the_owner_takes_no_visitors_visit_off_the_count(tmp_path):
    me = ended(kiosk(tmp_path).do("a"), won=False)
    assert owner(me).screen == "owner" and (stored(tmp_path).visits, stored(tmp_path).finished) == (1, 1)


def test_closing_up_says_when_the_numbers_are_not_saved(tmp_path):
    me = owner(kiosk(tmp_path))
    me.store.fault = "DISK FULL"
    assert "NOT SAVED: DISK FULL" in me.choose("POWER OFF").words


def rows_after(folder, openings):
    """Each opening has a visitor and is closed up. It gives the date at its start, and the date later on."""
    for dates in openings:
        numbers = Numbers(Store(folder), 0, lambda: date)  # noqa: B023
        for date in dates:  # noqa: B007
            numbers.count_visit(0)
        numbers.close_up(0)
        numbers._store.close()
    rows = Numbers(Store(folder), 0, lambda: date).as_csv(0)
    return [tuple(row.decode().split(",")[1:3]) for row in rows][1:]


MON, TUE, WED = "2031-02-03", "2031-02-04", "2031-02-05"


@pytest.mark.parametrize(
    ("openings", "rows"),
    [
        ([[MON], [TUE], [WED]], [(MON, "1"), (TUE, "1"), (WED, "1")]),
        ([[MON], [MON], [TUE], [TUE]], [(MON, "2"), (TUE, "2")]),
        ([[MON], ["", MON], ["", TUE]], [(MON, "3"), (TUE, "2")]),
        ([[MON], [""], [""]], [(MON, "1"), ("", "1"), ("", "1")]),
    ],
)
def test_each_date_is_one_row_however_often_it_is_closed_up(tmp_path, openings, rows):
    assert rows_after(tmp_path, openings) == rows


def test_a_date_that_was_stored_twice_is_one_day():
    store, busy = Store(), [1] + [0] * 23
    days = [{"date": MON, "by_hour": busy}, {"date": MON}, {"date": TUE, "by_hour": busy}]
    store.save("kiosk", {"days": days, "elapsed": 0, "board": []})
    assert [(day.date, day.visits) for day in Numbers(store, 0, str).days(0)] == [(MON, 1), (TUE, 1)]


def test_thirty_days_are_kept_in_20_kb_and_go_out_to_the_card(tmp_path):
    (card := tmp_path / "idiot").mkdir()
    me = Person(tmp_path / "data", mode="kiosk", config={"kiosk.code": CODE}, card=card)
    numbers = Numbers.of(me.store, 0, str)
    for hour in range(40 * 24):
        me.app.context.clock.now = me.app.idleness.last_press = now = hour * 3_600_000
        numbers.days(now)[-1].by_hour[hour % 24] = 999
        numbers.count_visit(now)
    owner(me).choose("COPY").do("a")
    rows = (card / "kiosk.csv").read_text().splitlines()
    assert (len(rows), rows[1][:19]) == (31, "-29,,24000,0,0,0,0,")
    me.store.close()
    assert sum(path.stat().st_size for path in (tmp_path / "data").glob("kiosk*")) < 20_000


def test_a_known_date_begins_a_new_day():
    dates = ["2031-02-03"]
    numbers = Numbers(Store(), 0, lambda: dates[-1])
    numbers.count_visit(0)
    dates.append("2031-02-04")
    assert [(day.date, day.visits) for day in numbers.days(1000)] == [("2031-02-03", 1), ("2031-02-04", 0)]


def test_the_sign_is_a4_with_the_owners_code_and_fits_either_game():
    for game in ("idiot", "village"):
        page = sign.draw_sign(
            Settings(Store(), {"kiosk.game": game, "kiosk.message": "W" * 40, "kiosk.qr": True})
        )
        assert page.size == (1240, 1754) and page.crop((0, 1720, 1240, 1754)).getextrema()[0]
        assert [code.text for code in zxingcpp.read_barcodes(page.convert("L"))] == ["W" * 40]
