"""The house-rules editor. Each change is in force at once, for the next deal."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from display import pages
from display.canvas import Canvas
from display.font import LARGE
from display.sprite import WIDTH, block, faint
from engine.cards import JOKER, RANKS, Rank
from engine.idiot.rules import JOKER_POWERS, NUMBERS, RANK_KEYS, STARTERS, STEERING_POWERS, Rules
from firmware.games.idiot import aloud
from firmware.games.idiot.differences import differences, what_differs
from firmware.games.idiot.rule_card import meaning, power_name
from firmware.games.idiot.words import FACES, listed, spoken
from firmware.house_rules.changes import (
    candidates,
    joker_power,
    rival,
    toggled,
    with_jokers,
    with_power,
    with_setting,
)
from firmware.house_rules.editing import Editing
from firmware.house_rules.rule_sets import RuleSets, title
from firmware.house_rules.sections import COMMON, JOKERS_POWER, LINES, SECTIONS, STARTER_LINES
from firmware.house_rules.sharing import sharing_items
from firmware.table import cards
from firmware.ui.context import Context
from firmware.ui.menu import Item, ListMenu, Menu, choice, on_off
from firmware.ui.screen import BACK, Go, Screen, step
from firmware.ui.speech import Says, joined, plain, sentences
from input.keys import Key

ACROSS = 7  # ranks in a row of the picker
MOST_LISTED = 5  # ranks on a row; more are only counted


def _cancelled(rules: Rules, power: str) -> frozenset[Rank]:
    """The ranks that have this power in the set, but not in play."""
    if power not in STEERING_POWERS:
        return frozenset()
    return rules.clearing.intersection(getattr(rules, power), rules.ranks)


def _row_label(power: str) -> str:
    return "GO ON ANYTHING" if power == "always" else f"{power_name(power)} CARD"


def _meaning(rules: Rules, power: str) -> str:
    if _cancelled(rules, power):
        return "IN BRACKETS: A BURN OR A PICK-UP CANCELS IT"
    return meaning(rules, power).upper()


def _listed(rules: Rules, power: str, ranks: Collection[Rank]) -> str:
    """The ranks of a power, with those on which it is cancelled in brackets: 8 J (10)."""
    cancelled = _cancelled(rules, power)
    acting = listed(sorted(set(ranks) - cancelled))
    return f"{acting} ({listed(sorted(cancelled))})".strip() if cancelled else acting or "NONE"


class RankPicker(Screen):
    """Any number of ranks for one power."""

    name = "ranks"

    def __init__(self, editing: Editing, power: str) -> None:
        self._editing, self._sets, self._power = editing, editing.sets, power
        self._ranks = candidates(self._sets.tonight, power)
        self._cursor = 0

    def _toggle(self, before: Rules) -> Rules:
        """Make all of this visit's changes again, on the rules as they were before it."""
        wanted = getattr(self._sets.tonight, self._power) ^ {self._ranks[self._cursor]}
        rules = before
        for rank in getattr(before, self._power) ^ wanted:
            rules = toggled(rules, self._power, rank)
        return rules

    def press(self, key: Key) -> Go:
        if key is Key.B:
            return BACK
        if key is Key.A:
            self._editing.change(self._power, self._toggle)
        else:
            stride = ACROSS if key in (Key.UP, Key.DOWN) else 1
            self._cursor = (self._cursor + stride * step(key)) % len(self._ranks)
        return None

    def says(self) -> Says:
        rules, power, rank = self._sets.tonight, self._power, self._ranks[self._cursor]
        chosen = sorted(getattr(rules, power).intersection(rules.ranks))
        yield f"the power {plain(power_name(power))} belongs to {joined(map(aloud.name, chosen)) or 'no card'}"
        yield from sentences(_meaning(rules, power))
        yield "the arrows choose a rank"
        if at_stake := rival(rules, power, rank):
            yield f"the {aloud.name(rank)} now has the power {plain(power_name(at_stake))}"

    def draw(self, canvas: Canvas) -> None:
        rules, power = self._sets.tonight, self._power
        chosen, rank = getattr(rules, power).intersection(rules.ranks), self._ranks[self._cursor]
        pages.heading(canvas, f"{power_name(power)}: {_listed(rules, power, chosen)}")
        pages.lines(canvas, LARGE.wrap(_meaning(rules, power), pages.TEXT_WIDTH))
        for place, each in enumerate(self._ranks):
            x, y = 8 + 17 * (place % ACROSS), 31 + 12 * (place // ACROSS)
            cards.slim(canvas, FACES[each], x, y, cards.MINI, "chosen" if each in chosen else "faint")
            if each == rank:
                canvas.text("→", x - 5, y + 2)
        at_stake = rival(rules, power, rank)
        note = f"NOW {power_name(at_stake)}" if at_stake else ""
        verb = f"REMOVE {spoken(rank)}" if rank in chosen else f"ADD {spoken(rank)}"
        pages.footer(canvas, verb, "DONE", note)


class Section(Menu):
    """Some of the rules, over a line that says what the cursor's one does."""

    name = "rules section"
    shown = 3

    def __init__(self, editing: Editing, heading: str, keys: Sequence[str]) -> None:
        self._editing, self._sets, self.title, self._keys = editing, editing.sets, heading, keys

    def aside(self) -> str:
        return title(self._sets.name)

    def _changer(self, row: str, changed: Callable[[Rules, Any], Rules]) -> Callable[[Any], None]:
        return lambda new: self._editing.change(row, lambda before: changed(before, new))

    def _power(self, power: str) -> Item:
        """Left and Right move it from rank to rank; A opens all the ranks."""
        rules = self._sets.tonight
        ranks = sorted(getattr(rules, power) - {JOKER})
        stops = [[], *([rank] for rank in RANKS[:-1] if not rival(rules, power, rank))]
        move = self._changer(power, lambda before, chosen: with_power(before, power, frozenset(chosen)))
        # One slip of the thumb must not wipe out a list of ranks.
        turn = choice(power, stops, ranks, move).turn if ranks in stops and power != "always" else None
        value = _listed(rules, power, ranks)
        if len({*ranks, *_cancelled(rules, power)}) > MOST_LISTED:
            value = f"{len(set(ranks) - _cancelled(rules, power))} RANKS"
        return Item(_row_label(power), partial(RankPicker, self._editing, power), "PICK RANKS", value, turn)

    def _row(self, key: str) -> Item:
        rules = self._sets.tonight
        if key in RANK_KEYS:
            return self._power(key)
        label = LINES[key][0]
        if key == JOKERS_POWER:
            power = joker_power(rules) or "none"
            return choice(label, ("none", *JOKER_POWERS), power, self._changer(key, with_jokers), power_name)
        value = getattr(rules, key)
        values: Sequence[Any] = STARTERS if key == "starter" else NUMBERS.get(key, (False, True))
        text = on_off if isinstance(value, bool) else str
        change = self._changer(key, lambda before, new: with_setting(before, key, new))
        return choice(label, values, value, change, text)

    def items(self) -> list[Item]:
        return [self._row(key) for key in self._keys]

    def _line(self, place: int) -> str:
        key = self._keys[place]
        if key == "starter":
            return STARTER_LINES[self._sets.tonight.starter]
        return _meaning(self._sets.tonight, key) if key in RANK_KEYS else LINES[key][1]

    def says(self) -> Says:
        return *super().says(), *sentences(self._line(self.cursor))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.draw(faint(block(WIDTH, 1)), 0, 38)
        for number, line in enumerate(LARGE.wrap(self._line(self.cursor), WIDTH)):
            canvas.text(line, 0, 40 + 8 * number)


class Editor(Section):
    """The set in force, the common options, one row for all the rest, and the ways to keep and share it."""

    name = "house rules"

    def __init__(self, context: Context) -> None:
        super().__init__(Editing(RuleSets(context.store)), "HOUSE RULES", COMMON)

    def items(self) -> list[Item]:
        sets = self._sets
        which = choice("RULES", list(sets.sets), sets.name, sets.choose, title)
        return [
            which._replace(act=partial(what_differs, sets.tonight), verb="WHAT DIFFERS"),
            *super().items(),
            Item("MORE OPTIONS", self._more),
            *sharing_items(sets),
        ]

    def _more(self) -> Go:
        rows = [
            Item(heading, partial(Section, self._editing, heading, keys))
            for heading, keys in SECTIONS.items()
        ]
        return ListMenu("MORE OPTIONS", rows)

    def _line(self, place: int) -> str:
        if 0 < place <= len(COMMON):
            return super()._line(place - 1)
        changes = len(differences(self._sets.tonight))
        return f"CHANGES FROM THE STANDARD GAME: {changes or 'NONE'}"
