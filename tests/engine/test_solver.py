from itertools import permutations
from random import Random

import pytest

from engine.bots import choose
from engine.bots.idiot import options
from engine.bots.master import master
from engine.bots.solver import Solver
from engine.cards import bundle
from engine.idiot.moves import parse
from engine.idiot.position import Idiot
from tests.support.positions import endgame, random_rules
from tests.support.slices import answer


def solve(game, turns):
    return answer(Solver(game.view(game.mover)).solve(turns))


def test_the_line_is_the_quickest_against_the_hardest_resistance():
    proof = solve(endgame(["4 K", "6 9"], pile="7"), 5)
    assert (proof.turns, [step.move for step in proof.line]) == (2, ["K", "take", "4"])


def test_a_win_that_needs_a_lucky_flip_is_no_proof():
    assert solve(endgame(["/ / K", "4 / / A"], pile="Q"), 5).turns == 1
    assert solve(endgame(["/ / K", "4 / / 3"], pile="Q"), 1) is None


def test_a_hidden_card_in_their_hand_may_be_any_that_is_unseen():
    def with_a_hidden_card(down):
        game = endgame(["4 K", f"6 / / {down}"], pile="9")
        game.seen[1] = 0
        return solve(game, 2)

    assert with_a_hidden_card("7").turns == 2
    assert with_a_hidden_card("A") is None  # for all that can be seen, the ace is in their hand


def test_a_stalemate_is_not_going_out():
    assert solve(endgame(["A A K", "3 4 6"]), 3)
    assert solve(endgame(["A A K", "3 4 6"], idle=99), 3) is None


def test_it_refuses_a_game_with_a_stock():
    with pytest.raises(ValueError, match="no stock"):
        Solver(Idiot.deal(2, Random(1)))


def sure_by_brute_force(worlds, turns, jumps=False):
    """Seat 0 goes out in all of these true positions, with one move for all that look alike to it."""
    alike = {}
    for world in worlds:
        alike.setdefault(repr(world.view(0)) + str(world.burnt), []).append(world)
    return all(_sure(group, turns, jumps) for group in alike.values())


def _sure(worlds, turns, jumps):
    def after(move, chosen):
        results = [world.copy() for world in chosen]
        for world in results:
            world.push(move)
        return results

    first = worlds[0]
    if first.turn is None or not turns:
        return not first.cards_left(0)
    theirs = Idiot.legal_moves if first.turn else Idiot.jumps
    if first.turn or jumps:
        for move in {move for world in worlds for move in theirs(world)}:
            if not sure_by_brute_force(after(move, [w for w in worlds if move in theirs(w)]), turns, True):
                return False
    return bool(first.turn) or any(
        sure_by_brute_force(after(move, worlds), turns - 1, True) for move in options(first)
    )


@pytest.mark.parametrize("seed", range(6))
def test_it_agrees_with_trying_every_layout_under_random_rules(seed):
    rng, proofs = Random(seed), 0
    for _ in range(40):
        rules = random_rules(rng)
        cards = rng.sample(sorted(rules.cards)[: rng.choice([16, 60])], 9)
        own_down, hidden = rng.randrange(2), rng.randrange(2) * rules.free_take
        worlds = []
        for secret in set(permutations(cards[6 : 7 + own_down + hidden])):
            hands = [bundle(cards[:2]), bundle(cards[3:5] + list(secret[1 : 1 + hidden]))]
            world = Idiot(
                hands, [bundle(cards[2:3]) * (1 - own_down), 0], [secret[1 + hidden :], secret[:1]], (), rules
            )
            world.seen = [hands[0], bundle(cards[3:5])]
            world.pile = () if cards[5] in rules.clearing else (cards[5],)
            placed = sum(world.hands + world.ups) + bundle(world.pile + world.downs[0] + world.downs[1])
            world.burnt = bundle(rules.cards) - placed
            worlds.append(world)
        proof = solve(worlds[0], 4)
        turns = next((turns for turns in range(1, 5) if sure_by_brute_force(worlds, turns)), None)
        assert (proof and proof.turns) == turns, (worlds[0], rules.to_json())
        if proof:
            proofs += 1
            assert not proof.line[-1].after.cards_left(0) and all(parse(step.move) for step in proof.line)
    assert proofs >= 3


def test_the_master_plays_the_quickest_win():
    game = endgame(["3 10 K K", "4 6 7 8"], pile="3")
    proof = solve(game, 5)
    move = choose(master, game, Random(1))
    assert answer(Solver(game.view(0)).wins_with(game.view(0), move, proof.turns))
