"""Mayor's rules for a real table, and the penalty for forgetting one."""

from collections.abc import Mapping

from firmware.games.village.penalties import giver_among
from firmware.scorekeeper.sheet import Sheet

SUGGESTIONS = (
    "Thank the Mayor before you play",
    "Flap your arms when you hold three cards or fewer",
    "High-five the Village Idiot before you take",
    "Call everyone by their title, never their name",
    "Moo when you play a Peasant",
    "Stand up to play a Fool",
    "Wipe your brow when you play a Laborer",
    "Play with your other hand",
    "Sing the number that you play",
    "Knock twice before you lead",
    "Apologise to the next player after a 13 or 14",
    "Say twins when you play a pair",
    "Never say the word card",
    "Keep one elbow on the table",
    "Whisper on your own turn",
    "Point only with your nose",
    "Wave goodbye to your last card",
    "Praise the harvest when you take the discards",
    "Ring a pretend bell when the pile is cleared",
    "Give the weather before you play",
    "Wink at the Mayor when you play a 7",
    "Name an animal that nobody has named yet",
    "Speak only in questions",
    "Tip a pretend hat to whoever goes out",
    "Cluck when you play an odd number",
    "Count your cards aloud after you take",
    "Say hear ye before you speak",
    "Pay a compliment to the player on your left",
)


def penalty(sheet: Sheet, player: str, names: Mapping[str, str]) -> str:
    """Say what a player pays for forgetting a rule. Whoever is marked out, or has left, holds no cards."""
    last = sheet.rounds[-1].order
    seats = list(dict.fromkeys([*last, *sheet.players]))
    out = tuple(seat for seat, each in enumerate(seats) if each in sheet.marks or each not in sheet.players)
    name, seat = names[player], seats.index(player)
    if seat in out:
        return f"{name} IS OUT, SO THERE IS NOTHING TO PAY."
    giver = giver_among(len(seats), village_idiot=len(last) - 1, forgetter=seat, out=out)
    if giver == 0:
        return f"MAYOR {names[last[0]]} CHOOSES A CARD AND HANDS IT TO {name}. THE TURN ENDS."
    otherwise = "NOTHING" if giver is None else f"{names[last[-1]]}'S LOWEST CARD"
    return f"{name} TAKES THE TOP DISCARD OR, WITH NONE, {otherwise}. THE TURN ENDS."
