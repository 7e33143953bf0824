"""Naming a rule set, and passing it on as a code."""

from functools import partial
from itertools import count

from display import pages
from display.canvas import Canvas
from display.font import HUGE, LARGE
from display.sprite import WIDTH
from engine.errors import InvalidRules
from engine.idiot import code
from firmware.games.idiot.help import idiot_help
from firmware.games.idiot.powers import Glance
from firmware.house_rules.rule_sets import LONGEST_NAME, MOST_NAMED, UNNAMED, RuleSets, is_unnamed
from firmware.ui.menu import Item, Menu
from firmware.ui.pages import Confirm, Notice, Poster
from firmware.ui.screen import BACK, BackTo, Go, instead
from firmware.ui.speller import Speller


class CodeBoard(Poster):
    """The code of the rules in force, as large as it fits."""

    name = "code"

    def __init__(self, shelf: RuleSets) -> None:
        super().__init__(f"CODE FOR {shelf.name}")
        self._code = code.encode(shelf.tonight)

    def draw(self, canvas: Canvas) -> None:
        self.draw_frame(canvas)
        if HUGE.width(self._code) <= WIDTH:
            canvas.text(self._code, WIDTH // 2, 25, HUGE, "centre")
        else:
            pages.lines(canvas, LARGE.wrap(self._code.replace("-", " "), WIDTH), y=22)


class CodeSpeller(Speller):
    """Types a code. Its first character says how long it is."""

    def __init__(self, shelf: RuleSets) -> None:
        super().__init__("ENTER A CODE", code.LONGEST, self._read, letters=code.ALPHABET)
        self._sets = shelf

    def shown(self) -> str:
        return code.grouped(self.text)

    def full(self) -> bool:
        return super().full() or code.is_whole(self.text)

    def _read(self, text: str) -> Go:
        try:
            self._sets.use(code.decode(text))
        except InvalidRules as error:
            return Notice("CHECK THE CODE", f"{error}.".upper())
        return instead(Glance(self._sets.tonight))


def _keep(shelf: RuleSets, name: str) -> Go:
    def keep() -> Go:
        shelf.keep_as(name)
        return BackTo(Menu)

    if name in shelf.named:
        text = f"ITS OLD RULES WILL BE KEPT, AS A {UNNAMED} SET."
        return Confirm(f"REPLACE {name}?", text, "REPLACE", keep)
    if name in shelf.sets or is_unnamed(name):
        return Notice("THAT NAME IS TAKEN", f"{name} IS BUILT IN. CHOOSE ANOTHER.")
    if len(shelf.named) >= MOST_NAMED:
        return Notice("NO ROOM", f"THERE ARE {MOST_NAMED} NAMED SETS. DELETE ONE FIRST.")
    return keep()


def _delete(shelf: RuleSets) -> Go:
    shelf.delete()
    return BACK


def sharing_items(shelf: RuleSets) -> list[Item]:
    free = next(name for number in count(1) if (name := f"HOUSE {number}") not in shelf.sets)
    text = "YOU CAN BRING IT BACK, UNTIL YOU DELETE ANOTHER."
    delete = partial(Confirm, f"DELETE {shelf.name}?", text, "DELETE", partial(_delete, shelf))
    return [
        Item("READ THE RULES", partial(idiot_help, shelf.tonight)),
        *([Item("DELETE THIS SET", delete, "DELETE")] if shelf.is_own else []),
        *([Item(f"BRING BACK {shelf.deleted[0]}", shelf.bring_back, "BRING BACK")] if shelf.deleted else []),
        Item("ENTER A CODE", partial(CodeSpeller, shelf)),
        Item("SHOW THE CODE", partial(CodeBoard, shelf)),
        Item(
            "SAVE WITH A NAME",
            partial(Speller, "NAME THESE RULES", LONGEST_NAME, partial(_keep, shelf), free),
            "SAVE",
        ),
    ]
