from random import Random

import pytest

from engine.bots import choose
from engine.cards import HIDDEN, bundle
from engine.coach.review import Review
from engine.errors import GameError
from engine.games import GAMES
from engine.idiot.position import Idiot
from engine.match import Match, Player
from engine.village.bots import gift, plain_move
from engine.village.evening import Evening
from tests.support.positions import position

PLAYERS = [Player("YOU"), Player("ADA", "normal"), Player("BOB", "normal")]


def test_only_the_mover_reads_in_the_log_what_was_drawn():
    match = Match(position(["4 6 7", "8"], stock="K"), PLAYERS[:2], 1)
    assert match.play("4").drawn == (HIDDEN,)
    assert [match.log(seat)[0].drawn for seat in (0, 1, None)] == [(13,), (HIDDEN,), (HIDDEN,)]


def test_a_deal_that_was_written_out_is_still_secret():
    assert Match(position(["4 6", "8"]), PLAYERS[:2], 1).view(1).hand(0) == [HIDDEN, HIDDEN]


def test_chance_differs_by_purpose_and_by_move_and_by_nothing_else():
    match = Match(position(["4 6", "8"]), PLAYERS[:2], 1)
    draws = [match.rng_for(purpose).random() for purpose in ("bot", "bot", "hint")]
    match.play("4")
    assert draws[0] == draws[1]
    assert len({*draws, match.rng_for("bot").random()}) == 3


def test_a_saved_deal_with_a_hidden_card_is_refused():
    with pytest.raises(GameError, match="whole deal"):
        Match.from_json(Match(position(["4 ?", "8"]), PLAYERS[:2], 1).to_json(), Idiot)


def played_out(seed, rounds):
    evening = Evening.deal(PLAYERS, Random(seed), rounds)
    while not evening.over:
        if evening.match.turn is None:
            evening.next_round()
        evening.match.play(plain_move(evening.match.view(evening.match.turn)))
    return evening


def test_the_last_flip_decides_between_tied_leaders():
    tied = [evening for seed in range(60) if (evening := played_out(seed, 2)).flips()]
    assert len(tied) > 3
    for evening in tied:
        last = evening.flips()[-1]
        assert evening.standings()[0] == max(last, key=last.get)


def test_a_saved_evening_with_the_wrong_seating_is_refused():
    saved = played_out(1, 2).to_json()
    saved["rounds"][1]["players"].reverse()
    with pytest.raises(GameError, match="seating"):
        Evening.from_json(saved)


def test_a_mayor_gives_away_a_plain_card_before_a_power():
    assert (gift(bundle([2, 3, 9, 12, 15])), gift(bundle([3, 15]))) == (9, 3)


def test_a_burnt_card_is_not_among_the_unseen():
    view = position(["7", "7 ?"], pile="7", burnt="7 10")
    assert (view.unseen().count(7), view.unseen().count(10), len(view.unseen())) == (0, 3, 47)


def test_the_review_calls_no_move_a_mistake_for_a_gap_that_may_be_chance():
    rng = Random(1)
    match = Match(Idiot.deal(2, rng), PLAYERS[:2], 1)
    while len(match) < 16:
        match.play(choose(GAMES["idiot"].bots["normal"], match.view(match.turn), rng))
    review = Review(match, 0)
    list(review.work())
    assert review.mistakes == []
