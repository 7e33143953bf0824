"""The coach's reasons in words."""

from display.idiot import words as idiot_words
from display.village import words as village_words
from engine.coach.advice import Reason, Why, idiot_reason, village_reason
from engine.game import Move
from engine.idiot.position import Idiot
from engine.village.moves import TAKE
from engine.village.position import Village

TRIALS = "IT DID BEST IN TRIAL GAMES"
_MOST_LISTED = 4
_WORDS = {
    Why.BEST_FACE_UP: "YOUR BEST, KEPT FOR THE END",
    Why.GOES_OUT: "IT GETS YOU OUT",
    Why.BURNS: "IT BURNS {number} CARDS",
    Why.CLEARS: "IT CLEARS AND YOU LEAD",
    Why.NO_ANSWER: "THE NEXT PLAYER HOLDS NO ANSWER",
    Why.ONLY_MOVE: "IT IS YOUR ONLY MOVE",
    Why.ONLY_RANK: "NO OTHER RANK FITS",
    Why.WEAKEST: "YOUR WEAKEST CARD THAT FITS",
    Why.LOWEST_PLAIN: "YOUR LOWEST PLAIN CARD THAT FITS",
    Why.SHEDS: "IT SHEDS {number} AT ONCE",
    Why.HARD_TO_FOLLOW: "ONLY {number} OF {out_of} UNSEEN CARDS GO ON IT",
    Why.NOTHING_FITS: "NOTHING FITS",
    Why.PRIZES: "THE PILE HOLDS {cards}",
    Why.SMALL_PILE: "IT COSTS ONLY {number}",
    Why.SURE_TO_FIT: "ANY CARD FITS NOW",
    Why.MAY_FIT: "{number} OF {out_of} UNSEEN CARDS FIT",
    Why.GIVES: "THE NEXT PLAYER PICKS UP {number}",
    Why.TRIALS: TRIALS,
}


def _in_words(reason: Reason) -> str:
    cards = idiot_words.listed(reason.cards[:_MOST_LISTED])
    return _WORDS[reason.why].format(number=reason.number, out_of=reason.out_of, cards=cards)


def idiot_hint(view: Idiot, move: Move) -> tuple[str, str]:
    """The move's name, and its reason."""
    return idiot_words.action(view, move), _in_words(idiot_reason(view, move))


def village_hint(view: Village, move: Move) -> tuple[str, str]:
    """The move's name, and its reason."""
    name = "TAKE" if move == TAKE else f"PLAY {village_words.named(move)}"
    return name, _in_words(village_reason(view, move))
