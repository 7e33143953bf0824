"""The table of Idiot."""

from functools import partial
from typing import Any

from display import hand, pages, scenes
from display.canvas import Canvas
from display.faces import PORTRAITS
from display.idiot import table, words
from display.seats import Seat
from display.sounds import Cue
from engine.cards import count
from engine.game import Event, Move
from engine.idiot.bots import plain_move
from engine.idiot.moves import GAMBLE, parse
from engine.idiot.position import Idiot
from firmware.records.saved_idiot import SavedIdiot
from firmware.screens.base import Screen
from firmware.screens.play.flow import Sitting
from firmware.screens.play.table import Scene, Stop, Table

POWER_STEPS = 12


class IdiotTable(Table[Idiot]):
    """The cursor stops on each rank that fits, or else on the stock and the pile."""

    battery_at = (table.FACTS + 28, table.MIDDLE + 8)

    def __init__(self, sitting: Sitting[Any]) -> None:
        super().__init__(sitting)
        self._saved: SavedIdiot = sitting.saved

    def pause(self) -> int:
        return 700

    def menu(self) -> Screen:
        from firmware.screens.idiot.menu import TableMenu

        return TableMenu(self)

    def offer(self) -> tuple[list[Stop], Move]:
        view, legal = self.view, self.view.legal_moves()
        actions = [parse(move) for move in legal]
        groups = (
            Stop(
                rank, [action.move for action in actions if action.kind == "play" and action.cards[0] == rank]
            )
            for rank in view.rules.order
        )
        stops = [stop for stop in groups if stop.moves]
        stops += [Stop(action.place, [action.move]) for action in actions if action.kind == "flip"]
        return stops or [Stop(action.kind, [action.move]) for action in actions], plain_move(view)

    def usual_group(self, stop: Stop) -> int:
        return 0 if stop.place in self.view.rules.special else len(stop.moves) - 1

    def scenes(self, event: Event, before: Idiot) -> list[Scene]:
        # The table as it looks in the moment between the cards landing and the pile going.
        moment = self.view.copy()
        moment.pile, moment.turn = before.pile + event.played, event.seat
        playlist = []
        if event.blind:
            cues: dict[int, Cue] = {0: "roll", scenes.REVEALED: "misses" if event.taken else "fits"}
            playlist.append(Scene(scenes.FLIP_STEPS, partial(self._draw_flip, event, before), cues))
        if event.cleared:
            playlist.append(Scene(scenes.BURN_STEPS, partial(self._draw_burn, event, moment), {0: "burn"}))
        elif event.taken:
            playlist.append(Scene(scenes.PICK_UP_STEPS, partial(self._draw_pick_up, event), {0: "pickup"}))
        elif news := words.power_shown(event, self.view, self.sitting.names):
            playlist.append(Scene(POWER_STEPS, partial(self._draw_power, news)))
        return playlist

    def _draw_power(self, news: str, canvas: Canvas, step: int) -> None:
        self._draw_cards(canvas, self.view)
        scenes.caption(canvas, news, table.FACTS, table.MIDDLE)
        self.draw_waiting(canvas)

    def _draw_flip(self, event: Event, before: Idiot, canvas: Canvas, step: int) -> None:
        player = self.match.players[event.seat]
        ending = "" if self.sitting.is_you(player) else "S"
        who = f"{player.name} {'GAMBLE' if event.move == GAMBLE else 'FLIP'}{ending}"
        if event.taken:
            verdict = f"NO!\nTAKE{ending} {len(event.taken)}"
        else:
            verdict = f"{'BURN!' if event.cleared else 'YES!'}\n{'AND OUT' if event.went_out else ''}"
        face = table.face(event.played[0], self._saved.suits.last)
        scenes.flip(canvas, step, face, who, words.requirement(before), verdict)

    def _draw_burn(self, event: Event, moment: Idiot, canvas: Canvas, step: int) -> None:
        self._draw_cards(canvas, moment)
        why = "BURN!" if event.played[0] in moment.rules.burn else "FOUR ALIKE!"
        scenes.caption(canvas, f"{why}\n{event.cleared} GONE", table.FACTS, table.MIDDLE)
        scenes.burn(canvas, step, table.PILE, table.MIDDLE)
        self.draw_waiting(canvas)

    def _draw_pick_up(self, event: Event, canvas: Canvas, step: int) -> None:
        self._draw_cards(canvas, self.view)
        scenes.caption(
            canvas, f"{self.sitting.names[event.seat]}\n{words.brief(event)}", table.FACTS, table.MIDDLE
        )
        scenes.pick_up(canvas, step, len(event.taken), (table.PILE, table.MIDDLE), self.place_of(event.seat))
        self.draw_waiting(canvas)

    def draw_table(self, canvas: Canvas) -> None:
        self._draw_cards(canvas, self.view)
        if not (stop := self.stop):
            self.draw_waiting(canvas)
            return
        if parse(self.move).kind == "stock":
            table.point_at_stock(canvas)
        elif parse(self.move).kind == "take":
            table.point_at_pile(canvas, self.view)
        pages.footer(canvas, self.what_a_does(), "MENU", self._note(stop))

    def what_a_does(self) -> str:
        # A view is enough to try a play: it needs no hidden card.
        effect = words.effect(self.view.copy().play(self.move)) if parse(self.move).kind == "play" else ""
        return words.action(self.view, self.move) + (f", {effect}" if effect else "")

    @property
    def _stuck(self) -> bool:
        """It is the holder's turn, and all that is on offer is the stock or the pile."""
        return bool(self.stops) and self.stops[0].place in ("stock", "take")

    def _note(self, stop: Stop) -> str:
        if len(stop.moves) > 1:
            return "↑ MORE" if self.group == 0 else "↓ FEWER"
        if self._stuck and len(self.stops) > 1:
            following = self.stops[(self.cursor + 1) % len(self.stops)]
            return "→ OR TAKE" if following.place == "take" else "→ OR GAMBLE"
        return ""

    def _draw_cards(self, canvas: Canvas, view: Idiot) -> None:
        suits = self._saved.suits
        suit = table.suit_mark(view.pile[-1], suits.last) if view.pile else None
        seats = [
            Seat(
                player.name,
                words.brief(self.last[seat], roomy=len(view.hands) == 2) if seat in self.last else "",
                PORTRAITS.get(player.level or ""),
            )
            for seat, player in enumerate(self.match.players)
        ]
        stop = self.stop
        table.draw_opponents(canvas, view, self.holder, seats)
        table.draw_middle(canvas, view, suit, stuck=self._stuck)
        table.draw_own_rows(canvas, view, self.holder)
        if view.source(self.holder) == "down":
            hand.draw_backs(
                canvas,
                len(view.downs[self.holder]),
                self.cursor if stop and isinstance(stop.place, int) else None,
            )
            return
        held = view.hands[self.holder] or view.ups[self.holder]
        shown = [rank for rank in view.rules.order if count(held, rank)]
        stacks = []
        for rank in shown:
            faces = [table.face(rank, suit) for suit in suits.held(self.holder, rank)[: count(held, rank)]]
            stacks.append(hand.Stack(faces, view.rules.goes_on(rank, view.to_beat())))
        cards = parse(self.move).cards if stop else ()
        hand.draw_hand(canvas, stacks, {shown.index(cards[0]): len(cards)} if cards else {})
