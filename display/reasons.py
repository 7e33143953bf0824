"""A few true words for a move. Each is a fact that the mover's view proves."""

from display.idiot import words as idiot_words
from display.village import words as village_words
from engine.cards import HIDDEN, ranks, spread
from engine.game import Move
from engine.idiot.moves import parse
from engine.idiot.position import Idiot
from engine.village.moves import PLAYS, TAKE
from engine.village.position import Village

TRIALS = "IT DID BEST IN TRIAL GAMES"


def _cannot_follow(after: Idiot | Village, seat: int) -> bool:
    """Whether the next player's cards are all known, and none fits."""
    if after.turn in (None, seat) or HIDDEN in spread(after.hands[after.mover]):
        return False
    if isinstance(after, Village):
        return after.legal_moves() == [TAKE]
    return after.source(after.mover) != "down" and not after.playable()


def _for_a_play(view: Idiot, move: Move) -> str:
    seat, rules, cards, after = view.mover, view.rules, parse(move).cards, view.copy()
    event, fitting = after.play(move), ranks(view.playable())
    if event.went_out:
        return "IT GETS YOU OUT"
    if event.cleared:
        return f"IT BURNS {event.cleared} AND YOU LEAD"
    if _cannot_follow(after, seat):
        return "THE NEXT PLAYER HOLDS NO ANSWER"
    if fitting == [cards[0]]:
        return "NO OTHER RANK FITS"
    if cards[0] == min(fitting, key=rules.order.index):
        return "YOUR WEAKEST CARD THAT FITS"
    if len(cards) > 1:
        return f"IT SHEDS {len(cards)} AT ONCE"
    if after.turn != seat and after.pile:
        unseen = view.unseen()
        fit = sum(rules.goes_on(rank, after.to_beat()) for rank in unseen)
        if 2 * fit < len(unseen):
            return f"ONLY {fit} OF {len(unseen)} UNSEEN CARDS GO ON IT"
    return TRIALS


def idiot_hint(view: Idiot, move: Move) -> tuple[str, str]:
    return idiot_words.action(view, move), _idiot_reason(view, move)


def village_hint(view: Village, move: Move) -> tuple[str, str]:
    return "TAKE" if move == TAKE else f"PLAY {village_words.named(move)}", _village_reason(view, move)


def _idiot_reason(view: Idiot, move: Move) -> str:
    action, special = parse(move), view.rules.special
    if action.kind == "up":
        return "YOUR THREE BEST, KEPT FOR THE END"
    if action.kind == "play":
        return _for_a_play(view, move)
    if action.kind == "take":
        if not view.playable() and view.source(view.mover) != "down" and not view.stock:
            return "NOTHING FITS"
        if prizes := sorted(special.intersection(view.pile)):
            return f"THE PILE HOLDS {idiot_words.listed(prizes[:4])}"
        return f"IT COSTS ONLY {len(view.pile)}" if len(view.pile) <= 3 else TRIALS
    unseen = view.unseen()
    fit = sum(view.rules.goes_on(rank, view.to_beat()) for rank in unseen)
    return "ANY CARD FITS NOW" if fit == len(unseen) else f"{fit} OF {len(unseen)} UNSEEN CARDS FIT"


def _village_reason(view: Village, move: Move) -> str:
    if len(view.legal_moves()) == 1:
        return "IT IS YOUR ONLY MOVE"
    after, play = view.copy(), PLAYS[move]
    if after.play(move).went_out:
        return "IT GETS YOU OUT"
    if play.clears:
        return "IT CLEARS AND YOU LEAD"
    if _cannot_follow(after, view.mover):
        return "THE NEXT PLAYER HOLDS NO ANSWER"
    if len(play.cards) == 2:
        return "IT SHEDS 2 AT ONCE"
    plain = [
        PLAYS[each].number for each in view.legal_moves() if PLAYS[each].cards[0] not in village_words.FOLK
    ]
    return "YOUR LOWEST PLAIN CARD THAT FITS" if plain and play.cards[0] == min(plain) else TRIALS
