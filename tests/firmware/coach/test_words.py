import pytest

from firmware.coach.reasons import obvious_move, village_reason
from firmware.coach.words import in_words
from tests.support.positions import position


@pytest.mark.parametrize(
    ("next_hand", "move", "reason"),
    [
        ("4 9", "12", "THE NEXT PLAYER'S 4 9 CAN'T GO ON IT"),
        ("4 ?", "12", "THE NEXT PLAYER MUST BEAT 12, NOT JUST 6"),
        ("4 9", "6", "KEEPS YOUR 12 FOR LATER"),
        ("4 9", "15", "IT CLEARS THE PILE, AND YOU LEAD"),
    ],
)
def test_a_reason_in_village_idiot_is_true(next_hand, move, reason):
    view = position(["6 12 15", next_hand, "5"], game="village")
    assert in_words(view, move, obvious_move(view), village_reason(view, move)) == reason
