"""How the rivals react to what happens at the table."""

from collections import Counter
from typing import Any, NamedTuple

from display.sprite import Sprite
from engine.game import Event
from engine.idiot.moves import parse
from firmware.table.faces import Mood, rival_face
from firmware.table.rivals import RIVALS
from firmware.table.views import View

WORTH_A_FACE = 4  # cards burnt or picked up
QUIET_MOVES = 8  # between one remark and the next
MOTTOES = 3  # times that a rival owns up to their habit, in one game
HEARD_FOR = 1700  # ms


class Remark(NamedTuple):
    """It is shown while the game goes on."""

    face: Sprite
    who: str
    line: str
    until: int

    @property
    def words(self) -> str:
        return f'{self.who}: "{self.line.upper()}"'


class Talk:
    """Each rival's mood, and what is being said. A mood lasts until that rival's next move."""

    def __init__(self, view: View[Any]) -> None:
        self._rivals = {seat: RIVALS[view.names[seat]] for seat in view.rivals}
        self._moods: dict[int, Mood] = {}
        self._quiet_for = QUIET_MOVES
        self._owned_up = Counter[int]()
        self.remark: Remark | None = None

    def face(self, seat: int) -> Sprite | None:
        rival = self._rivals.get(seat)
        return rival_face(rival.name, self._moods.get(seat, "calm")) if rival else None

    def hear(self, event: Event, now: int, aloud: bool, by_habit: bool = False) -> None:
        self._moods.pop(event.seat, None)
        self._quiet_for += 1
        owns_up = by_habit and aloud and self._owned_up[event.seat] < MOTTOES
        if owns_up and (self._quiet_for > QUIET_MOVES or not self._owned_up[event.seat]):
            self._owned_up[event.seat] += 1
            self._say(event.seat, "glad", self._rivals[event.seat].motto, now)
        for seat, rival in self._rivals.items():
            if mood := _mood(event, seat):
                self._moods[seat] = mood
                if aloud and self._quiet_for > QUIET_MOVES:
                    words = {"glad": rival.glad, "glum": rival.glum, "tense": rival.tense}[mood]
                    self._say(seat, mood, words, now)

    def _say(self, seat: int, mood: Mood, words: str, now: int) -> None:
        name, self._quiet_for = self._rivals[seat].name, 0
        self.remark = Remark(rival_face(name, mood), name, words, now + HEARD_FOR)


def _mood(event: Event, seat: int) -> Mood | None:
    own = event.seat == seat
    if (own and len(event.taken) >= WORTH_A_FACE) or (event.victim == seat and event.given):
        return "glum"
    if own and parse(event.move).kind == "flip" and not event.went_out:
        return "glum" if event.taken else "tense"
    if (own and (event.went_out or event.cleared >= WORTH_A_FACE)) or len(event.taken) >= 2 * WORTH_A_FACE:
        return "glad"
    return None
