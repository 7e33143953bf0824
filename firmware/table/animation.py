"""Showing one scene after another."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, NamedTuple

from display.canvas import Canvas
from firmware.device.sounds import Cue
from firmware.table.nameplates import ordinal
from firmware.table.scenes import OUT_STEPS, STEP, celebration
from firmware.table.views import View
from firmware.ui.context import Context


class Scene(NamedTuple):
    """``draw`` is given the canvas and the number of the step."""

    steps: int
    draw: Callable[[Canvas, int], None]
    cues: Mapping[int, Cue] = {}  # by the step at which each sounds
    fills_the_screen: bool = False  # or else it leaves the bottom line
    is_a_landing: bool = False  # it is the bare table, for the card to fly over
    words: str = ""  # what it tells, if the move itself does not


def going_out(view: View[Any], seat: int) -> Scene:
    """For a person who has played their last card."""
    headline = "YOU ARE" if view.is_you(seat) else f"{view.names[seat]} IS"
    place = f"IN {ordinal(view.position.out.index(seat))} PLACE"
    return Scene(
        OUT_STEPS, partial(celebration, headline=headline, place=place), {0: "win"}, fills_the_screen=True
    )


class Animation:
    """It is true while there is something to show. Call ``advance`` when it is ``due``."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._scenes: list[Scene] = []
        self._step = self.due = 0

    def __bool__(self) -> bool:
        return bool(self._scenes)

    @property
    def fills_the_screen(self) -> bool:
        return bool(self) and self._scenes[0].fills_the_screen

    @property
    def words(self) -> list[str]:
        return [scene.words for scene in self._scenes]

    def start(self, scenes: Iterable[Scene]) -> None:
        self._scenes, self._step = list(scenes), 0
        self._show_the_step()

    def stop(self) -> None:
        self._scenes = []

    def advance(self) -> None:
        self._step += 1
        if self._step == self._scenes[0].steps:
            self.start(self._scenes[1:])
        else:
            self._show_the_step()

    def _show_the_step(self) -> None:
        if self._scenes and (cue := self._scenes[0].cues.get(self._step)):
            self._context.cues.append(cue)
        self.due = self._context.now + STEP

    def draw(self, canvas: Canvas) -> None:
        self._scenes[0].draw(canvas, self._step)
