"""How to play Idiot."""

from engine.idiot.rules import IDIOT, Rules
from firmware.games.idiot.rule_card import NUMBER_WORDS, named, rule_card
from firmware.ui.pages import Pages

KEYS = "←→ CHOOSE A RANK\n↑↓ MORE OR FEWER OF IT\nA PLAYS\nB OPENS THE MENU\nHOLD B TO GO HOME"
SIGNS = (
    "A LIT NAME IS TO PLAY. A DOTTED CARD DOES NOT FIT. A CARD WITH A DASH OVER IT IS THE ONE THAT YOU DREW."
)
TAKING = (
    "THE BEST PLAYERS OFTEN TAKE THE PILE THOUGH A CARD FITS. WHILE THERE IS A STOCK, A SMALL PILE WITH POWER "
    "CARDS OR HIGH CARDS IN IT IS WORTH MORE THAN THE TURN."
)
JUMPING = (
    "WHEN YOU CAN, THE TABLE ASKS: PRESS A BEFORE THE BAR RUNS OUT. "
    "IN PASS AND PLAY, ONLY WHOEVER HOLDS THE DEVICE CAN, AND THE BOTS."
)


def idiot_help(rules: Rules = IDIOT, with_keys: bool = True) -> Pages:
    topics = [("IDIOT", "GET RID OF ALL YOUR CARDS: FIRST YOUR HAND, THEN YOUR TWO ROWS ON THE TABLE.")]
    topics += [(title.upper(), "\n".join(lines).upper()) for title, lines in rule_card(rules)]
    advice = []
    if rules.special:
        advice.append(f"Put {named(rules.special)} face up.")
    if burners := rules.burn & rules.special:
        advice.append(f"Keep {named(burners, 'or')} for a pile worth burning.")
    if rules.fours_burn:
        advice.append(f"Complete {NUMBER_WORDS[rules.alike]}s.")
    advice.append("Remember what others took, and play what they cannot follow.")
    if with_keys:
        topics += [("KEYS", KEYS), ("AT THE TABLE", SIGNS)]
    if rules.jump_in:
        topics.append(("JUMPING IN", JUMPING))
    topics.append(("ADVICE", " ".join(advice).upper()))
    if rules.free_take and with_keys:
        topics.append(("TAKING BY CHOICE", TAKING))
    return Pages(topics, "help")
