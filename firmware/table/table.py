"""The picture of a game as one seat sees it. It referees nothing, and it is no screen: screens are made with it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic

from display.battery import Charge, draw_battery
from display.canvas import Canvas
from display.sprite import WIDTH, Sprite
from engine.cards import Rank
from engine.game import Event, Move
from firmware.device.sounds import Cue
from firmware.table.animation import Animation, Scene
from firmware.table.cursor import Cursor, Stop
from firmware.table.flights import Box, Flights, Play, Point
from firmware.table.hand import TOP, Hand
from firmware.table.nameplates import others
from firmware.table.seat import Seat, V
from firmware.table.views import HURRY, Action
from firmware.ui.context import Context
from firmware.ui.speech import News, Says, called, sentences


class Table(ABC, Generic[V]):
    """It keeps up with its seat's view, shows what happens, and has a cursor while the seat may choose."""

    battery_at: tuple[int, int]
    strip: int  # the height of the opponents' part, where the coach writes
    tip_at: tuple[int, int, int]  # the x, y and height of the facts beside the pile
    side_facts_at: tuple[int, int]  # under what the pile asks for
    pile_box: Box
    stock_at: Point  # where new cards come from

    def __init__(self, context: Context, seat: Seat[V]) -> None:
        self.context, self.seat, self.holder = context, seat, seat.number
        self.view = seat.view()
        self.last = {event.seat: event for event in self.view.recent}  # each seat's latest move
        self._lately: list[Event] = []  # from the holder's latest move on
        self._remember(self.view.recent)
        self.cursor: Cursor | None = None
        self.animation, self.flights = Animation(context), Flights(context.clock)
        self.big_print: bool = context.settings["big_print"]
        self.kept_waiting = False  # somebody else has moved since the holder last chose

    @abstractmethod
    def stops(self) -> list[Stop]:
        """The holder's choices."""

    @abstractmethod
    def sensible_move(self) -> Move:
        """The one that the cursor waits on."""

    @abstractmethod
    def scenes(self, event: Any, before: V) -> list[Scene]:
        """For something that has just happened."""

    @abstractmethod
    def requirement(self) -> str:
        """What the pile asks for, in words."""

    @abstractmethod
    def what_a_does(self) -> str: ...

    @abstractmethod
    def other_choice(self) -> str:
        """What the arrows would give, for the bottom line."""

    @abstractmethod
    def news(self, move: Event) -> str:
        """A move that has been made, as a sentence."""

    @abstractmethod
    def chosen_move(self) -> str:
        """What A does, to end a sentence."""

    @abstractmethod
    def says_in_public(self) -> Says: ...

    @abstractmethod
    def says_of_my_cards(self) -> Says: ...

    @abstractmethod
    def hand(self, view: V, raised: Sequence[Rank]) -> Hand:
        """The cards that the holder plays from."""

    @abstractmethod
    def draw_pile(self, canvas: Canvas, view: V) -> None: ...

    @abstractmethod
    def draw_played(self, canvas: Canvas, move: Event, before: Any) -> Box:
        """The move's top card alone, where it lands on the pile."""

    @abstractmethod
    def draw_public(self, canvas: Canvas) -> None:
        """The other players and the middle."""

    @abstractmethod
    def draw_still(self, canvas: Canvas) -> None:
        """All but the bottom line, between animations."""

    @property
    def move(self) -> Move:
        """What A would play."""
        assert self.cursor
        return self.cursor.move

    @property
    @abstractmethod
    def raised(self) -> Sequence[Rank]:
        """The cards under the cursor."""

    @property
    def next_frame(self) -> int | None:
        """When to ``animate``."""
        return _earliest(self.flights.due, self.animation.due if self.animation else None)

    @property
    def due(self) -> int | None:
        """When to ``tick``."""
        return self.next_frame if self.animation else _earliest(self.flights.due, self.seat.due)

    def powers(self) -> list[tuple[Sprite, str]]:
        """The marks on the card under the cursor, and what each means."""
        return []

    def deal(self) -> None:
        """Show the holder's cards arriving."""
        self.flights.start(dealt_from=self.stock_at)

    def show_move(self, move: Move) -> None:
        """Put the cursor on any legal move, even one that is not usually on offer."""
        self.cursor = Cursor(self.stops())
        self.cursor.point_at(move)

    def submit(self, action: Action) -> None:
        self.seat.submit(action)
        self._catch_up()

    def hurry(self) -> None:
        self.submit(HURRY)

    def animate(self) -> bool:
        """Show any step that is due, or none if the holder is hurrying. True if the picture has changed."""
        moved = self.flights.advance()
        if self.animation and self.view.hurried:
            self.animation.stop()
        elif self.animation and self.context.now >= self.animation.due:
            self.animation.advance()
        else:
            return moved
        return True

    def go_on(self, until: Callable[[], bool] = lambda: False) -> bool:
        """Let the game run until there is something to show or to wait for. True if the picture has changed."""
        changed = False
        while not (self.animation or until()) and self.seat.tick():
            changed = True
            self._catch_up()
        if self.animation or self.cursor or until() or not self.view.legal:
            return changed
        if self.kept_waiting:
            self.context.cues.append("turn")
        self.view, self.kept_waiting = self.seat.view(), False  # in which any hurry is over
        self.show_move(self.sensible_move())
        return True

    def tick(self) -> bool:
        """True if the picture has changed."""
        moved = self.animate()
        return self.go_on() or moved

    def _catch_up(self) -> None:
        before, self.view = self.view, self.seat.view()
        events = self.seat.events(before.at)
        if events or not self.view.legal:
            self.cursor = None
        if not events:
            return
        moves = [event for event in events if isinstance(event, Event)]
        self._remember(moves)
        for move in moves:
            self.last[move.seat], self.kept_waiting = move, move.seat != self.holder
        scenes = [scene for event in events for scene in self.scenes(event, before)]
        if self.view.hurried:
            return
        if moves and not any(scene.cues for scene in scenes):
            self.context.cues.append(_sound_of(moves[-1]))
        self.animation.start(scenes)
        self.flights.stop()
        if moves and (not scenes or scenes[0].is_a_landing):
            move = moves[-1]
            draws = move.seat == self.holder and move.drawn
            if move.played or draws:
                self.flights.start(self._play(move, before), self.stock_at if draws else None)

    def _remember(self, moves: Sequence[Event]) -> None:
        for move in moves:
            self._lately = [move] if move.seat == self.holder else [*self._lately, move]

    def _play(self, move: Event, before: V) -> Play | None:
        if not move.played:
            return None
        pile, card = Canvas(), Canvas()
        self.draw_pile(pile, before)
        box = self.draw_played(card, move, before.position)
        return Play(
            card.cut(*box), self.start_of(move, before), box[:2], pile.cut(*self.pile_box), self.pile_box[:2]
        )

    def start_of(self, move: Event, before: V) -> Point:
        """Where its cards lay."""
        own = self.hand(before, move.played).places if move.seat == self.holder else []
        return next(((place.x, place.y) for place in own if place.stack.raised), self.place_of(move.seat))

    def says(self) -> Says:
        """What has happened since the holder moved, then how things stand, and then the holder's choice."""
        view = self.view
        for number, move in enumerate(self._lately, view.moves_made - len(self._lately)):
            if news := self.news(move):
                yield News(news, number)
        for text in self.animation.words:
            yield from (News(sentence, view.at) for sentence in sentences(text))
        yield from self.says_in_public()
        yield from self.says_of_my_cards()
        if cursor := self.cursor:
            yield "it is your turn"
            yield "Left and Right choose another move" if len(cursor.stops) > 1 else ""
            yield "Up and Down change how many you play" if len(cursor.stop.moves) > 1 else ""
            yield f"press A to {self.chosen_move()}"
        elif view.chooser not in (None, self.holder):
            yield f"it is {called(view.names[view.chooser])}'s turn"
            if set(view.people) <= set(view.position.out):
                yield News("press A to skip to the result")

    def draw(self, canvas: Canvas) -> None:
        """All but the bottom line, unless the animation fills the screen."""
        if self.animation:
            self.animation.draw(canvas)
        else:
            self.draw_still(canvas)
        if self.flights:
            places, is_the_deal = self.hand(self.view, self.raised).places, not self.view.moves_made
            self.flights.draw(canvas, (place.box for place in places if is_the_deal or place.stack.new))

    def draw_notes(self, canvas: Canvas) -> None:
        """Beside the pile, on the holder's turn."""

    def draw_battery(self, canvas: Canvas, charge: Charge) -> None:
        if charge.low and not self.animation:
            draw_battery(canvas, charge, *self.battery_at)

    def place_of(self, seat: int) -> Point:
        """Where cards fly to and from."""
        shown = others(self.view.position, self.holder)
        return (WIDTH * shown.index(seat) // len(shown), -4) if seat in shown else (58, TOP)


def _earliest(*times: int | None) -> int | None:
    return min((time for time in times if time is not None), default=None)


def _sound_of(move: Event) -> Cue:
    if move.cleared:
        return "burn"
    return "pickup" if move.taken else "card"
