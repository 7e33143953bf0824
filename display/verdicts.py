"""The referee's verdicts in words."""

from collections.abc import Sequence
from typing import NamedTuple

from display.idiot import words as idiot_words
from display.village import words as village_words
from engine.cards import Rank
from engine.coach.referee import judge_idiot, judge_village
from engine.idiot.rules import Fit, Rules
from engine.village.moves import HIGHEST_FOR_PEASANT, LABORER, LABORER_NUMBERS
from engine.village.position import Fit as VillageFit


class Verdict(NamedTuple):
    """Yes or no, why, and what happens next."""

    legal: bool
    why: str
    then: str = ""


_IMPOSSIBLE = Verdict(False, "THE DECK HAS NOT THAT MANY.")
_IDIOT_WHY = {
    Fit.ANYTHING_GOES: "ANY CARD MAY GO.",
    Fit.IN_ORDER: "IT IS {needs}.",
    Fit.GOES_ON_ANYTHING: "{card} GOES ON ANYTHING.",
    Fit.OUT_OF_ORDER: "IT NEEDS {needs}.",
    Fit.NO_BURN_ON_LOW: "IT NEEDS {needs}.",
}
_VILLAGE_WHY = {
    VillageFit.LEADS: "ANY CARD MAY GO.",
    VillageFit.HIGHER: "IT BEATS {top}.",
    VillageFit.PAIR_ON_SINGLE: "A PAIR BEATS A SINGLE.",
    VillageFit.FOOL_CLEARS: "A FOOL GOES ON ALL.",
    VillageFit.PEASANT_CLEARS: f"IT IS {HIGHEST_FOR_PEASANT} OR LOWER.",
    VillageFit.TOO_LOW: "IT MUST BEAT {top}.",
    VillageFit.PAIR_ON_PAIR: "A PAIR BEATS ONLY A SINGLE.",
    VillageFit.TOO_HIGH_TO_CLEAR: f"ONLY ON {HIGHEST_FOR_PEASANT} OR LOWER.",
}


def idiot_verdict(rules: Rules, pile: Sequence[Rank], cards: Sequence[Rank]) -> Verdict:
    if not (verdict := judge_idiot(rules, pile, cards)):
        return _IMPOSSIBLE
    fit, before, after, event = verdict
    why = _IDIOT_WHY[fit].format(needs=idiot_words.requirement(before), card=idiot_words.spoken(cards[0]))
    if fit is Fit.NO_BURN_ON_LOW:
        return Verdict(False, why, "NO BURNING ON A LOW.")
    if not event:
        return Verdict(False, why, "PLAY ANOTHER, OR TAKE.")
    if event.cleared:
        return Verdict(
            True, why, f"THE PILE BURNS. THE {'SAME' if rules.burn_again else 'NEXT'} PLAYER LEADS."
        )
    if event.victim is not None:
        return Verdict(True, why, "THE NEXT PLAYER TAKES, AND IS SKIPPED.")
    effects = []
    if event.turned:
        effects.append("PLAY TURNS.")
    if event.skipped:
        effects.append(f"SKIP {len(event.skipped)}.")
    if cards[0] in rules.again:
        effects.append("GO AGAIN.")
    return Verdict(True, why, " ".join([*effects, f"NEXT: {idiot_words.requirement(after)}."]))


def village_verdict(pile: Sequence[int], cards: Sequence[Rank]) -> Verdict:
    if not (verdict := judge_village(pile, cards)):
        return _IMPOSSIBLE
    fit, before, after, plays = verdict
    why = _VILLAGE_WHY[fit].format(top=before.to_beat())
    if not plays:
        if cards[0] == LABORER:
            why = f"A LABORER STOPS AT {LABORER_NUMBERS[-1]}."
        return Verdict(False, why, "IF NOTHING FITS, TAKE THE TOP CARD AND THE DISCARDS.")
    if plays[0].clears:
        return Verdict(True, why, "THE PILE IS DISCARDED. THE SAME PLAYER LEADS.")
    if cards[0] == LABORER:
        numbers = f"{plays[0].number} TO {plays[-1].number}" if len(plays) > 1 else plays[0].number
        return Verdict(True, f"AS {numbers}.", "NEXT: BEAT THAT NUMBER.")
    return Verdict(True, why, f"NEXT: {village_words.requirement(after)}.")
