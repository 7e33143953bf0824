"""How to play Idiot."""

from display.idiot.rule_card import named, rule_card
from engine.idiot.rules import IDIOT, Rules
from firmware.screens.parts.pages import Pages

KEYS = "←→ CHOOSE A RANK\n↑↓ MORE OR FEWER OF IT\nA PLAYS, B IS THE MENU\nHOLD B TO GO HOME\nDOTTED CARDS DO NOT FIT"


def idiot_help(rules: Rules = IDIOT) -> Pages:
    topics = [("IDIOT", "GET RID OF ALL YOUR CARDS: FIRST YOUR HAND, THEN YOUR TWO ROWS ON THE TABLE.")]
    topics += [(title.upper(), "\n".join(lines).upper()) for title, lines in rule_card(rules)]
    advice = []
    if rules.special:
        advice.append(f"Put {named(rules.special)} face up.")
    if burners := rules.burn & rules.special:
        advice.append(f"Keep {named(burners, 'or')} for a pile worth burning.")
    if rules.fours_burn:
        advice.append("Complete fours.")
    advice.append("Remember what others took, and play what they cannot follow.")
    return Pages([*topics, ("KEYS", KEYS), ("ADVICE", " ".join(advice).upper())], "help")
