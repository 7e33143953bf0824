"""The table of Idiot."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from display import pages
from display.canvas import Canvas
from display.font import SMALL
from display.sprite import WIDTH, Sprite
from engine.bots.idiot import plain_move
from engine.cards import bundle, count, size
from engine.game import Event, Move
from engine.idiot.moves import GAMBLE, parse, take_with
from engine.idiot.position import Idiot
from firmware.device.sounds import Cue
from firmware.games.idiot import middle, players, words
from firmware.games.idiot.live import SavedIdiot
from firmware.games.idiot.talk import Talk
from firmware.table import hand, scenes
from firmware.table.faces import PORTRAITS
from firmware.table.nameplates import Seat
from firmware.table.pass_and_play import Sitting
from firmware.table.table_screen import Scene, Stop, Table
from firmware.ui.menu import Item
from firmware.ui.screen import STILL, Go, Screen
from input.keys import Key

POWER_STEPS = 12
# The ms that the holder has in which to jump in, by the best bot at the table; and that a bot leaves before it does.
FAIR_MOMENT = {"easy": 3000, "normal": 2300, "hard": 1700, "expert": 1300, "master": 1100}
BAR_STEP = 150  # ms between the steps of that moment's bar
WORTH_A_DRUM_ROLL = 4  # cards in the pile, when a bot gambles


def _as_they_land(event: Event, before: Idiot, after: Idiot) -> Idiot:
    """The table in the moment between the cards landing and the pile going. No card is in two places."""
    moment = after.copy()
    moment.pile, moment.burnt, moment.turn = before.pile + event.played, before.burnt, event.seat
    moment.hands[event.seat] -= bundle(event.taken)
    if event.victim is not None:
        moment.hands[event.victim] -= bundle(event.given)
    return moment


class IdiotTable(Table[Idiot]):
    """The cursor stops on each rank that fits or may be taken with the pile, or else on the stock and the pile."""

    battery_at = (middle.FACTS + 28, middle.MIDDLE + 8)
    tip_at = (middle.FACTS, middle.MIDDLE, 21)
    strip = middle.MIDDLE
    pile_at, facts_at = middle.PILE, middle.FACTS
    side_facts_at = (middle.FACTS, middle.MIDDLE + 9)

    def __init__(self, sitting: Sitting[Any]) -> None:
        super().__init__(sitting)
        self._saved: SavedIdiot = sitting.saved
        self._jump: Move | None = None  # the holder's, while everyone waits for it
        self._jump_until = 0
        self._talk = Talk(self._saved)

    def pause(self) -> int:
        return 700

    def think(self) -> Iterator[Move]:
        rival = self._saved.rival(self.match.players[self.view.mover])
        return self.match.think(rival.bot if rival else None)

    def menu(self) -> Screen:
        from firmware.games.idiot.look_around import LookAround

        return LookAround(self)

    def help_rows(self) -> list[Item]:
        from firmware.games.idiot.help import idiot_help

        return [Item("HOW TO PLAY", partial(idiot_help, self.view.rules, with_keys=False))]

    # Jumping in

    @property
    def asking(self) -> object:
        return ("a jump", len(self.match)) if self._jump else super().asking

    @property
    def _fair_moment(self) -> int:
        return min(FAIR_MOMENT[player.level or "easy"] for player in self.match.players)

    def next_turn(self) -> Go:
        own = [move for move in self.view.jumps() if parse(move).jumper == self.holder]
        if not own:
            return self._go_on()
        self._jump, self._jump_until = own[-1], self.context.now + self._fair_moment
        self.due, self.hurried = self.context.now + BAR_STEP, False
        self.context.cues.append("turn")
        return None

    def _go_on(self) -> Go:
        self._jump = self.due = None
        go = super().next_turn()
        if self.stops and self.match.bots_jump():
            self.due, self._talk.remark = self.context.now + self._fair_moment, None
        elif self.stops and self._talk.remark:
            self.due = self._talk.remark.until
        return go

    def tick(self) -> Go:
        now = self.context.now
        if self._talk.remark and now >= self._talk.remark.until:
            self._talk.remark = None
            if self.stops:
                return None
        if self._jump and now < self._jump_until and not self.hurried:
            self.due = min(now + BAR_STEP, self._jump_until)
            return None
        if self._jump:
            return self._go_on()
        if self.stops:  # the holder has been too slow
            jump = self.match.bots_jump()
            return self.play(jump) if jump else STILL
        return super().tick()

    def bot_plays(self, move: Move) -> Go:
        return self.play(self.match.bots_jump() or move)

    def press(self, key: Key) -> Go:
        if self._talk.remark and self.stops:
            self.due = None
        self._talk.remark = None
        if self._jump and key is Key.A:
            return self.play(self._jump)
        if key is Key.B and self._may_look_while_waiting:
            return self._look_while_waiting()
        return super().press(key)

    @property
    def _may_look_while_waiting(self) -> bool:
        busy = self.stops or self._jump or self._passing or self.view.turn is None
        return not (busy or self.sitting.host.menu_needs_a_long_press)

    @property
    def _b_while_waiting(self) -> str:
        return "MENU" if self._may_look_while_waiting else ""

    def _look_while_waiting(self) -> Go:
        """The bots wait meanwhile. With no timer set, the turn begins afresh when the table is shown again."""
        # How the holder's own move turned out is still to be seen.
        if self._scenes and not self._kept_waiting:
            return self.menu()
        self.perform([])
        if self._jump:
            return None
        if not self.stops:
            self.due = None
        return self.menu()

    def play(self, move: Move, first: Sequence[Scene] = ()) -> Go:
        self._jump = None
        return super().play(move, first)

    def draw_waiting(self, canvas: Canvas) -> None:
        if self._jump:
            middle.draw_jump(canvas, (self._jump_until - self.context.now) / self._fair_moment)
            pages.footer(canvas, f"JUMP IN WITH {words.group(parse(self._jump).cards)}!", "PASS")
        else:
            super().draw_waiting(canvas)

    # The holder's turn

    def offer(self) -> tuple[list[Stop], Move]:
        view = self.view
        actions, stops = [parse(move) for move in view.legal_moves()], []
        for rank in view.rules.order:
            if plays := [each.move for each in actions if each.kind == "play" and each.cards[0] == rank]:
                stops.append(Stop(rank, plays))
            elif any(each.move == take_with(rank) for each in actions):
                stops.append(Stop("take", [take_with(rank)]))
        stops += [Stop(action.place, [action.move]) for action in actions if action.kind == "flip"]
        return stops or [Stop(action.kind, [action.move]) for action in actions], plain_move(view)

    def usual_group(self, stop: Stop) -> int:
        return 0 if stop.place in self.view.rules.special else len(stop.moves) - 1

    def scenes(self, event: Event, before: Idiot) -> list[Scene]:
        moment = _as_they_land(event, before, self.view)
        names, playlist = self.sitting.names, []
        if event.blind and self._has_a_stake(event, before):
            cues: dict[int, Cue] = {0: "roll", scenes.REVEALED: "misses" if event.taken else "fits"}
            playlist.append(Scene(scenes.FLIP_STEPS, partial(self._draw_flip, event, before), cues))
        elif event.blind:
            news = f"{'GAMBLED' if event.move == GAMBLE else 'FLIPPED'}:\n{words.group(event.played)}"
            playlist.append(Scene(POWER_STEPS, partial(self._draw_news, news, moment)))
        if event.taken and event.played and before.rules.goes_on(event.played[0], before.to_beat()):
            news = f"NO GOING OUT\nON {words.spoken(event.played[0])}!"
            playlist.append(Scene(2 * POWER_STEPS, partial(self._draw_news, news, moment)))
        if event.cleared:
            playlist.append(Scene(scenes.BURN_STEPS, partial(self._draw_burn, event, moment), {0: "burn"}))
        elif event.victim is not None:
            playlist.append(
                Scene(POWER_STEPS, partial(self._draw_news, f"PICK UP!\n{names[event.victim]}", moment))
            )
            playlist.append(self._picking_up(event.victim, len(event.given)))
        elif event.taken:
            playlist.append(self._picking_up(event.seat, len(event.taken)))
        elif news := words.power_shown(event, self.view, names):
            playlist.append(Scene(POWER_STEPS, partial(self._draw_news, news, self.view)))
        # The drum roll fills the screen, so a remark is timed from its end.
        unseen_for = (
            scenes.FLIP_STEPS * scenes.STEP if event.blind and self._has_a_stake(event, before) else 0
        )
        self._talk.hear(
            event, self.context.now + unseen_for, self.context.settings["talk"] and not self.hurried
        )
        return playlist

    def _has_a_stake(self, event: Event, before: Idiot) -> bool:
        """Whether an unseen card is worth the whole screen: it is a last card, or it may fail and that matters."""
        if before.cards_left(event.seat) == 1 and not before.stock:
            return True
        if all(before.rules.goes_on(rank, before.to_beat()) for rank in before.rules.ranks):
            return False
        return event.seat == self.holder or event.move != GAMBLE or len(before.pile) >= WORTH_A_DRUM_ROLL

    def _picking_up(self, seat: int, cards: int) -> Scene:
        return Scene(scenes.PICK_UP_STEPS, partial(self._draw_pick_up, seat, cards), {0: "pickup"})

    def _draw_news(self, news: str, view: Idiot, canvas: Canvas, step: int) -> None:
        self._draw_cards(canvas, view)
        scenes.caption(canvas, news, self.facts_at, middle.MIDDLE)
        self.draw_waiting(canvas)

    def _draw_flip(self, event: Event, before: Idiot, canvas: Canvas, step: int) -> None:
        player = self.match.players[event.seat]
        ending = "" if self.sitting.is_you(player) else "S"
        who = f"{player.name} {'GAMBLE' if event.move == GAMBLE else 'FLIP'}{ending}"
        if event.taken:
            verdict = f"NO!\nTAKE{ending} {len(event.taken)}"
        else:
            verdict = f"{'BURN!' if event.cleared else 'YES!'}\n{'AND OUT' if event.went_out else ''}"
        face = middle.face(event.played[0], self._saved.suits.last, before.rules)
        scenes.flip(canvas, step, face, who, words.requirement(before), verdict)

    def _draw_burn(self, event: Event, moment: Idiot, canvas: Canvas, step: int) -> None:
        if parse(event.move).jumper is not None:
            news = f"JUMP IN!\nBY {self.sitting.names[event.seat]}"
        elif event.played[0] in moment.rules.burn:
            news = f"BURN!\n{event.cleared} GONE"
        else:
            news = f"{moment.run()} ALIKE!\n{event.cleared} GONE"
        self._draw_news(news, moment, canvas, step)
        scenes.burn(canvas, step, self.pile_at, middle.MIDDLE)

    def _draw_pick_up(self, seat: int, cards: int, canvas: Canvas, step: int) -> None:
        self._draw_news(f"{self.sitting.names[seat]}\nTOOK {cards}", self.view, canvas, step)
        scenes.pick_up(canvas, step, cards, (self.pile_at, middle.MIDDLE), self.place_of(seat))

    def place_of(self, seat: int) -> tuple[int, int]:
        return (
            super().place_of(seat)
            if seat == self.holder
            else (players.strip(self.view, self.holder)[seat][0], -4)
        )

    def requirement(self) -> str:
        return words.requirement(self.view)

    def draw_table(self, canvas: Canvas) -> None:
        self._draw_cards(canvas, self.view)
        if not (stop := self.stop):
            self.draw_waiting(canvas)
            return
        if parse(self.move).kind == "stock":
            middle.point_at_stock(canvas)
        elif parse(self.move).kind == "take":
            middle.point_at_pile(canvas, self.view, self.pile_at)
        self.sitting.host.draw_footer(canvas, self.what_a_does(), self._note(stop))

    def what_a_does(self) -> str:
        # A view is enough to try a play: it needs no hidden card.
        effect = words.effect(self.view.copy().play(self.move)) if parse(self.move).kind == "play" else ""
        return words.action(self.view, self.move) + (f", {effect}" if effect else "")

    @property
    def _stuck(self) -> bool:
        """It is the holder's turn, and all that is on offer is the stock or the pile."""
        return bool(self.stops) and all(stop.place in ("stock", "take") for stop in self.stops)

    @property
    def _more_or_fewer(self) -> str:
        if len(self.stops[self.cursor].moves) == 1:
            return ""
        return "↑ MORE" if self.group == 0 else "↓ FEWER"

    def _note(self, stop: Stop) -> str:
        if self._stuck and self.view.stock and len(self.stops) > 1:
            return "→ OR TAKE" if stop.place == "stock" else "→ OR GAMBLE"
        return self._more_or_fewer

    def _news(self) -> str:
        """The latest pick-up or burn since the holder moved, where there is no room for everyone's last move."""
        if len(self.view.hands) <= 3:
            return ""
        room = WIDTH - middle.FACTS - players.rows_width(size(self.view.ups[self.holder])) - 1
        for event in reversed(self.match.recent(self.holder)):
            if event.seat == self.holder:
                break
            if (news := words.upset(event, self.sitting.names)) and SMALL.width(news) <= room:
                return news
        return ""

    def seats(self, roomy: bool) -> list[Seat]:
        return [
            Seat(
                player.name,
                words.brief(self.last[seat], roomy) if seat in self.last else "",
                self._talk.face(seat) or PORTRAITS.get(player.level or ""),
            )
            for seat, player in enumerate(self.match.players)
        ]

    def draw_others(self, canvas: Canvas, view: Idiot, suit: Sprite | None) -> None:
        """All but the holder's own cards. ``suit`` is that of the pile's top card."""
        players.draw_opponents(canvas, view, self.holder, self.seats(roomy=len(view.hands) == 2))
        if remark := self._talk.remark:
            players.draw_remark(canvas, view, remark.face, remark.words)
        middle.draw_middle(canvas, view, suit, self._stuck, self._news())

    def _draw_cards(self, canvas: Canvas, view: Idiot) -> None:
        suits = self._saved.suits
        suit = middle.suit_mark(view.pile[-1], suits.last) if view.pile else None
        stop = self.stop
        self.draw_others(canvas, view, suit)
        if not (self._jump or self.has_side_facts):  # which take their place
            middle.draw_own_rows(canvas, view, self.holder)
        if view.source(self.holder) == "up":
            middle.label_face_up(canvas)
        if view.source(self.holder) == "down":
            hand.draw_backs(
                canvas,
                len(view.downs[self.holder]),
                self.cursor if stop and isinstance(stop.place, int) else None,
            )
            return
        held = view.hands[self.holder] or view.ups[self.holder]
        shown = [rank for rank in view.rules.order if count(held, rank)]
        fitting = view.playable() if view.turn == self.holder else view.rules.answers[view.to_beat()]
        if self._jump:
            fitting = bundle(parse(self._jump).cards)
        stacks = []
        for rank in shown:
            faces = [
                middle.face(rank, suit, view.rules)
                for suit in suits.held(self.holder, rank)[: count(held, rank)]
            ]
            stacks.append(hand.Stack(faces, bool(count(fitting, rank))))
        chosen = self.move if stop else self._jump
        cards = parse(chosen).cards if chosen else ()
        hand.draw_hand(canvas, stacks, {shown.index(cards[0]): len(cards)} if cards else {})
