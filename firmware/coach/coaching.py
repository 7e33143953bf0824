"""The coach of one game. Each part is imported when it is first needed, so that a resumed game starts sooner."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from firmware.games.pass_and_play import PassAndPlay
from firmware.table.live_game import LiveGame
from firmware.table.nameplates import ordinal
from firmware.table.surroundings import Choosing, Surroundings
from firmware.ui.context import Context
from firmware.ui.menu import Item
from firmware.ui.pages import Notice
from firmware.ui.screen import BackTo, Screen, instead

if TYPE_CHECKING:
    from firmware.coach.review import Review


class Coach:
    """It reviews a lone player's moves as they go, so that the review opens at once."""

    def __init__(
        self,
        context: Context,
        game: LiveGame[Any],
        when_done: Callable[["Review"], Iterator[object]] | None = None,
    ) -> None:
        """``when_done`` is more work, for when a deal is over and all of it has been reviewed."""
        self._context, self._game, self._when_done = context, game, when_done
        self._review: Review | None = None

    def surroundings(self) -> Surroundings:
        return Surroundings(
            lambda beneath: instead(self.hint(beneath)), self.review_screen, self.takeaway, self.keep_up
        )

    def hint(self, beneath: Choosing) -> Screen:
        from firmware.coach.hint import Hint

        return Hint(self._context, beneath)

    def review_screen(self) -> Screen:
        from firmware.coach.review_screen import ReviewScreen

        return ReviewScreen(self._context, self._game.copy_at, self.review, self._work(), self._practise)

    @property
    def review(self) -> "Review":
        """Of the deal on the table. Its notes are the game's, so they are saved with the next move."""
        from firmware.coach.review import Note, Review

        game = self._game
        if not self._review or self._review.match is not game.match:
            self._review = Review(game.match, game.match.people[0], [Note(*note) for note in game.notes])
            game.notes = self._review.notes
        return self._review

    def takeaway(self) -> str | None:
        from firmware.coach.takeaway import takeaway

        if self.review.progress == 1:
            return takeaway(self.review)
        if not self._context.spare_work:
            self.keep_up()
        return None

    def keep_up(self) -> None:
        if len(self._game.match.people) == 1:
            self._context.spare_work = self._work()

    def _work(self) -> Iterator[object]:
        review = self.review
        yield from review.work()
        if review.match.turn is None and self._when_done:
            yield from self._when_done(review)

    def _practise(self, moves: int) -> Screen:
        """On a copy, from just after this many moves to the end of that deal. The real result stays as it was."""
        from firmware.coach.review_screen import Walk

        copy = self._game.copy_at(moves)
        copy.allows_undo = False  # the review beneath can retry any move
        surroundings = replace(
            Coach(self._context, copy).surroundings(),
            after_a_move=lambda: None,
            exits=lambda: [Item("END THE PRACTICE", lambda: BackTo(Walk), "BACK TO THE REVIEW")],
            note="PRACTICE",
        )
        return PassAndPlay(self._context, copy, surroundings, lambda: _how_it_went(copy)).screen()


def _how_it_went(practice: LiveGame[Any]) -> Screen | None:
    view = practice.view(None)
    if view.position.turn is not None:
        return None
    place = view.position.out.index(view.people[0])
    came = "LAST" if place == len(view.players) - 1 else ordinal(place)
    return Notice(f"THIS TIME YOU CAME {came}", "THAT WAS PRACTICE. THE REAL RESULT STANDS.")
