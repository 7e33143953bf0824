"""One visitor's games. They live in memory, and go when the demo comes back."""

from dataclasses import replace
from functools import partial
from typing import Any

from display import art, pages
from display.canvas import Canvas
from display.sprite import enlarged
from engine.game import Position
from engine.idiot.position import Idiot
from engine.match import Player
from firmware.coach.coaching import Coach
from firmware.games import SHORT_TITLES
from firmware.games.kinds import kind_of
from firmware.games.pass_and_play import PassAndPlay, last_view
from firmware.kiosk.games import SHOWS
from firmware.kiosk.initials import Initials
from firmware.kiosk.numbers import Numbers
from firmware.puzzles.attempts import Attempts
from firmware.puzzles.collection import Puzzle
from firmware.puzzles.puzzle_screen import PuzzleScreen
from firmware.table.faces import rival_face
from firmware.table.live_game import LiveGame
from firmware.table.rivals import BOT_NAMES, RIVALS, Rival, of_level
from firmware.table.tips import Tips
from firmware.ui.context import Context
from firmware.ui.menu import Item, Menu
from firmware.ui.pages import Pages
from firmware.ui.screen import HOME, Go, Screen, from_home
from firmware.ui.speech import Says, called
from input.keys import Key


class Visit:
    """It deals a visitor's games, gives them tips, and offers no way home but the demo."""

    def __init__(self, context: Context, numbers: Numbers, operator: Item) -> None:
        """``operator`` is the last row of the table's menu."""
        self._context, self._level = context.scratch(), context.settings["kiosk.level"]
        self._numbers, self._operator = numbers, operator
        self._has_a_board = context.settings["kiosk.streaks"]
        self._tips = {game: Tips(kind_of(game).tips, []) for game in SHOWS}
        self._playing = self.has_finished_a_game = False
        self.streak = self._unsigned = 0  # the wins in a row, and the best such run that is not on the board

    @property
    def rival(self) -> Rival:
        """The next to be met: the first of the owner's level, and one further for each win."""
        ladder = list(RIVALS.values())
        return ladder[min(ladder.index(of_level(self._level)[0]) + self.streak, len(ladder) - 1)]

    def deal(self, game: str, short: bool = True, two: bool = False) -> Screen:
        """``two`` is for two visitors, who pass the device."""
        self._abandon()
        rival = self.rival
        people = [Player("P1"), Player("P2")] if two else [Player("YOU")]
        others = (Player(name, self._level) for name in reversed(BOT_NAMES[self._level]))
        live = SHOWS[game].visit(self._context.rng, [*people, rival.player, *others], short)
        live.with_rivals = self._playing = True
        coach = Coach(self._context, live)
        surroundings = replace(
            coach.surroundings(), exits=self._exits, tip=self._tips[game].next, for_visitors=True
        )
        return PassAndPlay(self._context, live, surroundings, partial(self._result, live)).screen()

    def try_puzzle(self, puzzle: Puzzle, game: str) -> Screen:
        onward = (f"PLAY {SHORT_TITLES[game]}", partial(self.deal, game))
        return PuzzleScreen(Attempts(self._context, False, puzzle), onward, self._exits)

    def end(self) -> None:
        self._abandon()
        self._numbers.end_visit(self._context.now)

    def _abandon(self) -> None:
        if self._playing:
            self._playing = False
            self._numbers.count_game(self._context.now, "abandoned")

    def _exits(self) -> list[Item]:
        two = Item("TWO PLAYERS", lambda: from_home(self.deal(Idiot.game, two=True)), "PLAY A FRIEND")
        return [two, Item("QUIT", lambda: HOME, "END THE GAME"), self._operator]

    def _result(self, game: LiveGame[Any]) -> Screen | None:
        if not game.over:
            return None
        view, winner, now, self._playing = (
            last_view(game),
            game.ranking().winners[0],
            self._context.now,
            False,
        )
        alone, won = len(view.people) == 1, not winner.level
        result = VisitResult(self, won and alone, view.position, winner.name)
        self.has_finished_a_game = True
        if not alone:
            self._numbers.count_game(now, "finished")
            return result
        self._numbers.count_game(now, "finished", "wins" if won else "losses")
        self.streak = self.streak + 1 if won else 0
        self._unsigned = max(self._unsigned, self.streak)
        return result

    @property
    def to_sign(self) -> int:
        """A streak that has earned a place on the board, or 0."""
        return self._unsigned if self._has_a_board and self._numbers.has_room_for(self._unsigned) else 0

    def initials(self, then: Go = HOME) -> Screen:
        """Asks who made the streak, and shows the board."""

        def sign(initials: str) -> Go:
            self._numbers.sign(initials, self.to_sign, self._context.now)
            return from_home(Pages([("BEST STREAKS", self._numbers.board_in_words())], "board", leave=then))

        return Initials(self.to_sign, sign, then)


class VisitResult(Menu):
    """Who won, and a choice of what to play next."""

    name = "result"
    must_be_read = True

    def __init__(self, visit: Visit, won: bool, view: Position, winner: str) -> None:
        self._visit, self._won, self._view, self._winner = visit, won, view, winner

    def position(self) -> Position:
        return self._view

    def items(self) -> list[Item]:
        visit, game = self._visit, self._view.game
        rows = [
            Item(f"MEET {visit.rival.name}" if self._won else "PLAY AGAIN", partial(self._deal, game), "PLAY")
        ]
        if visit.to_sign:
            sign = Item("SIGN THE BOARD", lambda: HOME, f"SIGN FOR {visit.to_sign} IN A ROW")
            rows.insert(1 if visit.streak else 0, sign)
        rows.append(Item("A LONGER GAME", partial(self._deal, game, short=False), "PLAY"))
        rows.append(Item("TWO PLAYERS", partial(self._deal, game, two=True), "PLAY A FRIEND"))
        others = (name for name in SHOWS if name != game)
        return [*rows, *(Item("THE OTHER GAME", partial(self._deal, name), "PLAY") for name in others)]

    def press(self, key: Key) -> Go:
        return HOME if key is Key.B else super().press(key)

    def _deal(self, game: str, short: bool = True, two: bool = False) -> Go:
        return from_home(self._visit.deal(game, short, two))

    def says(self) -> Says:
        yield "you win!" if self._won else f"{called(self._winner)} wins this one"
        yield f"that is {self._visit.streak} in a row" if self._won else ""
        yield from self.says_of_the_rows()

    def draw(self, canvas: Canvas) -> None:
        streak = f"{self._visit.streak} IN A ROW" if self._won else ""
        pages.heading(canvas, "YOU WIN!" if self._won else f"{self._winner} WINS THIS ONE", streak)
        picture = enlarged(rival_face(self._winner, "glad"), 2) if self._winner in RIVALS else art.CROWN
        canvas.draw(picture, 20 - picture.width // 2, 32 - picture.height // 2)
        pages.footer(canvas, self.draw_rows(canvas, x=46).verb, "DONE")
