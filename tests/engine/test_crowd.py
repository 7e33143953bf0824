"""The master at a table of three or more."""

from dataclasses import replace
from functools import partial
from random import Random

import pytest

from engine.bots import choose, crowd
from engine.bots.crowd_network import CrowdNetwork, describe, trained
from engine.bots.idiot import easy, options, plain_move
from engine.bots.master import master
from engine.cards import count
from engine.games import GAMES
from engine.idiot.position import Idiot
from engine.idiot.rules import IDIOT, PRESETS
from tests.support.positions import position


def after_the_swap(players, seed, rules=IDIOT):
    game = Idiot.deal(players, Random(seed), rules)
    while game.swapping:
        game.push(plain_move(game))
    return game


@pytest.mark.parametrize(
    ("players", "rules", "known"),
    [
        (2, IDIOT, False),
        (3, IDIOT, True),
        (5, IDIOT, True),
        (6, replace(IDIOT, decks=2), False),
        (4, PRESETS["hostel"], False),
    ],
)
def test_the_network_is_asked_only_about_the_game_that_it_learnt(players, rules, known):
    assert crowd.knows(after_the_swap(players, 1, rules).view(0)) is known


def test_every_view_of_a_game_has_a_row_for_each_of_its_facts():
    rng = Random(1)
    for seed in range(12):
        game = after_the_swap(3 + seed % 3, seed)
        while game.turn is not None:
            for seat in [game.turn, *game.opponents(game.turn)]:
                _, facts = describe(game.view(seat), seat, False)
                assert all(0 <= fact < values for fact, values in zip(facts, CrowdNetwork.facts, strict=True))
            game.push(choose(easy, game, rng))


def test_a_card_that_a_far_player_shows_is_not_unseen():
    (*_, unseen), _ = describe(position(["3", "4", "K ? / K K"]), 0, False)
    assert count(unseen, 13) == 1


def test_the_network_alone_is_seldom_the_idiot():
    """Its share would be 40 games. A player no better than ``normal`` passes 0.2% of the time."""
    lost = 0
    for seed in range(120):
        game = after_the_swap(3, seed)
        while 0 not in game.out:
            view = game.view(0)
            game.push(
                plain_move(game) if game.turn else max(options(view), key=partial(trained().chance, view))
            )
        lost += game.out.index(0) == 2
    assert lost <= 25


def test_the_master_follows_it_where_the_expert_would_play_otherwise():
    game, differences, expert = after_the_swap(4, 1), 0, GAMES["idiot"].bots["expert"]
    for _ in range(12):
        mine, guided, experts = (choose(bot, game, Random(1)) for bot in (master, crowd.search, expert))
        assert mine == guided
        differences += mine != experts
        game.push(mine)
    assert differences
