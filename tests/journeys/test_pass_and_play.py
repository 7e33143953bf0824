from random import Random

import pytest

from engine.games import imagine
from tests.support.player import Person
from tests.support.random_play import reshuffled


def two_people(game, folder=None):
    me = Person(folder)
    me.app.context.settings[f"{game.lower()}.played"] = True  # or a tip would come only the first time
    me.choose("ALL GAMES", game).set("OPPONENTS", "3").choose("WHO PLAYS")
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
        if me.screen == "table":
            for page in ("THE MOVES", "EVERYONE"):
                frames += [me.from_the_menu(page).app.frame().bits, me.read_all()]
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


@pytest.mark.parametrize(("game", "people", "bots"), [("IDIOT", 2, 0), ("VILLAGE", 2, 1)])
def test_with_friends_seats_two_people_and_leaves_a_lone_players_seats_alone(game, people, bots):
    me = Person().choose("WITH FRIENDS", game).do("a")
    match = me.store.loaded[game.lower()].match
    assert (me.screen, len(match.people), len(match.players)) == ("curtain", people, people + bots)
    assert "YOU" in me.do("hold:b").choose("ALL GAMES", game).do("up up").text


def test_bots_give_their_seats_up_to_people():
    me = Person().choose("WITH FRIENDS", "IDIOT").set("BOTS", "4").set("PEOPLE", "5").do("a")
    assert [player.level for player in me.store.loaded["idiot"].match.players] == [None] * 5 + ["normal"]


def test_the_curtain_shows_the_table_and_the_last_move():
    me = Person().sit({"hand": "7 Q"}, {"hand": "K A"}, levels=[None, None]).do("a a wait:2000")
    assert {"7 OR HIGHER", "YOU PLAYED 7", "PASS IT TO ADA"} <= set(me.text)
    assert {"Q", "K", "A"}.isdisjoint(me.text)


@pytest.mark.parametrize("game", ["IDIOT", "VILLAGE"])
def test_a_monitor_does_not_change_with_anybodys_hand(game):
    me, rng = two_people(game), Random(1)
    match = me.store.loaded[game.lower()].match
    for word in ["a", "b", "a", "a", "left", "b", "b", "a", "wait:9000"] * 8:
        if me.do(word).screen == "recap" or not any(each.for_a_monitor for each in me.app.stack):
            continue
        true, shown = match._position, me.app.public_frame().bits
        match._position = imagine(true.view(None), rng)
        assert me.app.public_frame().bits == shown != me.app.frame().bits
        match._position = true
    assert len(match) > 4


def test_a_monitor_shows_a_lone_player_the_panels_picture():
    me = Person().do("a a a")
    assert me.app.public_frame() is me.app.frame()
