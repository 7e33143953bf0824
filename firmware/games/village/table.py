"""The table of Village Idiot."""

from functools import partial
from typing import Any, NamedTuple, cast

from display import art, pages
from display.canvas import Canvas
from display.sprite import Sprite
from engine.bots.village import plain_move
from engine.cards import count, ranks
from engine.game import Event, Move
from engine.village.moves import LABORER, PLAYS, PLAYS_OF, TAKE, is_penalty
from engine.village.position import Village
from firmware.config.options import PACES
from firmware.games.village import drawing, words
from firmware.games.village.art import DUNCES_CAP
from firmware.games.village.evening import Evening
from firmware.games.village.laborer import NumberPicker
from firmware.games.village.penalties import Call, Penalties
from firmware.games.village.rituals import Gesture, Ritual
from firmware.table import hand, scenes
from firmware.table.faces import PORTRAITS, rival_face
from firmware.table.nameplates import Seat, counted
from firmware.table.pass_and_play import Sitting
from firmware.table.table_screen import Scene, Stop, Table
from firmware.ui.menu import Item
from firmware.ui.screen import STILL, Close, Go, Screen
from input.keys import Key

PAUSE = 700  # ms for one bot, if there is time
LAP = 3500  # ms for all the bots together, so that with no rule in force the holder's turn comes round within 4 s
WINDOW, FOR_EACH_DEED = 1200, 300  # ms for which a bot's move is held open, under any rule
POSE = 200  # ms between the steps of its gesture
BREATH = 400  # ms before the next bot's, so that a call which comes too late does not fall on that
MESSAGE_STEPS, RULE_STEPS = 30, 50


class Window(NamedTuple):
    """A bot's move that is held open, for the holder to call out. Every move is, so that gives nothing away."""

    move: Move
    rituals: list[Ritual]  # those that it did
    opened: int
    closes: int


class VillageTable(Table[Village]):
    """Adds the gestures that the Mayor's rules ask for, and calling a bot out."""

    battery_at = (drawing.FACTS + 47, drawing.MIDDLE + 1)
    tip_at = (drawing.FACTS, drawing.MIDDLE, 17)
    strip = drawing.MIDDLE
    side_facts_at = (drawing.FACTS, drawing.MIDDLE + 4)

    def __init__(self, sitting: Sitting[Any], evening: Evening, penalties: Penalties) -> None:
        super().__init__(sitting)
        self._evening, self._penalties = evening, penalties
        self._gestures: list[Gesture] = []
        self._window: Window | None = None
        self._let_pass = False  # the last move was held open, and the holder did not call it out in time
        self._lap_end = self.context.now + LAP

    # The pace

    @property
    def _watching(self) -> bool:
        """Whether the bots' moves are held open."""
        return bool(self._evening.rituals) and self.holder not in self.view.out

    def pause(self) -> int:
        if self._watching:
            return BREATH if self._let_pass else 0
        if self.holder in self.view.out or self.view.turn is None:
            return 300
        coming = [self.view.mover, *self.view.opponents(self.view.mover)]
        # One share is kept back, since a bot that clears the pile moves again.
        return max(min((self._lap_end - self.context.now) // (coming.index(self.holder) + 1), PAUSE), 0)

    def longest_thought(self) -> int:
        return PAUSE if self._watching else self.pause()

    def scenes(self, event: Event, before: Village) -> list[Scene]:
        if event.seat == self.holder:
            self._gestures, self._lap_end, self._let_pass = [], self.context.now + LAP, False
        playlist = []
        if is_penalty(event.move):
            playlist.append(self._message(self.sitting.sentence(event)))
        elif event.taken and (event.seat == self.holder or self._watching or self.pause() == PAUSE):
            playlist.append(Scene(scenes.PICK_UP_STEPS, partial(self._draw_pick_up, event)))
        if self.view.out and not before.out:
            playlist.append(self._ceremony(self.view.out[0], art.CROWN, "THE MAYOR!"))
        if self.view.turn is None:
            playlist.append(self._ceremony(self.view.out[-1], DUNCES_CAP, "THE VILLAGE IDIOT!"))
        return playlist

    def _ceremony(self, seat: int, hat: Sprite, title: str) -> Scene:
        player = self.match.players[seat]
        face = PORTRAITS[player.level or "normal"]
        if self.sitting.saved.rival(player):
            face = rival_face(player.name, "glad" if hat is art.CROWN else "glum")
        text = f"{player.name} {'ARE' if self.sitting.is_you(player) else 'IS'} {title}"
        return Scene(drawing.CEREMONY_STEPS, partial(drawing.draw_ceremony, hat=hat, face=face, text=text))

    # The holder's turn

    @property
    def holds(self) -> set[Key]:
        return {Key.B, *(Key(ritual.gesture) for ritual in self._evening.rituals if self.stops)}

    def hold(self, key: Key) -> Go:
        """A gesture. The same again takes it back."""
        if key is Key.B:
            return super().hold(key)
        if (gesture := cast(Gesture, key.value)) in self._gestures:
            self._gestures.remove(gesture)
        else:
            self._gestures.append(gesture)
        return None

    def next_turn(self) -> Go:
        if self._penalties.collect():
            return self._make_pay(
                self._message(f"A FINE FOR {self.sitting.names[self.view.mover]}, FOR THAT FALSE CALL...")
            )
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
        if self._window:
            return self._close_window(key)
        too_late = key is Key.B and self._let_pass and not self.stops
        return STILL if too_late else super().press(key)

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
        return Close(then=Close(then=self._ask_number(move)))

    def confirm(self) -> Go:
        if self._penalties.due:
            return self.play(self.move)
        return self._ask_number(self.move) or self.attempt(self.move)

    def attempt(self, move: Move) -> Go:
        return self._after_any_call(move, self._penalties.judge(move, self._gestures))

    def _after_any_call(self, move: Move, call: Call | None) -> Go:
        """A call by the holder, or of the holder, is shown even if they were hurrying."""
        if not call:
            return self.play(move)
        mover, caller = self.sitting.names[self.view.mover], call.caller.name if call.caller else "THE TABLE"
        if self.view.turn == self.holder or call.caller == self.match.players[self.holder]:
            self.hurried = False
        if not call.lapse:
            return self.play(
                move,
                first=[
                    self._message(f"FALSE CALL! {caller} CALLED {mover} OUT FOR NOTHING, AND WILL BE FINED.")
                ],
            )
        text = words.caught(mover, call.lapse)
        if self.view.turn == self.holder and call.lapse.owed:
            text += f"\n({words.gesture(call.lapse.ritual)})"
        draw = partial(self._draw_catch, f"CAUGHT BY {caller}", text)
        return self._make_pay(Scene(RULE_STEPS if self._watching else MESSAGE_STEPS, draw))

    def _make_pay(self, why: Scene) -> Go:
        self.sitting.saved.save()
        self.stops = []
        return self.perform([why._replace(cues={0: "caught"})])

    def menu(self) -> Screen:
        from firmware.games.village.menu import table_menu

        return table_menu(self, self._evening)

    def help_rows(self) -> list[Item]:
        from firmware.games.village.help import village_help
        from firmware.games.village.menu import rules_rows

        return [*rules_rows(self._evening), Item("HOW TO PLAY", village_help)]

    # Calling a bot out

    def bot_plays(self, move: Move) -> Go:
        gestures = self._penalties.bots_gestures(move) if self._evening.rituals else []
        if not self._watching or self.hurried:
            return self._after_any_call(move, self._penalties.judge(move, gestures))
        self.hold_open(move, [ritual for ritual in self._evening.rituals if ritual.gesture in gestures])
        return None

    def hold_open(self, move: Move, done: list[Ritual]) -> None:
        now, pace = self.context.now, max(PACES[self.context.settings["pace"]], 0.7)
        self._window = Window(move, done, now, now + round(pace * (WINDOW + FOR_EACH_DEED * len(done))))
        self.due = now + POSE

    def tick(self) -> Go:
        if not self._window:
            return super().tick()
        if self.context.now >= self._window.closes:
            return self._close_window(None)
        self.due = min(self.context.now + POSE, self._window.closes)
        return None

    def _close_window(self, key: Key | None) -> Go:
        assert self._window
        window, self._window, self.due = self._window, None, None
        self.hurried, self._let_pass = key not in (None, Key.B), key is None
        gestures = [ritual.gesture for ritual in window.rituals]
        call = self._penalties.judge(window.move, gestures, self.holder if key is Key.B else None)
        return self._after_any_call(window.move, call)

    # Drawing

    def _message(self, text: str) -> Scene:
        def draw(canvas: Canvas, step: int) -> None:
            self._draw_cards(canvas)
            drawing.draw_message(canvas, text)
            self.draw_waiting(canvas)

        return Scene(MESSAGE_STEPS, draw)

    def _draw_pick_up(self, event: Event, canvas: Canvas, step: int) -> None:
        self._draw_cards(canvas)
        scenes.pick_up(canvas, step, len(event.taken), (0, drawing.MIDDLE), self.place_of(event.seat))
        self.draw_waiting(canvas)

    def _draw_catch(self, title: str, text: str, canvas: Canvas, step: int) -> None:
        pages.heading(canvas, title)
        pages.paragraph(canvas, text)
        pages.footer(canvas, "HURRY", b="")

    def requirement(self) -> str:
        return words.requirement(self.view)

    def draw_table(self, canvas: Canvas) -> None:
        self._draw_cards(canvas)
        if self._window:
            self._draw_window(canvas, self._window)
        elif self.stop:
            self.sitting.host.draw_footer(canvas, self._what_a_does(), self._other_group(self.stop))
            self._draw_gestures(canvas)
        else:
            self.draw_waiting(canvas)

    def _draw_window(self, canvas: Canvas, window: Window) -> None:
        now = self.context.now
        act, resting = divmod((now - window.opened) // POSE, 2)
        gesture = (
            window.rituals[act % len(window.rituals)].gesture if window.rituals and not resting else None
        )
        text = words.doing(self.sitting.names[self.view.mover], window.rituals, window.move)
        drawing.draw_deeds(
            canvas, self.view, text, gesture, (window.closes - now) / (window.closes - window.opened)
        )
        pages.footer(canvas, "HURRY", "CALL IT OUT")

    def _draw_gestures(self, canvas: Canvas) -> None:
        """Beside the pile: what the holder is reminded of, and what they have done."""
        reminded = [] if self._penalties.due else self._penalties.reminders(self.move)
        owing = [ritual for ritual in reminded if ritual.gesture not in self._gestures]
        done = [ritual for ritual in self._evening.rituals if ritual.gesture in self._gestures]
        if owing:
            drawing.draw_note(canvas, self.view, f"HOLD {words.button(owing[0])} TO {owing[0].name.upper()}")
        elif done:
            drawing.draw_note(canvas, self.view, f"✓ {words.deeds(done)}")

    def _other_group(self, stop: Stop) -> str:
        """What Up or Down gives."""
        if len(stop.moves) == 1:
            return ""
        if 0 < self.group < len(stop.moves) - 1:
            return f"↑↓ {len(stop.moves)} WAYS"
        arrow, group = ("↑", self.group + 1) if self.group + 1 < len(stop.moves) else ("↓", self.group - 1)
        cards = PLAYS[stop.moves[group]].cards
        if len(cards) == 1:
            return f"{arrow} ONE"
        return f"{arrow} PAIR" if cards[0] == cards[1] else f"{arrow} +LABORER"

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
            Seat(name, words.brief(self.last[seat], drawing.roomy(view)) if seat in self.last else "")
            for seat, name in enumerate(self.sitting.names)
        ]
        drawing.draw_opponents(canvas, view, self.holder, seats)
        round_of = f"{len(self._evening.rounds)}/{self._evening.length}"
        stuck, giving = bool(stop and stop.place == TAKE), bool(stop and self._penalties.due)
        drawing.draw_middle(canvas, view, self.holder, round_of, stuck, giving)
        held = ranks(view.hands[self.holder])
        legal = {each.place for each in self.stops} if stop else held
        stacks = [
            hand.Stack([drawing.face(rank)] * count(view.hands[self.holder], rank), rank in legal)
            for rank in held
        ]
        raised: tuple[object, ...] = ()
        if stop:
            raised = PLAYS[self.move].cards if self.move in PLAYS else (stop.place,)
        hand.draw_hand(
            canvas, stacks, {n: raised.count(rank) for n, rank in enumerate(held) if rank in raised}
        )
