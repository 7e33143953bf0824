"""The screen of a round of Village Idiot."""

from collections.abc import Callable
from functools import partial

from display.canvas import Canvas
from display.font import capitals
from firmware.games.village import words
from firmware.games.village.between_rounds import next_round
from firmware.games.village.help import village_help
from firmware.games.village.laborer import ask_for_a_number
from firmware.games.village.live_village import LiveVillage, with_checkpoints
from firmware.games.village.scoreboard import ScoreBoard
from firmware.games.village.scores import Score
from firmware.games.village.village_table import POSE, VillageTable
from firmware.games.village.village_view import CALL, VillageView
from firmware.table.kind import Kind
from firmware.table.log_rows import known_hands, log_row, undo_rows
from firmware.table.seat import Seat
from firmware.table.surroundings import Surroundings
from firmware.table.table_screen import TableScreen
from firmware.table.views import HURRY
from firmware.ui.context import Context
from firmware.ui.menu import Item, ListMenu
from firmware.ui.pages import Pages
from firmware.ui.screen import STILL, Go, Screen, from_home
from input.keys import Key


class Gesturing(Screen):
    """For a screen at this table: a long press is a gesture that the Mayor's rules ask for."""

    table: VillageTable

    @property
    def holds(self) -> set[Key]:
        return {Key.B, *self.table.gesture_keys}

    def hold(self, key: Key) -> Go:
        if key is Key.B:
            return super().hold(key)
        self.table.gesture(key)
        return None


class VillageScreen(Gesturing, TableScreen[VillageTable]):
    """Adds a Laborer's number, and calling a move out."""

    def confirm(self) -> Go:
        return ask_for_a_number(self, self.table) or super().confirm()

    def press(self, key: Key) -> Go:
        table = self.table
        if key is Key.UP and table.view.held:
            return self.attempt(CALL)
        if key is not Key.B and table.view.held:
            return self.attempt(HURRY)
        too_late = key is Key.UP and table.view.let_pass and not table.cursor
        return STILL if too_late else super().press(key)

    def tick(self) -> Go:
        go = super().tick()
        return None if self.table.view.held else go

    def next_tick(self) -> int | None:
        # At a table of phones the game goes on behind a message, so the view's move may have closed by now.
        if (held := self.table.view.held) and not self.table.animation:
            return min(self.table.context.now + POSE, held.closes)
        return super().next_tick()

    def draw_waiting(self, canvas: Canvas, note: str = "") -> None:
        super().draw_waiting(canvas, "↑ CALL IT OUT" if self.table.view.held else "")

    def menu(self) -> Screen:
        table, view, rows = self.table, self.table.view, self._rules_rows()
        known = [("IN THEIR HANDS", known_hands(view, words.listed))]
        rows.insert(0, Item("EVERYONE'S CARDS", partial(Pages, known, "everyone"), "LOOK"))
        if table.cursor and not view.paying:
            rows.insert(1, self.surroundings.hint_row(self))
        rows += [*undo_rows(table, lambda: from_home(self.onward())), log_row(table, words.sentence)]
        if view.totals:
            best_first = sorted(view.totals, key=lambda each: each[1], reverse=True)
            scores = [Score(None, player.name, "", "", str(total)) for player, total in best_first]
            rows.append(Item("SCORES", partial(ScoreBoard("SCORES").of, scores, "TOTAL")))
        return ListMenu("MENU", [*rows, Item("HELP", village_help), *self.surroundings.exits()])

    def visitors_rows(self) -> list[Item]:
        return [*self._rules_rows(), Item("HOW TO PLAY", village_help)]

    def _rules_rows(self) -> list[Item]:
        """A row for the rules in force, if there are any."""
        topics = [
            (f"RULE {number}", f"{words.decree(rule)}\n{words.gesture(rule)}")
            for number, rule in enumerate(self.table.view.rules, 1)
        ]
        topics += [("A TYPED RULE", capitals(rule)) for rule in self.table.view.typed_rules]
        return [Item("MAYOR'S RULES", partial(Pages, topics), value=str(len(topics)))] if topics else []


def _screen(
    context: Context, seat: Seat[VillageView], surroundings: Surroundings, onward: Callable[[], Screen]
) -> Screen:
    table = VillageTable(context, seat)
    return (
        next_round(seat, surroundings.review, onward)
        if table.view.interval
        else VillageScreen(table, surroundings, onward)
    )


VILLAGE = Kind(
    live=LiveVillage,
    with_checkpoints=with_checkpoints,
    table=VillageTable,
    screen=_screen,
    sentence=words.sentence,
    tips=words.tips,
)
