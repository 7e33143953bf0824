"""The house-rules editor. Each change is in force at once, for the next deal."""

from dataclasses import replace
from functools import partial
from typing import Any

from display import cards, pages
from display.canvas import Canvas
from display.font import LARGE
from display.idiot.rule_card import POWER_MEANINGS
from display.idiot.words import FACES, listed
from engine.cards import JOKER, RANKS
from engine.idiot.editing import candidates, rival, toggled, with_jokers, with_power
from engine.idiot.rules import JOKER_POWERS, NUMBERS
from firmware.records.rule_sets import RuleSets
from firmware.screens.base import BACK, Go, Screen, step
from firmware.screens.context import Context
from firmware.screens.parts.menu import Item, Menu, choice, on_off
from firmware.screens.rules.sharing import sharing_items
from input.keys import Key

SWITCH_LABELS = {
    "fours_burn": "FOUR ALIKE BURN",
    "fours_through_glass": "FOURS PAST GLASS",
    "burn_on_low": "BURN ON A LOW",
    "stock_gamble": "STOCK GAMBLE",
    "free_take": "TAKE BY CHOICE",
    "take_face_up": "TAKE A FACE-UP",
    "join_face_up": "FACE-UPS JOIN IN",
    "first_out_wins": "FIRST OUT ENDS IT",
}


class RankPicker(Screen):
    """Any number of ranks for one power."""

    name = "ranks"

    def __init__(self, shelf: RuleSets, power: str) -> None:
        self._sets, self._power = shelf, power
        self._ranks = candidates(shelf.tonight, power)
        self._cursor = 0

    def press(self, key: Key) -> Go:
        if key is Key.B:
            return BACK
        if key is Key.A:
            self._sets.use(toggled(self._sets.tonight, self._power, self._ranks[self._cursor]))
        else:
            self._cursor = (self._cursor + step(key)) % len(self._ranks)
        return None

    def draw(self, canvas: Canvas) -> None:
        rules, power = self._sets.tonight, self._power
        chosen, rank = getattr(rules, power), self._ranks[self._cursor]
        pages.heading(
            canvas, f"{power.upper()}: {listed(sorted(chosen.intersection(rules.ranks))) or 'NONE'}"
        )
        pages.lines(
            canvas, LARGE.wrap(POWER_MEANINGS.get(power, "goes on anything").upper(), pages.TEXT_WIDTH)
        )
        left = (pages.TEXT_WIDTH - 9 * len(self._ranks)) // 2
        for each in sorted(self._ranks, key=chosen.__contains__):
            x = left + 9 * self._ranks.index(each)
            cards.slim(canvas, FACES[each], x, 35, cards.MINI, "chosen" if each in chosen else "faint")
        canvas.text("↑", left + 9 * self._cursor + 3, 46)
        at_stake = rival(rules, power, rank)
        note = f"NOW {at_stake.upper()}" if at_stake else ""
        pages.footer(canvas, f"{'REMOVE' if rank in chosen else 'ADD'} {FACES[rank]}", "DONE", note)


class Editor(Menu):
    """A row for each rule, and then the ways to keep and share the set."""

    name = "house rules"
    title = "HOUSE RULES"

    def __init__(self, context: Context) -> None:
        self._sets = RuleSets(context.store)

    def _power(self, power: str) -> Item:
        """Left and Right move it from rank to rank; A opens all the ranks."""
        rules = self._sets.tonight
        ranks = sorted(getattr(rules, power) - {JOKER})
        stops = [[], *([rank] for rank in RANKS[:-1] if not rival(rules, power, rank))]
        item = choice(
            power.upper(),
            stops,
            ranks,
            lambda chosen: self._sets.use(with_power(rules, power, frozenset(chosen))),
            lambda shown: f"{len(shown)} RANKS" if len(shown) > 5 else listed(shown) or "NONE",
        )
        # One slip of the thumb must not wipe out a list of ranks.
        turn = item.turn if ranks in stops and power != "always" else None
        return item._replace(act=partial(RankPicker, self._sets, power), verb="PICK RANKS", turn=turn)

    def _setting(self, key: str, value: Any) -> None:
        self._sets.use(replace(self._sets.tonight, **{key: value}))

    def items(self) -> list[Item]:
        shelf, rules = self._sets, self._sets.tonight
        joker = rules.powers(JOKER)[0] if rules.jokers else "none"
        return [
            choice("RULES", list(shelf.sets), shelf.name, shelf.choose),
            *map(self._power, ("low", "skip", "glass")),
            choice(
                "FACE-DOWN CARDS", NUMBERS["face_down"], rules.face_down, partial(self._setting, "face_down")
            ),
            *map(self._power, ("turn", "reset", "burn", "always")),
            choice(
                "JOKERS", ("none", *JOKER_POWERS), joker, lambda power: shelf.use(with_jokers(rules, power))
            ),
            *(
                choice(label, (False, True), getattr(rules, key), partial(self._setting, key), on_off)
                for key, label in SWITCH_LABELS.items()
            ),
            *sharing_items(shelf),
        ]
