"""Idiot in the players' words. Everything here is worked out from the rules in force."""

from collections.abc import Iterable, Sequence

from display.seats import counted
from engine.cards import JOKER, Rank
from engine.game import Event, Move
from engine.idiot.moves import NAMES, parse
from engine.idiot.position import Idiot
from engine.idiot.rules import NOTHING

FACES = NAMES | {JOKER: "★"}


def group(cards: Sequence[Rank]) -> str:
    """Cards of one rank: 7, or 7x2."""
    return FACES[cards[0]] + (f"x{len(cards)}" if len(cards) > 1 else "")


def listed(ranks: Iterable[Rank]) -> str:
    return " ".join(FACES[rank] for rank in ranks)


def requirement(view: Idiot) -> str:
    """What the pile asks for."""
    top, rules = view.to_beat(), view.rules
    if top == NOTHING or top in rules.reset:
        return "ANY CARD"
    return f"{FACES[top]} OR {'LOWER' if top in rules.low else 'HIGHER'}"


def effect(event: Event) -> str:
    """What a play does besides landing on the pile."""
    if event.cleared:
        return "BURNS"
    effects = {"TURNS": event.turned, "SKIPS": event.skipped}
    return "+".join(word for word, happens in effects.items() if happens)


def action(view: Idiot, move: Move) -> str:
    """A move that is yet to be made."""
    _, kind, cards, _ = parse(move)
    if kind == "take":
        return f"TAKE PILE + {listed(cards)}" if cards else f"TAKE {counted(len(view.pile))}"
    if kind == "up":
        return f"{listed(sorted(cards, key=view.rules.order.index))} FACE UP"
    if kind == "play":
        return f"PLAY {group(cards)}"
    return "GAMBLE" if kind == "stock" else "FLIP IT"


def power_shown(event: Event, after: Idiot, names: Sequence[str]) -> str:
    """Two lines for a skip, a turn, glass or a joker that has just landed; nothing for any other card."""
    powers = {
        "JOKER": JOKER in event.played,
        "GLASS": after.rules.glass.intersection(event.played),
        "TURN": event.turned,
        "SKIP": event.skipped,
    }
    acts = [word for word, acted in powers.items() if acted]
    if not acts:
        return ""
    if event.skipped:
        detail = " ".join(names[seat] for seat in event.skipped)
    else:
        detail = "THE OTHER WAY" if event.turned else requirement(after)
    return f"{'+'.join(acts[-2:])}!\n{detail}"


def brief(event: Event, roomy: bool = False) -> str:
    """A move in the few letters that fit under a name."""
    if event.taken:
        return f"TOOK {len(event.taken)}"
    if event.cleared:
        return f"BURNT WITH {group(event.played)}" if roomy else "BURNT"
    return ("PLAYED " if roomy else "→") + group(event.played) if event.played else ""


def sentence(event: Event, names: Sequence[str]) -> str:
    """A move for the log."""
    if not event.played and not event.taken:
        return f"{names[event.seat]} SWAPPED"
    parts = []
    if event.played:
        verb = {"play": "PLAYED", "stock": "GAMBLED", "flip": "FLIPPED"}[parse(event.move).kind]
        parts.append(f"{verb} {group(event.played)}")
    if event.taken:
        parts.append(f"TOOK {counted(len(event.taken))}")
    if event.cleared:
        parts.append(f"BURNT {event.cleared}")
    if event.turned:
        parts.append("TURNED PLAY")
    if event.skipped:
        parts.append("SKIPPED " + " ".join(names[seat] for seat in event.skipped))
    if event.went_out:
        parts.append("WENT OUT")
    return f"{names[event.seat]} {', '.join(parts)}"
