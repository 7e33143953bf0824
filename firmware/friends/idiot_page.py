"""Idiot as a phone's page is told of it. The page knows no rule, so each card and choice says what it is."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from engine.cards import JOKER, Rank, size, spread
from engine.game import Json, Move
from engine.idiot.moves import parse
from engine.idiot.rules import Rules
from firmware.friends.wording import plainly
from firmware.games.idiot import words
from firmware.games.idiot.live_idiot import IdiotView
from firmware.games.idiot.rule_card import power_name, powers_of, rule_card

PILE_SHOWN = 4
SUITS = ("spades", "hearts", "diamonds", "clubs")


@lru_cache(maxsize=256)
def card(rules: Rules, rank: Rank, suit: int | None = None) -> Json:
    note = ", ".join(map(power_name, powers_of(rules, rank))).lower().replace("on anything", "wild")
    of = "" if suit is None or rank == JOKER else SUITS[suit]
    name = f"{words.COURT.get(rank, rank)}{of and f' of {of}'}{note and f', {note}'}"
    return {"rank": words.FACES[rank], "suit": of, "note": note, "name": name}


def faces(ranks: Iterable[Rank]) -> list[str]:
    return [words.FACES[rank] for rank in ranks if rank]


@lru_cache(maxsize=4)
def rules_in_words(rules: Rules) -> list[tuple[str, list[str]]]:
    return rule_card(rules)


def player(view: IdiotView, seat: int) -> Json:
    position, wins = view.position, view.tally.won[seat]
    return {
        "hand": size(position.hands[seat]),
        "known": faces(spread(position.hands[seat])),
        "up": [card(position.rules, rank) for rank in spread(position.ups[seat])],
        "down": len(position.downs[seat]),
        "score": f"{wins} won" if view.tally.games > 1 or (wins and position.turn is not None) else "",
    }


def middle(view: IdiotView) -> Json:
    position = view.position
    pile = [card(position.rules, rank) for rank in position.pile[-PILE_SHOWN:]]
    if pile and view.recent and view.recent[-1].played[-1:] == position.pile[-1:]:
        pile[-1] = card(position.rules, position.pile[-1], view.last_suit)
    return {
        "pile": pile,
        "piled": len(position.pile),
        "heap": {"name": "Stock", "cards": len(position.stock)},
        "asks": plainly(words.requirement(position)),
        "rules": rules_in_words(position.rules),
        "reversed": position.direction < 0,
    }


def _choice(view: IdiotView, move: Move) -> Json:
    action = parse(move)
    label = plainly(words.action(view.position, move))
    if action.jumper is not None:
        label = plainly(f"JUMP IN WITH {words.group(action.cards)}!")
    elif action.kind == "up":
        label = "Lay these face up"
    elif action.kind == "stock":
        label = "Gamble on the stock"
    choice = {"move": move, "cards": faces(action.cards), "label": label}
    return choice | {"kind": "jump" if action.jumper is not None else action.kind, "place": action.place}


def mine(view: IdiotView, seat: int) -> Json:
    position, rules = view.position, view.position.rules
    jumps = [action for action in view.actions if action.startswith("@")]
    held, lying = Counter(spread(position.hands[seat])), Counter(spread(position.ups[seat]))
    wanted: Counter[Rank] = Counter()
    for move in view.legal:
        wanted |= Counter(parse(move).cards)
    hand, up = [], []
    for rank in rules.order:
        cards = [card(rules, rank, suit) for suit in view.suits.get(rank, ())]
        hand += [each | {"live": bool(wanted[rank])} for each in cards[: held[rank]]]
        live = wanted[rank] > held[rank] or (position.swapping and bool(view.legal))
        up += [each | {"live": live} for each in cards[held[rank] : held[rank] + lying[rank]]]
    cue = ""
    if view.legal:
        cue = f"Choose {rules.face_up} cards to lie face up" if position.swapping else "Your turn"
    choices = [_choice(view, move) for move in (*view.legal, *jumps)]
    if any(choice["kind"] == "flip" for choice in choices):
        cue = "Your turn: tap a face-down card"
    return {"hand": hand, "up": up, "down": len(position.downs[seat]), "choices": choices, "cue": cue}
