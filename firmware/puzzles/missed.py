"""Why a try at a puzzle failed."""

from collections.abc import Sequence

from engine.cards import ranks
from engine.game import Event
from engine.idiot.position import Idiot
from firmware.games.idiot.words import group, spoken


def _turns(count: int) -> str:
    return "1 TURN" if count == 1 else f"{count} TURNS"


def why_it_failed(position: Idiot, log: Sequence[Event], turns_left: int) -> str:
    """From the table as the try ended. The player is in seat 0."""
    mine = next(event for event in reversed(log) if event.seat == 0)
    reply = log[-1] if log[-1].seat else None
    did = f"YOUR {group(mine.played)}" if mine.played else "TAKING"
    needed = len({*ranks(position.hands[0])} | {*ranks(position.ups[0])}) + len(position.downs[0])
    if not position.cards_left(1):
        return f"AFTER {did}, THEY GO OUT FIRST."
    if not position.cards_left(0):
        return "YOU GOT OUT, BUT THAT WAY WAS NOT SURE."
    if mine.blind and mine.taken:
        return f"A FLIP CAN FIND THE {spoken(mine.played[0])}, WHICH DOES NOT FIT."
    if not turns_left:
        return "YOUR TURNS ARE USED UP, AND YOU STILL HAVE CARDS."
    if reply and reply.played and position.source(0) != "down" and not position.playable():
        return f"AFTER {did}, THEIR {group(reply.played)} LEAVES YOU STUCK."
    if needed > turns_left:
        return f"AFTER {did}, YOU NEED {_turns(needed)} MORE, AND HAVE {turns_left}."
    return f"AFTER {did}, THEY CAN KEEP YOU IN FOR {_turns(turns_left)}."
