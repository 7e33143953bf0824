"""The flow of turns at any table: the holder chooses, bots think, and moves are shown."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from display import pages
from display.battery import ICON_WIDTH, Charge, draw_battery
from display.canvas import Canvas
from display.sprite import WIDTH
from engine.game import Event, Move, Position
from firmware.config.options import PACES
from firmware.device.sounds import Cue
from firmware.table import hand, overlays, scenes
from firmware.table.nameplates import others
from firmware.table.pass_and_play import Sitting
from firmware.table.thought import LONGEST_THOUGHT, Thought
from firmware.ui.menu import Item, ListMenu
from firmware.ui.screen import STILL, Close, Go, Screen, instead, step
from input.keys import Key

if TYPE_CHECKING:
    from firmware.tour.route import Run

P = TypeVar("P", bound=Position)

LAST_LOOK = 900  # ms before the result or the curtain


class Scene(NamedTuple):
    """An animation. ``draw`` is given the canvas and the number of the step."""

    steps: int
    draw: Callable[[Canvas, int], None]
    cues: Mapping[int, Cue] = {}  # by the step at which each sounds


class Stop(NamedTuple):
    """A place for the cursor, and its moves from the smallest group to the largest."""

    place: int | str
    moves: Sequence[Move]


class Table(Screen, Generic[P]):
    """A game's table fills in the methods that raise ``NotImplementedError``."""

    name = "table"
    battery_at = (WIDTH - ICON_WIDTH, 0)
    strip: int  # the height of the opponents' part, where the coach writes
    tip_at: tuple[int, int, int]  # the x, y and height of the facts beside the pile
    side_facts_at: tuple[int, int]  # under what the pile asks for
    has_side_facts = False  # whether the coach is writing there

    def __init__(self, sitting: Sitting[Any]) -> None:
        self.sitting, self.context, self.match = sitting, sitting.context, sitting.match
        self.holder = sitting.holder
        self.view: P = self.match.view(self.holder)
        self.last: dict[int, Event] = {event.seat: event for event in self.match.recent(self.holder)}
        self.stops: list[Stop] = []  # empty unless the holder may choose
        self.cursor = self.group = 0
        self._scenes: list[Scene] = []
        self._step = 0
        self._tip = ""
        self.hurried = False
        self._kept_waiting = False  # somebody else has moved since the holder last chose
        self._thought: Thought | None = None
        self._ready = 0  # when the bot's pause is over

    def pause(self) -> int:
        """The least time in ms that a bot's turn takes, so that it can be followed."""
        raise NotImplementedError

    def longest_thought(self) -> int:
        return LONGEST_THOUGHT

    def think(self) -> Iterator[Move]:
        """The thoughts of the bot whose turn it is."""
        return self.match.think()

    def offer(self) -> tuple[list[Stop], Move]:
        """The holder's choices, and the sensible one that the cursor waits on."""
        raise NotImplementedError

    def scenes(self, event: Event, before: P) -> list[Scene]:
        """The animations for a move that has just been made."""
        raise NotImplementedError

    def menu(self) -> Screen:
        raise NotImplementedError

    def requirement(self) -> str:
        """What the pile asks for, in words."""
        return ""

    def draw_table(self, canvas: Canvas) -> None:
        raise NotImplementedError

    @property
    def stop(self) -> Stop | None:
        return self.stops[self.cursor] if self.stops else None

    @property
    def move(self) -> Move:
        """What A would play."""
        return self.stops[self.cursor].moves[self.group]

    @property
    def asking(self) -> object:
        return bool(self.stops) and ("a move", len(self.match))

    def position(self) -> P:
        return self.view

    def tour(self) -> "Run | None":
        return self.sitting.host.run

    def show(self) -> Go:
        return None if self.stops or self.due is not None else self.next_turn()

    def press(self, key: Key) -> Go:
        if not self.stops:
            self.hurried, self.due = True, self.context.now + 1
        elif key is Key.A:
            return self.confirm()
        elif key is Key.B:
            return STILL if self.sitting.host.menu_needs_a_long_press else self.menu()
        elif key in (Key.LEFT, Key.RIGHT):
            self.cursor = (self.cursor + step(key)) % len(self.stops)
            self.group = self.usual_group(self.stops[self.cursor])
        else:
            self.group = min(max(self.group - step(key), 0), len(self.stops[self.cursor].moves) - 1)
        return None

    def hold(self, key: Key) -> Go:
        if not self.sitting.host.menu_needs_a_long_press:
            return super().hold(key)
        return ListMenu("MENU", [*self.help_rows(), *self.sitting.host.exits()])

    def help_rows(self) -> list[Item]:
        """For a visitor's menu."""
        return []

    def usual_group(self, stop: Stop) -> int:
        """Which of a stop's moves the cursor lands on."""
        return 0

    def point_at(self, move: Move) -> bool:
        """Put the cursor on this move, if it is on offer."""
        for cursor, stop in enumerate(self.stops):
            if move in stop.moves:
                self.cursor, self.group = cursor, stop.moves.index(move)
                return True
        return False

    def show_move(self, move: Move) -> None:
        """Put the cursor on any legal move, even one that is not usually on offer."""
        self.stops = self.offer()[0]
        if not self.point_at(move):
            self.stops.append(Stop(move, [move]))
            self.point_at(move)

    def follow(self, move: Move) -> Go:
        """Come back through a menu with the cursor on this move."""
        self.show_move(move)
        return Close(then=Close())

    def attempt(self, move: Move) -> Go:
        """Make the holder's move, if the table lets it pass."""
        return self.play(move)

    def confirm(self) -> Go:
        """What A does."""
        return self.play(self.move)

    def play(self, move: Move, first: Sequence[Scene] = ()) -> Go:
        """``first`` is shown before the move's own scenes."""
        before = self.view
        event = self.sitting.saved.play(move)
        self.last[event.seat] = event
        self.view = self.match.view(self.holder)
        self.stops, self._kept_waiting = [], event.seat != self.holder
        playlist = [*first, *self.scenes(event, before)]
        if not self.hurried and not any(scene.cues for scene in playlist):
            self.context.cues.append(self.cue_for(event))
        return self.perform(playlist)

    def cue_for(self, event: Event) -> Cue:
        """The sound of a move whose scenes have none."""
        if event.cleared:
            return "burn"
        return "pickup" if event.taken else "card"

    def perform(self, playlist: list[Scene]) -> Go:
        """Show these scenes, then go on to the next turn."""
        self._scenes, self._step = [] if self.hurried else playlist, 0
        if not self._scenes:
            return self.next_turn()
        self._show_step()
        return None

    def _show_step(self) -> None:
        if cue := self._scenes[0].cues.get(self._step):
            self.context.cues.append(cue)
        self.due = self.context.now + scenes.STEP

    def tick(self) -> Go:
        if self._scenes:
            self._step += 1
            if self.hurried or self._step == self._scenes[0].steps:
                return self.perform(self._scenes[1:])
            self._show_step()
            return None
        if self.view.turn is None and self.view.out[0] in self.match.people:
            self.context.cues.append("win")
        if self.view.turn is None or self._passing:
            return instead(self.sitting.screen())
        return self._think()

    @property
    def _passing(self) -> bool:
        """Whether the device must go to another person."""
        return self.sitting.wanted() != self.holder

    def next_turn(self) -> Go:
        """Offer the holder their moves, or set the timer for whatever comes instead."""
        now = self.context.now
        self.sitting.keep_up()
        if self._passing:
            self.due = now + LAST_LOOK
        elif self.sitting.saved.chooser() == self.holder:
            if self._kept_waiting:
                self.context.cues.append("turn")
            self.hurried = self._kept_waiting = False
            self.stops, sensible = self.offer()
            self.cursor = self.group = 0
            self.point_at(sensible)
            self._tip = self.sitting.host.tip(self.view, sensible)
        elif self.view.turn is None:
            self.due = now + (1 if self.hurried else LAST_LOOK)
        else:
            self._thought = Thought(self.think(), now + self.longest_thought())
            self._ready = now + round(self.pause() * PACES[self.context.settings["pace"]])
            self.due = now + 1
        return None

    def _think(self) -> Go:
        assert self._thought
        now = self.context.now
        if self._thought.goes_on(now):
            self.due = now + 1
        elif not self.hurried and now < self._ready:
            self.due = self._ready
        else:
            return self.bot_plays(self._thought.best)
        return STILL

    def bot_plays(self, move: Move) -> Go:
        return self.play(move)

    def draw(self, canvas: Canvas) -> None:
        if self._scenes:
            self._scenes[0].draw(canvas, self._step)
        else:
            self.draw_table(canvas)
            if self.stops and self._tip:
                overlays.draw_tip(canvas, self._tip, *self.tip_at)
                overlays.draw_in_the_footer(canvas, self.requirement())  # which the tip has covered

    def draw_battery(self, canvas: Canvas, charge: Charge) -> None:
        if charge.low and not self._scenes:
            draw_battery(canvas, charge, *self.battery_at)

    def place_of(self, seat: int) -> tuple[int, int]:
        """Where cards fly to when this seat picks them up."""
        shown = others(self.view, self.holder)
        return (WIDTH * shown.index(seat) // len(shown), -4) if seat in shown else (58, hand.TOP)

    @property
    def _b_while_waiting(self) -> str:
        return ""

    def draw_waiting(self, canvas: Canvas) -> None:
        """The bottom line while it is not the holder's turn."""
        if self._passing:
            pages.footer(canvas, b="", note=f"{self.sitting.names[self.sitting.wanted()]} IS NEXT")
        elif set(self.match.people) <= set(self.view.out):
            pages.footer(canvas, "SKIP TO THE RESULT", b="")
        else:
            turn = self.view.turn
            whose = "" if turn in (None, self.holder) else f"{self.sitting.names[self.view.mover]} TO PLAY"
            pages.footer(canvas, "HURRY", self._b_while_waiting, whose)
