"""The house-rules editor. Each change is in force at once, for the next deal."""

from collections.abc import Set
from dataclasses import replace
from functools import partial
from typing import Any

from display import cards, pages
from display.canvas import Canvas
from display.font import LARGE
from display.idiot.rule_card import POWER_MEANINGS
from display.idiot.words import FACES, listed
from engine.cards import JOKER, RANKS, Rank
from engine.idiot.rules import IDIOT, MAIN_POWERS, NUMBERS, Rules
from firmware.records.rule_sets import Shelf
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
JOKER_POWERS = ("reset", "burn", "glass")


def with_power(rules: Rules, power: str, ranks: Set[Rank]) -> Rules:
    """Put a power on exactly these ranks, and the joker if it had it.

    As at most tables, a rank that gets a main power goes on anything, unless it is a low card other than the 5;
    a rank that loses its power no longer does.
    """
    old = getattr(rules, power) - {JOKER}
    changes: dict[str, Any] = {}
    if power in MAIN_POWERS:
        changes = {other: getattr(rules, other) - ranks for other in MAIN_POWERS}
        gained = (ranks - old) & IDIOT.low if power == "low" else ranks - old
        changes["always"] = rules.always - (old ^ ranks) | gained
    return replace(rules, **changes | {power: getattr(rules, power) - old | ranks})


def with_jokers(rules: Rules, power: str) -> Rules:
    changes: dict[str, Any] = {each: getattr(rules, each) - {JOKER} for each in MAIN_POWERS}
    if power in changes:
        changes[power] |= {JOKER}
    return replace(rules, jokers=2 * (power in changes), **changes)


class RankPicker(Screen):
    """Any number of ranks for one power."""

    name = "ranks"

    def __init__(self, shelf: Shelf, power: str) -> None:
        self._shelf, self._power = shelf, power
        self._ranks = shelf.tonight.ranks if power in ("skip", "turn") else RANKS[:-1]
        self._cursor = 0

    def press(self, key: Key) -> Go:
        if key is Key.B:
            return BACK
        rules, rank = self._shelf.tonight, self._ranks[self._cursor]
        ranks = getattr(rules, self._power) ^ {rank}
        if key is not Key.A:
            self._cursor = (self._cursor + step(key)) % len(self._ranks)
        elif rank == JOKER:
            self._shelf.use(replace(rules, **{self._power: ranks}))
        else:
            self._shelf.use(with_power(rules, self._power, ranks - {JOKER}))
        return None

    def draw(self, canvas: Canvas) -> None:
        rules, power = self._shelf.tonight, self._power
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
        rivals = [other for other in rules.powers(rank) if other in MAIN_POWERS and power in MAIN_POWERS]
        note = f"NOW {rivals[0].upper()}" if rivals and rank not in chosen else ""
        pages.footer(canvas, f"{'REMOVE' if rank in chosen else 'ADD'} {FACES[rank]}", "DONE", note)


class Editor(Menu):
    name = "house rules"
    title = "HOUSE RULES"

    def __init__(self, context: Context) -> None:
        self._shelf = Shelf(context)

    def _power(self, power: str) -> Item:
        """Left and Right move it from rank to rank; A opens all the ranks."""
        rules = self._shelf.tonight
        ranks = sorted(getattr(rules, power) - {JOKER})
        taken = [getattr(rules, other) for other in MAIN_POWERS if other != power and power in MAIN_POWERS]
        stops = [[], *([rank] for rank in RANKS[:-1] if not any(rank in each for each in taken))]
        item = choice(
            power.upper(),
            stops,
            ranks,
            lambda chosen: self._shelf.use(with_power(rules, power, frozenset(chosen))),
            lambda shown: f"{len(shown)} RANKS" if len(shown) > 5 else listed(shown) or "NONE",
        )
        # One slip of the thumb must not wipe out a list of ranks.
        turn = item.turn if ranks in stops and power != "always" else None
        return item._replace(act=partial(RankPicker, self._shelf, power), verb="PICK RANKS", turn=turn)

    def _setting(self, key: str, value: Any) -> None:
        self._shelf.use(replace(self._shelf.tonight, **{key: value}))

    def items(self) -> list[Item]:
        shelf, rules = self._shelf, self._shelf.tonight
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
