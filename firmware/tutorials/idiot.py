"""A tutorial that is played: each lesson is one move at the real table."""

from collections.abc import Sequence
from typing import NamedTuple

from display import pages
from display.canvas import Canvas
from display.sprite import WIDTH
from engine.game import Json, Move
from engine.idiot import notation
from engine.idiot.position import Idiot
from engine.idiot.rules import IDIOT
from engine.match import Match, Player
from firmware.games.idiot.live import SavedIdiot
from firmware.games.idiot.screens import IdiotSitting
from firmware.games.idiot.swap import Swap
from firmware.games.idiot.table import IdiotTable
from firmware.pocket.new_game import BOT_NAMES, NewGame
from firmware.pocket.saves import unfinished
from firmware.table import overlays
from firmware.table.table_screen import Scene, Stop
from firmware.tutorials.course import Course
from firmware.ui.context import Context
from firmware.ui.pages import Pages
from firmware.ui.screen import Go, Screen, from_home, instead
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
        "CARDS ALIKE GO TOGETHER.\nPRESS ↑ TWICE, THEN A.",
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
        "FOUR ALIKE BURN TOO.\nPLAY BOTH YOUR 7'S.",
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
        "YOU MAY TAKE BY CHOICE.\nWIN THESE: PRESS B, THEN ↓.",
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


def _practice(context: Context, position: Json, seed: int) -> IdiotSitting:
    scratch, deal = context.scratch(), notation.read({"game": Idiot.game, **position})
    match = Match(deal, [Player("YOU"), Player("PIP", "easy")], seed)
    return IdiotSitting(scratch, SavedIdiot(scratch.store, match))


def tutorial(context: Context) -> Screen:
    """The lesson that the player has reached."""
    course = Course(context, Idiot.game, STEPS)
    return Tutorial(course) if course.lesson < len(LESSONS) else SwapLesson(course)


class Tutorial(IdiotTable):
    """One lesson. Finishing it opens the next."""

    name = "tutorial"

    def __init__(self, course: Course) -> None:
        self._course, self._lesson = course, LESSONS[course.lesson]
        seats = [
            dict(zip(("hand", "up", "down"), self._lesson.cards.split("/"), strict=True)),
            {"hand": "6 9"},
        ]
        position = {"pile": self._lesson.pile, "stock": self._lesson.stock, "seats": seats}
        super().__init__(_practice(course.context, position, course.lesson))
        self._slipped = False

    @property
    def _done(self) -> bool:
        return bool(len(self.match)) and self.due is None

    @property
    def asking(self) -> object:
        return self._done or super().asking

    @property
    def _b_while_waiting(self) -> str:
        return "QUIT"

    def offer(self) -> tuple[list[Stop], Move]:
        return super().offer()[0], self._lesson.start or self._lesson.goal

    def usual_group(self, stop: Stop) -> int:
        return 0

    def next_turn(self) -> Go:
        self.hurried = False
        return None if len(self.match) else super().next_turn()

    def play(self, move: Move, first: Sequence[Scene] = ()) -> Go:
        # A second try is helped along, so that A alone gets through.
        self._slipped = move != self._lesson.goal
        if self._slipped:
            self.show_move(self._lesson.goal)
            return None
        return super().play(move, first)

    @property
    def _needs_b(self) -> bool:
        """The goal is a move that the cursor does not offer."""
        return bool(self.stops) and not any(self._lesson.goal in stop.moves for stop in self.stops)

    def press(self, key: Key) -> Go:
        if key is Key.B and not self._needs_b:
            return self._course.ask_to_leave()
        if not self._done:
            return super().press(key)
        return self._next_lesson() if key is Key.A else None

    def _next_lesson(self) -> Go:
        self._course.advance()
        return instead(tutorial(self._course.context))

    def draw_table(self, canvas: Canvas) -> None:
        super().draw_table(canvas)
        task = _HELPED if self._slipped else self._lesson.task
        pages.coaching(canvas, self._lesson.moral if self._done else task)
        overlays.clear_footer(canvas)
        verb = self.what_a_does() if self.stops else "NEXT"
        pages.footer(canvas, verb, "MORE" if self._needs_b else "QUIT", self._course.step)


class SwapLesson(Swap):
    """The last lesson. It leads on to a real game."""

    name = "tutorial"
    _DEALT, _BEST = "up:3,2,A", "up:2,10,A"

    def __init__(self, course: Course) -> None:
        seats = [{"hand": "4 7 10", "up": "3 2 A", "down": "3 4 6"}, {"hand": "6 9 9", "up": "J Q K"}]
        super().__init__(_practice(course.context, {"phase": "swap", "seats": seats}, STEPS))
        self._course, self._slipped = course, False
        self.show_move(self._DEALT)

    def attempt(self, move: Move) -> Go:
        self._slipped = move != self._BEST
        if self._slipped:
            self.show_move(self._BEST)
            return None
        self._course.advance()
        text = "YOUR BEST CARDS WILL BE WAITING AT THE END.\n\nTHAT IS ALL OF IT. NOW PLAY A REAL GAME!"
        return instead(Pages([("THAT IS THE SWAP", text)], "tutorial", last=("DEAL", self._real_game)))

    def _real_game(self) -> Go:
        context = self._course.context
        if unfinished(context, Idiot.game):  # it is not ours to deal over
            return from_home(NewGame(context, IdiotSitting))
        players = [Player("YOU"), Player(BOT_NAMES["easy"][0], "easy")]
        return from_home(IdiotSitting.deal(context, players, IDIOT).start())

    def press(self, key: Key) -> Go:
        return self._course.ask_to_leave() if key is Key.B else super().press(key)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.cover(0, 0, WIDTH, self.strip)
        task = "A GAME BEGINS WITH A SWAP:\nYOUR BEST THREE GO FACE UP.\nPRESS ↓ ON 3, AND ↑ ON 10."
        pages.lines(canvas, (_HELPED if self._slipped else task).split("\n"), y=0)
        overlays.clear_footer(canvas)
        pages.footer(canvas, "DONE", "QUIT", self._course.step)
