"""A tutorial of Village Idiot that is played: each lesson is one move at the real table."""

from typing import NamedTuple

from display import pages
from display.canvas import Canvas
from engine.game import Event, Move
from engine.match import Match, Player
from engine.village import notation
from engine.village.moves import PLAYS
from engine.village.position import Village
from firmware.games.village.evening import Evening
from firmware.games.village.live import SavedVillage
from firmware.games.village.rituals import RITUALS
from firmware.games.village.screens import VillageSitting
from firmware.games.village.table import VillageTable
from firmware.pocket.new_game import NewGame
from firmware.table import overlays
from firmware.table.table_screen import Scene, Stop
from firmware.tutorials.course import Course
from firmware.ui.context import Context
from firmware.ui.screen import Go, Screen, instead
from input.keys import Key

CALL = "call"  # the goal of the lesson in which a bot is to move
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
    return VillageTutorial(Course(context, Village.game, len(LESSONS)))


class VillageTutorial(VillageTable):
    """One lesson. Finishing it opens the next, and the last leads to a game."""

    name = "tutorial"

    def __init__(self, course: Course) -> None:
        self._course, self._lesson = course, (lesson := LESSONS[course.lesson])
        seats = [{"hand": hand} for hand in (lesson.hand, "7 10 11 15", "7 11 12")]
        position = {
            "pile": lesson.pile,
            "discard": lesson.discard,
            "seats": seats,
            "turn": int(lesson.goal == CALL),
        }
        deal = notation.read({"game": Village.game, "mayor": 0, "village_idiot": 2, **position})
        evening = Evening(
            Match(deal, [Player("YOU"), Player("PIP", "easy"), Player("DOT", "easy")], 0), 1, True
        )
        evening.rituals = [BOW] if lesson.bowing else []
        scratch = course.context.scratch()
        saved = SavedVillage(scratch.store, evening)
        super().__init__(VillageSitting(scratch, saved), evening, saved.penalties)
        self._slipped = False

    @property
    def _done(self) -> bool:
        return bool(len(self.match)) and self.due is None

    @property
    def asking(self) -> object:
        return self._done or self._window or super().asking

    @property
    def _b_while_waiting(self) -> str:
        return "QUIT"

    def offer(self) -> tuple[list[Stop], Move]:
        stops, goal = super().offer()[0], self._lesson.start or self._lesson.goal
        return stops, next(move for stop in stops for move in stop.moves if _same_cards(move, goal))

    def next_turn(self) -> Go:
        self.hurried = False
        if len(self.match):
            return None
        if self._lesson.goal != CALL or self._penalties.due:
            return super().next_turn()
        self.hold_open("15", [])
        self.due = None  # it waits for the player
        return None

    def scenes(self, event: Event, before: Village) -> list[Scene]:
        return [] if self._lesson.goal == CALL else super().scenes(event, before)

    def attempt(self, move: Move) -> Go:
        # A second try is helped along, so that A alone gets through.
        goal, helped = self._lesson.goal, self._slipped
        self._slipped = not helped and (move != goal or (self._lesson.bowing and not self._gestures))
        if self._slipped:
            self.show_move(goal)
            return None
        return self.play(goal)

    def press(self, key: Key) -> Go:
        if self._window:
            helped, self._slipped = self._slipped, key is not Key.B
            return super().press(Key.B) if key is Key.B or (helped and key is Key.A) else None
        if key is Key.B:
            return self._course.ask_to_leave()
        if not self._done:
            return super().press(key)
        return self._next_lesson() if key is Key.A else None

    def _next_lesson(self) -> Go:
        course = self._course
        course.advance()
        return instead(VillageTutorial(course) if course.lesson else NewGame(course.context, VillageSitting))

    def draw_table(self, canvas: Canvas) -> None:
        super().draw_table(canvas)
        overlays.clear_footer(canvas)
        lesson, step = self._lesson, self._course.step
        if self._window:
            pages.footer(canvas, b="CALL IT OUT", note="NO BOW! PRESS B")
            return
        task = "NOT QUITE. TRY AGAIN:\n" + lesson.task.partition("\n")[2] if self._slipped else lesson.task
        overlays.draw_reason(canvas, lesson.moral if self._done else task, self.strip)
        last = "PLAY A GAME" if lesson is LESSONS[-1] else "NEXT"
        pages.footer(canvas, self._what_a_does() if self.stops else last, "QUIT", step)


def _same_cards(move: Move, other: Move) -> bool:
    return move == other or (move in PLAYS and other in PLAYS and PLAYS[move].cards == PLAYS[other].cards)
