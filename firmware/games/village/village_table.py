"""The table of Village Idiot, as one seat sees it."""

from collections.abc import Sequence
from functools import partial

from display import art, pages
from display.canvas import Canvas
from display.sprite import Sprite
from engine.bots.village import gift, plain_move
from engine.cards import Rank, count, ranks, spread
from engine.game import Event, Move
from engine.village.moves import LABORER, PLAYS, PLAYS_OF, TAKE, forget_with, is_penalty
from engine.village.position import Village
from firmware.device.sounds import Cue
from firmware.games.village import aloud, drawing, words
from firmware.games.village.art import DUNCES_CAP
from firmware.games.village.village_view import (
    Caught,
    FalseCall,
    Fined,
    HeldMove,
    VillageView,
    gesture_action,
)
from firmware.table import scenes
from firmware.table.animation import Scene, going_out
from firmware.table.cursor import Stop
from firmware.table.faces import PORTRAITS, rival_face
from firmware.table.flights import Box
from firmware.table.hand import Hand, Stack
from firmware.table.nameplates import Nameplate, counted, others, what_fits
from firmware.table.table import Table
from firmware.ui.speech import News, Says, plain
from input.keys import Key

POSE = 200  # ms between the steps of a gesture
BRIEF_STEPS = 14
MESSAGE_STEPS = 30
RULE_STEPS = 50

# By whether it is the only person who has earned the title.
_MAYOR = {True: "{} ARE THE MAYOR!", False: "{} IS THE MAYOR!"}
_VILLAGE_IDIOT = {True: "{} ARE THE VILLAGE IDIOT!", False: "{} IS THE VILLAGE IDIOT!"}


class VillageTable(Table[VillageView]):
    """The cursor stops on each rank that fits. A Laborer's number is asked for afterwards."""

    battery_at = (drawing.FACTS + 47, drawing.MIDDLE + 1)
    tip_at = (drawing.FACTS, drawing.MIDDLE, 17)
    strip = drawing.MIDDLE - 1
    pile_box = (drawing.PILE, drawing.MIDDLE - 1, 26, 18)
    stock_at = (drawing.PILE, drawing.MIDDLE - 5)
    side_facts_at = (drawing.FACTS, drawing.MIDDLE + 4)

    # Choosing

    def stops(self) -> list[Stop]:
        view, stops = self.view, []
        if view.paying:  # so the holder is the Mayor, and gives a card
            return [Stop(rank, [forget_with(rank)]) for rank in ranks(view.position.hands[self.holder])]
        for rank, plays in PLAYS_OF.items():
            by_cards = {play.cards: play.move for play in reversed(plays) if play.move in view.legal}
            if moves := [*reversed(by_cards.values())]:
                pair = f"{rank}x2"
                stops.append(
                    Stop(rank, moves, moves.index(pair) if pair in moves and rank not in words.FOLK else 0)
                )
        return stops or [Stop(TAKE, [TAKE])]

    def sensible_move(self) -> Move:
        position = self.view.position
        return forget_with(gift(position.hands[self.holder])) if self.view.paying else plain_move(position)

    def show_move(self, move: Move) -> None:
        alike = self.alike(move)
        super().show_move(next(each for stop in self.stops() for each in stop.moves if each in alike))

    def alike(self, move: Move) -> list[Move]:
        """The legal moves that use the same cards, with a Laborer as each number that it may be."""
        if move not in PLAYS:
            return [move]
        return [each for each in self.view.legal if PLAYS[each].cards == PLAYS[move].cards]

    @property
    def gesture_keys(self) -> set[Key]:
        """Those whose long press is a gesture now."""
        return {Key(rule.gesture) for rule in self.view.rules if self.cursor and not self.view.paying}

    def gesture(self, key: Key) -> None:
        """The same again takes it back."""
        self.submit(gesture_action(key.value))

    def requirement(self) -> str:
        return words.requirement(self.view.position)

    def what_a_does(self) -> str:
        assert self.cursor
        position = self.view.position
        if self.view.paying:
            return f"HAND {self.cursor.stop.place} TO {self.view.names[position.mover]}"
        if self.move == TAKE:
            return f"TAKE {counted(len(position.discard) + 1)}"
        play = PLAYS[self.move]
        if play.cards[0] == LABORER and len(self.alike(self.move)) > 1:
            return f"LABORER{words.pair_mark(play)} AS..."
        if play.cards[0] in words.FOLK:
            return words.named(self.move) + (", CLEARS" if play.clears else "")
        return f"PLAY {words.named(self.move)}"

    def other_choice(self) -> str:
        assert self.cursor
        moves, group = self.cursor.stop.moves, self.cursor.group
        if len(moves) == 1:
            return ""
        if 0 < group < len(moves) - 1:
            return "↑↓ CHANGE"
        arrow, other = ("↑", moves[1]) if group == 0 else ("↓", moves[-2])
        cards = PLAYS[other].cards
        if len(cards) == 1:
            return f"{arrow} ONE"
        return f"{arrow} PAIR" if cards[0] == cards[1] else f"{arrow} +LABORER"

    # What happens

    def scenes(self, event: Event | Caught | FalseCall | Fined, before: VillageView) -> list[Scene]:
        names = self.view.names
        if isinstance(event, Event):
            return self._scenes_of_a_move(event, before)
        if isinstance(event, Fined):
            why = "" if self.view.typed_rules else ", FOR THAT FALSE CALL"  # or it may be for a lost vote
            return [self._message(f"A FINE FOR {names[event.seat]}{why}...")._replace(cues={0: "caught"})]
        caller = "THE TABLE" if event.caller is None else names[event.caller]
        if isinstance(event, FalseCall):
            return [
                self._message(
                    f"FALSE CALL! {caller} CALLED {names[event.seat]} OUT FOR NOTHING, AND WILL BE FINED."
                )
            ]
        text = words.caught(names[event.seat], event.rule, event.owed)
        if event.seat == self.holder and event.owed:
            text += f"\n({words.gesture(event.rule)})"
        if self.holder not in (event.seat, event.caller):
            news = self._message(f"{caller} CAUGHT {names[event.seat]}!", BRIEF_STEPS)
            return [news._replace(cues={0: "caught"})]
        steps = RULE_STEPS if event.seat == self.holder else MESSAGE_STEPS
        draw = partial(_draw_catch, title := f"CAUGHT BY {caller}", text)
        return [Scene(steps, draw, {0: "caught"}, fills_the_screen=True, words=f"{title}\n{text}")]

    def _scenes_of_a_move(self, move: Event, before: VillageView) -> list[Scene]:
        position, shown = self.view.position, []
        if is_penalty(move.move) and self.holder in (move.seat, move.giver):
            shown.append(self._message(words.sentence(move, self.view.names))._replace(words=""))
        elif move.taken and (move.seat == self.holder or self.view.leisurely):
            shown.append(Scene(scenes.PICK_UP_STEPS, partial(self._draw_pick_up, move)))
        if position.out and not before.position.out:
            shown.append(self._ceremony(position.out[0], art.CROWN, _MAYOR))
        elif move.went_out and move.seat in self.view.people:
            shown.append(going_out(self.view, move.seat))
        if position.turn is None:
            shown.append(self._ceremony(position.out[-1], DUNCES_CAP, _VILLAGE_IDIOT))
        return shown

    def _ceremony(self, seat: int, hat: Sprite, sentences: dict[bool, str]) -> Scene:
        player = self.view.players[seat]
        face = PORTRAITS[player.level or "normal"]
        if seat in self.view.rivals:
            face = rival_face(player.name, "glad" if hat is art.CROWN else "glum")
        text = sentences[self.view.is_you(seat)].format(player.name)
        draw = partial(drawing.draw_ceremony, hat=hat, face=face, text=text)
        cues: dict[int, Cue] = {0: "win"} if hat is art.CROWN and seat in self.view.people else {}
        return Scene(drawing.CEREMONY_STEPS, draw, cues, fills_the_screen=True, words=text)

    def _message(self, text: str, steps: int = MESSAGE_STEPS) -> Scene:
        def draw(canvas: Canvas, step: int) -> None:
            self._draw_cards(canvas)
            drawing.draw_message(canvas, text)

        return Scene(steps, draw, words=text)

    # Speaking

    def news(self, move: Event) -> str:
        return aloud.news(move, self.view.names)

    def chosen_move(self) -> str:
        if self.view.paying or self.move == TAKE:
            return plain(self.what_a_does())
        if len(self.alike(self.move)) > 1:
            return f"play {aloud.cards(self.raised)}, and then choose the number"
        return f"play {aloud.play(self.move)}{': it clears the pile' if PLAYS[self.move].clears else ''}"

    def says_in_public(self) -> Says:
        view = self.view
        yield f"this is round {view.round} of {view.rounds}"
        for seat in others(view.position, self.holder):
            yield aloud.player(view.position, seat, view.names[seat])
        yield from aloud.middle(view.position)
        if held := view.held:
            doing = plain(words.doing(view.names[held.seat], held.done, held.move))
            yield News(doing, held.opened)
            yield News("Up calls it out", held.opened)

    def says_of_my_cards(self) -> Says:
        view = self.view
        yield aloud.player(view.position, self.holder, "you", "have")
        if hand := spread(view.position.hands[self.holder]):
            yield f"your hand is {aloud.cards(hand)}"
        if self.cursor and not view.paying:
            fitting = [rank for rank in hand if any(stop.place == rank for stop in self.cursor.stops)]
            yield what_fits(aloud.cards(fitting), fitting == hand)
            yield plain(self._note())

    # Drawing

    def draw_still(self, canvas: Canvas) -> None:
        self._draw_cards(canvas)
        if self.view.held:
            self._draw_held(canvas, self.view.held)

    def _draw_pick_up(self, move: Event, canvas: Canvas, step: int) -> None:
        self._draw_cards(canvas)
        scenes.pick_up(canvas, step, len(move.taken), (0, drawing.MIDDLE), self.place_of(move.seat))

    def _draw_held(self, canvas: Canvas, held: HeldMove) -> None:
        now = self.context.now
        deed, resting = divmod((now - held.opened) // POSE, 2)
        gesture = held.done[deed % len(held.done)].gesture if held.done and not resting else None
        text = words.doing(self.view.names[held.seat], held.done, held.move)
        drawing.draw_deeds(
            canvas, self.view.position, text, gesture, (held.closes - now) / (held.closes - held.opened)
        )

    def _note(self) -> str:
        """What the holder is reminded of, or which gestures they have made."""
        view = self.view
        if owing := [rule for rule in view.reminders.get(self.move, []) if rule not in view.gestures]:
            return words.how_to(owing[0])
        return f"✓ {words.deeds(view.gestures)}" if view.gestures else ""

    def draw_notes(self, canvas: Canvas) -> None:
        if note := self._note():
            drawing.draw_note(canvas, self.view.position, note)

    def _nameplate(self, seat: int) -> Nameplate:
        name, roomy = self.view.names[seat], drawing.roomy(self.view.position)
        if not (move := self.last.get(seat)):
            return Nameplate(name)
        return Nameplate(
            name, words.brief(move, roomy), shortest=words.brief(move, roomy, with_pair_mark=False)
        )

    @property
    def raised(self) -> Sequence[Rank]:
        if not self.cursor or self.move == TAKE:
            return ()
        return PLAYS[self.move].cards if self.move in PLAYS else (int(self.cursor.stop.place),)

    def hand(self, view: VillageView, raised: Sequence[Rank]) -> Hand:
        cards = view.position.hands[self.holder]
        fitting = [stop.place for stop in self.cursor.stops] if self.cursor else ranks(cards)
        stacks = [
            Stack(rank, [drawing.face(rank)] * count(cards, rank), rank in fitting, raised.count(rank))
            for rank in ranks(cards)
        ]
        return Hand(stacks, (), self.big_print)

    def draw_pile(self, canvas: Canvas, view: VillageView) -> None:
        drawing.draw_pile(canvas, [*map(drawing.laid_face, view.position.pile[-2:])], self.big_print)

    def draw_played(self, canvas: Canvas, move: Event, before: Village) -> Box:
        landed = self.view.position.pile[-2:]
        cleared = [*map(drawing.laid_face, before.pile[-1:]), drawing.face(move.played[-1])]
        return drawing.draw_pile(canvas, [*map(drawing.laid_face, landed)] or cleared, self.big_print)

    def draw_public(self, canvas: Canvas) -> None:
        view, position, cursor = self.view, self.view.position, self.cursor
        drawing.draw_opponents(
            canvas, position, self.holder, [*map(self._nameplate, range(len(view.players)))]
        )
        self.draw_pile(canvas, view)
        stuck, giving = bool(cursor and cursor.move == TAKE), bool(cursor and view.paying)
        drawing.draw_beside_the_pile(canvas, position, f"{view.round}/{view.rounds}", stuck, giving)

    def _draw_cards(self, canvas: Canvas) -> None:
        self.draw_public(canvas)
        drawing.draw_my_standing(canvas, self.view.position, self.holder)
        self.hand(self.view, self.raised).draw(canvas)


def _draw_catch(title: str, text: str, canvas: Canvas, step: int) -> None:
    pages.heading(canvas, title)
    pages.paragraph(canvas, text)
    pages.footer(canvas, "HURRY", b="")
