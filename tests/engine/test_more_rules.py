"""More house rules: the deal, the opening, pick-up cards and jumping in."""

from dataclasses import replace
from random import Random

import pytest

from engine.arena import compete
from engine.bots import choose
from engine.bots.idiot import plain_move
from engine.bots.jumping import SURENESS, quickest
from engine.cards import size
from engine.errors import GameError, IllegalMove, InvalidPosition, InvalidRules
from engine.games import GAMES, deal, write_position
from engine.idiot.position import Idiot
from engine.idiot.rules import Rules
from tests.support.positions import after, legal, position, random_rules
from tests.support.random_play import check_random_play

PICK_UP = {"jokers": 2, "pick_up": ["X"]}
JUMP = {"jump_in": True}
SWAP = ["3 6 7 / J Q K", "6 7 8 / J Q K"]


@pytest.mark.parametrize(
    ("rules", "pile", "hand", "moves"),
    [
        ({"equal": False}, "9", "9 J 2", {"J", "2", "take"}),
        ({"equal": False, "always": ["9"]}, "9", "9 8", {"9", "take"}),
        ({"equal": False, "always": []}, "5", "5 6", {"5", "take"}),
        ({"low": ["7"], "low_equal": False}, "7", "6 7 8", {"6", "take"}),
        ({"groups": False}, "", "9 9", {"9"}),
        ({"decks": 2}, "", "9 9 9 9 9", {"9", "9x2", "9x3", "9x4", "9x5"}),
    ],
)
def test_what_is_legal(rules, pile, hand, moves):
    assert legal(position([hand, "6"], rules=rules, pile=pile)) == moves


def test_a_gamble_may_be_only_for_the_stuck():
    gambles = [
        "stock" in legal(position([hand, "6"], rules={"free_gamble": False}, pile="Q", stock="3"))
        for hand in "K4"
    ]
    assert gambles == [False, True]


@pytest.mark.parametrize(
    ("rules", "pile", "move", "burns"),
    [
        ({"decks": 2}, "9 9", "9x3", True),
        ({"decks": 2, "alike": 5}, "9 9", "9x2", False),
        ({"alike": 3}, "9", "9x2", True),
        ({"alike": 3, "fours_burn": False}, "9", "9x2", False),
    ],
)
def test_how_many_alike_burn(rules, pile, move, burns):
    assert bool(position(["9 9 9 4", "6"], rules=rules, pile=pile).play(move).cleared) == burns


def test_the_hand_is_drawn_up_to_refill():
    now = after(position(["4 4 6 7 7", "8"], rules={"hand": 5, "refill": 4}, stock="J Q K"), "4x2")
    assert (now["stock"], now["seats"][0]["hand"]) == ("Q K", "6 7 7 J")


@pytest.mark.parametrize(
    ("rules", "hands", "move", "turn"),
    [
        ("nordic", ["2 4", "6", "7"], "2", 0),
        ("nordic", ["2", "6", "7"], "2", 1),
        ({"again": ["2"], "burn_again": False}, ["2 2 2 2 4", "6", "7"], "2x4", 1),
        ({"again": ["2"], "turn": ["2"]}, ["2", "6", "7"], "2", 2),
        ({"burn_again": False}, ["10 4", "6", "7"], "10", 1),
        (PICK_UP, ["X 4", "6", "7"], "X", 2),
        (PICK_UP, ["X X 4", "6", "7", "8"], "Xx2", 2),
        (PICK_UP | {"burn_again": False}, ["X 4", "6"], "X", 0),
        (PICK_UP | {"turn": ["X"]}, ["X", "6", "7"], "X", 2),
    ],
)
def test_who_moves_next(rules, hands, move, turn):
    assert after(position(hands, rules=rules, pile="K"), move)["turn"] == turn


def test_a_pick_up_card_leaves_the_game_and_gives_the_rest_away():
    game = position(["X 4", "6", "7"], rules=PICK_UP, pile="9 K", idle=9)
    event, now = game.play("X"), after(game)
    assert (now["burnt"], now["seats"][1]["hand"], now["idle"]) == ("X", "6 9 K", 0)
    assert (event.victim, event.given, event.taken, event.cleared) == (1, (9, 13), (), 0)


def test_the_face_up_row_may_become_the_hand_for_all_to_see():
    game = position(["9 / 4 K A / 3", "6"], rules={"up_to_hand": True})
    game.seen = [0, 0]
    game.play("9")
    assert write_position(game.view(1))["seats"][0] == {"hand": "4 K A", "up": "", "down": "?"}


@pytest.mark.parametrize(
    ("cards", "move", "hand"),
    [
        ("10", "10", "10 K"),
        ("2 2", "2x2", "2 2 K"),
        ("2 2", "2", "2"),
        ("/ / 5", "flip1", "5 K"),
        ("A", "A", ""),
        ("10 / 4", "10", ""),
    ],
)
def test_no_finishing_on_a_power(cards, move, hand):
    assert (
        after(position([cards, "6"], rules={"finish_on_power": False}, pile="K"), move)["seats"][0]["hand"]
        == hand
    )


def test_normal_does_not_keep_such_a_card_for_last():
    assert plain_move(position(["2 A", "6"], rules="party", pile="K")) == "2"


def test_the_opener_must_lead_the_lowest_plain_rank_and_only_once():
    game = position(
        ["2 4 4 / J Q K", "6 7 8 / J Q K"], rules={"lead_lowest": True}, phase="swap", stock="9 9"
    )
    assert (after(game, "up:J,Q,K", "up:J,Q,K")["opening"], legal(game)) == (True, {"4", "4x2"})
    assert ("opening" in after(game, "4"), "stock" in legal(game)) == (False, True)
    assert "stock" in legal(position(["2 5", "6"], rules={"lead_lowest": True}, opening=True, stock="9"))


def test_a_turned_up_card_has_no_effect_and_one_that_clears_is_burnt():
    game = position(SWAP, rules={"turn_up": True, "skip": ["9"], **PICK_UP}, phase="swap", stock="10 X 9 3")
    game.play("up:J,Q,K")
    with pytest.raises(IllegalMove, match="does not show"):
        game.view(1).play("up:J,Q,K")
    assert game.play("up:J,Q,K").turned_up == (10, 15, 9)
    assert [after(game)[key] for key in ("pile", "burnt", "stock", "turn")] == ["9", "10 X", "3", 0]


def test_a_starter_that_was_settled_at_the_deal_begins():
    assert (
        after(position(SWAP, rules={"starter": "dealer"}, phase="swap", starter=1), "up:J,Q,K", "up:J,Q,K")[
            "turn"
        ]
        == 1
    )
    assert [
        Idiot.deal(3, Random(1), Rules(starter="dealer", swap=False), dealer).turn for dealer in range(3)
    ] == [1, 2, 0]


def test_under_dealt_a_face_up_card_starts_before_its_like_in_a_hand():
    for seed in range(40):
        game = deal("idiot", 4, seed, {"starter": "dealt"})
        seats = write_position(game)["seats"]
        order = ((rank, row, seat) for rank in "346789JQKA" for row in ("up", "hand") for seat in range(4))
        assert game.starter == next(seat for rank, row, seat in order if rank in seats[seat][row].split())


def test_the_deal_follows_the_rules_and_may_stand():
    game = deal(
        "idiot",
        6,
        1,
        {"decks": 2, "jokers": 3, "reset": ["X"], "face_up": 5, "hand": 7, "swap": False, "turn_up": True},
    )
    assert (game.swapping, size(game.hands[5]), size(game.ups[5]), len(game.pile)) == (False, 7, 5, 1)
    assert len(game.stock) + size(game.burnt) == 107 - 90 - 1


def test_a_deal_that_the_deck_cannot_make_is_refused():
    with pytest.raises(InvalidPosition, match="only 5 players"):
        deal("idiot", 6)
    assert deal("idiot", 6, rules="party").stock == ()


@pytest.mark.parametrize(
    "rules",
    [
        {"turn_up": True, "lead_lowest": True},
        {"skip": ["8"], "again": ["8"]},
        {"pick_up": ["10"]},
        {"refill": 4},
        {"starter": "youngest"},
        {"starter": []},
        {"jokers": 1},
        {"decks": True},
    ],
)
def test_contradictions_are_refused(rules):
    with pytest.raises(InvalidRules):
        Rules.from_json(rules)


@pytest.mark.parametrize(
    ("rules", "pile", "hands", "jumps"),
    [
        (JUMP, "9 9 9", ["3 4", "J", "9 4"], ["@2:9"]),
        (JUMP, "9 9", ["9 9 4", "J", "4"], ["@0:9x2"]),
        (JUMP, "9 9", ["9", "J", "9 4"], []),
        (JUMP, "9 9 9", ["3", "9", "4"], []),
        (JUMP, "8", ["9 9 9 9", "J", "10"], []),
        (JUMP, "9 9 9", ["4 / 9", "J", "6"], []),
        (JUMP, "9 9 9", ["4", "J", "/ 9"], ["@2:9"]),
        (JUMP | {"equal": False}, "9 9 9", ["9 4", "J"], []),
        (JUMP | {"fours_burn": False}, "9 9 9", ["9 4", "J"], []),
        (JUMP | {"decks": 2}, "9 9 9", ["9 9 9 9", "J"], ["@0:9", "@0:9x2", "@0:9x3"]),
        ("party", "9 9 9 3", ["9 4", "J"], ["@0:9"]),
        ("party", "2 2 2", ["2", "J"], []),
        ("idiot", "9 9 9", ["9 4", "J"], []),
    ],
)
def test_who_may_jump_in(rules, pile, hands, jumps):
    game = position(hands, rules=rules, pile=pile, turn=1)
    assert (game.jumps(), any("@" in move for move in legal(game))) == (jumps, False)


def test_a_jump_is_as_that_seats_turn():
    game = position(["3 4", "J 6", "9 4"], rules=JUMP, pile="9 9 9", stock="Q K A", turn=1)
    for wrong in ("@0:9", "@1:J", "@7:9", "@2:take"):
        with pytest.raises(GameError):
            game.play(wrong)
    event = game.play(" @2:9x1 ")
    assert (event.seat, event.move, event.cleared, event.drawn, game.turn) == (2, "@2:9", 4, (12, 13), 2)


def test_the_easier_bots_jump_less_surely_and_never_for_a_person():
    rng = Random(1)
    rates = [sum(bool(quickest(["@0:9"], [level], rng)) for _ in range(400)) for level in (None, *SURENESS)]
    assert (rates[0], rates[-1], sorted(set(rates))) == (0, 400, rates[:-1])


def test_bots_jump_in_the_arena():
    with_, without = (compete("idiot", ["normal"] * 3, 60, rules={"jump_in": on}) for on in (True, False))
    assert with_ != without


@pytest.mark.parametrize("players", range(2, 7))
def test_random_rules_at_every_size_of_table(players):
    rng = Random(players)
    for _ in range(14):
        rules = random_rules(rng)
        rules = rules if players <= rules.most_players else replace(rules, decks=2)
        game = Idiot.deal(players, rng, rules)
        check_random_play(game.copy(), rng)
        while game.swapping:
            game.push(plain_move(game))
        assert choose(GAMES["idiot"].bots["hard"], game, rng) in game.legal_moves()
