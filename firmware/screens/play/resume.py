"""Finding a game to go back to."""

from typing import TYPE_CHECKING, Any

from firmware.games import KINDS, kind_named
from firmware.screens.context import Context

if TYPE_CHECKING:
    from firmware.screens.play.flow import Sitting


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
