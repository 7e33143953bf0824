"""The Mayor's rules at a real table: adding one, reading them, and who forgot."""

from collections.abc import Callable, Sequence
from functools import partial

from display import pages
from display.canvas import Canvas
from display.font import LARGE, capitals
from engine.village.scores import TITLES, VILLAGE_IDIOT
from firmware.scorekeeper.conduct import SUGGESTIONS, penalty
from firmware.scorekeeper.keeper import Keeper
from firmware.scorekeeper.sheet import MayorsRule
from firmware.ui.menu import Item, ListMenu
from firmware.ui.pages import Confirm, Pages
from firmware.ui.screen import BACK, Go, Screen, step
from firmware.ui.speech import Says, plain
from firmware.ui.speller import Speller
from input.keys import Key

TITLE = "THE MAYOR'S RULE"
LONGEST_RULE = 60
BINDS = (None, *TITLES, VILLAGE_IDIOT)


def _whom(binds: str | None) -> str:
    return f"THE {binds.upper()}" if binds else "EVERYONE"


class RulePicker(Screen):
    """Left and Right choose the rule, and Up and Down whom it binds."""

    name = "mayor's rule"

    def __init__(
        self, texts: Sequence[str], shown: int, proclaim: Callable[[MayorsRule], Go], binds: str | None = None
    ) -> None:
        self._texts, self._shown, self._proclaim = texts, shown, proclaim
        self._binds = BINDS.index(binds) if binds in BINDS else 0

    def press(self, key: Key) -> Go:
        if key is Key.A:
            return self._proclaim(MayorsRule(self._texts[self._shown], BINDS[self._binds]))
        if key is Key.B:
            return BACK
        if key in (Key.LEFT, Key.RIGHT):
            self._shown = (self._shown + step(key)) % len(self._texts)
        else:
            self._binds = (self._binds + step(key)) % len(BINDS)
        return None

    def says(self) -> Says:
        yield "Left and Right choose the Mayor's rule, and Up and Down whom it binds"
        yield self._texts[self._shown]
        yield f"it is for {plain(_whom(BINDS[self._binds]))}"

    def draw(self, canvas: Canvas) -> None:
        pages.heading(canvas, TITLE, pages.page_mark(self._shown, len(self._texts)))
        pages.lines(canvas, LARGE.wrap(capitals(self._texts[self._shown]), pages.TEXT_WIDTH)[:4])
        canvas.text(f"↑↓ FOR {_whom(BINDS[self._binds])}", 0, 48)
        pages.footer(canvas, "PROCLAIM IT")


class _IntervalMenu(ListMenu):
    """A list on the way through a sheet, where B is the sheet's menu."""

    way_out = "MENU"

    def __init__(self, items: Sequence[Item], menu: Callable[[], Screen]) -> None:
        super().__init__(TITLE, items)
        self._menu = menu

    def press(self, key: Key) -> Go:
        return self._menu() if key is Key.B else super().press(key)


def new_rule_menu(keeper: Keeper, menu: Callable[[], Screen] | None = None) -> Screen:
    """Ask for a new rule, and then play on. Between rounds, B leads to the sheet's ``menu``."""
    sheet = keeper.sheet
    in_force = {rule.text for rule in sheet.rules}
    unused = [text for text in SUGGESTIONS if text not in in_force] or SUGGESTIONS

    def proclaim(rule: MayorsRule | None) -> Go:
        if rule:
            sheet.rules.append(rule._replace(after=len(sheet.rounds) - 1))
        sheet.between = False
        return keeper.saved()

    def draw() -> Go:
        return RulePicker(unused, keeper.context.rng.randrange(len(unused)), proclaim)

    def typed(text: str) -> Go:
        return RulePicker([text], 0, proclaim)

    items = [
        Item("NO NEW RULE", partial(proclaim, None), "PLAY ON"),  # first, so that A alone proclaims nothing
        Item("DRAW ONE AT RANDOM", draw, "DRAW"),
        Item("PICK FROM THE LIST", partial(RulePicker, unused, 0, proclaim)),
        Item("ENTER YOUR OWN", partial(Speller, TITLE, LONGEST_RULE, typed)),
    ]
    return _IntervalMenu(items, menu) if menu else ListMenu(TITLE, items)


def change_a_rule(keeper: Keeper) -> Screen:
    rules = keeper.sheet.rules

    def replace(index: int, rule: MayorsRule | None) -> Go:
        undo = keeper.before("THE CHANGE OF RULE" if rule else "THE REPEAL")
        rules[index : index + 1] = [rule._replace(after=rules[index].after)] if rule else []
        return keeper.saved(undo)

    def bind(index: int, text: str) -> Go:
        return RulePicker([text], 0, partial(replace, index), rules[index].binds)

    def rule_menu(index: int) -> Go:
        text = rules[index].text
        repeal = partial(Confirm, "REPEAL IT?", capitals(text), "REPEAL", partial(replace, index, None))
        rows = [
            Item(
                "CHANGE ITS WORDS", partial(Speller, TITLE, LONGEST_RULE, partial(bind, index), text.upper())
            ),
            Item("CHANGE WHOM IT BINDS", partial(bind, index, text)),
            Item("REPEAL IT", repeal, "REPEAL"),
        ]
        return ListMenu(f"RULE {index + 1}", rows)

    rows = [Item(f"{n + 1}. {capitals(rule.text)}", partial(rule_menu, n)) for n, rule in enumerate(rules)]
    return ListMenu("CHANGE WHICH RULE?", rows)


def rules_in_force(keeper: Keeper) -> Screen:
    rules = enumerate(keeper.sheet.rules, 1)
    text = "\n".join(f"{number}. {_whom(rule.binds)}: {capitals(rule.text)}" for number, rule in rules)
    topic = "RULES IN FORCE", text or "NONE. EACH NEW MAYOR MAY MAKE ONE."
    return Pages([topic], "rules")


def forgive(keeper: Keeper) -> Screen:
    forgot, names = keeper.sheet.forgot, keeper.names()

    def take_back(player: str) -> Go:
        undo = keeper.before("ONE FORGOT FEWER")
        forgot[player] -= 1
        if not forgot[player]:
            del forgot[player]
        return keeper.saved(undo)

    rows = [
        Item(names[player], partial(take_back, player), "ONE FEWER", str(times))
        for player, times in forgot.items()
    ]
    return ListMenu("WHO DID NOT FORGET?", rows)


def who_forgot(keeper: Keeper) -> Screen:
    sheet, names = keeper.sheet, keeper.names()

    def count(player: str) -> Go:
        undo = keeper.before(f"{names[player]} FORGOT")
        sheet.forgot[player] = sheet.forgot.get(player, 0) + 1
        return keeper.saved(undo)

    def tell(player: str) -> Go:
        return Confirm("THE PENALTY", penalty(sheet, player, names), "COUNT IT", partial(count, player))

    items = [
        Item(names[player], partial(tell, player), "THE PENALTY", str(sheet.forgot.get(player, 0)))
        for player in sheet.seating()
    ]
    return ListMenu("WHO FORGOT?", items)
