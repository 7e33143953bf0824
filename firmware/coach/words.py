"""The coach's reasons in words."""

from collections.abc import Sequence

from engine.cards import ACE, Rank, ranks
from engine.game import Move, Position
from engine.idiot.moves import parse
from engine.idiot.position import Idiot
from engine.village.moves import TAKE
from firmware.coach.reasons import Reason, Why
from firmware.games.idiot import aloud as idiot_aloud
from firmware.games.idiot import words as idiot_words
from firmware.games.idiot.rule_card import goes_on_everything, meaning, power_name, powers_of
from firmware.games.village import aloud as village_aloud
from firmware.games.village import words as village_words
from firmware.table.nameplates import counted

_MOST_LISTED = 4  # ranks
_MOST_PRIZES = 2
_COURT = {rank: name.upper() for rank, name in idiot_words.COURT.items()}
_NUMBERS = dict(enumerate(("TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT"), 2))
_NOUNS = {"take": "TAKING", "stock": "A GAMBLE", "flip": "A FLIP"}  # for each kind of move
# ``they`` is the next player. The cards are ``listed`` as 4 6 K, or ``named`` as KING or TWO KINGS.
_WORDS = {
    Why.ONLY_MOVE: "IT IS YOUR ONLY MOVE",
    Why.GOES_OUT: "IT GETS YOU OUT",
    Why.PROVEN: "PROVEN: OUT IN {number} TURNS, WHATEVER HAPPENS",
    Why.LOWEST: "IT IS THE LOWEST THAT FITS, SO YOU KEEP BETTER CARDS",
    Why.LOWER: "LOW CARDS ARE HARD TO PLAY, SO SHED THEM WHILE THEY FIT",
    Why.PRESSES: "A HIGH CARD LEAVES THE NEXT PLAYER FEWER ANSWERS",
    Why.BEST_FACE_UP: "THESE ARE WORTH THE MOST AT THE END",
    Why.STOPS_THEM: "NOT {other}: {they} COULD THEN GO OUT",
    Why.BURNS: "IT BURNS {number} CARDS, SO YOU CAN'T BE LEFT WITH THEM",
    Why.CLEARS: "IT CLEARS THE PILE, AND YOU LEAD",
    Why.GIVES: "IT MAKES {they} PICK UP {counted}",
    Why.MOVES_AGAIN: "YOU MOVE AGAIN AT ONCE",
    Why.NO_ANSWER: "{they}'S {listed} CAN'T GO ON {top}",
    Why.COSTS_THEM: "{they} MUST SPEND {either} ON IT, OR RISK THE PILE",
    Why.DENIES_FOUR: "NOT {other}: {they} COULD BURN IT WITH {a_named}",
    Why.SHUTS_OUT: "IT SHUTS OUT {they}'S {listed}, AND {other} DOES NOT",
    Why.HARD_TO_FOLLOW: "IT LEAVES {they} STUCK {number}% OF THE TIME; {other}, {out_of}%",
    Why.PRIZES: "TAKE IT FOR {prizes}: STRONG CARDS WIN LATE",
    Why.COLLECTS: "THE PILE ADDS TO YOUR {named}, AND A SET GOES IN ONE TURN",
    Why.COMPLETES: "TAKING GIVES YOU {named} TO BURN WITH",
    Why.PAIRS_UP: "THE PILE MATCHES YOUR {named}, SO IT COSTS NO EXTRA TURN",
    Why.KEEPS: "KEEPS {kept} FOR LATER",
    Why.KEEPS_FOR_THE_BLIND: "KEEPS {kept} TO PLAY LAST, BEFORE YOUR BLIND CARDS",
    Why.SHEDS: "ONE RANK GOES IN ONE TURN: {counted} GONE, NOT {out_of}",
    Why.WEAKEST: "IT GETS RID OF YOUR {named}; {other} WOULD NOT",
    Why.SPARES_THE_PILE: "EACH CARD YOU TAKE MUST BE SHED AGAIN, AND THIS PILE HAS {number}",
    Why.NO_PRIZES: "PLAY WHAT FITS. TAKE A PILE ONLY FOR GOOD CARDS",
    Why.EMPTIES: "IT EMPTIES YOUR HAND, SO YOUR TABLE CARDS COME NEXT",
    Why.TOGETHER: "YOU SHED {named} IN ONE TURN, AND TAKE NOTHING",
    Why.RISKY: "{other} IS A RISK: {number} OF {out_of} UNSEEN CARDS DO NOT FIT",
    Why.SURE_TO_FIT: "ANY UNSEEN CARD FITS NOW",
    Why.MAY_FIT: "{number} OF {out_of} UNSEEN FIT. A MISS IS ONLY ONE CARD WORSE THAN TAKING",
    Why.NOTHING_FITS: "NOTHING FITS",
    Why.SMALL_PILE: "IT COSTS ONLY {counted}",
    Why.RAISES: "{they} MUST BEAT {number}, NOT JUST {out_of}",
    Why.LEAVES_THE_PILE: "{other} WOULD BURN A PILE THAT SOMEONE MAY HAVE TO TAKE",
    Why.TRIALS: "IT DID BEST IN TRIAL GAMES",
}
_SOME_ARE_HIDDEN = "{they}'S KNOWN {listed} CAN'T GO ON {top}"  # in place of NO_ANSWER's
# In place of KEEPS's, where it is plain what the card is good for.
_KEEPS_A_POWER = "KEEPS {kept} FOR WHEN NOTHING ELSE FITS"
_KEEPS_A_BURN = "BOTH FIT ANY PILE, BUT {kept} CAN BURN A BIG ONE"
_KEEPS_A_HIGHER = "LOW CARDS FIRST: {kept} WILL FIT MORE PILES"
_KEEPS_BY_TAKING = "TAKING NOW SAVES {kept} FOR A WORSE PILE"
_KEEPS_A_SET = "KEEPS {kept}: ONE MORE WOULD BURN THE PILE"
_KEEPS_A_SPARE = "THAT IS ENOUGH, AND YOU KEEP {kept} FOR THE NEXT PILE"
_PROVEN_WITH = "PROVEN: OUT IN {number} TURNS, WITH {to_come} TO FOLLOW"
# For a reason that has cards, which the other move would spend.
_WORDS_WITH_CARDS = {
    Why.SURE_TO_FIT: "ANY UNSEEN CARD FITS NOW, AND YOU KEEP YOUR {named}",
    Why.MAY_FIT: "{number} OF {out_of} UNSEEN CARDS FIT, AND YOU KEEP YOUR {named}",
    Why.SMALL_PILE: "IT COSTS ONLY {counted}, AND YOU KEEP YOUR {named}",
}


def _cards_played(view: Position, move: Move) -> str | None:
    """Such as 7x2, if the move is a play."""
    if isinstance(view, Idiot):
        action = parse(move)
        return idiot_words.group(action.cards) if action.kind == "play" else None
    return None if move == TAKE else village_words.named(move)


def move_name(view: Position, move: Move) -> str:
    """Such as PLAY 7x2, or GAMBLE."""
    if isinstance(view, Idiot):
        return idiot_words.action(view, move)
    return "TAKE" if move == TAKE else f"PLAY {village_words.named(move)}"


def move_aloud(view: Position, move: Move) -> str:
    """To follow "to" in a sentence."""
    if not isinstance(view, Idiot):
        return "take the discards" if move == TAKE else f"play {village_aloud.play(move)}"
    if view.swapping:
        return f"lay {idiot_aloud.cards(parse(move).cards, view.rules)} face up"
    return idiot_aloud.move(view, move).partition(":")[0]


def short_move_name(view: Position, move: Move) -> str:
    """Such as 7x2, or GAMBLE."""
    return _cards_played(view, move) or move_name(view, move)


def _as_a_noun(view: Position, move: Move) -> str:
    """Such as THE 7x2, or A GAMBLE."""
    if cards := _cards_played(view, move):
        return f"THE {cards}"
    return _NOUNS.get(parse(move).kind) or move_name(view, move)


def _named(view: Position, cards: Sequence[Rank], article: bool = False) -> str:
    """Cards of one rank: KING, A KING, or TWO KINGS."""
    rank = cards[0]
    names, after_an = (_COURT, (8, ACE)) if isinstance(view, Idiot) else (village_words.FOLK, (8, 11))
    name = names.get(rank, str(rank))
    if len(cards) > 1:
        number = _NUMBERS[len(cards)]
        return f"{number} {name}S" if rank in names else f"{number} {name}'S"  # 5S would be read as 55
    if not article:
        return name
    return f"AN {name}" if rank in after_an else f"A {name}"


def _cards_in_words(view: Position, move: Move, cards: Sequence[Rank]) -> dict[str, str]:
    if not cards:
        return {}
    distinct = list(dict.fromkeys(cards))
    groups = [_named(view, [rank] * cards.count(rank), article=True) for rank in distinct]
    listed = idiot_words.listed if isinstance(view, Idiot) else village_words.listed
    first = [cards[0]] * cards.count(cards[0])
    held = view.hand(view.mover).count(cards[0])
    left = view.pushed(move).hand(view.mover).count(cards[0]) if _cards_played(view, move) else held
    kept = (
        groups[0] if len(first) <= left < held else f"YOUR {_named(view, [cards[0]] * max(held, len(first)))}"
    )
    return {
        "listed": listed(distinct) if len(distinct) <= _MOST_LISTED else "CARDS",
        "named": _named(view, first),
        "a_named": groups[0],
        "kept": kept,
        "prizes": " AND ".join(groups[:_MOST_PRIZES]),
        "either": " OR ".join(groups) if len(groups) <= _MOST_PRIZES else "A POWER CARD",
    }


def _to_come(view: Position, move: Move) -> str:
    """The mover's ranks after a play, in no order of play, if they are few."""
    if not isinstance(view, Idiot) or parse(move).kind != "play":
        return ""
    after, seat = view.pushed(move), view.mover
    left = [idiot_words.spoken(rank) for rank in ranks(after.hands[seat] + after.ups[seat])]
    left += ["A FLIP"] if after.downs[seat] else []
    return ", ".join(left) if len(left) <= _MOST_LISTED else ""


def _sentence(view: Position, move: Move, reason: Reason) -> str:
    if reason.why is Why.KEEPS and isinstance(view, Idiot):
        kept, played = reason.cards[0], parse(move).cards
        if parse(move).kind == "take":
            return _KEEPS_BY_TAKING
        if kept in played and view.pile:
            return _KEEPS_A_SPARE
        if view.rules.fours_burn and len(reason.cards) == view.rules.alike - 1:
            return _KEEPS_A_SET
        if goes_on_everything(view.rules, kept):
            both_do = played and goes_on_everything(view.rules, played[0])
            return _KEEPS_A_BURN if both_do and kept in view.rules.clearing else _KEEPS_A_POWER
        if played and view.rules.order.index(played[0]) < view.rules.order.index(kept):
            return _KEEPS_A_HIGHER
    if reason.why is Why.PROVEN and _to_come(view, move):
        return _PROVEN_WITH
    if reason.why is Why.NO_ANSWER and reason.number:
        return _SOME_ARE_HIDDEN
    if reason.cards and reason.why in _WORDS_WITH_CARDS:
        return _WORDS_WITH_CARDS[reason.why]
    return _WORDS[reason.why]


def in_words(view: Position, move: Move, other: Move, reason: Reason, names: Sequence[str] = ()) -> str:
    """Why a move beats the other. Without ``names`` it speaks of the next player."""
    if reason.why is Why.POWER and isinstance(view, Idiot):
        power = powers_of(view.rules, reason.cards[0])[0]
        return f"{power_name(power)}: {meaning(view.rules, power).upper()}"
    they = names[reason.seat] if names and reason.seat is not None else "THE NEXT PLAYER"
    top = "IT"
    if reason.why is Why.NO_ANSWER and isinstance(view, Idiot):
        top = _named(view, [view.pushed(move).to_beat()], article=True)
    return _sentence(view, move, reason).format(
        number=reason.number,
        out_of=reason.out_of,
        counted=counted(reason.number),
        other=_as_a_noun(view, other),
        they=they,
        top=top,
        to_come=_to_come(view, move),
        **_cards_in_words(view, move, reason.cards),
    )
