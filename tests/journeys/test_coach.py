from random import Random

import pytest

from display.reasons import idiot_hint
from engine.coach.review import Review
from engine.match import Match, Player
from firmware.records.stats import Record, records
from firmware.screens.coach.tutorial import LESSONS
from firmware.screens.play.thought import Thought
from tests.support.player import Person
from tests.support.positions import position

OTHER = {"hand": "8 8 9", "up": "J J J", "down": "3 4 6"}


@pytest.mark.parametrize(
    ("hands", "fields", "move", "reason"),
    [
        (["9", "4"], {}, "9", "IT GETS YOU OUT"),
        (["10 4", "4"], {"pile": "6 7"}, "10", "IT BURNS 3 CARDS"),
        (["6 K", "4 9"], {}, "K", "THE NEXT PLAYER HOLDS NO ANSWER"),
        (["6 K", "4 ?"], {}, "6", "YOUR WEAKEST CARD THAT FITS"),
        (["3 4 4", "? ?"], {"pile": "A", "stock": "?"}, "stock", "15 OF 48 UNSEEN CARDS FIT"),
        (["3 A", "? ?"], {"pile": "2 K"}, "take", "THE PILE HOLDS 2"),
    ],
)
def test_a_reason_is_true(hands, fields, move, reason):
    assert idiot_hint(position(hands, **fields), move)[1] == reason


def test_a_hint_at_the_table_puts_the_cursor_on_its_move():
    me = Person().sit({"hand": "6 K"}, {"hand": "4"}).do("b")
    move = me.do("up").do("wait:2000").text[1]
    assert f"A {move}" in me.do("a").text


def test_a_hint_in_the_swap_arranges_the_cards():
    me = (
        Person()
        .sit({"hand": "2 5 10", "up": "3 4 6"}, OTHER, phase="swap")
        .do("down b")
        .choose("HINT")
        .do("wait:100")
    )
    assert "5 2 10 FACE UP" in me.text
    assert me.do("a a").position["seats"][0]["up"] == "2 5 10"


def test_a_hint_in_village_idiot():
    me = Person().sit_in_village("3", "9 10", "4 5", pile="6").do("b").choose("HINT").do("wait:2000")
    assert "IT GETS YOU OUT." in me.text
    assert me.do("a a").position["out"] == [0]


def test_a_slip_can_be_taken_back_unless_it_showed_a_hidden_card():
    me = Person().sit({"hand": "3 4 K K"}, OTHER, stock="Q")
    before = me.position
    assert me.do("a wait:5000 b a").choose("UNDO").position == before
    me = Person().sit({"hand": "3 4 K"}, OTHER, stock="Q").do("a wait:5000 b a")
    assert not any(item.label.startswith("UNDO") for item in me.app.screen.items())


def test_the_review_finds_a_thrown_game_and_the_retry_is_counted_apart():
    me = Person().sit({"hand": "K"}, {"hand": "4"}, pile="6 7").do("b down").until("result")
    assert {"YOU: TAKE 2 CARDS", "0%", "BETTER: PLAY K", "100%"} <= set(me.do("down wait:9000").text)
    assert me.do("a").position["pile"] == "6 7"
    assert "YOU WIN!" in me.until("result").text
    assert records(me.store) == {"idiot normal": Record(played=1, idiot=1, retried=1, retried_won=1)}


def test_the_review_blames_nobody_for_bad_luck():
    match = Match(position(["/ / 3 A", "K"], pile="Q"), [Player("YOU"), Player("ADA", "normal")], 1)
    for move in ("flip1", "K"):
        match.play(move)
    review = Review(match, 0)
    list(review.work())
    assert (review.mistakes, review.progress) == ([], 1)


def test_streaks():
    me = Person()
    for hand in ("K", "K", "3 4 6", "K"):
        me.sit({"hand": hand}, {"hand": "A"}).until("result")
    assert records(me.store)["idiot normal"] == Record(played=4, won=3, idiot=1, streak=1, best_streak=2)
    assert "WON 3 (75%)" in me.do("b").choose("STATISTICS").text


def test_a_bot_stops_at_its_deadline_with_its_best_move_so_far():
    thought = Thought(iter(["3", "4", "5"]), deadline=2000)
    assert ([thought.goes_on(now) for now in (0, 1999, 2000)], thought.best) == ([True, True, False], "4")


def test_buttons_stay_live_while_the_expert_thinks():
    me = Person().sit({"hand": "3 4 K"}, OTHER, levels=[None, "expert"], stock="Q 7 7 2").do("a wait:2")
    assert me.do("hold:b").screen == "home"


def test_the_tutorial_is_played_through_and_leaves_no_trace(tmp_path):
    me, rng = Person(tmp_path).choose("HELP", "LEARN"), Random(1)
    morals = set()
    while me.screen == "tutorial":
        morals.update(lesson for lesson in LESSONS if lesson.moral.split("\n")[0] in me.text)
        me.do(rng.choice(["a", "wait:3000"]))
    assert (morals, list(tmp_path.iterdir())) == (set(LESSONS), [])


def test_no_undo_puts_a_card_back_that_has_been_turned_over():
    me = Person().sit({"hand": "9 K K K"}, {"hand": "3 3 4"}, pile="4", stock="10 6 7").do("a wait:9000 b a")
    assert not any(item.label.startswith("UNDO") for item in me.app.screen.items())
