"""The table of Village Idiot."""

from functools import partial
from typing import Any, NamedTuple, cast

from display import hand, pages, scenes
from display.canvas import Canvas
from display.font import LARGE
from display.seats import Seat, counted
from display.sprite import WIDTH
from display.village import table, words
from engine.cards import count, ranks
from engine.game import Event, Move
from engine.village.bots import plain_move
from engine.village.evening import Evening
from engine.village.moves import LABORER, PLAYS, PLAYS_OF, TAKE, is_penalty
from engine.village.penalties import Penalties
from engine.village.position import Village
from engine.village.rituals import Gesture, Ritual
from firmware.screens.base import Back, Go, Screen
from firmware.screens.play.flow import Sitting
from firmware.screens.play.table import Scene, Stop, Table
from firmware.screens.village.laborer import NumberPicker
from input.keys import ARROWS, Key

PAUSE = 700  # ms for one bot, if there is time
LAP = 3500  # ms for all the bots together, so that the holder's turn comes round within 4 s
WINDOW = 1500
MESSAGE_STEPS = 30


class Window(NamedTuple):
    """A bot's move that is held open, for the holder to call out."""

    move: Move
    rituals: list[Ritual]
    forgotten: bool
    opened: int


class VillageTable(Table[Village]):
    """Adds the gestures that the Mayor's rules ask for, and calling a bot out."""

    battery_at = (table.FACTS + 47, table.MIDDLE + 1)
    strip = table.MIDDLE
    side_facts_at = (table.FACTS, table.MIDDLE + 4)

    def __init__(self, sitting: Sitting[Any], evening: Evening, penalties: Penalties) -> None:
        super().__init__(sitting)
        self._evening, self._penalties = evening, penalties
        self._gestures: list[Gesture] = []
        self._just_gestured = False
        self._window: Window | None = None
        self._lap_end = self.context.now + LAP

    # The pace

    def pause(self) -> int:
        if self.holder in self.view.out or self.view.turn is None:
            return 300
        coming = [self.view.mover, *self.view.opponents(self.view.mover)]
        # One share is kept back, since a bot that clears the pile moves again.
        return max(min((self._lap_end - self.context.now) // (coming.index(self.holder) + 1), PAUSE), 0)

    def longest_thought(self) -> int:
        return self.pause()

    def scenes(self, event: Event, before: Village) -> list[Scene]:
        if event.seat == self.holder:
            self._gestures, self._just_gestured, self._lap_end = [], False, self.context.now + LAP
        if is_penalty(event.move):
            return [self._message(self.sitting.sentence(event))]
        if event.taken and (event.seat == self.holder or self.pause() == PAUSE):
            return [Scene(scenes.PICK_UP_STEPS, partial(self._draw_pick_up, event))]
        return []

    # The holder's turn

    @property
    def holds(self) -> set[Key]:
        return {Key.B, *(Key(ritual.gesture) for ritual in self._evening.rituals if self.stops)}

    def hold(self, key: Key) -> Go:
        if key not in ARROWS:
            return super().hold(key)
        self._gestures.append(cast(Gesture, key.value))
        self._just_gestured = True
        return None

    def next_turn(self) -> Go:
        if self._penalties.collect():
            return self._catch("THE PRICE OF A FALSE CALL...")
        if self._penalties.due and self._penalties.choosing_mayor() is None:
            return self.play(self._penalties.payment())
        return super().next_turn()

    def offer(self) -> tuple[list[Stop], Move]:
        if self._penalties.due:
            gifts = self.view.penalties()
            stops = [
                Stop(rank, [move])
                for rank, move in zip(ranks(self.view.hands[self.holder]), gifts, strict=True)
            ]
            return stops, self._penalties.payment()
        legal, stops = self.view.legal_moves(), []
        for rank, plays in PLAYS_OF.items():
            # A Laborer has one move for each size of group here. Its number is asked for afterwards.
            by_cards = {play.cards: play.move for play in reversed(plays) if play.move in legal}
            if by_cards:
                stops.append(Stop(rank, [*reversed(by_cards.values())]))
        return stops or [Stop(TAKE, [TAKE])], plain_move(self.view)

    def usual_group(self, stop: Stop) -> int:
        pair = f"{stop.place}x2"
        return stop.moves.index(pair) if pair in stop.moves and stop.place not in words.FOLK else 0

    def press(self, key: Key) -> Go:
        self._just_gestured = False
        return self._close_window(key) if self._window else super().press(key)

    def _alike(self) -> list[Move]:
        """The legal moves that use the same cards as the one under the cursor."""
        if self.move not in PLAYS:
            return [self.move]
        return [move for move in self.view.legal_moves() if PLAYS[move].cards == PLAYS[self.move].cards]

    def _ask_number(self, first: Move) -> Screen | None:
        alike = self._alike()
        return NumberPicker(self, alike, first, self.attempt) if len(alike) > 1 else None

    def show_move(self, move: Move) -> None:
        """A Laborer's number is not part of the cursor."""
        self.stops = self.offer()[0]
        offered = (each for stop in self.stops for each in stop.moves)
        self.point_at(
            next(each for each in offered if each == move or PLAYS[each].cards == PLAYS[move].cards)
        )

    def follow(self, move: Move) -> Go:
        self.show_move(move)
        return Back(2, self._ask_number(move))

    def confirm(self) -> Go:
        if self._penalties.due:
            return self.play(self.move)
        return self._ask_number(self.move) or self.attempt(self.move)

    def attempt(self, move: Move) -> Go:
        if lapse := self._penalties.lapse(move, self._gestures):
            who, ritual = lapse.caught_by.name if lapse.caught_by else "THE TABLE", lapse.ritual
            return self._catch(f"{who}: YOU FORGOT TO {ritual.deed.upper()}! {words.gesture(ritual)}")
        return self.play(move)

    def _catch(self, text: str) -> Go:
        self._penalties.due = True
        self.sitting.saved.save()
        self.stops, self.hurried = [], False
        return self.perform([self._message(text)._replace(cues={0: "caught"})])

    def menu(self) -> Screen:
        from firmware.screens.village.menu import table_menu

        return table_menu(self, self._evening)

    # Calling a bot out

    def bot_plays(self, move: Move) -> Go:
        rituals = self._penalties.rituals(move)
        if not rituals or self.hurried or self.holder in self.view.out:
            return self.play(move)
        self._window = Window(move, rituals, self._penalties.bot_forgets(), self.context.now)
        self.due = self.context.now + WINDOW
        return None

    def tick(self) -> Go:
        return self._close_window(None) if self._window else super().tick()

    def _close_window(self, key: Key | None) -> Go:
        assert self._window
        window, self._window, self.due = self._window, None, None
        self._lap_end += self.context.now - window.opened
        name = self.sitting.names[self.view.mover]
        if key is not Key.B:
            self.hurried = key is not None
            return self.play(window.move)
        if window.forgotten:
            return self._catch(f"CAUGHT! {name} FORGOT TO {window.rituals[0].deed.upper()}.")
        self._penalties.false_call(self.holder)
        return self.play(
            window.move, first=[self._message(f"FALSE CALL! {name} KEPT THE RULE. YOU WILL PAY.")]
        )

    # Drawing

    def _message(self, text: str) -> Scene:
        def draw(canvas: Canvas, step: int) -> None:
            self._draw_cards(canvas)
            table.draw_message(canvas, text)
            self.draw_waiting(canvas)

        return Scene(MESSAGE_STEPS, draw)

    def _draw_pick_up(self, event: Event, canvas: Canvas, step: int) -> None:
        self._draw_cards(canvas)
        scenes.pick_up(canvas, step, len(event.taken), (0, table.MIDDLE), self.place_of(event.seat))
        self.draw_waiting(canvas)

    def draw_table(self, canvas: Canvas) -> None:
        self._draw_cards(canvas)
        if self._window:
            name, move = self.sitting.names[self.view.mover], self._window.move
            done = (
                "NO GESTURE"
                if self._window.forgotten
                else LARGE.fit(f"✓ {words.deeds(self._window.rituals)}", 120)
            )
            table.draw_message(canvas, f"{name}: {'TAKES' if move == TAKE else words.named(move)}\n{done}")
            pages.footer(canvas, "HURRY", "CALL IT OUT")
        elif self.stop:
            other_group = "↓ ONE" if self.group else "↑ PAIR"
            pages.footer(canvas, self._what_a_does(), "MENU", other_group if len(self.stop.moves) > 1 else "")
        else:
            self.draw_waiting(canvas)
        if self.stops and self._just_gestured:
            done = words.deeds(ritual for ritual in self._evening.rituals if ritual.gesture in self._gestures)
            canvas.cover(0, 0, WIDTH, table.MIDDLE)
            pages.banner(canvas, LARGE.fit(f"✓ {done}", WIDTH - 8), 3)

    def _what_a_does(self) -> str:
        if self._penalties.due:
            return f"HAND {self.stop and self.stop.place} TO {self.sitting.names[self.view.mover]}"
        if self.move == TAKE:
            return f"TAKE {counted(len(self.view.discard) + 1)}"
        play = PLAYS[self.move]
        if play.cards[0] == LABORER and len(self._alike()) > 1:
            return f"LABORER{words.pair_mark(play)} AS..."
        if play.cards[0] in words.FOLK:
            return words.named(self.move) + (", CLEARS" if play.clears else "")
        return f"PLAY {words.named(self.move)}"

    def _draw_cards(self, canvas: Canvas) -> None:
        view, stop = self.view, self.stop
        seats = [
            Seat(name, words.brief(self.last[seat], table.roomy(view)) if seat in self.last else "")
            for seat, name in enumerate(self.sitting.names)
        ]
        table.draw_opponents(canvas, view, self.holder, seats)
        round_of = f"{len(self._evening.rounds)}/{self._evening.length}"
        table.draw_middle(canvas, view, self.holder, round_of, stuck=bool(stop and stop.place == TAKE))
        held = ranks(view.hands[self.holder])
        legal = {each.place for each in self.stops} if stop else held
        stacks = [
            hand.Stack([table.face(rank)] * count(view.hands[self.holder], rank), rank in legal)
            for rank in held
        ]
        raised: tuple[object, ...] = ()
        if stop:
            raised = PLAYS[self.move].cards if self.move in PLAYS else (stop.place,)
        hand.draw_hand(
            canvas, stacks, {n: raised.count(rank) for n, rank in enumerate(held) if rank in raised}
        )
