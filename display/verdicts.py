"""Can this go on that? The answer comes from playing it out on the engine; only the wording is here."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from display.idiot import words as idiot_words
from display.village import words as village_words
from engine import fields
from engine.cards import Rank, bundle, deck
from engine.errors import InvalidPosition
from engine.game import Move
from engine.idiot.moves import GROUPS
from engine.idiot.position import Idiot
from engine.idiot.rules import NOTHING, Rules
from engine.village.moves import FOOL, HIGHEST_FOR_PEASANT, LABORER, LABORER_NUMBERS, NAMES, PLAYS
from engine.village.position import DECK, Village


class Verdict(NamedTuple):
    legal: bool
    why: str
    then: str = ""


def _beyond_the_deck(cards: Sequence[Rank], whole: Sequence[Rank]) -> Verdict | None:
    with suppress(InvalidPosition):
        fields.check_deck(cards, whole, NAMES)
        return None
    return Verdict(False, "THE DECK HAS NOT THAT MANY.")


def idiot_verdict(rules: Rules, pile: Sequence[Rank], cards: Sequence[Rank]) -> Verdict:
    if impossible := _beyond_the_deck([*pile, *cards], deck(rules.jokers)):
        return impossible
    # Four players, and a spare card each, so that every skip shows and nobody goes out.
    game = Idiot([bundle([*cards, 0]), 1, 1, 1], [0] * 4, [()] * 4, rules=rules)
    game.pile = tuple(pile)
    rank, top, needs = cards[0], game.to_beat(), idiot_words.requirement(game)
    name, move = idiot_words.FACES[rank], GROUPS[rank][len(cards)]
    if move not in game.legal_moves():
        why = f"IT NEEDS {needs}."
        return Verdict(
            False, why, "NO BURNING ON A LOW." if rank in rules.always else "PLAY ANOTHER, OR TAKE."
        )
    if top == NOTHING or top in rules.reset:
        why = "ANY CARD MAY GO."
    elif rank <= top if top in rules.low else rank >= top and rank in rules.ranks[:13]:
        why = f"IT IS {needs}."
    else:
        why = f"{name} GOES ON ANYTHING."
    event = game.play(move)
    if event.cleared:
        return Verdict(True, why, "THE PILE BURNS. THE SAME PLAYER LEADS.")
    effects = ["PLAY TURNS."] * event.turned + [f"SKIP {len(event.skipped)}."] * bool(event.skipped)
    return Verdict(True, why, " ".join([*effects, f"NEXT: {idiot_words.requirement(game)}."]))


def village_verdict(pile: Sequence[int], cards: Sequence[Rank]) -> Verdict:
    if impossible := _beyond_the_deck([*(card for card in pile if card in NAMES), *cards], DECK):
        return impossible
    game = Village([bundle([*cards, 0]), 1, 1])
    game.pile = tuple(pile)
    top, rank = game.to_beat(), cards[0]
    moves: list[Move] = [
        move for move in game.legal_moves() if move in PLAYS and PLAYS[move].cards == tuple(cards)
    ]
    if not moves:
        if rank == LABORER:
            why = f"A LABORER STOPS AT {LABORER_NUMBERS[-1]}."
        elif rank in village_words.FOLK:
            why = f"ONLY ON {HIGHEST_FOR_PEASANT} OR LOWER."
        else:
            why = "A PAIR BEATS ONLY A SINGLE." if rank == top and len(cards) == 2 else f"IT MUST BEAT {top}."
        return Verdict(False, why, "IF NOTHING FITS, TAKE THE TOP CARD AND THE DISCARDS.")
    play = PLAYS[moves[0]]
    if play.clears:
        why = "A FOOL GOES ON ALL." if rank == FOOL else f"IT IS {HIGHEST_FOR_PEASANT} OR LOWER."
        return Verdict(
            True, why if pile else "ANY CARD MAY GO.", "THE PILE IS DISCARDED. THE SAME PLAYER LEADS."
        )
    if rank == LABORER:
        last = PLAYS[moves[-1]].number
        return Verdict(
            True, f"AS {play.number}{f' TO {last}' * (last > play.number)}.", "NEXT: BEAT THAT NUMBER."
        )
    why = "ANY CARD MAY GO." if not pile else "A PAIR BEATS A SINGLE." if rank == top else f"IT BEATS {top}."
    game.play(play.move)
    return Verdict(True, why, f"NEXT: {village_words.requirement(game)}.")
