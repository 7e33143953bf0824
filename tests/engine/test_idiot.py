import pytest

from engine.cards import ACE, bundle, spread
from engine.errors import IllegalMove, InvalidPosition, MalformedMove
from tests.support.positions import after, legal, position


def test_a_card_must_be_equal_or_higher_and_may_go_in_a_group():
    assert legal(position(["6 7 7 Q", "4"], pile="7")) == {"7", "7x2", "Q", "take"}


def test_an_ace_goes_on_an_ace():
    assert legal(position(["A K", "4"], pile="A")) == {"A", "take"}


def test_2_5_and_10_go_on_anything():
    assert legal(position(["2 5 10 K", "4"], pile="A")) == {"2", "5", "10", "take"}


def test_a_5_asks_for_5_or_lower_or_a_10():
    assert legal(position(["2 3 5 6 10 A", "4"], pile="K 5")) == {"2", "3", "5", "10", "take"}


def test_the_low_lasts_for_one_play():
    game = position(["4 9", "3 K"], pile="5")
    game.play("4")
    assert legal(game) == {"K", "take"}


def test_anything_follows_a_2():
    assert legal(position(["3", "4"], pile="A 2")) == {"3", "take"}


def test_a_burn_leaves_nothing_to_beat():
    game = position(["10 3", "4"], pile="9")
    assert game.play("10").cleared == 2
    assert (game.turn, game.pile, legal(game)) == (0, (), {"3"})


def test_four_alike_burn_across_turns():
    now = after(position(["7 7 K", "4"], pile="4 7 7"), "7x2")
    assert (now["turn"], now["pile"], now["burnt"]) == (0, "", "4 7 7 7 7")


@pytest.mark.parametrize("rank", ["2", "5"])
def test_power_cards_count_as_four_alike(rank):
    assert after(position([f"{rank} K", "4"], pile=f"{rank} {rank} {rank}"), rank)["pile"] == ""


def test_four_with_a_card_between_do_not_burn():
    assert after(position(["7 7 K", "4"], pile="7 7 2"), "7x2")["pile"] == "7 7 2 7 7"


def test_going_out_on_a_burn_hands_the_lead_on():
    game = position(["10", "4", "6"], pile="K")
    game.play("10")
    assert (game.out, game.turn, game.pile) == ((0,), 1, ())


def test_the_burner_draws_before_leading():
    now = after(position(["10 4 4", "6 6 6"], pile="K", stock="9 Q"), "10")
    assert (now["turn"], now["stock"], now["seats"][0]["hand"]) == (0, "Q", "4 4 9")


@pytest.mark.parametrize(
    ("hand", "move"),
    [
        ("3 4 6 / 9", "9"),
        ("3 4", "take"),
        ("7 7", "7x3"),
        ("7", "stock"),
        ("/ 9 / 4", "flip1"),
        ("/ / 4", "flip2"),
    ],
    ids=["face up waits", "empty pile", "too many copies", "no stock", "face down waits", "no such card"],
)
def test_an_illegal_move_changes_nothing(hand, move):
    game = position([hand, "4"])
    before = after(game)
    with pytest.raises(IllegalMove):
        game.play(move)
    assert after(game) == before


@pytest.mark.parametrize("move", ["", "1", "7x0", "7x", "flip0", "up:2,3", "take:", "?"])
def test_a_malformed_move_is_its_own_error(move):
    with pytest.raises(MalformedMove):
        position(["7", "4"]).play(move)


def test_taking_leaves_the_blind_cards_alone():
    now = after(position(["4 6 / / 3 3 3", "4"], pile="K"), "take")
    assert (now["turn"], now["seats"][0]) == (1, {"hand": "4 6 K", "up": "", "down": "3 3 3"})


def test_a_failed_flip_costs_the_pile_and_the_turn():
    now = after(position(["/ / 4 K", "6"], pile="Q"), "flip1")
    assert (now["turn"], now["pile"], now["seats"][0]) == (1, "", {"hand": "4 Q", "up": "", "down": "K"})


def test_a_flipped_10_burns_and_leads():
    game = position(["/ / 4 10", "6"], pile="Q")
    game.play("flip2")
    assert (game.turn, legal(game)) == (0, {"flip1"})


def test_a_won_gamble_leaves_the_hand_alone():
    now = after(position(["3 4 6", "6 7 8"], pile="Q", stock="K 9"), "stock")
    assert (now["turn"], now["pile"], now["seats"][0]["hand"]) == (1, "Q K", "3 4 6")


def test_a_lost_gamble_costs_the_pile_and_the_card():
    now = after(position(["3 4 6", "6 7 8"], pile="Q", stock="9 K"), "stock")
    assert (now["turn"], now["pile"], now["stock"], now["seats"][0]["hand"]) == (1, "", "K", "3 4 6 9 Q")


def test_the_last_holder_is_the_idiot():
    game = position(["", "K", "4"], turn=1, out=[0])
    game.play("K")
    assert (game.turn, game.out, legal(game)) == (None, (0, 1, 2), set())


def test_a_stalemate_places_by_fewest_cards():
    game = position(["3 4 6", "4", "7 7"], pile="K", idle=99)
    game.play("take")
    assert (game.turn, game.out, game.stalemate) == (None, (1, 2, 0), True)


def test_a_stalemate_tie_goes_to_whoever_moves_sooner():
    assert after(position(["3", "4 K", "6"], turn=1, idle=99), "K")["out"] == [2, 0, 1]


@pytest.mark.parametrize(
    ("hand", "stock", "move", "idle"),
    [
        ("K Q", "", "K", 8),
        ("K 3 3", "9", "K", 0),
        ("/ K Q", "", "K", 0),
        ("10 4", "", "10", 0),
        ("4", "", "take", 8),
    ],
)
def test_idle_counts_moves_without_progress(hand, stock, move, idle):
    assert after(position([hand, "6"], pile="7", stock=stock, idle=7), move)["idle"] == idle


def test_the_lowest_plain_card_starts_after_the_swap():
    game = position(["2 5 9 / 3 K A / 8", "4 Q Q / 10 J J / 8"], phase="swap")
    assert after(game, "up:A,3,K")["turn"] == 1
    now = after(game, "up:Q,10,Q")
    assert (now["phase"], now["turn"], now["seats"][1]["hand"]) == ("play", 1, "4 J J")


@pytest.mark.parametrize("hands", [("2 5 10", "2 5 10"), ("4 9 9", "4 6 6")])
def test_a_tie_or_no_plain_card_starts_at_the_earliest_seat(hands):
    game = position([f"{hands[0]} / K K K", f"{hands[1]} / A A A"], phase="swap")
    assert after(game, "up:K,K,K", "up:A,A,A")["turn"] == 0


def test_a_view_shows_cards_seen_going_in_until_they_are_played():
    game = position(["? ?", "4 6 7"], pile="K K")
    assert after(game.copy(), "take")["seats"][0]["hand"] == "K K ? ?"
    assert after(game, "take", "4", "K")["seats"][0]["hand"] == "K ? ?"


def test_a_view_cannot_flip_a_card_that_it_does_not_know():
    with pytest.raises(IllegalMove):
        position(["/ / ?", "4"]).play("flip1")


@pytest.mark.parametrize(
    "fields",
    [
        {"pile": "7 7 7 7"},
        {"pile": "X"},
        {"pile": "?"},
        {"pile": 7},
        {"turn": 2},
        {"turn": True},
        {"turn": None},
        {"out": [0]},
        {"out": [1, 1]},
        {"idle": -1},
        {"direction": 0},
        {"phase": "swap"},
        {"stock": "? " * 60},
        {"colour": "red"},
    ],
)
def test_an_impossible_position_is_refused(fields):
    with pytest.raises(InvalidPosition):
        position(["7", "4"], **fields)


@pytest.mark.parametrize("taken", [[ACE], [7, 7]])
def test_a_count_below_zero_raises(taken):
    with pytest.raises(ValueError, match="than it held"):
        spread(bundle([3, 7, 9]) - bundle(taken))
