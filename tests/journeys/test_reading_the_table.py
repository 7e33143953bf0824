"""Cards that move, the marks and their meanings, big print, and a first game that explains itself."""

from random import Random

import pytest

from display.font import LARGE, RANK
from engine.bots.idiot import plain_move
from engine.idiot.position import Idiot
from firmware.games.idiot.idiot_table import IdiotTable
from firmware.games.idiot.tips import tips
from tests.support.player import Person
from tests.support.positions import random_rules

OTHER = {"hand": "8 8 K", "up": "J J J", "down": "3 4 6"}


def frames(me, count=6):
    return [me.app.frame().bits, *(me.do("wait:60").app.frame().bits for _ in range(count - 1))]


@pytest.mark.parametrize(
    "move",
    [
        lambda: Person().do("a a"),
        lambda: Person().choose("ALL GAMES", "VILLAGE").set("OPPONENTS", "2").do("a"),
        lambda: Person().sit({"hand": "3 4 9"}, OTHER).do("a"),
        lambda: Person().sit({"hand": "3 4 9"}, OTHER, turn=1).do("wait:700"),
        lambda: Person().sit_in_village("5 7", "9 10", "11").do("a"),
    ],
    ids=["the deal", "the deal in village", "my play", "a bot's play", "a play in village"],
)
def test_cards_move_for_a_quarter_of_a_second(move):
    shown = frames(move())
    assert len(set(shown[:5])) == 5 and shown[4] == shown[5]


def test_a_press_does_not_wait_for_a_card_to_land():
    me = Person().sit({"hand": "9 Q K"}, OTHER, turn=1).do("wait:710")
    assert me.app.screen.table.flights and "A PLAY Q" in me.do("right").text


def test_the_drawn_card_arrives_and_stays_marked():
    me = Person().sit({"hand": "3 4 9"}, OTHER, stock="Q 7 7").do("a")
    hand = me.app.screen.table.hand(me.app.screen.table.view, ())
    (queen,) = (place for place in hand.places if place.stack.new)
    dash = (queen.x + queen.width // 2, queen.y - 2)
    assert queen.stack.rank == 12
    assert (me.app.frame().image().getpixel(dash), me.do("wait:300").app.frame().image().getpixel(dash)) == (
        0,
        255,
    )


def test_going_out_is_celebrated_at_once():
    me = Person().sit({"hand": "3"}, OTHER, {"hand": "7 9"}).do("a wait:300")
    assert (me.words, "win" in me.app.take_cues()) == ("YOU ARE OUT! IN 1ST PLACE", True)


@pytest.mark.parametrize(
    ("card", "meaning"), [("2", "ANY MAY FOLLOW"), ("5", "NEXT GOES LOW"), ("10", "BURNS THE PILE")]
)
def test_the_bottom_line_explains_the_mark_under_the_cursor(card, meaning):
    me = Person().sit({"hand": f"9 {card} {card}"}, OTHER, pile="7")
    assert meaning not in me.text and meaning in me.do("right").text and meaning in me.do("up").text


def test_my_own_rows_are_at_the_bottom_and_theirs_at_the_top():
    me = Person().sit({"hand": "3 4 9", "up": "Q K A"}, OTHER)
    heights = {label.text: label.y for label in me.app.frame().labels}
    assert heights["J"] < 16 and heights["Q K A"] > 38


@pytest.mark.parametrize(
    "sit",
    [
        lambda me: me.sit({"hand": "3 3 4 6 6 7 8 9 Q Q K A 2"}, OTHER, pile="3"),
        lambda me: me.sit_in_village("5 5 6 7 7 8 9 10 11 12 12 13", "9", "10", pile="4"),
    ],
)
def test_in_big_print_the_cursor_is_always_on_a_rank_twice_as_tall(sit):
    me = sit(Person().choose("MORE", "SETTINGS").set("BIG PRINT", "ON"))
    for _ in range(12):
        labels = me.do("right").app.frame().labels
        assert {label.height for label in labels if label.y == 38} == {2 * RANK.height}
        assert any(label.height == 2 * RANK.height for label in labels if 16 < label.y < 30)  # the pile


def test_a_first_game_explains_each_thing_once_and_the_next_does_not(tmp_path):
    me, tip = Person(tmp_path).do("a a a wait:9000"), "GET RID OF ALL YOUR CARDS!"
    assert tip in me.words and tip not in me.do("a wait:9000").words
    me.until("result").do("wait:1000 a a")
    assert tip not in me.restart().do("wait:9000").words
    assert "BE FIRST OUT" in me.do("hold:b").choose("ALL GAMES", "VILLAGE").do("a wait:9000").words


def test_every_tip_fits_beside_the_pile():
    rng = Random(1)
    for _ in range(40):
        game = Idiot.deal(2, rng, random_rules(rng))
        for _ in range(60):
            move = plain_move(view := game.view(game.mover))
            for tip in [] if game.swapping else tips(view, move):
                assert len(LARGE.wrap(tip, 126 - IdiotTable.tip_at[0])) <= 2, tip
            game.push(move)
            if game.turn is None:
                break


@pytest.mark.parametrize("words", ["", "a a a hold:b", "a a a" + " wait:9000 a" * 200 + " hold:b"], ids=len)
def test_home_has_six_rows_all_in_sight(words):
    me = Person().do(words)
    assert len(rows := me.app.screen.labels()) == 6 and {"WITH FRIENDS", "HELP"} <= set(rows) <= set(me.text)
