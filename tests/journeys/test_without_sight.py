"""What the panel says, and what of that is announced. The snapshots hold every screen's sentences."""

import re

import pytest

from engine.idiot.rules import PRESETS
from firmware.games.idiot.tips import tips
from firmware.home.home_screen import Home
from firmware.ui.speech import plain
from tests.support.player import Person
from tests.support.positions import position


def heard(me, words):
    """After each word, as a page is told after each frame."""
    return " ".join(filter(None, (me.do(word).app.announce() for word in words.split())))


def at_a_table(own="4 9 9 K", theirs="9 Q 3", **position):
    me = Person().sit({"hand": own, "up": "A", "down": "3"}, {"hand": theirs}, pile="8", **position)
    me.app.announce()
    return me


def test_the_table_says_my_hand_what_fits_the_pile_and_each_row():
    assert at_a_table().says == (
        "Ada has 3 cards in hand. Ada has no cards on the table. "
        "The stock is empty. The pile has 1 card, with an 8 on top. "
        "The next card must be an 8 or higher. You have an ace face up, and 1 blind card. "
        "Your hand is a 4, two 9s and a king. What fits is two 9s and a king. It is your turn. "
        "Left and Right choose another move. Up and Down change how many you play. "
        "Press A to play two 9s. Press B for the menu."
    )


def test_after_a_cursor_move_only_the_change_is_announced():
    me = at_a_table()
    assert [heard(me, key) for key in ("down", "down", "right")] == [
        "Press A to play a 9.",
        "",
        "Press A to play a king.",
    ]


def test_while_others_play_only_their_moves_are_announced_and_then_all_that_changed():
    me = at_a_table()
    assert heard(me, "down a wait:100") == "Press A to play a 9. You played a 9."
    news = heard(me, "wait:2000")
    assert news.startswith("Ada played a 9. Ada has 2 cards in hand.") and "It is your turn." in news
    assert "face up" not in news and news.endswith("Press A to play a 9.")


def test_the_last_move_is_announced_and_somebody_who_is_out_hears_how_to_skip():
    assert "You played a 9 and went out." in heard(Person().sit({"hand": "9"}, {"hand": "3"}), "a wait:100")
    me = Person().sit({"hand": "9"}, {"hand": "3 K"}, {"hand": "4 Q"})
    assert "Press A to skip to the result." in heard(me, "a wait:100")


def test_a_tip_about_choosing_comes_only_when_there_is_a_choice():
    assert [tips(position([hand, "?"], pile="8"), "9")[-1].startswith("←→") for hand in ("4 9", "9 K")] == [
        False,
        True,
    ]


def test_a_fault_in_what_a_screen_says_leads_to_the_error_screen(monkeypatch):
    monkeypatch.setattr(Home, "says", lambda self: 1 / 0)
    assert Person(careful=False).says.startswith("Something went wrong.")


def test_a_refusal_is_announced_each_time():
    me = Person(mode="score").choose("ANY GAME").do("a")
    assert all("must be a whole number" in heard(me, words) for words in ("type:x", "wait:1000 type:"))


def test_it_names_no_card_that_the_holder_cannot_see():
    assert at_a_table(theirs="3 4 9", stock="J 6").says == at_a_table(theirs="9 Q A", stock="7 K").says


@pytest.mark.parametrize("rules", PRESETS)
def test_a_whole_game_is_said_in_sentences_with_no_sign_or_word_in_capitals(rules):
    me = (
        Person(seed=3)
        .choose("IDIOT")
        .set("OPPONENTS", "2")
        .set("RULES", "STANDARD" if rules == "idiot" else rules.upper())
    )
    while me.screen != "result":
        said = me.do("a wait:900").says
        assert said[0].isupper() and said[-1] in '.!?"' and not re.search(r"[←→↑↓★]|\wx\d|[A-Z]{2}", said), (
            said
        )


@pytest.mark.parametrize(
    ("panel", "said"),
    [
        ("A 2 CLEARS UP TO 10", "a 2 clears up to 10"),
        ("J WINS! PETER1 IS NEXT", "j wins! peter1 is next"),
        ("2 10 A", "2, 10, ace"),
        ("HOLD A TO CLAP", "hold A to clap"),
        ("ITS CODE IS WKDRM1.", "its code is W K D R M 1."),
        ("1/4/2024 IS STEP 2/9", "1/4/2024 is step 2 of 9"),
        ("↑ A B ←", "Up, A, B, Left"),
    ],
)
def test_the_panels_shorthand_is_written_out(panel, said):
    assert plain(panel) == said
