"""A tutorial of Village Idiot that is played: each lesson is one move at the real table."""

from functools import partial
from typing import NamedTuple

from display import pages
from display.canvas import Canvas
from engine.game import Move
from engine.match import Match, Player
from engine.village import notation
from engine.village.position import Village
from firmware.games.village.evening import Evening
from firmware.games.village.laborer import ask_for_a_number
from firmware.games.village.live_village import LiveVillage
from firmware.games.village.rituals import RITUALS
from firmware.games.village.village_screen import Gesturing
from firmware.games.village.village_table import VillageTable
from firmware.games.village.village_view import CALL
from firmware.pocket.new_game import NewGame
from firmware.table import overlays
from firmware.table.seat import Seat
from firmware.tutorials.course import Course
from firmware.tutorials.lesson import LessonScreen
from firmware.ui.context import Context
from firmware.ui.screen import Go, Screen
from input.keys import Key

BOW = RITUALS["bow"]


class Lesson(NamedTuple):
    """A position, the move that it asks for, and what to say before and after."""

    task: str
    pile: str
    hand: str
    goal: Move
    moral: str
    start: Move = ""  # where the cursor waits, if not on the goal
    discard: str = ""
    bowing: bool = False  # the Mayor's rule is in force


LESSONS = (
    Lesson(
        "BEAT THE TOP CARD.\nPRESS A TO PLAY THE 9.",
        "7",
        "5 9 12",
        "9",
        "THE FIRST WITH NO CARDS\nBECOMES THE MAYOR.",
    ),
    Lesson(
        "TWO 8'S BEAT A SINGLE 8.\nPLAY YOUR PAIR.",
        "8",
        "5 8 8 12",
        "8x2",
        "TWO GONE IN ONE TURN.\nNEVER MORE THAN TWO.",
    ),
    Lesson(
        "THE FOOL GOES ON ANYTHING.\nPLAY THE 15.",
        "9 14",
        "5 6 15",
        "15",
        "THE PILE GOES TO THE\nDISCARDS, AND YOU LEAD.",
    ),
    Lesson(
        "A PEASANT CLEARS UP TO 10.\nPRESS ← TO THE 2, THEN A.",
        "6 9",
        "2 5 12",
        "2",
        "ON 11 OR MORE,\nA PEASANT IS NO USE.",
        "12",
    ),
    Lesson(
        "A LABORER IS 2 TO 10.\nPLAY THE 3 AS A 10.",
        "8",
        "3 4 5",
        "3=10",
        "IT ALSO PAIRS UP WITH\nANY CARD FROM 4 TO 10.",
    ),
    Lesson(
        "NOTHING FITS. TAKE THE TOP\nCARD AND ALL THE DISCARDS.",
        "14",
        "5 6",
        "take",
        "OUCH. KEEP A HIGH CARD\nWHEN THE DISCARDS GROW.",
        discard="4 4 6 7 8 9 10 11 13",
    ),
    Lesson(
        "RULE: BOW BEFORE A FOOL.\nHOLD ↓ TO BOW, THEN PLAY.",
        "13",
        "5 6 15",
        "15",
        "FORGET, OR BOW FOR NOTHING,\nAND YOU ARE GIVEN A CARD.",
        bowing=True,
    ),
    Lesson("", "13", "5 6", CALL, "CAUGHT! PIP TAKES A CARD\nAND LOSES THE TURN.", discard="4", bowing=True),
)


def village_tutorial(context: Context) -> Screen:
    """The lesson that the player has reached."""
    return VillageLesson(Course(context, Village.game, len(LESSONS)))


def _after(course: Course) -> Screen:
    return VillageLesson(course) if course.lesson else NewGame(course.context, Village.game)


def _game(lesson: Lesson, now: int) -> LiveVillage:
    """For the lesson in calling out, PIP's seat is played from here: a Fool, with no bow."""
    calling = lesson.goal == CALL
    seats = [{"hand": hand} for hand in (lesson.hand, "7 10 11 15", "7 11 12")]
    position = {"pile": lesson.pile, "discard": lesson.discard, "seats": seats, "turn": int(calling)}
    deal = notation.read({"game": Village.game, "mayor": 0, "village_idiot": 2, **position})
    players = [Player("YOU"), Player("PIP", None if calling else "easy"), Player("DOT", "easy")]
    game = LiveVillage(Evening(Match(deal, players, 0), 1, True))
    game.evening.rituals = [BOW] if lesson.bowing else []
    if calling:
        game.submit(1, "15", now)
    return game


class VillageLesson(Gesturing, LessonScreen[VillageTable]):
    """The last leads to a game."""

    def __init__(self, course: Course) -> None:
        context, self._lesson = course.context, LESSONS[course.lesson]
        table = VillageTable(context, Seat(_game(self._lesson, context.now), 0, context.clock))
        super().__init__(course, table, partial(_after, course))
        if not table.view.held:
            self.show_move(self._lesson.start or self._lesson.goal)

    @property
    def asking(self) -> object:
        return self.table.view.held or super().asking

    def confirm(self) -> Go:
        return ask_for_a_number(self, self.table) or super().confirm()

    def attempt(self, move: Move) -> Go:
        owes_a_bow = self._lesson.bowing and not self.table.view.gestures
        self.slipped = not self.slipped and (move != self._lesson.goal or owes_a_bow)
        if self.slipped:
            self.show_move(self._lesson.goal)
            return None
        if owes_a_bow:
            self.table.gesture(Key(BOW.gesture))
        self.submit(self._lesson.goal)
        return None

    def press(self, key: Key) -> Go:
        if key is Key.B or not self.table.view.held:
            return super().press(key)
        if key is Key.UP or (self.slipped and key is Key.A):
            self.submit(CALL)
        self.slipped = key is not Key.UP
        return None

    def tick(self) -> Go:
        super().tick()
        if self.table.view.paying and not self.table.animation:  # the moral says what PIP pays
            self.table.go_on(until=lambda: self.table.view.moves_made > 0)
            self.table.animation.stop()
        return None

    def coaching(self) -> str:
        lesson = self._lesson
        if self.table.view.held:
            return "NO BOW! ↑ CALLS IT OUT"
        task = "NOT QUITE. TRY AGAIN:\n" + lesson.task.partition("\n")[2] if self.slipped else lesson.task
        return lesson.moral if self.is_done else task

    def draw_lesson(self, canvas: Canvas) -> None:
        lesson = self._lesson
        if self.table.view.held:
            pages.footer(canvas, b="QUIT", note=self.coaching())
            return
        if self.table.cursor:
            self.table.draw_notes(canvas)
        overlays.draw_reason(canvas, self.coaching(), self.strip)
        onward = "PLAY A GAME" if lesson is LESSONS[-1] else "NEXT"
        pages.footer(
            canvas, self.table.what_a_does() if self.table.cursor else onward, "QUIT", self.course.step
        )
