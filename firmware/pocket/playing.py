"""Sitting down to a pocket game, and getting up from one."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from firmware.coach.coaching import Coach
from firmware.config.options import LEVELS
from firmware.games.kinds import kind_of
from firmware.games.pass_and_play import PassAndPlay
from firmware.pocket import saves
from firmware.pocket.stats import records
from firmware.storage.holders import own
from firmware.storage.settings import LAST_RESULT, OPEN
from firmware.table.live_game import LiveGame
from firmware.table.tips import Tips
from firmware.ui.context import Context
from firmware.ui.screen import Screen

if TYPE_CHECKING:
    from firmware.coach.review import Review


def start(context: Context, game: LiveGame[Any]) -> Screen:
    """A new game takes the place of the last of its kind."""
    context.settings[OPEN] = game.game
    if game.id and len(game.people) > 1:
        game.league_key, game.date = game.id, context.today()
    saves.save(context.store, game)
    return screen_of(context, game)


def resume(context: Context, game: LiveGame[Any]) -> Screen:
    """Make it the game that the next start goes back to."""
    context.settings[OPEN] = game.game
    return screen_of(context, game)


def screen_of(context: Context, game: LiveGame[Any]) -> Screen:
    def save_unless_replaced() -> None:
        if context.store.loaded.get(own(context.store, game.game)) is game:
            game.save(game)

    def play_again(again: LiveGame[Any]) -> Screen:
        again.people = game.people
        return start(context, again)

    def result() -> Screen | None:
        if not game.over:
            return None
        from firmware.pocket.setups import SETUPS  # a resumed game starts sooner without it

        note_the_result(context, game.game, game)
        return SETUPS[game.game].result(context, game, surroundings, play_again)

    surroundings = coach_of(context, game, save_unless_replaced).surroundings()
    if game.tips or (not game.has_begun and _is_the_first(context, game)):
        surroundings.tip = Tips(kind_of(game.game).tips, game.tips).next
    return PassAndPlay(context, game, surroundings, result).screen()


def _has_played(context: Context, game: LiveGame[Any]) -> str:
    """The name of a setting."""
    return own(context.store, f"{game.game}.played")


def _is_the_first(context: Context, game: LiveGame[Any]) -> bool:
    """No game of its kind has been played to its end. An earlier release left only the statistics to say so."""
    if context.settings.recall(_has_played(context, game), [True], False):
        return False
    return records(context.store).keys().isdisjoint(f"{game.game} {level}" for level in LEVELS)


def note_that_it_was_played(context: Context, game: LiveGame[Any]) -> None:
    """So that no later game is taken for the first."""
    context.settings[_has_played(context, game)] = True


def note_the_result(context: Context, save: str, game: LiveGame[Any]) -> None:
    """So that home can lead back to it."""
    note_that_it_was_played(context, game)
    context.settings[LAST_RESULT] = save


def coach_of(context: Context, game: LiveGame[Any], save: Callable[[], None]) -> Coach:
    """When its review is done, that is saved, and a sure win that was missed becomes a puzzle."""

    def keep(review: "Review") -> Iterator[object]:
        save()
        if any(note.turns for note in review.notes):
            from firmware.puzzles.saved import collect_missed_win

            yield from collect_missed_win(context.store, review)

    return Coach(context, game, keep)
