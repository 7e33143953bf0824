import json
from random import Random

import pytest

from engine.bots.village import gift
from engine.cards import HIDDEN, bundle
from engine.errors import GameError
from engine.games import GAMES
from engine.idiot.position import Idiot
from engine.match import Match, Player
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


def test_a_mayor_gives_away_a_plain_card_before_a_power():
    assert (gift(bundle([2, 3, 9, 12, 15])), gift(bundle([3, 15]))) == (9, 3)


def test_a_burnt_card_is_not_among_the_unseen():
    view = position(["7", "7 ?"], pile="7", burnt="7 10")
    assert (view.unseen().count(7), view.unseen().count(10), len(view.unseen())) == (0, 3, 47)


def long_match(name, moves):
    rng = Random(4)
    match = Match(GAMES[name].deal(3, rng), PLAYERS, 1)
    while len(match) < moves:
        match.play(rng.choice(match.view(match.turn).legal_moves()))
    return match


def reopened(match):
    return Match.from_json(json.loads(json.dumps(match.to_json())), type(match.view(None)))


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("moves", [0, 2, 75])
def test_a_match_from_its_checkpoint_is_the_same_match(name, moves):
    match = long_match(name, moves)
    again = reopened(match)
    for each in (match, again):
        each.play(each.view(each.turn).legal_moves()[0])
    assert [again.view(seat) for seat in range(3)] == [match.view(seat) for seat in range(3)]
    assert (again.recent(0), again.to_json(), again.log(0)) == (
        match.recent(0),
        match.to_json(),
        match.log(0),
    )


@pytest.mark.parametrize("name", GAMES)
def test_opening_a_long_match_replays_nothing(name, monkeypatch):
    match = long_match(name, 75)
    monkeypatch.delattr(Match, "play")
    assert {event.seat for event in reopened(match).recent(0)} == {0, 1, 2}


@pytest.mark.parametrize("moves", [0, 1, 15, 16, 17, 74, 75])
def test_rewinding_gives_the_match_as_it_was(moves):
    earlier = reopened(long_match("idiot", 75)).rewound(moves)
    assert earlier.to_json() == long_match("idiot", moves).to_json()
    assert earlier.rewound(moves // 2).to_json() == long_match("idiot", moves // 2).to_json()


def test_play_may_go_on_while_the_log_is_recalled():
    match = long_match("village", 75)
    again = reopened(match)
    for _ in again.recall():
        for each in (match, again):
            each.play(each.view(each.turn).legal_moves()[0])
    assert (list(again.recall()), again.log(1)) == ([], match.log(1))


def test_a_checkpoint_that_was_changed_is_not_believed():
    match = long_match("village", 75)
    stored = match.to_json()
    stored["checkpoint"]["position"]["turn"] = (match.turn + 1) % 3
    assert Match.from_json(stored, type(match.view(None))).turn == match.turn
