"""A tutorial that is played: each lesson is one move at the real table."""

from functools import partial
from typing import NamedTuple

from display import pages
from display.canvas import Canvas
from engine.game import Json, Move, Position
from engine.idiot import notation
from engine.idiot.position import Idiot
from engine.idiot.rules import IDIOT
from engine.match import Match, Player
from firmware.coach.coaching import Coach
from firmware.games.idiot.idiot_table import IdiotTable
from firmware.games.idiot.live_idiot import LiveIdiot
from firmware.games.idiot.menu import TableMenu
from firmware.games.idiot.swap import SwapRow
from firmware.pocket import playing, saves
from firmware.pocket.new_game import NewGame
from firmware.table.cursor import Cursor
from firmware.table.seat import Seat
from firmware.tutorials.course import Course
from firmware.tutorials.lesson import LessonScreen
from firmware.ui.context import Context
from firmware.ui.pages import Pages, go_back
from firmware.ui.screen import Go, Screen, from_home, instead
from firmware.ui.speech import Says, sentences
from input.keys import Key


class Lesson(NamedTuple):
    """A position, the move that it asks for, and what to say before and after."""

    task: str
    pile: str
    cards: str  # hand / face up / face down
    goal: Move
    moral: str
    start: Move = ""  # where the cursor waits, if not on the goal
    stock: str = ""


_ROWS = " / J Q A / 3 4 6"
LESSONS = (
    Lesson(
        "MATCH OR BEAT THE PILE.\nPRESS A TO PLAY THE 9.",
        "7",
        "4 9 K" + _ROWS,
        "9",
        "YOU DRAW BACK UP TO THREE\nWHILE THE STOCK LASTS.",
        stock="Q 8 8",
    ),
    Lesson(
        "ONE RANK GOES TOGETHER.\nPRESS ↑ TWICE, THEN A.",
        "7",
        "8 8 8" + _ROWS,
        "8x3",
        "THREE GONE IN ONE TURN.\n↓ WOULD PLAY FEWER.",
        "8",
        "K 9 4",
    ),
    Lesson(
        "A 2 GOES ON ANYTHING.\nPRESS → TO IT, THEN A.",
        "9 K",
        "4 A 2" + _ROWS,
        "2",
        "A 2 RESETS THE PILE:\nANY CARD MAY FOLLOW.",
        "A",
    ),
    Lesson(
        "A 5 GOES ON ANYTHING TOO.\nPLAY IT ON THE ACE.",
        "K A",
        "4 7 5" + _ROWS,
        "5",
        "NOW THE NEXT CARD MUST BE\n5 OR LOWER, OR A 10.",
    ),
    Lesson(
        "A 10 BURNS THE PILE.\nFIND IT AND PLAY IT.",
        "6 8 9 Q",
        "4 K 10" + _ROWS,
        "10",
        "THOSE CARDS ARE GONE,\nAND YOU PLAY AGAIN.",
        "K",
    ),
    Lesson(
        "FOUR OF A RANK BURN TOO.\nPLAY BOTH YOUR 7'S.",
        "4 7 7",
        "7 7 K" + _ROWS,
        "7x2",
        "IT DOES NOT MATTER WHO\nPLAYED THE FIRST TWO.",
        "7",
    ),
    Lesson(
        "DOTTED CARDS DO NOT FIT.\nYOU MUST TAKE THE PILE.",
        "8 9 K",
        "4 7 7" + _ROWS,
        "take",
        "THAT IS WHAT YOU WANT\nTO MAKE THE OTHERS DO.",
    ),
    Lesson(
        "STUCK, BUT THERE IS STOCK?\nGAMBLE ON ITS TOP CARD.",
        "8 9 J",
        "4 7 7" + _ROWS,
        "stock",
        "IT FITS! IF IT HAD NOT,\nYOU WOULD TAKE THE PILE.",
        stock="K 8 8",
    ),
    Lesson(
        "TAKE THESE GOOD CARDS!\nPRESS B FOR THE MENU.",
        "2 A 2",
        "4 7 9" + _ROWS,
        "take",
        "TWO 2'S AND AN ACE.\nTHAT WAS WORTH A TURN.",
        "4",
    ),
    Lesson(
        "NO HAND AND NO STOCK?\nPLAY YOUR FACE-UP ROW.",
        "9",
        _ROWS,
        "J",
        "SO IT PAYS TO HAVE\nGOOD CARDS THERE.",
    ),
    Lesson(
        "LAST COME THE BLIND CARDS.\nFLIP IT, AND HOPE.",
        "9 Q",
        " / / K",
        "flip1",
        "YOU ARE OUT! THE LAST ONE\nWITH CARDS IS THE IDIOT.",
    ),
)
STEPS = len(LESSONS) + 1  # with the swap
_HELPED = "NOT QUITE: LIKE THIS.\nNOW PRESS A."
_PLAYERS = [Player("YOU"), Player("PIP", "easy")]


def _game(position: Json, seed: int) -> LiveIdiot:
    return LiveIdiot(Match(notation.read({"game": Idiot.game, **position}), _PLAYERS, seed))


def tutorial(context: Context) -> Screen:
    """The lesson that the player has reached."""
    course = Course(context, Idiot.game, STEPS)
    return IdiotLesson(course) if course.lesson < len(LESSONS) else SwapLesson(course)


class IdiotLesson(LessonScreen[IdiotTable]):
    """Any move but the lesson's own only moves the cursor to that."""

    def __init__(self, course: Course) -> None:
        context, self._lesson = course.context, LESSONS[course.lesson]
        hand, up, down = self._lesson.cards.split("/")
        seats = [{"hand": hand, "up": up, "down": down}, {"hand": "6 9"}]
        game = _game({"pile": self._lesson.pile, "stock": self._lesson.stock, "seats": seats}, course.lesson)
        super().__init__(
            course, IdiotTable(context, Seat(game, 0, context.clock)), partial(tutorial, context)
        )
        self._surroundings = Coach(context, game).surroundings()
        self.show_move(self._lesson.start or self._lesson.goal)

    def show_move(self, move: Move) -> None:
        """The cursor lands on one card of each rank, so that playing more is something to learn."""
        self.table.cursor = Cursor([stop._replace(usual=0) for stop in self.table.stops()])
        self.table.cursor.point_at(move)

    def attempt(self, move: Move) -> Go:
        self.slipped = move != self._lesson.goal
        if self.slipped:
            self.show_move(self._lesson.goal)
        else:
            self.submit(move)
        return None

    @property
    def _needs_b(self) -> bool:
        """The goal is a move that the cursor does not offer."""
        return bool(self.table.cursor and not self.table.cursor.offers(self._lesson.goal))

    def press(self, key: Key) -> Go:
        if key is Key.B and self._needs_b:
            return TableMenu(self, self.table, self._surroundings, go_back)
        return super().press(key)

    def coaching(self) -> str:
        task = _HELPED if self.slipped else self._lesson.task
        return self._lesson.moral if self.is_done else task

    def draw_lesson(self, canvas: Canvas) -> None:
        pages.coaching(canvas, self.coaching())
        verb = self.table.what_a_does() if self.table.cursor else "NEXT"
        pages.footer(canvas, verb, "MENU" if self._needs_b else "QUIT", self.course.step)


class SwapLesson(Screen):
    """The last lesson. It leads on to a real game."""

    name = "tutorial"
    _DEALT = "up:3,2,A"
    _BEST = "up:2,10,A"

    def __init__(self, course: Course) -> None:
        seats = [{"hand": "4 7 10", "up": "3 2 A", "down": "3 4 6"}, {"hand": "6 9 9", "up": "J Q K"}]
        self._course, self._view = course, _game({"phase": "swap", "seats": seats}, STEPS).view(0)
        self._row, self._slipped = SwapRow(self._view, course.context.settings["big_print"]), False
        self._row.show_move(self._DEALT)

    def position(self) -> Position:
        return self._view.position

    def press(self, key: Key) -> Go:
        if key is Key.B:
            return self._course.ask_to_leave(self)
        if key is not Key.A:
            self._row.press(key)
        elif self._row.move == self._BEST:
            self._course.advance()
            text = "YOUR BEST CARDS WILL BE WAITING AT THE END.\n\nTHAT IS ALL OF IT. NOW PLAY A REAL GAME!"
            return instead(Pages([("THAT IS THE SWAP", text)], "tutorial", last=("DEAL", self._real_game)))
        elif not self._row.still_to_raise:
            self._slipped = True
            self._row.show_move(self._BEST)
        return None

    def _real_game(self) -> Go:
        context = self._course.context
        if saves.unfinished(context.store, Idiot.game):  # it is not ours to deal over
            return from_home(NewGame(context, Idiot.game))
        return from_home(playing.start(context, LiveIdiot.deal(_PLAYERS, context.rng, IDIOT)))

    @property
    def _coaching(self) -> str:
        task = "A GAME BEGINS WITH A SWAP:\nYOUR BEST THREE GO FACE UP.\nPRESS ↓ ON 3, AND ↑ ON 10."
        return _HELPED if self._slipped else task

    def says(self) -> Says:
        return *sentences(self._coaching.replace("\n", " ")), *self._row.says()

    def draw(self, canvas: Canvas) -> None:
        self._row.draw(canvas)
        pages.lines(canvas, self._coaching.split("\n"), y=0)
        pages.footer(canvas, "DONE", "QUIT", self._course.step)
