"""Idiot's positions as JSON."""

from engine import fields
from engine.cards import bundle, size, spread
from engine.errors import InvalidPosition
from engine.game import Json
from engine.idiot.moves import NAMES
from engine.idiot.position import Idiot
from engine.idiot.rules import Rules

_KEYS = (*fields.COMMON, "rules", "phase", "starter", "opening", "direction", "stock", "burnt")


def write(game: Idiot) -> Json:
    return {
        "game": game.game,
        "rules": game.rules.to_json(),
        "phase": "swap" if game.swapping else "play",
        **({"starter": game.starter} if game.swapping and game.rules.starter != "lowest" else {}),
        **({"opening": True} if game.opening else {}),
        "turn": game.turn,
        "direction": game.direction,
        "idle": game.idle,
        "pile": fields.words(game.pile, NAMES),
        "stock": fields.words(game.stock, NAMES),
        "burnt": fields.words(spread(game.burnt), NAMES),
        "out": list(game.out),
        "seats": [
            {
                "hand": fields.words(spread(hand), NAMES),
                "up": fields.words(spread(up), NAMES),
                "down": fields.words(down, NAMES),
            }
            for hand, up, down in zip(game.hands, game.ups, game.downs, strict=True)
        ],
    }


def read(data: Json) -> Idiot:
    fields.record(data, "a position", _KEYS)
    rules = Rules.from_json(data.get("rules", "idiot"))
    seats = fields.seats(data, Idiot.players, ("hand", "up", "down"))
    hands = [fields.cards(seat, "hand", NAMES, hidden=True) for seat in seats]
    ups = [fields.cards(seat, "up", NAMES) for seat in seats]
    downs = [fields.cards(seat, "down", NAMES, hidden=True) for seat in seats]
    stock = fields.cards(data, "stock", NAMES, hidden=True)
    pile, burnt = fields.cards(data, "pile", NAMES), fields.cards(data, "burnt", NAMES)
    fields.check_deck(sum([*hands, *ups, *downs], stock + pile + burnt), rules.cards, NAMES)

    game = Idiot([*map(bundle, hands)], [*map(bundle, ups)], downs, stock, rules)
    game.pile, game.burnt = pile, bundle(burnt)
    game.direction = data.get("direction", 1)
    if type(game.direction) is not int or abs(game.direction) != 1:
        raise InvalidPosition("direction must be 1 or -1")
    if data.get("phase", "play") not in ("swap", "play"):
        raise InvalidPosition('phase must be "swap" or "play"')
    game.swapping = data.get("phase") == "swap"
    fields.read_progress(game, data)
    starter = fields.number(data.get("starter", 0), "starter", range(len(seats)))
    game.opening = data.get("opening", False)
    if type(game.opening) is not bool or (game.opening and (pile or not rules.lead_lowest)):
        raise InvalidPosition("opening must be false, or true under lead_lowest with an empty pile")
    if game.swapping:
        _check_swap(game)
        game.starter = 0 if rules.starter == "lowest" else starter
        game.opening = rules.lead_lowest and not pile
    return game


def _check_swap(game: Idiot) -> None:
    rules = game.rules
    if game.out or {*map(size, game.hands)} != {rules.hand} or {*map(size, game.ups)} != {rules.face_up}:
        raise InvalidPosition(
            f"in the swap, every seat has {rules.hand} hand cards and {rules.face_up} face up"
        )
