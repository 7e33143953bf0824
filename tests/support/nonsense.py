"""What a faulty phone might send, and a check that no message has a card which its seat may not know."""

import json

from engine.games import write_position
from firmware.friends import states
from firmware.friends.phones import KINDS
from tests.support.random_play import reshuffled

VALUES = [
    None,
    True,
    False,
    0,
    -1,
    2**70,
    1.5,
    "",
    "x" * 300,
    "Ann",
    "\ud800",
    "\0",
    [],
    [[]],
    {},
    {"bots": [1]},
]
VALUES += [
    {"game": []},
    {"bots": ["god"]},
    {"bots": ["easy"] * 11},
    "up:",
    "up:2,2,2,2,2",
    "@9:9",
    "undo",
    "hint",
    "rule:",
]
VALUES += [
    "flip99",
    "forget",
    "forget:15",
    "decree:a/b/c",
    "gesture:up",
    "call",
    "deal",
    "hurry",
    "take",
    ["up"],
    "9999-99-99",
]
KEYS = [*KINDS, "at", "gestures", "rule", "page", "today", "code", "type", "into", "want", "more", "date", ""]


def nonsense(rng, at=0):
    message = {rng.choice(KEYS): rng.choice(VALUES) for _ in range(rng.randrange(3))}
    return message | rng.choice(
        [{}, {"at": at, "move": rng.choice(VALUES)}, {rng.choice(KINDS): rng.choice(VALUES)}]
    )


def _told(party, member):
    game = party.game
    view = game.view(party.own_seat(member))
    mine = member and states.mine(party, member, view)
    return json.dumps([states.core(view), mine, states.table(party, game, (), game.at - 3, 0)])


def assert_keeps_secrets(party, member, state, rng):
    """The state is this seat's view, and all that goes with it stays the same if the hidden cards are shuffled."""
    match, seat = party.game.match, party.own_seat(member)
    assert state["position"] | {"turn": match.turn} == write_position(match.view(seat))
    true, told = match._position, _told(party, member)
    match._position = reshuffled(true, seat, rng)
    otherwise, match._position = _told(party, member), true
    assert otherwise == told
