"""One-line lessons, for whatever has come up."""

from engine.cards import ranks
from engine.game import Event, Move
from engine.idiot.moves import parse
from engine.idiot.position import Idiot
from firmware.games.idiot.rule_card import NUMBER_WORDS, powers_of
from firmware.games.idiot.words import requirement, spoken

_POWERS = {
    "reset": "THE {} RESETS THE PILE",
    "low": "THE {} FORCES A LOW CARD",
    "burn": "THE {} BURNS THE PILE",
    "glass": "THE {} IS SEE-THROUGH",
    "skip": "THE {} SKIPS A PLAYER",
    "turn": "THE {} REVERSES PLAY",
    "again": "THE {} LETS YOU GO AGAIN",
    "pick_up": "THE {} GIVES THE PILE AWAY",
}


def _power(view: Idiot, rank: int) -> list[str]:
    return [_POWERS[power].format(spoken(rank)) for power in powers_of(view.rules, rank)]


def tips(view: Idiot, move: Move) -> list[str]:
    """What a beginner should know before this move, the most pressing first."""
    action, source = parse(move), view.source(view.mover)
    if source == "down":
        return ["LAST: FLIP THESE BLIND!"]
    if action.kind != "play":
        return ["STUCK? GAMBLE, OR → TO TAKE" if action.kind == "stock" else "NOTHING FITS: TAKE THE PILE"]
    found = ["NOW THE CARDS FACE UP"] if source == "up" else []
    found.append("GET RID OF ALL YOUR CARDS!")
    if view.copy().play(move).cleared and action.cards[0] not in view.rules.burn:
        found.append(f"{NUMBER_WORDS[view.rules.alike].upper()} OF A RANK BURN IT")
    if view.to_beat() in view.rules.low:
        found.append(f"AFTER THE {spoken(view.to_beat())}, PLAY LOW")
    found += _power(view, action.cards[0])
    if view.pile and view.to_beat() not in view.rules.special:
        found.append("MATCH OR BEAT THE TOP CARD" if view.rules.equal else "BEAT THE TOP CARD")
    if len(action.cards) > 1:
        found.append("↑↓ PLAY MORE OR FEWER")
    if view.source(view.mover) == "hand" and view.playable() != view.hands[view.mover]:
        found.append("DOTTED CARDS DO NOT FIT")
    if len(ranks(view.playable())) > 1:
        found.append("←→ CHOOSE ANOTHER CARD")
    return found


def lesson(event: Event, after: Idiot) -> str:
    """What a move that has just been made teaches."""
    if event.went_out:
        return "NO CARDS LEFT: A WIN!"
    if event.blind:
        return "UNSEEN, AND IT MISSES" if event.taken else "UNSEEN, AND IT FITS!"
    if event.taken:
        return "NOTHING FITTED"
    if event.cleared and event.played[0] not in after.rules.burn:
        return "FOUR OF A RANK BURN"
    if len(event.played) > 1:
        return "ONE RANK GOES TOGETHER"
    return next(iter(_power(after, event.played[0])), f"NEXT: {requirement(after)}")
