from random import Random

import pytest

from display.font import LARGE
from engine.bots import choose
from engine.games import GAMES, imagine
from engine.idiot.position import Idiot
from firmware.games.idiot.habits import HABITS
from firmware.pocket.form import load_form
from firmware.table.faces import rival_face
from firmware.table.rivals import RIVALS
from tests.support.player import Person
from tests.support.positions import position, random_rules

MOODS = ("calm", "glad", "glum", "tense")


@pytest.mark.parametrize(
    ("name", "hands", "fields", "usual", "habit"),
    [
        ("PIP", ["7 7", "?"], {}, "7x2", "7"),
        ("DOT", ["7 10", "?"], {"pile": "4"}, "7", "10"),
        ("DOT", ["2 7", "?"], {"pile": "4"}, "7", "2"),
        ("GUS", ["7 8 9", "?"], {"pile": "4", "stock": "?"}, "7", "stock"),
        ("ADA", ["7 7 9", "?"], {"stock": "?"}, "7x2", "9"),
        ("ADA", ["2 2 9", "?"], {"pile": "2 2"}, "9", "2x2"),
        ("ADA", ["6 6 9", "?"], {"pile": "6 8", "stock": "?"}, "9", "take"),
        ("BOB", ["4 10", "?"], {"pile": "K"}, "10", "take"),
        ("BOB", ["2 4 6", "?"], {"pile": "K", "stock": "?"}, "2", "stock"),
        ("CAL", ["4 K", "?"], {}, "4", "K"),
        ("KAT", ["5 K", "?"], {"pile": "3 4 6 7"}, "K", "5"),
        ("KAT", ["8 K", "?"], {"pile": "3 4 6 7"}, "8", "K"),
        ("LEO", ["4 9 9", "?"], {}, "4", "9x2"),
        ("REX", ["4 9 9", "?"], {"pile": "2", "stock": "?"}, "4", "take"),
        ("MAX", ["4 9 K", "6 8 ?"], {}, "4", "9"),
        ("OZZ", ["4 9", "?"], {"pile": "2"}, "take", "4"),
        ("TAJ", ["9 K", "?"], {"pile": "9"}, "K", "9"),
    ],
)
def test_each_has_its_habit(name, hands, fields, usual, habit):
    assert HABITS[name](position(hands, **fields), usual) == habit


@pytest.mark.parametrize("seed", range(12))
def test_under_any_rules_a_habit_is_legal_and_never_peeks(seed):
    rng = Random(seed)
    rules = random_rules(rng)
    game, bots = (
        Idiot.deal(min(rules.most_players, 3), rng, rules),
        [GAMES["idiot"].bots[level] for level in ("easy", "normal")],
    )
    for _ in range(150):
        if game.turn is None:
            break
        move, view = choose(rng.choice(bots), game, rng), game.view(game.mover)
        elsewhere = imagine(view, rng).view(game.mover)
        for rival in RIVALS.values() if not game.swapping else ():
            if style := HABITS.get(rival.name):
                assert style(view, move) == style(elsewhere, move) in game.legal_moves(), rival.name
        game.play(move)


def test_every_face_is_its_own_in_every_mood_and_every_line_fits():
    assert (
        len({rival_face(name, mood) for name in RIVALS for mood in MOODS}) == len(RIVALS) * len(MOODS) >= 48
    )
    for rival in RIVALS.values():
        assert all(
            len(LARGE.wrap(f'{rival.name}: "{getattr(rival, mood)}"'.upper(), 114)) <= 2
            for mood in (*MOODS[1:], "motto")
        ), rival


def facing_ada(hers, own="4 6 7", config=None, **position):
    return Person(config=config).sit({"hand": own}, {"hand": hers}, turn=1, rivals=True, **position)


def test_a_rival_plays_its_habit_at_the_table():
    assert facing_ada("7 7 9", stock="K K Q").do("wait:900").position["pile"] == "9"


def test_a_rival_owns_up_to_a_move_that_only_their_habit_would_make():
    assert "COUNTING ON" in facing_ada("7 7 9", stock="K K Q").do("wait:900").words
    assert "COUNTING ON" not in facing_ada("7 8 9", stock="K K Q").do("wait:900").words


def test_a_rival_can_be_chosen_for_a_seat_or_from_their_page():
    me = (
        Person()
        .choose("IDIOT")
        .set("OPPONENTS", "3")
        .choose("WHO PLAYS", "SEAT 2", "OMA")
        .choose("SEAT 4", "ADA")
    )
    players = me.do("b").choose("LEVEL").game.match.players
    assert players[1:] == [RIVALS[name].player for name in ("OMA", "BOB", "ADA")]
    me = Person().choose("ALL GAMES", "RIVALS").do("right right a a")
    assert "YOU, GUS" in me.text and me.do("a").game.view(None).names == ["YOU", "GUS"]


def test_a_duel_from_a_rivals_page_leaves_the_usual_table_alone():
    me = Person().choose("IDIOT").set("OPPONENTS", "3").do("hold:b")
    me.choose("ALL GAMES", "RIVALS").do("a a hold:b").choose("IDIOT").do("a")
    assert me.game.view(None).names == ["YOU", "ADA", "BOB", "CAL"]


def test_talk_shows_for_a_moment_delays_nothing_and_can_be_switched_off():
    talker, quiet = (facing_ada("3", config={"talk": on}, pile="8 9 J K") for on in (True, False))
    for me in (talker, quiet):
        assert "A PLAY 4" in me.do("wait:1400").text
    assert "CHECK MY" in talker.words and "CHECK MY" not in quiet.words
    assert talker.do("wait:1700").text == quiet.text


def test_rivals_take_the_seats_in_turn_and_keep_their_record():
    me = Person()
    for name in ("ADA", "BOB", "CAL"):
        me.choose("IDIOT").do("a")
        assert me.game.view(None).names == ["YOU", name]
        won = "YOU WIN!" in me.until("result").text
        assert load_form(me.store).against(name) == (won, not won, 0, 0)
        me.do("hold:b").point_at("IDIOT")
