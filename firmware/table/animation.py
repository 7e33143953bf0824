"""Showing one scene after another."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from display.canvas import Canvas
from firmware.device.sounds import Cue
from firmware.table.scenes import STEP
from firmware.ui.context import Context


class Scene(NamedTuple):
    """``draw`` is given the canvas and the number of the step."""

    steps: int
    draw: Callable[[Canvas, int], None]
    cues: Mapping[int, Cue] = {}  # by the step at which each sounds
    fills_the_screen: bool = False  # or else it leaves the bottom line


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
