"""Finding a game to go back to."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from firmware.games import KINDS, kind_named
from firmware.records.jobs import Job
from firmware.records.store import Store
from firmware.screens.base import Screen
from firmware.screens.context import Context

if TYPE_CHECKING:
    from firmware.screens.play.flow import Sitting

TOUR = "tour"  # the name of its save


def upgrade_saves(store: Store) -> Job:
    """Give the saves of an earlier release their checkpoints. For any other save it has nothing to do."""
    for game, kind in KINDS.items():
        if store.has(game):
            yield from kind.saved().upgrade(store)


def unfinished(context: Context, game: str) -> "Sitting[Any] | None":
    """This game's save, unless it is over."""
    kind = kind_named(game)
    saved = kind.saved().load(context.store) if context.store.has(game) else None
    return kind.sitting()(context, saved) if saved and not saved.over else None


def latest_unfinished(context: Context) -> "Sitting[Any] | None":
    """The game that was played last if it is not over, or else any other."""
    last = context.settings.recall("open", KINDS, "")
    for game in sorted(KINDS, key=lambda game: game != last):
        if sitting := unfinished(context, game):
            return sitting
    return None


def tour_under_way(context: Context) -> Callable[[], Screen] | None:
    """What opens it, if there is one."""
    from firmware.records.tour import SavedTour
    from firmware.screens.challenges.tour import where_it_stands

    return partial(where_it_stands, context) if SavedTour.load(context.store).under_way else None
