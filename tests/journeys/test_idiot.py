import pytest

from firmware.games.idiot.idiot_table import IdiotTable
from tests.support.player import Person

OTHER = {"hand": "8 8 8", "up": "J J J", "down": "3 4 6"}


@pytest.mark.parametrize("opponents", ["1", "2", "3"])
def test_a_alone_gets_from_the_first_start_to_a_rematch(opponents):
    me = Person()
    assert me.screen == "home"
    me.do("a").set("OPPONENTS", opponents).until("result", "a wait:350")
    assert len(me.position["out"]) == int(opponents) + 1
    assert me.do("wait:1000 a").screen == "swap"


def test_the_swap_starts_only_with_three_cards_raised():
    me = Person().sit({"hand": "3 4 6", "up": "2 5 10"}, OTHER, phase="swap")
    assert "RAISE 1 MORE" in me.do("down a").text
    assert "LOWER 1" in me.do("left up left up a").text
    assert me.do("down a").position["seats"][0]["up"] == "2 6 10"


def test_the_cursor_passes_over_cards_that_do_not_fit_and_wraps():
    me = Person().sit({"hand": "4 7 7 Q"}, OTHER, pile="6 7 7")
    assert {"7 OR HIGHER", "A PLAY 7x2, BURNS"} <= set(me.text)
    assert "A PLAY 7" in me.do("down down").text
    assert "A PLAY Q" in me.do("right").text
    assert "A PLAY 7x2, BURNS" in me.do("right up").text


def test_when_stuck_it_says_why_and_waits():
    me = Person().sit({"hand": "3 4 6"}, OTHER, pile="K", stock="9").do("wait:20000")
    assert {"K OR HIGHER", "STUCK! PILE OF 1", "A GAMBLE"} <= set(me.text)
    assert me.do("right a").position["seats"][0]["hand"] == "3 4 6 K"


@pytest.mark.parametrize("key", ["left", "right", "up", "down", "a"])
def test_no_one_press_after_b_makes_a_move(key):
    me = Person().sit({"hand": "A"}, OTHER, pile="K", stock="9")
    before = me.position
    assert me.do(f"b {key}").position == before


def test_a_press_hurries_the_bots_and_is_dropped():
    me = Person().sit({"hand": "3 9 K"}, OTHER).do("a")
    assert me.do("wait:100").position["turn"] == 1
    assert me.do("a wait:20").position["pile"] == "3 8 8 8"
    assert "PLAYED 8x3" in me.text


def test_the_blind_flip_pauses_before_its_reveal():
    me = Person().sit({"down": "4 K"}, OTHER, pile="Q").do("a wait:500")
    assert "4" not in me.text
    assert {"4", "NO!", "TAKE 2"} <= set(me.do("wait:1000").text)


@pytest.mark.parametrize("hand", ["10 3", "3 4"], ids=["burn", "pick-up"])
def test_a_burn_and_a_pick_up_move(hand):
    me = Person().sit({"hand": hand}, OTHER, pile="9 Q K").do("a")
    assert len({me.do("wait:70").app.frame().bits for _ in range(7)}) >= 6


def test_once_out_the_player_can_skip_to_the_result():
    me = Person().sit({"hand": "3"}, OTHER, {"hand": "7 9 K", "down": "Q 4"}).do("a")
    assert "A SKIP TO THE RESULT" in me.text
    assert "YOU WIN!" in me.do("a wait:500").text


def test_the_log_and_the_cards_seen():
    me = Person().sit({"hand": "K K 3"}, OTHER).do("right a wait:3000 b")
    assert "ADA TOOK 2 CARDS YOU PLAYED Kx2" in me.choose("THE MOVES").words
    assert "ADA: Kx2 + 3 HIDDEN" in me.do("b").choose("EVERYONE").do("a").text


def test_hidden_cards_change_no_frame():
    def frames(hand, down, stock):
        me = Person().sit({"hand": "3 3 9", "down": down}, {"hand": hand}, stock=stock)
        return [me.do(word).app.frame().bits for word in ["right", "b", "a", "a", "a", "a", "a"]]

    assert frames("4 6 7", "A K", "Q 2") == frames("A Q 2", "4 6", "7 K")


def test_a_hand_of_40_at_a_table_of_four_shows_every_rank():
    ranks = ["3", "4", "6", "7", "8", "9", "J", "Q", "K", "A", "5", "2", "10"]
    others = [{"hand": rank, "down": down} for rank, down in ("34", "67", "89")]
    me = Person().sit({"hand": " ".join([*ranks * 3, "10"])}, *others, pile="J")
    assert set(ranks) <= set(me.text)


def test_a_new_game_asks_before_it_ends_the_old_one():
    me = Person().do("a a a")
    before = me.position
    me.do("hold:b").choose("ALL GAMES", "IDIOT", "OPPONENTS")
    assert me.screen == "confirm"
    assert me.do("b").choose("CONTINUE").position == before


def test_an_exception_is_shown_and_logged_and_a_restart_avoids_it(tmp_path, monkeypatch):
    monkeypatch.setattr(IdiotTable, "draw_still", lambda *_: 1 / 0)
    me = Person(tmp_path, careful=False).do("a a a")
    assert me.app.screen.error == "ZeroDivisionError: division by zero"
    assert "ZeroDivisionError" in (tmp_path / "errors.log").read_text()
    me = me.restart()
    assert me.screen == "home"
    monkeypatch.undo()
    assert me.choose("CONTINUE").screen == "table"


def test_a_bots_last_card_is_seen_to_fail():
    me = Person().sit({"hand": "4 6"}, {"hand": "10"}, pile="K", rules="party", turn=1).do("wait:1200")
    assert "NO GOING OUT" in me.text
    assert me.do("wait:3000").position["seats"][1]["hand"] == "10 K"
