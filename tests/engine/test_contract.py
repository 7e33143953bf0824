"""What every game must do, shown over random play."""

from random import Random

import pytest

from engine.bots import choose
from engine.games import GAMES, deal
from tests.support.random_play import check_random_play, reshuffled

TABLES = [(name, players) for name, game in GAMES.items() for players in game.players]


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_random_play_keeps_every_card_leaks_nothing_and_ends(name, players):
    rng = Random(players)
    for _ in range(12 if name == "idiot" else 2):
        rules = {"decks": 2} if (name, players) == ("idiot", 6) else None
        check_random_play(deal(name, players, rng.random(), rules), rng)


@pytest.mark.parametrize(("name", "level"), [(name, level) for name in GAMES for level in GAMES[name].bots])
def test_moving_the_hidden_cards_changes_no_bots_move(name, level):
    rng, bots = Random(2), GAMES[name].bots
    game = GAMES[name].deal(3, rng)
    while game.turn is not None:
        if rng.random() < 0.2:
            move = choose(bots[level], game, Random(5))
            assert move in game.legal_moves()
            assert choose(bots[level], reshuffled(game, game.turn, rng), Random(5)) == move
        game.play(choose(bots["normal"], game, rng))
