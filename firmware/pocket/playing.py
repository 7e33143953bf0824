"""Sitting down to a pocket game, and getting up from one."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from firmware.coach.coaching import Coach
from firmware.games.pass_and_play import PassAndPlay
from firmware.pocket import saves
from firmware.storage.settings import FINISHED_A_GAME, LAST_RESULT, OPEN
from firmware.storage.store import Store
from firmware.table.live_game import LiveGame
from firmware.ui.context import Context
from firmware.ui.screen import Screen

if TYPE_CHECKING:
    from firmware.coach.review import Review


def start(context: Context, game: LiveGame[Any]) -> Screen:
    """A new game takes the place of the last of its kind."""
    context.settings[OPEN] = game.game
    saves.save(context.store, game)
    return screen_of(context, game)


def resume(context: Context, game: LiveGame[Any]) -> Screen:
    """Make it the game that the next start goes back to."""
    context.settings[OPEN] = game.game
    return screen_of(context, game)


def screen_of(context: Context, game: LiveGame[Any]) -> Screen:
    def keep(review: "Review") -> Iterator[object]:
        if context.store.loaded.get(game.game) is game:  # and no other has taken its place
            game.save(game)
        return collect_a_puzzle(context.store, review)

    def result() -> Screen | None:
        if not game.over:
            return None
        from firmware.pocket.setups import SETUPS  # a resumed game starts sooner without it

        note_the_result(context, game.game)
        return SETUPS[game.game].result(context, game, coach.review_screen, partial(start, context))

    coach = Coach(context, game, keep)
    return PassAndPlay(context, game, coach.surroundings(), result).screen()


def note_the_result(context: Context, save: str) -> None:
    """So that home can lead back to it."""
    context.settings[FINISHED_A_GAME] = True
    context.settings[LAST_RESULT] = save


def collect_a_puzzle(store: Store, review: "Review") -> Iterator[object]:
    """From a sure win that was missed."""
    if any(note.turns for note in review.notes):
        from firmware.puzzles.progress import collect_missed_win

        yield from collect_missed_win(store, review)
