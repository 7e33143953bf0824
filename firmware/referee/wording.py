"""The referee's verdicts in words."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import Rank
from engine.idiot.rules import Fit, Rules
from engine.village.moves import HIGHEST_FOR_PEASANT, LABORER, LABORER_NUMBERS
from engine.village.position import Fit as VillageFit
from firmware.games.idiot import rule_card
from firmware.games.idiot import words as idiot_words
from firmware.games.village import words as village_words
from firmware.referee.verdicts import judge_idiot, judge_village


class Verdict(NamedTuple):
    """Yes or no, why, and what happens next."""

    legal: bool
    why: str
    then: str = ""


_IMPOSSIBLE = Verdict(False, "THE DECK HAS NOT THAT MANY.")
_STARTERS = {"lowest": "LOWEST CARD", "dealer": "NEXT SEAT", "dealt": "LOWEST DEALT"}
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
    if fit is Fit.GOES_ON_ANYTHING and not rule_card.goes_on_everything(rules, cards[0]):
        why = f"{idiot_words.spoken(cards[0])} GOES ON ALL BUT A LOW."
    if fit is Fit.NO_BURN_ON_LOW:
        return Verdict(False, why, "NO BURNING ON A LOW.")
    if not event:
        return Verdict(False, why, "PLAY ANOTHER, OR TAKE.")
    if event.cleared:
        lead = "THE SAME PLAYER LEADS." if rules.burn_again else "THE NEXT PLAYER LEADS."
        return Verdict(True, why, f"THE PILE BURNS. {lead}")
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


class Ruling(NamedTuple):
    """A question with one answer tonight: a word or two to be read across a table, and then in full."""

    question: str
    answer: str
    detail: str


def idiot_rulings(rules: Rules) -> list[Ruling]:
    start = rule_card.STARTS[rules.starter] + (" They must lead it." if rules.lead_lowest else "")
    face_up = " A face-up card comes too." if rules.take_face_up else ""
    if rules.free_take:
        take = "YES", f"You may always take the pile.{face_up}"
    else:
        take = "NO", f"Only when nothing fits, and never instead of a flip.{face_up}"
    if rules.stock_gamble and rules.free_gamble:
        gamble = "YES", "While there is a stock. If it fails, take it and the pile."
    else:
        gamble = "NO", "Only when nothing fits." if rules.stock_gamble else "There is no gambling tonight."
    if barred := rules.no_finish.intersection(rules.ranks):
        out = "NO", f"Not on {rule_card.named(barred, 'or')}: take it and the pile."
    else:
        out = "YES", "On any card. After a burn, the next player leads."
    if rules.first_out_wins:
        end = "FIRST OUT", "The rest are placed by fewest cards."
    else:
        end = "ONE LEFT", "The last player with cards is the Idiot."
    return [
        Ruling("Who starts?", _STARTERS[rules.starter], start),
        Ruling("Take, if a card fits?", *take),
        Ruling("Gamble, if a card fits?", *gamble),
        Ruling("What if a flip fails?", "THE PILE", "Take the card and the pile. Your turn ends."),
        Ruling("Go out on a power card?", *out),
        Ruling("When is it over?", *end),
    ]


VILLAGE_RULINGS = (
    Ruling("Who starts?", "THE MAYOR", "But in round 1, whoever has the 4 of hearts, and with it."),
    Ruling("Take, if a card fits?", "NO", "If you can play, you must."),
    Ruling("What does taking cost?", "THE DISCARDS", "The whole discard pile, and the pile's top card."),
    Ruling("Go out on a clear?", "YES", "On any card. The next player leads."),
)
