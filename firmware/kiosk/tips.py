"""One-line lessons, for whatever has come up."""

from engine.game import Event, Move
from engine.idiot.moves import parse
from engine.idiot.position import Idiot
from firmware.games.idiot.words import FACES, requirement, spoken

_POWERS = {"reset": "A {} RESETS THE PILE", "low": "A {} FORCES {} OR LOWER", "burn": "A {} BURNS THE PILE"}


def _power(view: Idiot, rank: int) -> list[str]:
    return [
        _POWERS[power].format(spoken(rank), spoken(rank))
        for power in view.rules.powers(rank)
        if power in _POWERS
    ]


def tips(view: Idiot, move: Move) -> list[str]:
    """What a beginner should know before this move, the most pressing first."""
    action, source = parse(move), view.source(view.mover)
    if source == "down":
        return ["LAST: FLIP THESE BLIND!"]
    if action.kind != "play":
        return ["STUCK? GAMBLE, OR TAKE" if action.kind == "stock" else "NOTHING FITS: TAKE THE PILE"]
    found = ["NOW THE CARDS FACE UP"] if source == "up" else []
    found.append("GET RID OF ALL YOUR CARDS!")
    if view.copy().play(move).cleared and action.cards[0] not in view.rules.burn:
        found.append("FOUR ALIKE BURN THE PILE")
    if view.to_beat() in view.rules.low:
        found.append(f"AFTER A {FACES[view.to_beat()]}, PLAY LOW")
    found += _power(view, action.cards[0])
    if view.pile and view.to_beat() not in view.rules.special:
        found.append("MATCH OR BEAT THE TOP CARD")
    if len(action.cards) > 1:
        found.append("↑↓ PLAY MORE OR FEWER")
    return [*found, "←→ CHOOSE ANOTHER CARD"]


def lesson(event: Event, after: Idiot) -> str:
    """What a move that has just been made teaches."""
    if event.went_out:
        return "NO CARDS LEFT: A WIN!"
    if event.blind:
        return "UNSEEN, AND IT MISSES" if event.taken else "UNSEEN, AND IT FITS!"
    if event.taken:
        return "NOTHING FITTED"
    if event.cleared and event.played[0] not in after.rules.burn:
        return "FOUR ALIKE BURN"
    if len(event.played) > 1:
        return "ALIKE GO TOGETHER"
    return next(iter(_power(after, event.played[0])), f"NEXT: {requirement(after)}")
