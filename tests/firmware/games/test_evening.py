from functools import partial
from random import Random

import pytest

from engine.bots.village import plain_move
from engine.errors import GameError
from engine.match import Player
from firmware.games.village.evening import Evening
from firmware.games.village.rituals import RITUALS, owed
from firmware.table.ranking import by_totals
from tests.support.positions import position

PLAYERS = [Player("YOU"), Player("ADA", "normal"), Player("BOB", "normal")]
titled = partial(position, game="village", mayor=0, village_idiot=2)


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
        assert by_totals(evening.totals(), evening.flips()).winner == max(last, key=last.get)


def test_a_saved_evening_with_the_wrong_seating_is_refused():
    saved = played_out(1, 2).to_json()
    saved["rounds"][1]["players"].reverse()
    with pytest.raises(GameError, match="seating"):
        Evening.from_json(saved)


def test_an_evening_reseats_scores_and_survives_its_save():
    evening = Evening.deal([Player(name, "normal") for name in "ABCDE"], Random(1))
    while True:
        while (turn := evening.match.turn) is not None:
            evening.match.play(plain_move(evening.match.view(turn)))
        if evening.over:
            break
        evening.next_round(evening.on_offer()[0])
        view = evening.match.view(0)
        assert (evening.match.players, view.turn, view.mayor, view.village_idiot) == (
            evening.finishes()[-1],
            0,
            0,
            4,
        )
    assert (sum(evening.totals().values()), len(set(evening.rituals))) == (6 * 14, 5)
    again = Evening.from_json(evening.to_json())
    assert (again.totals(), again.flips()) == (evening.totals(), evening.flips())


def test_a_ritual_binds_by_its_trigger_and_title():
    def names(turn, move):
        return {
            ritual.name for ritual in owed(RITUALS.values(), titled(["7 7", "4 5 6 8", "6"], turn=turn), move)
        }

    assert names(0, "7x2") == {"thank", "flap", "clap", "knock", "wave", "hiss", "toast"}
    assert names(1, "take") == {"high-five", "knock"}
