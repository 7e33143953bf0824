"""Idiot in the players' words. Everything here is worked out from the rules in force."""

from collections import Counter
from collections.abc import Iterable, Sequence

from engine.cards import ACE, JOKER, Rank
from engine.game import Event, Move
from engine.idiot.moves import NAMES, parse
from engine.idiot.position import Idiot
from engine.idiot.rules import NOTHING
from firmware.table.nameplates import counted

FACES = NAMES | {JOKER: "★"}
COURT = {11: "jack", 12: "queen", 13: "king", ACE: "ace", JOKER: "joker"}


def spoken(rank: Rank) -> str:
    """A rank in a sentence, where a lone A would be taken for the button or the word."""
    return "ACE" if rank == ACE else FACES[rank]


def group(cards: Sequence[Rank]) -> str:
    """Cards of one rank: 7, or 7x2."""
    return spoken(cards[0]) + (f"x{len(cards)}" if len(cards) > 1 else "")


def grouped(ranks: Iterable[Rank]) -> str:
    """Many cards in little room: 4x3 9 Ax2."""
    counts = sorted(Counter(ranks).items())
    return " ".join(FACES[rank] + (f"x{copies}" if copies > 1 else "") for rank, copies in counts)


def listed(ranks: Iterable[Rank]) -> str:
    return " ".join(FACES[rank] for rank in ranks)


def requirement(view: Idiot) -> str:
    """What the pile asks for."""
    top, rules = view.to_beat(), view.rules
    if view.swapping:
        return "THE SWAP"
    if view.opening:
        lead = view.forced_lead()
        return f"LEAD {spoken(lead)}" if lead else "FIRST CARD"
    if top in (NOTHING, JOKER) or top in rules.reset:
        return "ANY CARD"
    if top in rules.low:
        return f"{spoken(top)} OR LOWER" if rules.low_equal else f"BELOW {spoken(top)}"
    return f"{spoken(top)} OR HIGHER" if rules.equal else f"ABOVE {spoken(top)}"


def action(view: Idiot, move: Move) -> str:
    """A move that is yet to be made."""
    _, kind, cards, _ = parse(move)
    if kind == "take":
        return f"TAKE PILE + {group(cards)}" if cards else f"TAKE {counted(len(view.pile))}"
    if kind == "up":
        return f"{listed(sorted(cards, key=view.rules.order.index))} FACE UP"
    if kind == "play":
        return f"PLAY {group(cards)}"
    return "GAMBLE" if kind == "stock" else "FLIP IT"


def power_shown(event: Event, after: Idiot, names: Sequence[str]) -> str:
    """Two lines for a skip, a reverse, a see-through card or a joker that has just landed; nothing for any other card."""
    powers = {
        "JOKER": JOKER in event.played,
        "SEE-THROUGH": after.rules.glass.intersection(event.played),
        "REVERSE": event.turned,
        "SKIP": event.skipped,
        "AGAIN": after.rules.again.intersection(event.played) and not event.went_out,
    }
    acts = [word for word, acted in powers.items() if acted]
    if not acts:
        return ""
    if event.skipped:
        detail = " ".join(names[seat] for seat in event.skipped)
    else:
        detail = "THE OTHER WAY" if event.turned else requirement(after)
    return f"{acts[-1]}!\n{detail}"


def brief(event: Event, roomy: bool = False) -> str:
    """A move in the few letters that fit under a name."""
    if event.taken:
        return f"TOOK {len(event.taken)}"
    if event.given:
        return f"GAVE {len(event.given)}"
    if event.cleared:
        return f"BURNT WITH {group(event.played)}" if roomy else "BURNT"
    return f"PLAYED {group(event.played)}" if event.played else ""


def upset(event: Event, names: Sequence[str]) -> str:
    """A pick-up or a burn in a few letters; nothing for any other move."""
    if event.cleared:
        return f"{names[event.seat]} BURNT"
    taker, cards = (event.seat, event.taken) if event.victim is None else (event.victim, event.given)
    if not cards:
        return ""
    return f"{names[taker]} TOOK {len(cards)}"


def sentence(event: Event, names: Sequence[str]) -> str:
    """A move for the log."""
    if not event.played and not event.taken:
        turned = f", {listed(event.turned_up)} TURNED UP" if event.turned_up else ""
        return f"{names[event.seat]} SWAPPED{turned}"
    parts = []
    if event.played:
        verb = {"play": "PLAYED", "stock": "GAMBLED", "flip": "FLIPPED"}[parse(event.move).kind]
        verb = verb if parse(event.move).jumper is None else "JUMPED IN WITH"
        parts.append(f"{verb} {group(event.played)}")
    if event.taken:
        parts.append(f"TOOK {counted(len(event.taken))}")
    if event.cleared:
        parts.append(f"BURNT {event.cleared}")
    if event.victim is not None:
        parts.append(f"GAVE {names[event.victim]} {counted(len(event.given))}")
    if event.turned:
        parts.append("REVERSED PLAY")
    if event.skipped:
        parts.append("SKIPPED " + " ".join(names[seat] for seat in event.skipped))
    if event.went_out:
        parts.append("WENT OUT")
    return f"{names[event.seat]} {', '.join(parts)}"


def highlight(log: Sequence[Event], names: Sequence[str], about: int | None = None) -> str:
    """One true thing about a finished game, or about one seat's: a flip that won, or the largest pick-up or burn."""
    last = log[-1] if log else None
    if last and last.blind and last.went_out and about in (None, last.seat):
        return f"{names[last.seat]} FLIPPED {spoken(last.played[0])} TO END IT"
    took, burnt = "{name} TOOK {cards} AT ONCE", "{name} BURNT {cards} AT ONCE"
    feats = [(len(event.taken), event.seat, took) for event in log]
    feats += [(len(event.given), event.victim, took) for event in log if event.victim is not None]
    feats += [(event.cleared, event.seat, burnt) for event in log]
    own = (feat for feat in feats if about in (None, feat[1]))
    cards, seat, feat = max(own, key=lambda feat: feat[0], default=(0, 0, ""))
    if cards:
        return feat.format(name=names[seat], cards=cards)
    return "NOBODY TOOK A CARD" if about is None else "YOU NEVER TOOK A CARD"
