"""Naming a rule set, and passing it on as a code."""

from functools import partial
from itertools import count

from display import pages
from display.canvas import Canvas
from display.font import HUGE, LARGE
from display.sprite import WIDTH
from engine.errors import InvalidRules
from engine.idiot import code
from firmware.games.idiot.differences import what_differs
from firmware.house_rules.rule_sets import LONGEST_NAME, MOST_NAMED, UNNAMED, RuleSets, is_unnamed, title
from firmware.ui.menu import Item, Menu
from firmware.ui.pages import Confirm, Notice, Poster
from firmware.ui.screen import BACK, BackTo, Go, Shareable, instead
from firmware.ui.speech import Says, plain, spelled
from firmware.ui.speller import Speller


class CodeBoard(Poster):
    """The code of the rules in force, as large as it fits."""

    name = "code"

    def __init__(self, sets: RuleSets) -> None:
        super().__init__(f"CODE FOR {title(sets.name)}")
        self._code = code.encode(sets.tonight)
        self.link = Shareable("these rules", f"Play Idiot by our rules: {self._code}", f"rules={self._code}")

    def says(self) -> Says:
        return [f"the {plain(self.title)} is {spelled(self._code)}"]

    def draw(self, canvas: Canvas) -> None:
        self.draw_frame(canvas)
        if HUGE.width(self._code) <= WIDTH:
            canvas.text(self._code, WIDTH // 2, 25, HUGE, "centre")
        else:
            pages.lines(canvas, LARGE.wrap(self._code.replace("-", " "), WIDTH), y=22)


class CodeSpeller(Speller):
    """Types a code. Its first character says how long it is."""

    def __init__(self, sets: RuleSets) -> None:
        super().__init__("ENTER A CODE", code.LONGEST, self._read, letters=code.ALPHABET)
        self._sets = sets

    def shown(self) -> str:
        return code.grouped(self.text)

    def full(self) -> bool:
        return super().full() or code.is_whole(self.text)

    def _read(self, text: str) -> Go:
        try:
            self._sets.use(code.decode(text))
        except InvalidRules as error:
            return Notice("CHECK THE CODE", f"{error}.".upper())
        return instead(what_differs(self._sets.tonight))


def _keep(sets: RuleSets, name: str) -> Go:
    def keep() -> Go:
        sets.keep_as(name)
        return BackTo(Menu)

    if name in sets.named:
        text = f"ITS OLD RULES WILL BE KEPT, AS A {UNNAMED} SET."
        return Confirm(f"REPLACE {name}?", text, "REPLACE", keep)
    if name in sets.sets or is_unnamed(name):
        return Notice("THAT NAME IS TAKEN", f"{name} IS BUILT IN. CHOOSE ANOTHER.")
    if len(sets.named) >= MOST_NAMED:
        return Notice("NO ROOM", f"THERE ARE {MOST_NAMED} NAMED SETS. DELETE ONE FIRST.")
    return keep()


def _ask_for_a_name(sets: RuleSets) -> Go:
    suggestions = (f"HOUSE {number}" for number in count(1))
    free = next(name for name in suggestions if name not in sets.sets)
    return Speller(
        f"A NAME, OR NONE FOR {free}", LONGEST_NAME, lambda name: _keep(sets, name or free), optional=True
    )


def _ask_to_delete(sets: RuleSets) -> Go:
    def delete() -> Go:
        sets.delete()
        return BACK

    return Confirm(
        f"DELETE {sets.name}?", "YOU CAN BRING IT BACK, UNTIL YOU DELETE ANOTHER.", "DELETE", delete
    )


def sharing_items(sets: RuleSets) -> list[Item]:
    """Those that come and go are last, so that none turns up under the cursor."""
    rows = [
        Item("ENTER A CODE", partial(CodeSpeller, sets)),
        Item("SHOW THE CODE", partial(CodeBoard, sets)),
        Item("SAVE WITH A NAME", partial(_ask_for_a_name, sets), "SAVE"),
    ]
    if sets.is_own:
        rows.append(Item("DELETE THIS SET", partial(_ask_to_delete, sets), "DELETE"))
    if sets.deleted:
        rows.append(Item(f"BRING BACK {sets.deleted.name}", sets.bring_back, "BRING BACK"))
    return rows
