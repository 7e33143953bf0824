"""Files of past games, written as other programs write them."""

import json
from datetime import date, timedelta
from random import Random

ROWS = """Date,Game,Player,Score,Winner
2024-03-14,Catan,Ann,10,yes
2024-03-14,Catan,Émile,7.5,no
2024-03-14,Catan,Bea,9,no
2024-04-02,Hearts,Ann,26,no
2024-04-02,Hearts,Bea,-12,yes
"""
PEOPLE = ["Ann", "Bea", "Cy", "Dee"]
ANONYMOUS = 9
GAMES = {
    "Catan": {},
    "Golf": {"highestWins": False},
    "Pandemic": {"cooperative": True},
    "Codenames": {"noPoints": True},
}


def seat(name, score=None, winner=False, **more):
    number = PEOPLE.index(name) + 1 if name else ANONYMOUS
    return {"playerRefId": number, "score": score, "winner": winner, "rank": 0, "seatOrder": 0} | more


def play(game, *seats, **more):
    return {"gameRefId": list(GAMES).index(game) + 1, "playerScores": list(seats)} | more


def bg_stats(*plays):
    """The names come last, as the app keeps to no order."""
    usual = {"ignored": False, "usesTeams": False, "scoringSetting": 0, "manualWinner": False}
    first = date(2000, 1, 1)
    return json.dumps(
        {
            "tags": [],
            "plays": [
                {"uuid": f"play-{n}", "playDate": f"{first + timedelta(n)} 21:30:00", **usual, **each}
                for n, each in enumerate(plays)
            ],
            "games": [
                {"id": n, "name": name, "highestWins": True, **GAMES[name]} for n, name in enumerate(GAMES, 1)
            ],
            "players": [
                *({"id": n, "name": name, "isAnonymous": False} for n, name in enumerate(PEOPLE, 1)),
                {"id": ANONYMOUS, "name": "Anonymous player", "isAnonymous": True},
            ],
            "userInfo": {"meRefId": 1},
        }
    )


def many_plays(count):
    """Each is as long as a real one with a score pad."""
    rng = Random(1)
    for _ in range(count):
        scores = sorted(rng.sample(range(200), 4))
        seats = [
            seat(name, f"{n}+1", n == scores[-1])
            for name, n in zip(rng.sample(PEOPLE, 4), scores, strict=True)
        ]
        yield play("Catan", *seats, scoresheet="x" * 1200)
