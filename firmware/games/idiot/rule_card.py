"""A rule set in plain English. The help, the referee and ``idiot rules`` all read from here."""

from collections.abc import Iterable

from engine.cards import JOKER, Rank
from engine.idiot.moves import NAMES
from engine.idiot.rules import STEERING_POWERS, Rules

POWER_MEANINGS = {
    "reset": "anything may follow",
    "low": "the next card must be this rank or lower",
    "burn": "the pile leaves the game",
    "glass": "the next player answers the card beneath",
    "skip": "each one skips an opponent",
    "turn": "each one turns the direction of play",
    "again": "the pile stays, and you play on it again",
    "pick_up": "the next player takes the pile, and is skipped",
}
NUMBER_WORDS = ("no", "one", "two", "three", "four", "five")
STARTS = {
    "lowest": "Whoever holds the lowest card with no power starts.",
    "dealer": "The player after the dealer starts, and the deal moves on each game.",
    "dealt": "Whoever is dealt the lowest card with no power starts: face up, or else in hand.",
}


def power_name(power: str) -> str:
    """As players say it, where that is not the key's name."""
    names = {"glass": "see-through", "always": "on anything", "turn": "reverse", "pick_up": "pick up"}
    return names.get(power, power).upper()


def ranks_with(rules: Rules, power: str) -> frozenset[Rank]:
    """The ranks in the deck on which a power acts. A burn or a pick-up cancels skip, turn and again."""
    ranks: frozenset[Rank] = getattr(rules, power)
    if power in STEERING_POWERS:
        ranks -= rules.clearing
    if power == "always":
        ranks |= {JOKER}
    return ranks.intersection(rules.ranks)


def powers_of(rules: Rules, rank: Rank) -> list[str]:
    """The powers that act when this rank is played, its main one first."""
    return [power for power in rules.powers(rank) if rank in ranks_with(rules, power)]


def named(ranks: Iterable[Rank], joint: str = "and") -> str:
    """Ranks as a list in a sentence: 2, 5 and 10."""
    names = ["Joker" if rank == JOKER else NAMES[rank] for rank in sorted(ranks)]
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])} {joint} {names[-1]}"


def _on_anything(rules: Rules, wild: frozenset[Rank]) -> str:
    verb = "goes" if len(wild) == 1 else "go"
    blocked = [rank for rank in wild if not goes_on_everything(rules, rank)]
    if not blocked:
        return f"{named(wild)} {verb} on anything."
    beneath = "beneath" if rules.low_equal else "at or beneath"
    return (
        f"{named(wild)} {verb} on anything, but not {named(blocked, 'or')} on a LOW card {beneath} its rank."
    )


def goes_on_everything(rules: Rules, rank: Rank) -> bool:
    return all(rules.goes_on(rank, top) for top in rules.ranks)


def _alike(rules: Rules) -> str:
    number = NUMBER_WORDS[rules.alike].capitalize()
    if not ranks_with(rules, "glass"):
        return f"{number} alike burn the pile."
    if rules.fours_through_glass:
        return f"{number} alike burn the pile, even with see-through cards between."
    return f"{number} alike burn the pile, unless a see-through card lies between."


def meaning(rules: Rules, power: str) -> str:
    if power == "low" and not rules.low_equal:
        return "the next card must be lower"
    return POWER_MEANINGS.get(power, "goes on anything")


def powers(rules: Rules) -> list[str]:
    """A sentence for each power in use, and for what goes on anything."""
    lines = [
        f"{named(ranks)} = {power_name(power)}: {meaning(rules, power)}."
        for power in POWER_MEANINGS
        if (ranks := ranks_with(rules, power))
    ]
    if wild := ranks_with(rules, "always"):
        lines.append(_on_anything(rules, wild))
    if rules.fours_burn:
        lines.append(_alike(rules))
    if rules.fours_burn or ranks_with(rules, "burn"):
        lines.append(
            "After a burn, you lead." if rules.burn_again else "After a burn, the next player leads."
        )
    return lines


def deal(rules: Rules) -> list[str]:
    lines = [
        f"Each player has {rules.face_down} cards face down, {rules.face_up} face up and {rules.hand} in hand."
    ]
    if rules.decks > 1:
        lines.append("Two decks are shuffled together.")
    if rules.jokers == 1:
        lines.append("The deck has one joker.")
    elif rules.jokers:
        lines.append(f"The deck has {NUMBER_WORDS[rules.jokers]} jokers.")
    lines.append("Choose which of yours lie face up." if rules.swap else "There is no swap.")
    lines.append(STARTS[rules.starter])
    if rules.lead_lowest:
        lines.append("They must lead their lowest card with no power.")
    if rules.turn_up:
        lines.append("The stock's top card begins the pile.")
    return lines


def turn(rules: Rules) -> list[str]:
    cards = "one or more cards of one rank" if rules.groups else "one card"
    higher = "equal to or higher" if rules.equal else "higher"
    lines = [
        f"Play {cards}, {higher} than the top card.",
        f"Draw back up to {rules.refill} while the stock lasts.",
    ]
    if rules.jump_in and rules.fours_burn:
        lines.append(
            f"Anyone may jump in, out of turn, with cards that make {NUMBER_WORDS[rules.alike]} alike."
        )
    return lines


def stuck(rules: Rules) -> list[str]:
    lines = ["If nothing fits, take the pile."]
    if rules.free_take:
        lines[0] += " You may also take it by choice."
    if rules.stock_gamble:
        lines.append("Or gamble: play the stock's top card unseen. If it fails, take it and the pile.")
        if not rules.free_gamble:
            lines.append("You may not gamble while a card fits.")
    if rules.take_face_up:
        lines.append("On the face-up row, one of its cards comes with the pile.")
    return lines


def ending(rules: Rules) -> list[str]:
    face_up = "take your face-up cards into your hand" if rules.up_to_hand else "play your face-up cards"
    lines = [f"With no hand and no stock, {face_up}. Then flip the rest blind."]
    if barred := rules.no_finish.intersection(rules.ranks):
        lines.append(f"You cannot go out on {named(barred, 'or')}: you take the pile instead.")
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
