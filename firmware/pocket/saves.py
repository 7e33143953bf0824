"""Finding a game to go back to."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from firmware.games import KINDS, kind_named
from firmware.storage.jobs import Job
from firmware.storage.store import Store
from firmware.ui.context import Context
from firmware.ui.screen import Screen

if TYPE_CHECKING:
    from firmware.table.live_game import SavedGame
    from firmware.table.pass_and_play import Sitting

TOUR = "tour"  # the name of its save
LAST_RESULT = "last result"  # the setting that names the save which ended last


def upgrade_saves(store: Store) -> Job:
    """Give the saves of an earlier release their checkpoints. For any other save it has nothing to do."""
    for game, kind in KINDS.items():
        if store.has(game):
            yield from kind.saved().upgrade(store)


def _saved(context: Context, game: str) -> "SavedGame | None":
    return kind_named(game).saved().load(context.store) if context.store.has(game) else None


def unfinished(context: Context, game: str) -> "Sitting[Any] | None":
    """This game's save, unless it is over."""
    saved = _saved(context, game)
    return kind_named(game).sitting()(context, saved) if saved and not saved.over else None


def latest_unfinished(context: Context) -> "Sitting[Any] | None":
    """The game that was played last if it is not over, or else any other."""
    last = context.settings.recall("open", KINDS, "")
    for game in sorted(KINDS, key=lambda game: game != last):
        if sitting := unfinished(context, game):
            return sitting
    return None


def tour_under_way(context: Context) -> Callable[[], Screen] | None:
    """What opens it, if there is one."""
    from firmware.tour.between_tables import where_it_stands
    from firmware.tour.saved import SavedTour

    return partial(where_it_stands, context) if SavedTour.load(context.store).under_way else None


def last_result(context: Context) -> Callable[[], Screen] | None:
    """What opens the result of the latest game to end, until another of its kind is dealt."""
    # A game whose last move was cut off by the power has not shown its result yet, but it is the open one.
    for setting in ("open", LAST_RESULT):
        slot = context.settings.recall(setting, (*KINDS, TOUR), "")
        if slot and (result := _result_in(context, slot)):
            return result
    return None


def _result_in(context: Context, slot: str) -> Callable[[], Screen] | None:
    if slot == TOUR:
        from firmware.tour.at_a_table import TourSitting
        from firmware.tour.saved import SavedTour

        game = SavedTour.load(context.store).game
        return (lambda: TourSitting(context, game).screen()) if game and game.over else None
    saved = _saved(context, slot)
    return (lambda: KINDS[slot].sitting()(context, saved).screen()) if saved and saved.over else None
