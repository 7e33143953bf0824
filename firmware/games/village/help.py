"""How to play Village Idiot."""

from engine.village.moves import FOOL, HIGHEST_FOR_PEASANT, LABORER, LABORER_NUMBERS, PEASANT
from firmware.ui.pages import Pages

TOPICS = (
    (
        "VILLAGE IDIOT",
        "Be rid of your cards first to become Mayor and score the most. The last with cards is the Village Idiot.",
    ),
    (
        "YOUR TURN",
        "Play one card, or two of one number, higher than the top card. A pair also beats a single of its own number.",
    ),
    ("STUCK?", "If you can play, you must. If not, take the top card and every discard."),
    (
        "CLEARING THE PILE",
        f"A Fool ({FOOL}) clears any pile to the discards. A Peasant ({PEASANT}) clears {HIGHEST_FOR_PEASANT} or lower. "
        "Then you lead.",
    ),
    (
        "THE LABORER",
        f"A Laborer ({LABORER}) is any number from {LABORER_NUMBERS[0]} to {LABORER_NUMBERS[-1]}, alone or in a pair "
        "with another card.",
    ),
    (
        "THE MAYOR'S RULES",
        "Each Mayor adds a rule. When you owe its deed, hold its key, then play. Leave it out, or do it when you owe "
        "none, and you may be caught: you take a card instead of playing.",
    ),
    (
        "CATCH THE BOTS",
        "Watch what each bot does. If it breaks a rule, press ↑ before the bar runs out. Call wrongly, and you pay.",
    ),
    (
        "WITH AN ORDINARY DECK",
        "Ace 11, jack 12, queen 13, king 14, joker 15. The 4 of hearts starts.\nA game by Troll in the Corner.",
    ),
)


def village_help() -> Pages:
    return Pages([(title, text.upper()) for title, text in TOPICS], "help")
