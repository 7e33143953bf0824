from random import Random

import pytest

from tests.support.player import Person
from tests.support.random_play import reshuffled


def two_people(game, folder=None):
    me = Person(folder).choose(game).set("OPPONENTS", "3").choose("WHO PLAYS")
    return me.set("SEAT 3", "PERSON").do("b").choose("OPPONENTS")


@pytest.mark.parametrize("game", ["IDIOT", "VILLAGE"])
def test_a_curtain_names_who_is_next_also_after_a_restart(tmp_path, game):
    me = two_people(game, tmp_path)
    for _ in range(6):
        me.until("curtain", "wait:9000 a")
        text = me.text
        me = me.restart().do("wait:9000 left up")
        assert (me.screen, me.position, me.text) == ("curtain", None, text)
        assert me.do("a").screen != "curtain"


def test_each_person_reads_what_they_missed():
    me = Person().sit({"hand": "K 4"}, {"hand": "10 6 7"}, {"hand": "8"}, levels=[None, "normal", None])
    assert me.do("a right a wait:9000 a").text[1:4] == [
        "YOU PLAYED K",
        "ADA PLAYED 10, BURNT 2",
        "ADA PLAYED 6",
    ]


@pytest.mark.parametrize("game", ["IDIOT", "VILLAGE"])
def test_no_frame_log_or_menu_reveals_another_persons_hand(game):
    """Whatever the other cards are, the holder sees the same pixels."""

    def everything_seen(me, afresh):
        me.go(afresh())
        frames = [me.app.frame().bits, me.position]
        if me.screen == "table" and game == "IDIOT":
            frames += [me.do("b").app.frame().bits, me.do("right").read_all()]
            frames.append(me.do("b a").choose("LOG").read_all())
            me.do("b b")
        elif me.screen == "table":
            for page in ("LOG", "CARDS SEEN"):
                frames.append(me.do("b").choose(page).read_all())
                me.do("b b")
        return frames

    me, rng, checked = two_people(game), Random(1), 0
    while checked < 12:
        screen = me.app.screen
        if me.screen == "swap" or me.may_choose:
            match, afresh = me.game.match, screen._onward if me.screen == "swap" else screen.onward
            true, seen = match._position, everything_seen(me, afresh)
            match._position = reshuffled(true, screen.seat.number, rng)
            assert everything_seen(me, afresh) == seen
            match._position = true
            checked += 1
        me.do("a wait:9000")


@pytest.mark.parametrize("game", ["IDIOT", "VILLAGE"])
def test_two_people_and_two_bots_finish(game):
    assert "WINS!" in two_people(game).until("result", "a wait:2000", limit=9000).words


def test_a_new_round_begins_behind_the_curtain_whoever_dealt_it():
    me = Person().sit_in_village("4 5", "9", "10 11", levels=[None, "normal", None], turn=1)
    assert me.until("decree").do("a").screen == "curtain"


def test_a_card_has_one_suit_for_everyone_and_keeps_it_over_a_restart(tmp_path):
    me = Person(tmp_path).sit({"hand": "3 3 4"}, {"hand": "3 3 K"}, levels=[None, None]).do("a")
    suits = me.game.suits
    mine, theirs = suits.held(0, 3), suits.held(1, 3)
    assert sorted(mine + theirs) == [0, 1, 2, 3]
    frame = me.do("down a wait:1500 a").app.frame().bits
    assert me.restart().do("a").app.frame().bits == frame
