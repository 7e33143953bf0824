"""Both games, played to their ends with no screen, by people who each know only their own view. Phones would."""

import json
from random import Random

import pytest

from engine.errors import GameError
from engine.games import read_position
from engine.idiot.rules import PRESETS
from engine.match import Match, Player
from firmware.games.idiot.live_idiot import LONGEST_THOUGHT, LiveIdiot
from firmware.games.village.evening import Evening
from firmware.games.village.live_village import LiveVillage
from firmware.games.village.rituals import RITUALS
from firmware.games.village.village_view import CALL, Caught
from firmware.table.views import HINT, HURRY, UNDO, as_json
from tests.support.random_play import reshuffled

ANN, BEA, CY = Player("ANN"), Player("BEA"), Player("CY")
TABLE = [ANN, Player("PIP", "easy"), BEA, Player("ADA", "normal")]
GAMES = {
    "idiot": lambda rng: LiveIdiot.deal(TABLE, rng, PRESETS["idiot"]),
    "idiot with jumping in": lambda rng: LiveIdiot.deal(TABLE, rng, PRESETS["party"]),
    "village": lambda rng: LiveVillage(Evening.deal(TABLE, rng, 3)),
}
NONSENSE = [
    "",
    "7",
    "take",
    "stock",
    "flip9",
    "up:",
    "@1:7",
    "@0:7",
    "forget",
    "call",
    "deal",
    "decree://",
    "gesture:up",
]


def reopened(game, saved=None):
    return type(game).from_json(json.loads(json.dumps(saved or game.to_json())))


def told(game, seat):
    return json.dumps(as_json([game.view(seat), game.events(seat, game.at - 3)]))


def check_that_nobody_peeks(game, seat, rng):
    match, seen = game.match, told(game, seat)
    true, match._position = match._position, reshuffled(match._position, seat, rng)
    assert told(game, seat) == seen
    match._position = true


def check_a_refusal(game, seat, now, rng):
    view, saved = game.view(seat), game.to_json()
    wrong = [(action, None) for action in NONSENSE if action not in [*view.legal, *view.actions]]
    stale = [(move, view.at - 1) for move in view.legal if not move.startswith("up:")]
    action, at = rng.choice([*wrong, *stale[:3]])
    with pytest.raises(GameError):
        game.submit(seat, action, now, at)
    assert (game.view(seat), game.to_json()) == (view, saved)


def choice(view, rng):
    """Mostly the first legal move, so that the game ends. None is to wait."""
    others = [action for action in view.actions if action not in (HURRY, HINT, UNDO)]
    if view.legal and rng.random() < 0.8:
        return view.legal[0] if rng.random() < 0.8 else rng.choice(view.legal)
    return rng.choice([None, HURRY, *others] if rng.random() < 0.95 else [None, *view.actions])


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", GAMES)
def test_it_plays_to_its_end_and_no_seat_learns_or_does_more_than_it_may(name, seed):
    rng, now, saves = Random(seed), 0, []
    game = GAMES[name](rng)
    game.save = lambda game: saves.append(game.to_json())
    while not game.over:
        now += rng.choice([1, 300, 900])
        assert now < 10**8
        game.tick(now)
        seat = rng.choice(game.match.people)
        if rng.random() < 0.05:
            check_that_nobody_peeks(game, seat, rng)
            check_a_refusal(game, seat, now, rng)
        if action := choice(view := game.view(seat), rng):
            game.submit(seat, action, now, view.at)
        if saves and rng.random() < 0.005:  # a power cut
            again = reopened(game, saves[-1])
            assert (again.view(seat).position, len(again.match)) == (
                game.view(seat).position,
                len(game.match),
            )
            again.save, game = game.save, again
        del saves[:-1]
    assert set(game.ranking().places) == set(TABLE)
    assert reopened(game, saves[-1]).over


def idiot(*hands, players=(ANN, BEA, CY), bot=None, **position):
    deal = read_position({"game": "idiot", "seats": [{"hand": hand} for hand in hands], **position})
    return LiveIdiot(Match(deal, players[: len(hands)], 1), bot=bot)


def test_only_the_one_who_drew_a_card_is_told_it():
    game = idiot("3 4 6", "7 8 9", stock="K")
    game.submit(0, "3", 0)
    assert [game.events(seat, 0)[0].drawn for seat in (0, 1, None)] == [(13,), (0,), (0,)]


@pytest.mark.parametrize("seat", [1, 9, -1])
def test_nobody_moves_for_a_bot_or_for_an_empty_seat(seat):
    with pytest.raises(GameError, match="no person"):
        idiot("3", "4", players=(ANN, Player("PIP", "easy")), turn=1).submit(seat, "4", 0)


def test_in_the_swap_everyone_chooses_at_once_and_a_power_cut_loses_no_choice():
    game = LiveIdiot.deal([ANN, BEA, CY], Random(1), PRESETS["idiot"])
    views = [game.view(seat) for seat in range(3)]
    game.submit(2, views[2].legal[-1], 0, views[2].at)
    assert game.view(2).legal == []
    game = reopened(game)
    for seat in (0, 1):
        game.submit(seat, views[seat].legal[-1], 0, views[seat].at)
    assert [event.move for event in game.match.log(None)] == [view.legal[-1] for view in views]


def test_the_first_to_jump_in_wins_the_race():
    game = idiot("7 7 7 K", "9 9", "7 4", rules="party")
    game.submit(0, "7x3", 0)
    game.tick(0)
    jump, mover = game.view(2), game.view(1)
    game.submit(2, jump.jump.move, 100, jump.at)
    with pytest.raises(GameError, match="gone on"):
        game.submit(1, mover.legal[0], 101, mover.at)


def test_a_bot_stops_at_its_deadline_with_its_best_move_so_far(monkeypatch):
    game = idiot("3 4 6 7", "9", players=(Player("PIP", "easy"), ANN))
    monkeypatch.setattr(game.match, "think", lambda bot: iter(["3", "4", "6", "7"]))
    for now in (0, 1, LONGEST_THOUGHT - 1, LONGEST_THOUGHT):
        game.tick(now)
    assert [event.move for event in game.match.log(None)] == ["4"]


def test_a_person_may_call_another_out():
    seats = [{"hand": hand} for hand in ("5 15", "7 9", "8 8")]
    deal = read_position({"game": "village", "seats": seats, "discard": "4", "mayor": 0, "village_idiot": 2})
    game = LiveVillage(Evening(Match(deal, [ANN, BEA, CY], 1), 1, True))
    game.evening.rituals = [RITUALS["bow"]]
    game.submit(0, "15", 0)
    assert [CALL in game.view(seat).actions for seat in range(3)] == [False, True, True]
    game.submit(2, CALL, 500)
    assert game.events(1, 0) == [Caught(0, 2, RITUALS["bow"], owed=True)]


@pytest.mark.parametrize("name", GAMES)
def test_a_bot_keeps_the_seat_of_someone_who_has_gone_until_they_are_back(name):
    game, now = GAMES[name](Random(1)), 0
    for player in (Player("BEA", "normal"), BEA):
        game.hand_over(2, player)
        while len(game.match) < (20 if player.level else 40):
            game.tick(now := now + 1000)
            for seat in game.match.people:
                if legal := game.view(seat).legal:
                    game.submit(seat, legal[0], now)
    assert reopened(game).match.players == TABLE
