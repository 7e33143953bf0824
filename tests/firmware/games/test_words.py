from dataclasses import replace

import pytest

from engine.idiot.rules import IDIOT, PRESETS
from firmware.games.idiot import words
from firmware.games.idiot.rule_card import rule_card
from firmware.referee.wording import idiot_verdict, village_verdict
from tests.support.positions import SWITCHES, position


def test_the_log_tells_all_that_a_move_did():
    event = position(["K 4", "6", "7"], rules={"skip": ["K"], "turn": ["K"]}).play("K")
    assert words.sentence(event, ["YOU", "ADA", "BOB"]) == "YOU PLAYED K, REVERSED PLAY, SKIPPED BOB"


@pytest.mark.parametrize("key", SWITCHES)
def test_the_rule_card_mentions_every_switch(key):
    hostel = replace(PRESETS["hostel"], stock_gamble=True)
    assert rule_card(replace(hostel, **{key: True})) != rule_card(replace(hostel, **{key: False}))


@pytest.mark.parametrize(
    ("pile", "cards", "legal", "why"),
    [
        ([], [4], True, "ANY CARD MAY GO."),
        ([7], [7], True, "IT IS 7 OR HIGHER."),
        ([5], [4], True, "IT IS 5 OR LOWER."),
        ([9], [2], True, "2 GOES ON ANYTHING."),
        ([5], [6], False, "IT NEEDS 5 OR LOWER."),
        ([7, 7], [7, 7, 7], False, "THE DECK HAS NOT THAT MANY."),
    ],
)
def test_each_verdict_in_idiot(pile, cards, legal, why):
    assert idiot_verdict(IDIOT, pile, cards)[:2] == (legal, why)


@pytest.mark.parametrize(
    ("pile", "cards", "legal", "why"),
    [
        ([], [4], True, "ANY CARD MAY GO."),
        ([7], [8], True, "IT BEATS 7."),
        ([14], [15], True, "A FOOL GOES ON ALL."),
        ([10], [2], True, "IT IS 10 OR LOWER."),
        ([9], [3], True, "AS 10."),
        ([11], [2], False, "ONLY ON 10 OR LOWER."),
        ([11], [3], False, "A LABORER STOPS AT 10."),
        ([7, 7], [7, 7], False, "A PAIR BEATS ONLY A SINGLE."),
    ],
)
def test_each_verdict_in_village_idiot(pile, cards, legal, why):
    assert village_verdict(pile, cards)[:2] == (legal, why)
