"""Naming the idea of a proven line."""

from engine.bots.solver import Proof
from engine.cards import count
from engine.game import Move
from engine.idiot.moves import parse
from engine.idiot.position import Idiot


def own_moves(view: Idiot, proof: Proof) -> list[tuple[Idiot, Move, Idiot]]:
    """The solver's moves in its line, each with the views before and after."""
    befores = [view, *(step.after for step in proof.line)]
    return [
        (before, step.move, step.after)
        for before, step in zip(befores, proof.line, strict=False)
        if before.turn == view.turn
    ]


def theme_of(view: Idiot, proof: Proof) -> str:
    """A key of ``THEMES``: what the first move does if that is unusual, and otherwise what the line is for."""
    rules, moves = view.rules, own_moves(view, proof)
    first, after = parse(proof.line[0].move), proof.line[0].after
    plays = [
        (before, parse(move).cards[0], later) for before, move, later in moves if parse(move).kind == "play"
    ]
    leaves_them_stuck = after.turn not in (None, view.turn) and not after.playable()
    if first.kind == "take":
        return "take"
    if first.kind == "flip":
        return "blind"
    rank = first.cards[0]
    if len(first.cards) < count(view.playable(), rank):
        return "split"
    could_burn = view.pile and any(count(view.playable(), burner) for burner in rules.burn)
    if could_burn and rank not in rules.burn:
        return "save"
    if any(later.burnt != before.burnt and played not in rules.clearing for before, played, later in plays):
        return "four"
    if rank in rules.low and leaves_them_stuck:
        return "low"
    if rank in rules.glass or rank in rules.steering:
        return "power"
    if len(plays) < len(moves) and view.downs[view.mover]:
        return "blind"
    return "wall" if leaves_them_stuck else "order"
