"""Names, codes and scores from a keyboard."""

import pytest

from firmware.errors import Refusal
from firmware.house_rules.rule_sets import RuleSets
from firmware.kiosk.initials import Initials
from firmware.scorekeeper.book import book_of
from firmware.shells import typist
from tests.support.player import Person


def scoring():
    return Person(mode="score").choose("ANY GAME").do("a")


def entered(me):
    return list(me.app.screen._keeper.sheet.entered.values())


@pytest.mark.parametrize("name", ["max", "Zoë", "Иван", "Bo_Xi"])
def test_a_name_keeps_its_own_letters(name):
    me = Person(mode="score").choose("PLAYERS", "ADD A PLAYER").do(f"type:{name}")
    assert name.replace("_", " ") in book_of(me.app.context).names.values()


def test_a_code_is_typed_as_it_is_written():
    me = Person().choose("MORE", "HOUSE RULES", "ENTER A CODE").do("type:5zex-u")
    assert me.screen == "differences" and RuleSets(me.store).name != "IDIOT"
    assert me.until("house rules", "a").do("a").screen == "speller"  # and not a question about deleting them


@pytest.mark.parametrize(
    ("typed", "score"), [("12", 12), ("-7", -7), ("+3", 3), ("2,5", 2.5), ("007", 7), ("", 0)]
)
def test_a_score(typed, score):
    assert entered(scoring().do(f"type:{typed}")) == [score]


@pytest.mark.parametrize("typed", ["1,000", "12.7", "1e3", "x", "1234567890", "1-2"])
def test_what_is_no_score_is_refused_and_stays_to_be_mended(typed):
    me = scoring().do(f"type:{typed}")
    assert entered(me) == [] and "MUST BE A WHOLE" in me.words and me.app.screen.entry.text == typed


def test_enter_is_a_while_the_arrows_have_a_group_open():
    assert scoring().do("right type:").app.screen.entry.text == "7"


def test_a_screen_with_no_entry_takes_no_typing():
    with pytest.raises(Refusal, match="takes no typing"):
        Person().do("type:max")


def test_the_key_that_wakes_a_dark_panel_enters_nothing():
    me = scoring().do("wait:200000")
    assert not me.app.lit and entered(me.do("type:")) == [] and me.app.lit


def test_initials_are_typed_or_turned_and_a_rude_word_is_still_refused():
    signed, me = [], Person()
    typist.fill(me.go(Initials(3, signed.append, None)).app, "j", 0)
    me.do("down type:k")
    assert signed == ["JBK"]
    assert "OTHER LETTERS" in me.go(Initials(3, signed.append, None)).do("type:ass").words
