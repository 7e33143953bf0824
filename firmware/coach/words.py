"""The coach's reasons in words."""

from collections.abc import Sequence

from engine.cards import ACE, JOKER, Rank
from engine.game import Move, Position
from engine.idiot.position import Idiot
from engine.village.moves import TAKE
from firmware.coach.reasons import Reason, Why
from firmware.games.idiot import words as idiot_words
from firmware.games.village import words as village_words
from firmware.table.nameplates import counted

TRIALS = "IT DID BEST IN TRIAL GAMES"
_MOST_LISTED = 4  # ranks
_MOST_PRIZES = 2
_COURT = {11: "JACK", 12: "QUEEN", 13: "KING", ACE: "ACE", JOKER: "JOKER"}
# ``they`` and ``their`` are the next player. The cards are ``listed`` as 4 6 K, or ``named`` as KING or 2 KINGS.
_WORDS = {
    Why.ONLY_MOVE: "IT IS YOUR ONLY MOVE",
    Why.GOES_OUT: "IT GETS YOU OUT",
    Why.PROVEN: "PROVEN: OUT IN {number} TURNS, WHATEVER HAPPENS",
    Why.CLOSE: "IT IS CLOSE: {other} IS ABOUT AS GOOD",
    Why.BEST_FACE_UP: "THESE ARE WORTH THE MOST AT THE END",
    Why.STOPS_THEM: "NOT {other}: {they} COULD THEN GO OUT",
    Why.BURNS: "IT BURNS {number} CARDS, AND {other} DOES NOT",
    Why.CLEARS: "IT CLEARS THE PILE, AND YOU LEAD",
    Why.GIVES: "IT MAKES {they} PICK UP {counted}",
    Why.MOVES_AGAIN: "YOU MOVE AGAIN AT ONCE",
    Why.NO_ANSWER: "{their} {known}{listed} CAN'T GO ON {top}",
    Why.COSTS_THEM: "{they} MUST SPEND {either} ON IT, OR RISK THE PILE",
    Why.DENIES_FOUR: "NOT {other}: {they} COULD BURN IT WITH {a_named}",
    Why.SHUTS_OUT: "IT SHUTS OUT {their} {listed}, AND {other} DOES NOT",
    Why.HARD_TO_FOLLOW: "IT LEAVES {they} STUCK {number}% OF THE TIME; {other}, {out_of}%",
    Why.PRIZES: "TAKING WINS YOU {prizes}",
    Why.COMPLETES: "TAKING GIVES YOU {named} TO BURN WITH",
    Why.PAIRS_UP: "THE PILE MATCHES YOUR {named}, SO IT COSTS NO EXTRA TURN",
    Why.KEEPS: "KEEPS {kept} FOR LATER",
    Why.KEEPS_FOR_THE_BLIND: "KEEPS {kept} FOR THE BLIND CARDS",
    Why.SHEDS: "IT SHEDS {counted} OF YOURS, NOT {out_of}",
    Why.WEAKEST: "IT GETS RID OF YOUR {named}; {other} WOULD NOT",
    Why.SPARES_THE_PILE: "TAKING WOULD COST YOU {counted}",
    Why.RISKY: "A BLIND CARD IS A RISK: {number} OF {out_of} UNSEEN DO NOT FIT",
    Why.SURE_TO_FIT: "ANY UNSEEN CARD FITS NOW{and_you_keep}",
    Why.MAY_FIT: "{number} OF {out_of} UNSEEN CARDS FIT{and_you_keep}",
    Why.NOTHING_FITS: "NOTHING FITS",
    Why.SMALL_PILE: "IT COSTS ONLY {counted}{and_you_keep}",
    Why.RAISES: "{they} MUST BEAT {number}, NOT JUST {out_of}",
    Why.LEAVES_THE_PILE: "{other} WOULD BURN A PILE THAT SOMEONE MAY HAVE TO TAKE",
    Why.TRIALS: TRIALS,
}


def move_name(view: Position, move: Move) -> str:
    if isinstance(view, Idiot):
        return idiot_words.action(view, move)
    return "TAKE" if move == TAKE else f"PLAY {village_words.named(move)}"


def _named(view: Position, cards: Sequence[Rank], article: bool = False) -> str:
    """Cards of one rank: KING, A KING, or TWO KINGS."""
    name = (_COURT if isinstance(view, Idiot) else village_words.FOLK).get(cards[0], str(cards[0]))
    if len(cards) > 1:
        ending = "'S" if name.isdigit() else "S"  # or 5S would be read as 55
        return f"{('TWO', 'THREE', 'FOUR', 'FIVE', 'SIX', 'SEVEN', 'EIGHT')[len(cards) - 2]} {name}{ending}"
    if not article:
        return name
    return f"AN {name}" if name in ("8", "11", "ACE") else f"A {name}"


def _cards_in_words(view: Position, cards: Sequence[Rank]) -> dict[str, str]:
    if not cards:
        return {"and_you_keep": ""}
    distinct = list(dict.fromkeys(cards))
    groups = [_named(view, [rank] * cards.count(rank), article=True) for rank in distinct]
    listed = idiot_words.listed if isinstance(view, Idiot) else village_words.listed
    first = [cards[0]] * cards.count(cards[0])
    return {
        "listed": listed(distinct) if len(distinct) <= _MOST_LISTED else "CARDS",
        "named": _named(view, first),
        "a_named": groups[0],
        "kept": groups[0]
        if view.hand(view.mover).count(cards[0]) > len(first)
        else f"YOUR {_named(view, first)}",
        "prizes": " AND ".join(groups[:_MOST_PRIZES]),
        "either": " OR ".join(groups) if len(groups) <= _MOST_PRIZES else "A POWER CARD",
        "and_you_keep": f", AND YOU KEEP YOUR {_named(view, first)}",
    }


def in_words(view: Position, move: Move, other: Move, reason: Reason, names: Sequence[str] = ()) -> str:
    """Why a move beats the other. Without ``names`` it speaks of the next player."""
    they = names[reason.seat] if names and reason.seat is not None else "THE NEXT PLAYER"
    top = "IT"
    if reason.why is Why.NO_ANSWER and isinstance(view, Idiot):
        top = _named(view, [view.pushed(move).to_beat()], article=True)
    return _WORDS[reason.why].format(
        number=reason.number,
        out_of=reason.out_of,
        counted=counted(reason.number),
        other=_as_a_noun(move_name(view, other).removeprefix("PLAY ")),
        they=they,
        their=f"{they}'S",
        known="KNOWN " if reason.number else "",
        top=top,
        **_cards_in_words(view, reason.cards),
    )


def _as_a_noun(name: str) -> str:
    """THE 7x2, TAKING, or A GAMBLE."""
    if name.startswith("TAKE"):
        return "TAKING"
    if name.endswith("FACE UP"):
        return name
    return {"GAMBLE": "A GAMBLE", "FLIP IT": "A FLIP"}.get(name, f"THE {name}")
