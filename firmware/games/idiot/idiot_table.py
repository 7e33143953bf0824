"""The table of Idiot, as one seat sees it."""

from collections.abc import Callable

from display.canvas import Canvas
from display.font import SMALL
from display.sprite import WIDTH, Sprite
from engine.bots.idiot import plain_move
from engine.cards import bundle, count, size
from engine.game import Event, Move
from engine.idiot.moves import parse, take_with
from engine.idiot.position import Idiot
from firmware.games.idiot import middle, players, words
from firmware.games.idiot.animations import MoveScenes
from firmware.games.idiot.live_idiot import IdiotView
from firmware.games.idiot.talk import Talk
from firmware.table import hand, scenes
from firmware.table.animation import Scene
from firmware.table.cursor import Stop
from firmware.table.faces import PORTRAITS
from firmware.table.nameplates import Nameplate
from firmware.table.seat import Seat
from firmware.table.table import Table
from firmware.ui.context import Context


class IdiotTable(Table[IdiotView]):
    """The cursor stops on each rank that fits or may be taken with the pile, or else on the stock and the pile."""

    battery_at = (middle.FACTS + 28, middle.MIDDLE + 8)
    tip_at = (middle.FACTS, middle.MIDDLE, 21)
    strip = middle.MIDDLE
    pile_at = middle.PILE
    facts_at = middle.FACTS
    side_facts_at = (middle.FACTS, middle.MIDDLE + 9)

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
        self.talk.hear(
            event, self.context.now + hidden_for, self.context.settings["talk"] and not self.view.hurried
        )
        return shown

    def go_on(self, until: Callable[[], bool] = lambda: False) -> bool:
        had_a_jump, changed = self.view.jump, super().go_on(until)
        if self.view.jump and not had_a_jump:
            self.context.cues.append("turn")
        return changed

    def place_of(self, seat: int) -> tuple[int, int]:
        if seat == self.holder:
            return super().place_of(seat)
        return players.strip(self.view.position, self.holder)[seat][0], -4

    def requirement(self) -> str:
        return words.requirement(self.view.position)

    def what_a_does(self) -> str:
        position = self.view.position
        # A view is enough to try a play: it needs no hidden card.
        effect = words.effect(position.copy().play(self.move)) if parse(self.move).kind == "play" else ""
        return words.action(position, self.move) + (f", {effect}" if effect else "")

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
        self.draw_cards(canvas, self.view.position)
        if jump := self.view.jump:
            middle.draw_jump(canvas, (jump.closes - self.context.now) / (jump.closes - jump.opened))
        elif self.cursor and parse(self.move).kind == "stock":
            middle.point_at_stock(canvas)
        elif self.cursor and parse(self.move).kind == "take":
            middle.point_at_pile(canvas, self.view.position, self.pile_at)

    def draw_cards(self, canvas: Canvas, position: Idiot) -> None:
        suit = middle.suit_mark(position.pile[-1], self.view.last_suit) if position.pile else None
        self.draw_others(canvas, position, suit)
        if not (self.view.jump or self.has_side_facts):  # which take their place
            middle.draw_own_rows(canvas, position, self.holder)
        if position.source(self.holder) == "up":
            middle.label_face_up(canvas)
        if position.source(self.holder) != "down":
            self._draw_hand(canvas, position)
            return
        flipping = self.cursor.index if self.cursor and parse(self.move).kind == "flip" else None
        hand.draw_backs(canvas, len(position.downs[self.holder]), flipping)

    def draw_others(self, canvas: Canvas, position: Idiot, suit: Sprite | None) -> None:
        """All but the holder's own cards. ``suit`` is that of the pile's top card."""
        players.draw_opponents(canvas, position, self.holder, self.nameplates(roomy=len(position.hands) == 2))
        if remark := self.talk.remark:
            players.draw_remark(canvas, position, remark.face, remark.words)
        middle.draw_middle(canvas, position, suit, self._is_stuck, self._latest_upset())

    def _latest_upset(self) -> str:
        """The latest pick-up or burn since the holder moved, where there is no room for everyone's last move."""
        view = self.view
        if len(view.players) <= 3:
            return ""
        room = WIDTH - middle.FACTS - players.rows_width(size(view.position.ups[self.holder])) - 1
        for event in reversed(view.recent):
            if event.seat == self.holder:
                break
            if (news := words.upset(event, view.names)) and SMALL.width(news) <= room:
                return news
        return ""

    def _draw_hand(self, canvas: Canvas, position: Idiot) -> None:
        rules, jump = position.rules, self.view.jump
        held = position.hands[self.holder] or position.ups[self.holder]
        chosen = parse(self.move).cards if self.cursor else parse(jump.move).cards if jump else ()
        if jump:
            fitting = bundle(chosen)
        else:
            fitting = (
                position.playable() if position.turn == self.holder else rules.answers[position.to_beat()]
            )
        shown = [rank for rank in rules.order if count(held, rank)]
        stacks = []
        for rank in shown:
            faces = [middle.face(rank, suit, rules) for suit in self.view.suits[rank][: count(held, rank)]]
            stacks.append(hand.Stack(faces, bool(count(fitting, rank))))
        hand.draw_hand(canvas, stacks, {shown.index(chosen[0]): len(chosen)} if chosen else {})
