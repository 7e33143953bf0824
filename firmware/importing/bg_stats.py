"""The plays in an export of BG Stats, the board game app."""

import re
from collections.abc import Mapping
from itertools import count
from math import prod
from typing import NamedTuple

from engine.game import Json
from firmware.importing.cells import checked, readings
from firmware.importing.plays import Entry, Play, clean
from firmware.importing.source import PassOver, Source
from firmware.scorekeeper.sheet import Points, spelling, tidy

# A play's scoringSetting, where it differs from its game's.
HIGHEST_WINS, LOWEST_WINS, TOGETHER = (1,), (2,), (4, 5, 6)
_NUMBER = r"(?:[0-9]{1,12}(?:\.[0-9]*)?|\.[0-9]+)"
_TERM = rf"[-+]*{_NUMBER}(?:[*/]-?{_NUMBER})*"


class Game(NamedTuple):
    """What a play needs of its game."""

    title: str = ""
    lowest_wins: bool = False
    together: bool = False


def game_from(data: Json) -> Game:
    return Game(
        clean(str(data.get("name") or "")), data.get("highestWins") is False, bool(data.get("cooperative"))
    )


def name_from(data: Json) -> str:
    """Empty for an anonymous player, who is somebody else each time."""
    return "" if data.get("isAnonymous") else clean(str(data.get("name") or ""))


def worked_out(score: str) -> Points:
    """The app keeps a score as it was typed. Raises ``ValueError`` or ``ZeroDivisionError``.

    >>> worked_out("87+77"), worked_out("9-4"), worked_out("3,5"), worked_out("2x3+1+")
    (164, 5, 3.5, 7)
    """
    text = score.translate(str.maketrans(",x\u00d7\u00f7\u2212", ".**/-", " ")).rstrip("+-*/")
    terms = re.findall(_TERM, text)
    if not terms or "".join(terms) != text or not all(term[0] in "+-" for term in terms[1:]):
        raise ValueError("this is no sum")
    total = 0.0
    for term in terms:
        factors = re.findall(f"(/?)-?({_NUMBER})", term)
        size = prod(1 / float(number) if divides else float(number) for divides, number in factors)
        total += size * (-1) ** term.count("-")
    return tidy(total)


def _score(source: Source, written: object) -> Points | None:
    """The play is worth keeping without it, since the winner is marked."""
    if written is None or not str(written).strip():
        return None
    try:
        return checked(worked_out(str(written)))
    except (ValueError, ArithmeticError, PassOver):
        source.lost_scores += 1
        return None


def play_from(source: Source, data: Json, names: Mapping[object, str], games: Mapping[object, Game]) -> Play:
    if data.get("ignored"):
        raise PassOver("marked as ignored")
    game, setting = games.get(data.get("gameRefId"), Game()), data.get("scoringSetting")
    seats = data.get("playerScores") or []
    ranked = all(type(seat.get("rank")) is int and seat["rank"] > 0 for seat in seats)
    play = Play([[]], title=game.title, key=str(data.get("uuid") or "").lower())
    play.lowest_wins = setting in LOWEST_WINS or (game.lowest_wins and setting not in HIGHEST_WINS)
    play.losers_are_level = game.together or setting in TOGETHER
    play.date = next((day.isoformat() for day in readings(str(data.get("playDate"))).values()), "")
    play.winners, guests = [], count(1)
    for seat in seats:
        name = names.get(seat.get("playerRefId"), "")
        if not name or any(spelling(name) == spelling(entry.name) for entry in play.rounds[0]):
            name = f"Guest {next(guests)}"
        play.rounds[0].append(
            Entry(name, _score(source, seat.get("score")), seat["rank"] if ranked else None)
        )
        if seat.get("winner"):
            play.winners.append(name)
        if data.get("usesTeams") and seat.get("team") not in (None, ""):
            play.teams[name] = str(seat["team"])
    return play
