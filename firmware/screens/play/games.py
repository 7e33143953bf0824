"""The pocket games. Each one's screens are imported only when it is played."""

from typing import TYPE_CHECKING

from firmware.screens.context import Context

if TYPE_CHECKING:
    from firmware.screens.play.sitting import Sitting

TITLES = {"idiot": "IDIOT", "village": "VILLAGE IDIOT"}


def sitting_class(game: str) -> type["Sitting"]:
    if game == "village":
        from firmware.screens.village.sitting import VillageSitting

        return VillageSitting
    from firmware.screens.idiot.sitting import IdiotSitting

    return IdiotSitting


def unfinished(context: Context, only_last: bool = False) -> "Sitting | None":
    """The game that was played last if it is not over, or else any other."""
    last = context.settings.recall("open", TITLES, "")
    games = [last] if only_last else sorted(TITLES, key=lambda game: game != last)
    return next(
        filter(None, (sitting_class(game).unfinished(context) for game in games if context.store.has(game))),
        None,
    )
