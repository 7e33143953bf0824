"""Village Idiot's positions as JSON."""

from functools import lru_cache

from engine import fields
from engine.cards import Bundle, bundle, spread
from engine.errors import InvalidPosition
from engine.game import Json
from engine.village.moves import NAMES, PILE_NAMES, card_of
from engine.village.position import DECK, Village


@lru_cache(maxsize=64)
def _written(hand: Bundle) -> str:
    """After a move, ten people's views have mostly the same hands as each other and as before."""
    return fields.words(spread(hand), NAMES)


def write(game: Village) -> Json:
    return {
        "game": game.game,
        "turn": game.turn,
        "idle": game.idle,
        "pile": fields.words(game.pile, PILE_NAMES),
        "discard": fields.words(game.discard, NAMES),
        "out": list(game.out),
        **({} if game.mayor is None else {"mayor": game.mayor, "village_idiot": game.village_idiot}),
        **({"opening": True} if game.opening else {}),
        "seats": [{"hand": _written(hand)} for hand in game.hands],
    }


def read(data: Json) -> Village:
    fields.record(data, "a position", (*fields.COMMON, "discard", "mayor", "village_idiot", "opening"))
    seats = fields.seats(data, Village.players, ("hand",))
    hands = [fields.cards(seat, "hand", NAMES, hidden=True) for seat in seats]
    pile, discard = fields.cards(data, "pile", PILE_NAMES), fields.cards(data, "discard", NAMES)
    fields.check_deck(sum(hands, (*map(card_of, pile), *discard)), DECK, NAMES)

    game = Village([*map(bundle, hands)])
    game.pile, game.discard, game.opening = pile, discard, data.get("opening", False)
    if type(game.opening) is not bool or (game.opening and pile):
        raise InvalidPosition("opening must be false, or true with an empty pile")
    if data.get("mayor") is not None or data.get("village_idiot") is not None:
        game.mayor = fields.number(data.get("mayor"), "mayor", range(len(seats)))
        game.village_idiot = fields.number(data.get("village_idiot"), "village_idiot", range(len(seats)))
        if game.mayor == game.village_idiot:
            raise InvalidPosition("the Mayor cannot be the Village Idiot too")
    fields.read_progress(game, data)
    return game
