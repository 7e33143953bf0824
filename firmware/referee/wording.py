"""The referee's verdicts in words."""

from collections.abc import Sequence
from typing import NamedTuple

from display.canvas import Canvas
from display.font import HUGE, LARGE, SMALL
from display.sprite import WIDTH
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
    if fit is Fit.GOES_ON_ANYTHING and not all(rules.goes_on(cards[0], top) for top in rules.ranks):
        why = f"{idiot_words.spoken(cards[0])} GOES ON ALL BUT A LOW."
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


class Ruling(NamedTuple):
    """A question with one answer tonight: a word or two to be read across a table, and then in full."""

    question: str
    answer: str
    detail: str


def idiot_rulings(rules: Rules) -> list[Ruling]:
    starts = {"lowest": "LOWEST CARD", "dealer": "NEXT SEAT", "dealt": "LOWEST DEALT"}[rules.starter]
    must_lead = " They must lead it." if rules.lead_lowest else ""
    take = Ruling("Take, if a card fits?", "YES", "You may always take the pile.")
    if not rules.free_take:
        take = take._replace(answer="NO", detail="Only when nothing fits, and never instead of a flip.")
    if rules.take_face_up:
        take = take._replace(detail=f"{take.detail} A face-up card comes too.")
    gamble = Ruling(
        "Gamble, if a card fits?", "YES", "While there is a stock. If it fails, take it and the pile."
    )
    if not (rules.stock_gamble and rules.free_gamble):
        detail = "Only when nothing fits." if rules.stock_gamble else "There is no gambling tonight."
        gamble = gamble._replace(answer="NO", detail=detail)
    barred = rules.no_finish.intersection(rules.ranks)
    out = Ruling("Go out on a power card?", "YES", "On any card. After a burn, the next player leads.")
    if barred:
        out = out._replace(
            answer="NO", detail=f"Not on {rule_card.named(barred, 'or')}: take it and the pile."
        )
    end = Ruling("When is it over?", "ONE LEFT", "The last player with cards is the Idiot.")
    if rules.first_out_wins:
        end = end._replace(answer="FIRST OUT", detail="The rest are placed by fewest cards.")
    flip = Ruling("What if a flip fails?", "THE PILE", "Take the card and the pile. Your turn ends.")
    return [
        Ruling("Who starts?", starts, rule_card.STARTS[rules.starter] + must_lead),
        take,
        gamble,
        flip,
        out,
        end,
    ]


VILLAGE_RULINGS = (
    Ruling("Who starts?", "THE MAYOR", "But in round 1, whoever has the 4 of hearts, and with it."),
    Ruling("Take, if a card fits?", "NO", "If you can play, you must."),
    Ruling("What does taking cost?", "THE DISCARDS", "The whole discard pile, and the pile's top card."),
    Ruling("Go out on a clear?", "YES", "On any card. The next player leads."),
)


def draw_verdict(canvas: Canvas, verdict: Verdict, top: int) -> None:
    """Yes or no in the largest letters, and why beside it, in three large lines or else four small ones."""
    left = HUGE.width("YES") + 4
    canvas.text("YES" if verdict.legal else "NO", (left - 4) // 2, top + 6, HUGE, "centre")
    text = f"{verdict.why} {verdict.then}"
    font, pitch = (LARGE, 9) if len(LARGE.wrap(text, WIDTH - left)) <= 3 else (SMALL, 7)
    for number, line in enumerate(font.wrap(text, WIDTH - left)):
        canvas.text(line, left, top + pitch * number, font)
