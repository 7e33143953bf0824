"""Finding a game to go back to. A device with no save imports none of the games."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from firmware.games import TITLES
from firmware.storage.holders import own
from firmware.storage.jobs import Job
from firmware.storage.settings import LAST_RESULT, OPEN
from firmware.storage.store import Store
from firmware.ui.context import Context
from firmware.ui.screen import Screen

if TYPE_CHECKING:
    from firmware.table.live_game import LiveGame

TOUR, DAILY = "tour", "daily"  # the names of their saves

Way = Callable[[], Screen]


class Unfinished(NamedTuple):
    """A game, and the way back to it."""

    title: str
    way: Way


def upgrade_saves(store: Store) -> Job:
    if any(map(store.has, TITLES)):
        from firmware.pocket import saves

        yield from saves.upgrade(store)


def saved_game(context: Context, name: str) -> "LiveGame[Any] | None":
    if not context.store.has(own(context.store, name)):
        return None
    from firmware.pocket import saves

    return saves.load(context.store, name)


def unfinished(context: Context, names: list[str]) -> Unfinished | None:
    """The first of these games that is not over."""
    for name in names:
        if (game := saved_game(context, name)) and not game.over:
            from firmware.pocket.playing import resume

            return Unfinished(TITLES[name], partial(resume, context, game))
    return None


def latest_unfinished(context: Context) -> Unfinished | None:
    """The game that was played last if it is not over, or else any other."""
    last = context.settings.recall(OPEN, TITLES, "")
    return unfinished(context, sorted(TITLES, key=lambda name: name != last))


def challenge_under_way(context: Context) -> Unfinished | None:
    """The tour or the day's deal, if it is also what was played last."""
    last = context.settings.recall(OPEN, (TOUR, DAILY), "")
    if last == TOUR:
        from firmware.tour.saved import SavedTour
        from firmware.tour.stops import where_it_stands

        if SavedTour.load(context.store).under_way:
            return Unfinished("THE TOUR", partial(where_it_stands, context))
    if last == DAILY:
        from firmware.daily.saved import SavedDays
        from firmware.daily.today import back_to_the_deal

        if SavedDays.load(context.store).under_way:
            return Unfinished("THE DEAL", partial(back_to_the_deal, context))
    return None


def last_result(context: Context) -> Way | None:
    """The result of the latest game to end, until another of its kind is dealt."""
    # A game whose last move was cut off by the power has not shown its result yet, but it is the open one.
    for setting in (OPEN, LAST_RESULT):
        name = context.settings.recall(setting, (*TITLES, TOUR), "")
        if name and (result := _result_of_the_tour(context) if name == TOUR else _result_of(context, name)):
            return result
    return None


def _result_of(context: Context, name: str) -> Way | None:
    if not ((game := saved_game(context, name)) and game.over):
        return None
    from firmware.pocket.playing import screen_of

    return partial(screen_of, context, game)


def _result_of_the_tour(context: Context) -> Way | None:
    from firmware.tour.saved import SavedTour
    from firmware.tour.stops import at_the_table

    game = SavedTour.load(context.store).game
    return partial(at_the_table, context) if game and game.over else None
