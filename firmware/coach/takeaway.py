"""One thing to do better next time."""

from engine.idiot.moves import TAKE
from firmware.coach.reasons import Why
from firmware.coach.review import Review

_TIPS = {
    "YOU HAD A SURE WAY OUT. SEE IT IN THE REVIEW.": (Why.GOES_OUT, Why.PROVEN),
    "TIP: PLAY WHAT THE NEXT PLAYER CANNOT FOLLOW.": (
        *(
            Why.NO_ANSWER,
            Why.COSTS_THEM,
            Why.SHUTS_OUT,
            Why.HARD_TO_FOLLOW,
            Why.RAISES,
            Why.PRESSES,
            Why.GIVES,
        ),
    ),
    "TIP: WATCH WHAT THE NEXT PLAYER COULD PLAY ON IT.": (Why.STOPS_THEM, Why.DENIES_FOUR),
    "TIP: CLEAR THE PILE, AND YOU GO AGAIN.": (Why.BURNS, Why.CLEARS, Why.MOVES_AGAIN),
    "TIP: TAKE A SMALL PILE THAT HAS GOOD CARDS IN IT.": (
        Why.PRIZES,
        Why.COMPLETES,
        Why.PAIRS_UP,
        Why.COLLECTS,
    ),
    "TIP: SAVE YOUR BEST CARDS FOR WHEN YOU ARE STUCK.": (Why.KEEPS, Why.KEEPS_FOR_THE_BLIND),
    "TIP: PLAY CARDS OF ONE RANK TOGETHER.": (Why.SHEDS,),
    "TIP: BE RID OF WEAK CARDS WHILE THEY FIT.": (Why.WEAKEST, Why.LOWEST, Why.LOWER),
    "TIP: DO NOT TAKE A PILE OF WEAK CARDS.": (Why.NO_PRIZES,),
    "TIP: A PILE IS NOT ALWAYS WORTH TAKING.": (Why.SPARES_THE_PILE, Why.TOGETHER, Why.EMPTIES),
    "TIP: GAMBLE ONLY WHEN MOST CARDS WOULD FIT.": (Why.RISKY,),
    "TIP: WHEN MOST CARDS FIT, A GAMBLE SAVES YOUR OWN.": (Why.SURE_TO_FIT, Why.MAY_FIT),
    "TIP: LEAVE A BIG PILE FOR SOMEONE ELSE TO TAKE.": (Why.LEAVES_THE_PILE,),
}
_FOR_TAKING = "TIP: TAKING THE PILE CAN SAVE YOUR BEST CARD."
_OTHERWISE = "ONE MOVE COST YOU MOST. SEE IT IN THE REVIEW."


def takeaway(review: Review) -> str:
    """From the costliest mistake of a finished review. Empty if there was none."""
    mistakes = (note for note in review.notes if note.better)
    if not (worst := max(mistakes, key=lambda note: note.better_chance - note.chance, default=None)):
        return ""
    why = review.reason(worst).why
    if worst.better == TAKE and why in (Why.KEEPS, Why.KEEPS_FOR_THE_BLIND, Why.SMALL_PILE):
        return _FOR_TAKING
    return next((tip for tip, reasons in _TIPS.items() if why in reasons), _OTHERWISE)
