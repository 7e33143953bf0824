"""The table of Idiot, as one seat sees it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import takewhile

from display.canvas import Canvas
from display.sprite import WIDTH, Sprite
from engine.bots.idiot import plain_move
from engine.cards import Rank, bundle, count
from engine.game import Event, Move
from engine.idiot.moves import GAMBLE, parse, take_with
from engine.idiot.position import Idiot
from firmware.games.idiot import aloud, marks, middle, mine, players, words
from firmware.games.idiot.animations import MoveScenes
from firmware.games.idiot.glimpses import Glimpse
from firmware.games.idiot.live_idiot import IdiotView
from firmware.games.idiot.talk import Talk
from firmware.table import scenes
from firmware.table.animation import Scene
from firmware.table.cursor import Stop
from firmware.table.faces import PORTRAITS
from firmware.table.flights import Box, Point
from firmware.table.hand import Hand, Stack, draw_backs
from firmware.table.nameplates import Nameplate
from firmware.table.seat import Seat
from firmware.table.table import Table
from firmware.ui.context import Context
from firmware.ui.speech import News, Says, called


class IdiotTable(Table[IdiotView]):
    """The cursor stops on each rank that fits or may be taken with the pile, or else on the stock and the pile."""

    battery_at = (WIDTH - 12, middle.MIDDLE + 14)
    tip_at = (middle.FACTS, middle.MIDDLE, 18)
    strip = middle.MIDDLE
    pile_box = (middle.PILE, middle.MIDDLE, 35, 18)
    stock_at = (0, middle.MIDDLE - 5)
    facts_at = middle.FACTS
    side_facts_at = (middle.FACTS, middle.MIDDLE + 9)
    celebrates = True  # when a person goes out

    def __init__(self, context: Context, seat: Seat[IdiotView]) -> None:
        super().__init__(context, seat)
        self.talk = Talk(self.view)

    def stops(self) -> list[Stop]:
        rules, actions, stops = self.view.position.rules, [*map(parse, self.view.legal)], []
        for rank in rules.order:
            if plays := [each.move for each in actions if each.kind == "play" and each.cards[0] == rank]:
                stops.append(Stop(rank, plays, usual=0 if rank in rules.special else len(plays) - 1))
            elif take_with(rank) in self.view.legal:
                stops.append(Stop("take", [take_with(rank)]))
        stops += [Stop(action.place, [action.move]) for action in actions if action.kind == "flip"]
        return stops or [Stop(action.kind, [action.move]) for action in actions]

    def sensible_move(self) -> Move:
        return plain_move(self.view.position)

    def scenes(self, event: Event, before: IdiotView) -> list[Scene]:
        shown = MoveScenes(self, event, before.position).scenes()
        hidden_for = scenes.STEP * sum(scene.steps for scene in shown if scene.fills_the_screen)
        is_heard = self.context.settings["talk"] and not self.view.hurried
        self.talk.hear(event, self.context.now + hidden_for, is_heard, self.view.by_habit)
        return shown

    def go_on(self, until: Callable[[], bool] = lambda: False) -> bool:
        had_a_jump, changed = self.view.jump, super().go_on(until)
        if self.view.jump and not had_a_jump:
            self.context.cues.append("turn")
        return changed

    def place_of(self, seat: int) -> Point:
        if seat == self.holder:
            return super().place_of(seat)
        return 0 if self.big_print else players.strip(self.view.position, self.holder)[seat][0], -4

    def start_of(self, move: Event, before: IdiotView) -> Point:
        return (0, middle.MIDDLE) if move.move == GAMBLE else super().start_of(move, before)

    @property
    def raised(self) -> Sequence[Rank]:
        if self.cursor:
            return parse(self.move).cards
        return parse(self.view.jump.move).cards if self.view.jump else ()

    def requirement(self) -> str:
        return words.requirement(self.view.position)

    def what_a_does(self) -> str:
        action, surprise = words.action(self.view.position, self.move), self._surprise()
        return f"{action}, {surprise}" if surprise else action

    def _surprise(self) -> str:
        """What the play under the cursor does, if no mark on its card says so."""
        if parse(self.move).kind != "play":
            return ""
        position = self.view.position
        event = position.copy().play(self.move)  # a view is enough to try a play: it needs no hidden card
        if event.taken:
            return "FAILS"
        return "BURNS" if event.cleared and event.played[0] not in position.rules.clearing else ""

    def powers(self) -> list[tuple[Sprite, str]]:
        if parse(self.move).kind != "play":
            return []
        explained = marks.explained(self.view.position.rules, self.raised[0])
        return explained if explained and not self._surprise() else []

    def other_choice(self) -> str:
        assert self.cursor
        if self._is_stuck and self.view.position.stock and len(self.cursor.stops) > 1:
            return "→ OR TAKE" if self.cursor.stop.place == "stock" else "→ OR GAMBLE"
        if len(self.cursor.stop.moves) == 1:
            return ""
        return "↑ MORE" if self.cursor.group == 0 else "↓ FEWER"

    @property
    def _is_stuck(self) -> bool:
        """It is the holder's turn, and all that is on offer is the stock or the pile."""
        return bool(self.cursor and all(stop.place in ("stock", "take") for stop in self.cursor.stops))

    def news(self, move: Event) -> str:
        return aloud.news(move, self.view.names, is_mine=move.seat == self.holder)

    def chosen_move(self) -> str:
        return aloud.move(self.view.position, self.move)

    def says_in_public(self) -> Says:
        if remark := self.talk.remark:
            yield News(f'{called(remark.who)} says, "{remark.line}"', remark.until)
        for seat in players.in_order_of_play(self.view.position, self.holder):
            yield from aloud.player(self.view.position, seat, self.view.names[seat])
        yield from aloud.middle(self.view.position)

    def says_of_my_cards(self) -> Says:
        yield from aloud.glimpsed(self.view.glimpse)
        yield from aloud.my_cards(self.view.position, self.holder)
        if jump := self.view.jump:
            yield News(f"press A now to jump in with {aloud.cards(self.raised)}", jump.opened)

    def nameplates(self, roomy: bool) -> list[Nameplate]:
        return [
            Nameplate(
                player.name,
                words.brief(self.last[seat], roomy) if seat in self.last else "",
                self.talk.face(seat) or PORTRAITS.get(player.level or ""),
            )
            for seat, player in enumerate(self.view.players)
        ]

    def draw_still(self, canvas: Canvas) -> None:
        position = self.view.position
        self.draw_cards(canvas, position)
        if jump := self.view.jump:
            middle.draw_jump(canvas, (jump.closes - self.context.now) / (jump.closes - jump.opened))
        elif self.cursor and parse(self.move).kind == "stock":
            middle.point_at_stock(canvas, is_face_up=bool(self.view.glimpse.stock))
        elif self.cursor and parse(self.move).kind == "take":
            middle.point_at(canvas, middle.top_card(position, self.pile_box[0], self.big_print))

    def draw_cards(self, canvas: Canvas, position: Idiot) -> None:
        self.draw_others(canvas, position)
        if not position.cards_left(self.holder):
            mine.draw_out(canvas, position, self.holder)
            return
        if position.source(self.holder) == "down":
            flipping = self.cursor.index if self.cursor and parse(self.move).kind == "flip" else None
            ranks = [words.FACES[rank] for rank in self._glimpse(position).blind]
            edges = draw_backs(canvas, len(position.downs[self.holder]), flipping, mine.ROOMS, ranks)
        else:
            held = self.hand(self.showing(position), self.raised)
            held.draw(canvas)
            edges = held.edges
        mine.draw_beside(canvas, position, self.holder, edges, self._glimpse(position).blind)

    def _glimpse(self, position: Idiot) -> Glimpse:
        """Nothing in the middle of a move, since the view's is of what lies after it."""
        return self.view.glimpse if position is self.view.position else Glimpse()

    def showing(self, position: Idiot) -> IdiotView:
        """The view at a moment in the middle of a move."""
        return self.view if position is self.view.position else replace(self.view, position=position)

    def draw_public(self, canvas: Canvas) -> None:
        self.draw_others(canvas, self.view.position)

    def draw_others(self, canvas: Canvas, position: Idiot) -> None:
        """All but the holder's own cards."""
        seats = self.nameplates(roomy=self.big_print or len(position.hands) == 2)
        if self.big_print and self.view.recent:  # an older move would be taken for the card on the pile
            latest = self.view.recent[-1].seat
            seats = [plate if seat == latest else plate._replace(last="") for seat, plate in enumerate(seats)]
        draw = players.draw_one_opponent if self.big_print else players.draw_opponents
        draw(canvas, position, self.holder, seats)
        if remark := self.talk.remark:
            players.draw_remark(canvas, remark.face, remark.words)
        self.draw_pile(canvas, self.showing(position))
        middle.draw_stock_and_facts(canvas, position, self._is_stuck, self._latest_upset())
        middle.draw_glimpse(canvas, self._glimpse(position))

    def draw_pile(self, canvas: Canvas, view: IdiotView) -> None:
        middle.draw_pile(canvas, view.position, view.last_suit, self.pile_box[0], self.big_print)

    def draw_played(self, canvas: Canvas, move: Event, before: Idiot) -> Box:
        landed = before.copy()
        landed.pile += move.played
        self.draw_pile(canvas, self.showing(landed))
        return middle.top_card(landed, self.pile_box[0], self.big_print)

    def _latest_upset(self) -> str:
        """The latest pick-up or burn since the holder moved, where there is no room for everyone's last move."""
        view = self.view
        if len(view.players) <= (2 if self.big_print else 3):
            return ""
        since = takewhile(lambda event: event.seat != self.holder, reversed(view.recent))
        return next(filter(None, (words.upset(event, view.names) for event in since)), "")

    def hand(self, view: IdiotView, raised: Sequence[Rank]) -> Hand:
        position, rules = view.position, view.position.rules
        held = position.hands[self.holder] or position.ups[self.holder]
        if view.jump:
            fitting = bundle(raised)
        else:
            fitting = (
                position.playable() if position.turn == self.holder else rules.answers[position.to_beat()]
            )
        new = self.last[self.holder].drawn if self.holder in self.last else ()
        stacks = [
            Stack(
                rank,
                [middle.face(rank, suit, rules) for suit in view.suits[rank][: count(held, rank)]],
                bool(count(fitting, rank)),
                raised.count(rank),
                new.count(rank),
            )
            for rank in rules.order
            if count(held, rank)
        ]
        return Hand(stacks, mine.ROOMS, self.big_print)
