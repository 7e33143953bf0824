from random import Random

from engine.bots import choose
from engine.games import GAMES
from engine.idiot.position import Idiot
from engine.idiot.rules import Rules
from engine.match import Match, Player
from firmware.coach.review import Review

PLAYERS = [Player("YOU"), Player("ADA", "normal")]


def test_the_review_calls_no_move_a_mistake_for_a_gap_that_may_be_chance():
    rng = Random(1)
    rules = Rules(face_down=4)  # under these it has only playouts
    match = Match(Idiot.deal(2, rng, rules), PLAYERS, 1)
    while len(match) < 16:
        match.play(choose(GAMES["idiot"].bots["normal"], match.view(match.turn), rng))
    review = Review(match, 0)
    list(review.work())
    assert review.mistakes == []
