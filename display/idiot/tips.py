"""One-line lessons, for whatever has come up."""

from display.idiot.words import FACES, requirement
from engine.game import Event, Move
from engine.idiot.moves import parse
from engine.idiot.position import Idiot

_POWERS = {"reset": "A {} RESETS THE PILE", "low": "A {} FORCES {} OR LOWER", "burn": "A {} BURNS THE PILE"}


def _power(view: Idiot, rank: int) -> list[str]:
    return [
        _POWERS[power].format(FACES[rank], FACES[rank])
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
    fours = view.copy().play(move).cleared and action.cards[0] not in view.rules.burn
    return [
        *["NOW YOUR FACE-UP CARDS"] * (source == "up"),
        "LOSE ALL YOUR CARDS. PRESS A",
        *["FOUR ALIKE BURN THE PILE"] * bool(fours),
        *[f"AFTER A {FACES[view.to_beat()]}, PLAY LOW"] * (view.to_beat() in view.rules.low),
        *_power(view, action.cards[0]),
        *["MATCH OR BEAT THE TOP CARD"] * bool(view.pile and view.to_beat() not in view.rules.special),
        *["↑↓ PLAY MORE OR FEWER"] * (len(action.cards) > 1),
        "←→ CHOOSE ANOTHER CARD",
    ]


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
