"""A rule set in plain English. The help, the referee and ``idiot rules`` all read from here."""

from collections.abc import Iterable

from engine.cards import JOKER, Rank
from engine.idiot.moves import NAMES
from engine.idiot.rules import Rules

POWER_MEANINGS = {
    "reset": "anything may follow",
    "low": "the next card must be this rank or lower",
    "burn": "the pile leaves the game, and you lead",
    "glass": "see-through, so answer the card beneath",
    "skip": "each one skips an opponent",
    "turn": "each one turns the direction of play",
}


def named(ranks: Iterable[Rank], joint: str = "and") -> str:
    """Ranks as a list in a sentence: 2, 5 and 10."""
    names = ["Joker" if rank == JOKER else NAMES[rank] for rank in sorted(ranks)]
    return f" {joint} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def powers(rules: Rules) -> list[str]:
    """A sentence for each power in use, and for what goes on anything."""
    lines = [
        f"{named(ranks)} = {power.upper()}: {meaning}."
        for power, meaning in POWER_MEANINGS.items()
        if (ranks := getattr(rules, power).intersection(rules.ranks))
    ]
    wild = (rules.always | {JOKER}).intersection(rules.ranks)
    blocked = [rank for rank in wild if not all(rules.goes_on(rank, top) for top in rules.ranks)]
    if wild:
        lines.append(f"{named(wild)} {'goes' if len(wild) == 1 else 'go'} on anything.")
    if blocked:
        lines[-1] = lines[-1][:-1] + f", but not {named(blocked, 'or')} on a LOW card beneath its rank."
    if rules.fours_burn:
        glass = ", even with glass between" if rules.fours_through_glass else ", unless glass lies between"
        lines.append(f"Four alike burn the pile{glass if rules.glass.intersection(rules.ranks) else ''}.")
    return lines


def deal(rules: Rules) -> list[str]:
    lines = [f"Each player has {rules.face_down} cards face down, 3 face up and 3 in hand."]
    if rules.jokers:
        lines.append("The deck has two jokers.")
    return lines


def turn(rules: Rules) -> list[str]:
    return [
        "Play one or more cards of one rank, equal to or higher than the top card.",
        "Draw back up to 3 while the stock lasts.",
    ]


def stuck(rules: Rules) -> list[str]:
    lines = ["If nothing fits, take the pile."]
    if rules.free_take:
        lines[0] += " You may also take it by choice."
    if rules.stock_gamble:
        lines.append("Or gamble: play the stock's top card unseen. If it fails, take it and the pile.")
    if rules.take_face_up:
        lines.append("On the face-up row, one of its cards comes with the pile.")
    return lines


def ending(rules: Rules) -> list[str]:
    lines = ["With no hand and no stock, play your face-up cards. Then flip the rest blind."]
    if rules.join_face_up:
        lines.append("Face-up cards may join the last of your hand, if they match.")
    if rules.first_out_wins:
        lines.append("The first player out wins, and that ends the game.")
    else:
        lines.append("The last player with cards is the Idiot.")
    return lines


def rule_card(rules: Rules) -> list[tuple[str, list[str]]]:
    """Headings, each with its sentences."""
    parts = {"The deal": deal, "Your turn": turn, "Powers": powers, "Stuck?": stuck, "The end": ending}
    return [(title, part(rules) or ["No card has a power."]) for title, part in parts.items()]
