"""A tutorial that is played: each lesson is one move at the real table."""

from typing import NamedTuple

from display import pages
from display.canvas import Canvas
from engine.game import Move
from engine.idiot import notation
from engine.match import Match, Player
from firmware.records.saved_idiot import SavedIdiot
from firmware.screens.base import BACK, Go, instead
from firmware.screens.context import Context
from firmware.screens.idiot.flow import IdiotSitting
from firmware.screens.idiot.table import IdiotTable
from firmware.screens.play.table import Stop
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
        "SO DOES A 5.\nPLAY IT ON THE ACE.",
        "K A",
        "4 7 5" + _ROWS,
        "5",
        "NOW THE NEXT CARD\nMUST BE 5 OR LOWER.",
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
        "FOUR ALIKE BURN TOO.\nPLAY BOTH YOUR 7S.",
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
        "NO HAND AND NO STOCK?\nPLAY YOUR FACE-UP ROW.",
        "9",
        _ROWS,
        "J",
        "KEEP GOOD CARDS THERE.\nEACH GAME LETS YOU CHOOSE.",
    ),
    Lesson(
        "LAST COME THE BLIND CARDS.\nFLIP IT, AND HOPE.",
        "9 Q",
        " / / K",
        "flip1",
        "YOU ARE OUT! THE LAST ONE\nWITH CARDS IS THE IDIOT.",
    ),
)


class Tutorial(IdiotTable):
    """One lesson. Finishing it opens the next."""

    name = "tutorial"

    def __init__(self, context: Context, number: int = 0) -> None:
        self._outside, self._number, self._lesson = context, number, LESSONS[number]
        seats = [
            dict(zip(("hand", "up", "down"), self._lesson.cards.split("/"), strict=True)),
            {"hand": "6 9"},
        ]
        deal = notation.read(
            {"game": "idiot", "pile": self._lesson.pile, "stock": self._lesson.stock, "seats": seats}
        )
        scratch, match = context.scratch(), Match(deal, [Player("YOU"), Player("PIP", "easy")], number)
        super().__init__(IdiotSitting(scratch, SavedIdiot(scratch.store, match)))
        self._slipped = False

    @property
    def _done(self) -> bool:
        return bool(len(self.match)) and self.due is None

    def offer(self) -> tuple[list[Stop], Move]:
        return super().offer()[0], self._lesson.start or self._lesson.goal

    def usual_group(self, stop: Stop) -> int:
        return 0

    def next_turn(self) -> Go:
        self.hurried = False
        return None if len(self.match) else super().next_turn()

    def confirm(self) -> Go:
        # A second try is helped along, so that A alone gets through.
        self._slipped = self.move != self._lesson.goal
        if self._slipped:
            self.point_at(self._lesson.goal)
            return None
        return super().confirm()

    def press(self, key: Key) -> Go:
        if key is Key.B:
            return BACK
        if not self._done:
            return super().press(key)
        if key is not Key.A:
            return None
        return instead(Tutorial(self._outside, self._number + 1)) if self._number + 1 < len(LESSONS) else BACK

    def draw_table(self, canvas: Canvas) -> None:
        super().draw_table(canvas)
        task = "NOT QUITE: LIKE THIS.\nNOW PRESS A." if self._slipped else self._lesson.task
        pages.coaching(canvas, self._lesson.moral if self._done else task)
        canvas.cover(0, pages.FOOT, pages.TEXT_WIDTH, 7)
        if self.stops:
            verb = self.what_a_does()
        elif self._number + 1 < len(LESSONS):
            verb = "NEXT"
        else:
            verb = "FINISH"
        pages.footer(canvas, verb, "QUIT", f"STEP {self._number + 1}/{len(LESSONS)}")
