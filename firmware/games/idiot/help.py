"""How to play Idiot."""

from engine.idiot.rules import IDIOT, Rules
from firmware.games.idiot.rule_card import NUMBER_WORDS, named, rule_card
from firmware.ui.pages import Pages

KEYS = "←→ CHOOSE A RANK\n↑↓ MORE OR FEWER OF IT\nA PLAYS, B SHOWS EVERYONE\nHOLD B TO GO HOME\nDOTTED CARDS DO NOT FIT"
AFTER_B = "↓ TAKE THE PILE\n↑ A HINT\n→ THE CARDS SEEN\nA LOG, UNDO, HELP, QUIT"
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
        after_b = f"← GAMBLE ON THE STOCK\n{AFTER_B}" if rules.stock_gamble else AFTER_B
        topics += [("KEYS", KEYS), ("AFTER B", after_b)]
    if rules.jump_in:
        topics.append(("JUMPING IN", JUMPING))
    return Pages([*topics, ("ADVICE", " ".join(advice).upper())], "help")
