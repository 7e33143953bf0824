"""Village Idiot as a phone's page is told of it."""

from collections.abc import Iterable, Sequence
from functools import cache

from engine.cards import Rank, size, spread
from engine.game import Json, Move
from engine.village import scores
from engine.village.moves import FOOL, LABORER, PEASANT, PLAYS, TAKE, WILD
from firmware.friends.wording import plainly, with_names
from firmware.games.village import words
from firmware.games.village.help import TOPICS
from firmware.games.village.live_village import LONGEST_RULE
from firmware.games.village.village_view import CALL, DEAL, Caught, FalseCall, Fined, VillageView
from firmware.table.nameplates import counted
from firmware.table.views import HURRY

PILE_SHOWN = 4
MARKS = {FOOL: "★", PEASANT: "♣", LABORER: "✱"}
RULES = [
    *((plainly(title), [text]) for title, text in TOPICS[:5]),
    (
        "The Mayor's rules",
        [
            "Each Mayor adds a rule. If it has a button, tap that before you play, but only when the rule asks it of you.",
            "Each move is shown for a moment. Call it out if it breaks a rule, but a false call is fined.",
            "If the Mayor has typed a rule, call anybody out under it at any time. The table then votes.",
            "Whoever is caught takes a card instead of playing. The game is by Troll in the Corner.",
        ],
    ),
]


@cache
def card(laid: int) -> Json:
    """A Laborer on the pile shows the number that it stands for."""
    rank = LABORER if laid > WILD else laid
    note, number = plainly(words.FOLK.get(rank, "")), str(laid % WILD)
    return {
        "rank": number,
        "hue": rank,
        "mark": MARKS.get(rank, ""),
        "note": note,
        "name": f"{number} {note}".strip(),
    }


def faces(ranks: Iterable[Rank]) -> list[str]:
    return [str(rank) for rank in ranks if rank]


def player(view: VillageView, seat: int) -> Json:
    position, total = view.position, dict(view.totals).get(view.players[seat])
    return {
        "hand": size(position.hands[seat]),
        "known": faces(spread(position.hands[seat])),
        "title": "" if position.mayor is None else scores.title(seat, len(view.players)),
        "score": "" if total is None else f"{total}\u00a0pts",
    }


def middle(view: VillageView, names: Sequence[str], now: int) -> Json:
    position, held = view.position, view.held
    in_force = [plainly(words.decree(rule)) for rule in view.rules]
    told = {
        "pile": [*map(card, position.pile[-PILE_SHOWN:])],
        "piled": len(position.pile),
        "heap": {"name": "Discards", "cards": len(position.discard)},
        "asks": plainly(words.requirement(position)),
        "rules": RULES,
        "round": f"Round {view.round}/{view.rounds}",
        "decrees": [*in_force, *view.typed_rules],
        "typed": view.typed_rules,
    }
    if held:
        text = with_names(lambda names: words.doing(names[held.seat], held.done, held.move), names)
        told["held"] = {"text": text, "ms": held.closes - now}
    if view.interval and view.interval.aimed and view.interval.order[0].level:
        told["coming"] = f"The new Mayor decrees: {plainly(words.decree(view.interval.aimed))}"
    return told


def news(event: Caught | FalseCall | Fined, names: Sequence[str]) -> str:
    if isinstance(event, Fined):
        return f"{names[event.seat]} pays a fine."
    caller = "The table" if event.caller is None else names[event.caller]
    if isinstance(event, FalseCall):
        return f"False call! {caller} called {names[event.seat]} out for nothing, and will be fined."
    wrong = with_names(
        lambda names: words.caught(names[event.seat], event.rule, event.owed).partition("\n")[0], names
    )
    return f"Caught by {caller}: {wrong}"


def _choice(view: VillageView, move: Move) -> Json:
    if play := PLAYS.get(move):
        return {
            "move": move,
            "cards": faces(play.cards),
            "label": plainly(f"PLAY {words.named(move)}"),
            "kind": "play",
        }
    if move == TAKE:
        taken = counted(len(view.position.discard) + 1)
        return {"move": move, "cards": [], "label": plainly(f"TAKE {taken}"), "kind": "take"}
    rank = move.partition(":")[2]
    return {"move": move, "cards": [rank], "label": f"Hand over the {rank}", "kind": "play"}


def mine(view: VillageView, seat: int) -> Json:
    choices = [_choice(view, move) for move in view.legal]
    wanted = {rank for choice in choices for rank in choice["cards"]}
    told: Json = {
        "hand": [card(rank) | {"live": str(rank) in wanted} for rank in spread(view.position.hands[seat])]
    }
    told["cue"] = ("Choose a card to hand over" if view.paying else "Your turn") if choices else ""
    if choices and not view.paying:
        told["gestures"] = [{"gesture": rule.gesture, "label": plainly(rule.deed)} for rule in view.rules]
    if CALL in view.actions:
        choices.append({"move": CALL, "cards": [], "label": "Call it out!", "kind": "jump"})
        choices.append({"move": HURRY, "cards": [], "label": "That's fine", "kind": "take"})
    if DEAL in view.actions:
        choices.append({"move": DEAL, "cards": [], "label": "Deal the next round", "kind": "deal"})
    elif view.interval and seat == view.chooser:
        told["cue"], told["longest_rule"] = "You are the Mayor. Make a rule!", LONGEST_RULE
        for rule in view.interval.on_offer:
            choices.append(
                {"move": rule.decree, "cards": [], "label": plainly(words.decree(rule)), "kind": "decree"}
            )
    return told | {"choices": choices}
