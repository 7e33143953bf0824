"""The games on the device. All that differs between them stands in one ``Kind`` each.

The larger parts are functions that import them, so that a start pays only for the game that is played.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from engine.errors import GameError, quote
from engine.village.scores import ROUNDS

if TYPE_CHECKING:
    from firmware.kiosk.shows import Attraction
    from firmware.table.live_game import SavedGame
    from firmware.table.pass_and_play import Sitting


class Scoring(NamedTuple):
    """How the scorekeeper keeps a sheet of a game."""

    round_name: str
    rounds: int | None  # in a whole game; None if the players stop when they like
    titles: bool  # places earn titles, points and the next seats; otherwise only firsts and lasts count
    players: range = range(2, 11)
    points: bool = False  # each player's score is entered, and places follow from that


class Kind(NamedTuple):
    """What shared code may know about a game."""

    title: str
    short_title: str
    usual_opponents: int
    scoring: Scoring
    saved: Callable[[], type["SavedGame"]]
    sitting: Callable[[], type["Sitting[Any]"]]
    attraction: Callable[[], "Attraction"]


def _saved_idiot() -> type["SavedGame"]:
    from firmware.games.idiot.live import SavedIdiot

    return SavedIdiot


def _idiot_sitting() -> type["Sitting[Any]"]:
    from firmware.games.idiot.screens import IdiotSitting

    return IdiotSitting


def _idiot_attraction() -> "Attraction":
    from firmware.kiosk.idiot import ATTRACTION

    return ATTRACTION


def _saved_village() -> type["SavedGame"]:
    from firmware.games.village.live import SavedVillage

    return SavedVillage


def _village_sitting() -> type["Sitting[Any]"]:
    from firmware.games.village.screens import VillageSitting

    return VillageSitting


def _village_attraction() -> "Attraction":
    from firmware.kiosk.village import ATTRACTION

    return ATTRACTION


# By the engine's name for each game, which is also the name of its save.
KINDS = {
    "idiot": Kind(
        title="IDIOT",
        short_title="IDIOT",
        usual_opponents=1,
        scoring=Scoring("GAME", rounds=None, titles=False),
        saved=_saved_idiot,
        sitting=_idiot_sitting,
        attraction=_idiot_attraction,
    ),
    "village": Kind(
        title="VILLAGE IDIOT",
        short_title="VILLAGE",
        usual_opponents=3,
        scoring=Scoring("ROUND", rounds=ROUNDS, titles=True, players=range(3, 11)),
        saved=_saved_village,
        sitting=_village_sitting,
        attraction=_village_attraction,
    ),
}


class SheetKind(NamedTuple):
    """What the scorekeeper can keep a sheet of."""

    title: str
    short_title: str
    scoring: Scoring


ANY_GAME = "any"
# In the order of the scorekeeper's menu.
SHEETS = {
    game: SheetKind(kind.title, kind.short_title, kind.scoring) for game, kind in reversed(KINDS.items())
}
SHEETS[ANY_GAME] = SheetKind("ANY GAME", "ANY GAME", Scoring("ROUND", rounds=None, titles=False, points=True))


def kind_named(game: str) -> Kind:
    if game not in KINDS:
        raise GameError(f"there is no game {quote(game)}; there are {', '.join(KINDS)}")
    return KINDS[game]
