import pytest

from engine.errors import InvalidRules
from engine.idiot.rules import IDIOT, PRESETS, Rules
from tests.support.positions import after, legal, position


@pytest.mark.parametrize(
    ("pile", "hand", "moves"),
    [
        pytest.param("K 3", "4 K A", {"K", "A", "take"}, id="glass shows the card beneath"),
        pytest.param("7 3", "6 8 10", {"6", "take"}, id="a low survives glass"),
        pytest.param("3", "4 K", {"4", "K", "take"}, id="glass alone asks for nothing"),
        pytest.param("K", "7", {"take"}, id="a low 7 does not go on a king"),
    ],
)
def test_what_is_legal_at_the_hostel(pile, hand, moves):
    assert legal(position([hand, "6"], rules="hostel", pile=pile)) == moves


@pytest.mark.parametrize(("pile", "hand", "move"), [("9 9 3", "9 9 K", "9x2"), ("3 3 3", "3 K", "3")])
def test_four_alike_burn_through_glass_and_as_glass(pile, hand, move):
    now = after(position([hand, "6"], rules="hostel", pile=pile), move)
    assert (now["turn"], now["pile"]) == (0, "")


@pytest.mark.parametrize(
    "rules", [{"glass": ["3"], "fours_through_glass": False}, {"glass": ["3"], "fours_burn": False}]
)
def test_fours_can_be_switched_off(rules):
    assert after(position(["9 9 K", "6"], rules=rules, pile="9 9 3"), "9x2")["turn"] == 1


@pytest.mark.parametrize(
    ("hands", "pile", "move", "turn"),
    [
        pytest.param(["8 8 K", "4", "6", "9"], "", "8x2", 3, id="two skips pass two players"),
        pytest.param(["8 8 K", "4"], "", "8x2", 0, id="skipping everyone means going again"),
        pytest.param(["3 K", "4", "6"], "8", "3", 1, id="glass does not repeat a skip"),
        pytest.param(["8 8 8", "4", "6"], "", "8x3", 2, id="after going out the count wraps"),
        pytest.param(["8 K", "4", "6"], "8 8 8", "8", 0, id="a burn cancels the skip"),
    ],
)
def test_skips(hands, pile, move, turn):
    assert after(position(hands, rules="hostel", pile=pile), move)["turn"] == turn


def test_jacks_skip():
    assert position(["J K", "4", "6"], rules={"skip": ["J"]}).play("J").skipped == (1,)


@pytest.mark.parametrize(
    ("rules", "move", "turn", "direction"),
    [
        ({"turn": ["K"]}, "K", 3, -1),
        ({"turn": ["K"]}, "Kx2", 1, 1),
        ({"turn": ["K"], "skip": ["K"]}, "K", 2, -1),
    ],
)
def test_each_turn_card_turns_play_before_skips_are_counted(rules, move, turn, direction):
    now = after(position(["K K 9", "4", "6", "7"], rules=rules), move)
    assert (now["turn"], now["direction"]) == (turn, direction)


def test_a_face_up_card_comes_with_the_pile():
    game = position(["/ 4 9 / 3", "6"], rules="classic", pile="A")
    assert legal(game) == {"take:4", "take:9"}
    assert after(game, "take:9")["seats"][0] == {"hand": "9 A", "up": "4", "down": "3"}


def test_the_last_hand_card_joins_its_face_up_twins():
    rules = {"join_face_up": True}
    assert after(position(["K / K K 4 / 3", "6"], rules=rules), "Kx3")["seats"][0] == {
        "hand": "",
        "up": "4",
        "down": "3",
    }
    assert legal(position(["K 6 / K K", "6"], rules=rules)) == {"K", "6"}


def test_the_first_out_wins():
    now = after(position(["K", "4 4 4", "6"], rules="palace"), "K")
    assert (now["turn"], now["out"]) == (None, [0, 2, 1])


@pytest.mark.parametrize(("hand", "moves"), [("K 3", {"K"}), ("3", {"take"}), ("/ / 3", {"flip1"})])
def test_without_the_free_take(hand, moves):
    assert legal(position([hand, "6"], rules={"free_take": False}, pile="9")) == moves


def test_a_joker_burns_even_on_a_low():
    rules = {"jokers": 2, "burn": ["10", "X"], "burn_on_low": False}
    assert legal(position(["10 X X", "6"], rules=rules, pile="5")) == {"X", "Xx2", "take"}


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ({"low": ["10"]}, "10 cannot be both low and burn"),
        ({"jokers": 2}, "jokers need a power"),
        ({"jokers": 5}, "3 or 4"),
        ({"face_down": 9}, "3 or 4 or 5"),
    ],
)
def test_a_contradiction_is_refused_with_its_reason(rules, reason):
    with pytest.raises(InvalidRules, match=reason):
        Rules.from_json(rules)


def test_the_bots_card_order_comes_from_the_rules():
    assert IDIOT.order == (3, 4, 6, 7, 8, 9, 11, 12, 13, 14, 5, 2, 10)
    assert PRESETS["hostel"].order == (4, 5, 6, 7, 8, 9, 11, 12, 13, 14, 3, 2, 10)
