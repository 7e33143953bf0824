"""The menu of an open sheet: what real evenings need."""

from collections.abc import Callable
from functools import partial

from display.canvas import Canvas
from display.font import LARGE, capitals
from display.names import LIST_WIDTH, short_names
from display.sprite import WIDTH
from firmware.games.idiot.powers import Glance
from firmware.games.village.scoreboard import ScoreBoard
from firmware.house_rules.rule_sets import RuleSets
from firmware.referee.questions import referee_menu
from firmware.scorekeeper.grid import OpenGrid
from firmware.scorekeeper.keeper import Keeper
from firmware.scorekeeper.mayor import change_a_rule, forgive, new_rule_menu, rules_in_force, who_forgot
from firmware.scorekeeper.past_games import deleted_items, record_items
from firmware.scorekeeper.roster import LONGEST_LABEL, PointsMenu, new_player
from firmware.ui.menu import Item, ListMenu
from firmware.ui.pages import Confirm, Notice
from firmware.ui.screen import Go, Screen
from firmware.ui.speller import Speller
from input.keys import Key


class _SheetMenu(ListMenu):
    """Left and Right lead straight to the rules in force and the referee."""

    def __init__(self, keeper: Keeper, items: list[Item]) -> None:
        super().__init__("", items)
        self._keeper = keeper

    def press(self, key: Key) -> Go:
        if key is Key.LEFT:
            return rules_screen(self._keeper)
        if key is Key.RIGHT:
            return referee_menu(self._keeper.context, self._keeper.sheet.game)
        return super().press(key)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text("← RULES IN FORCE", 0, 0)
        canvas.text("REFEREE →", WIDTH, 0, align="right")


def rules_screen(keeper: Keeper) -> Screen:
    sheet = keeper.sheet
    if sheet.titled:
        return rules_in_force(keeper, partial(sheet_menu, keeper))
    if not sheet.scoring.points:
        return Glance(RuleSets(keeper.context.store).tonight)
    end = f"WHEN SOMEBODY REACHES {sheet.target}" if sheet.target else "WHEN YOU END IT"
    return Notice(
        keeper.title(sheet), f"THE {'LOWEST' if sheet.lowest_wins else 'HIGHEST'} TOTAL WINS. IT ENDS {end}."
    )


def _undo(keeper: Keeper) -> Item | None:
    """The row that takes back whatever was entered last, if that can be."""
    sheet = keeper.sheet

    def row(label: str, change: Callable[[], object]) -> Item:
        def undo() -> Go:
            change()
            return keeper.saved()

        return Item(label, undo, "TAKE IT BACK")

    if latest := keeper.book.undo:
        return row(f"UNDO: {latest.what}", partial(setattr, keeper.book, "sheet", latest.before))
    if sheet.marked():
        return row(f"UNDO: {keeper.names()[sheet.marked()[-1]]} IS OUT", sheet.marked().pop)
    if sheet.fixing is not None:
        return row("LEAVE IT AS IT WAS", partial(setattr, sheet, "fixing", None))
    if not sheet.may_reopen() or sheet.ended or sheet.entered:
        return None
    return row(f"UNDO: {sheet.scoring.round_name} {len(sheet.rounds)} IS OVER", sheet.reopen)


def _joiners(keeper: Keeper) -> Screen:
    sheet, book = keeper.sheet, keeper.book

    people = book.people(sheet)
    seated = {people[player] for player in sheet.players}
    # Someone who comes back does so under the id that they have here, though it was merged since.
    ids = {people[player]: player for player in [*sheet.everyone(), *sheet.marks, *sheet.entered]}

    def join(person: str) -> Go:
        undo, player = keeper.before("THE JOINING"), ids.get(person, person)
        sheet.names.setdefault(player, book.names[person])
        sheet.players.append(player)
        book.save_roster()
        return keeper.saved(undo)

    absent = short_names(
        {person: name for person, name in book.names.items() if person not in seated}, LIST_WIDTH
    )
    return ListMenu(
        "WHO JOINS?",
        [
            *(Item(name, partial(join, player), "JOIN") for player, name in absent.items()),
            Item("A NEW NAME", partial(new_player, book, join, seated)),
            Item("SOMEONE UNNAMED", lambda: join(book.stand_in([*people.values()])), "JOIN"),
        ],
    )


def _leavers(keeper: Keeper) -> Screen:
    def leave(player: str) -> Go:
        undo = keeper.before(f"{names[player]} LEAVES")
        keeper.sheet.leave(player)
        keeper.book.dismiss_stand_ins()
        return keeper.saved(undo)

    def ask(player: str) -> Go:
        return Confirm(
            f"{names[player]} LEAVES?",
            "THEIR SCORE STAYS, AND THEY MAY JOIN AGAIN."
            + (" THOSE WHO PLAY MORE ROUNDS RANK HIGHER." if keeper.sheet.lowest_wins else ""),
            "LEAVE",
            partial(leave, player),
        )

    names = keeper.names()
    return ListMenu(
        "WHO LEAVES?",
        [Item(names[player], partial(ask, player), "LEAVE") for player in keeper.sheet.seating()],
    )


def sheet_menu(keeper: Keeper) -> Screen:
    sheet = keeper.sheet

    def end() -> Go:
        sheet.ended, sheet.between = True, False
        return keeper.saved() if sheet.rounds else keeper.file()

    def play_on() -> Go:
        undo = keeper.before("PLAYING ON")
        sheet.ended = sheet.between = False
        if sheet.complete:
            sheet.target = 0
        if not sheet.over:  # a later tie is a new one
            sheet.flips, sheet.flipping, sheet.shared = [], {}, False
        return keeper.saved(undo)

    def flip_again() -> Go:
        undo = keeper.before("THE NEW TIE-BREAK")
        sheet.flips, sheet.shared = [], False
        return keeper.saved(undo)

    def label(text: str) -> Go:
        sheet.label = text
        return keeper.saved()

    def rank() -> Go:
        sheet.ranked = not sheet.ranked
        return keeper.saved()

    ask_to_end = partial(Confirm, "END THE GAME?", "AN UNFINISHED ROUND DOES NOT COUNT.", "END IT", end)
    settled = sheet.fixing is None
    playing, titled = settled and not sheet.over, sheet.titled and bool(sheet.rounds)
    undo, write_label = (
        _undo(keeper),
        partial(Speller, "A LABEL FOR THIS GAME", LONGEST_LABEL, label, sheet.label),
    )
    offers = [
        (True, undo),
        (playing and titled, Item("WHO FORGOT?", partial(who_forgot, keeper))),
        (settled and bool(sheet.rounds), Item("ALL ROUNDS, TO CORRECT", partial(OpenGrid, keeper))),
        (True, Item("STANDINGS", lambda: ScoreBoard("STANDINGS").of(*keeper.standings(sheet)))),
        (bool(sheet.rounds), Item("SHARE BY QR CODE", partial(keeper.share, sheet), "SHOW")),
        (playing and titled, Item("ADD A MAYOR'S RULE", partial(new_rule_menu, keeper))),
        (bool(sheet.rules), Item("CHANGE OR REPEAL A RULE", partial(change_a_rule, keeper))),
        (bool(sheet.forgot), Item("TAKE BACK A FORGOT", partial(forgive, keeper))),
        (
            playing and not sheet.has_points,
            Item("RECORD JUST THE IDIOT" if sheet.ranked else "RECORD THE WHOLE ORDER", rank, "SWITCH"),
        ),
        (settled and sheet.may_join(), Item("SOMEONE JOINS", partial(_joiners, keeper))),
        (playing and sheet.may_leave(), Item("SOMEONE LEAVES", partial(_leavers, keeper))),
        (sheet.titled, Item("POINTS", partial(PointsMenu, keeper))),
        (
            True,
            Item("LABEL", partial(write_label, optional=True), "WRITE", LARGE.fit(capitals(sheet.label), 80)),
        ),
        *((True, item) for item in record_items(keeper) + deleted_items(keeper)),
        (playing, Item("END THE GAME", ask_to_end, "END IT")),
        (
            sheet.over and bool(sheet.flips or sheet.shared),
            Item("REDO THE TIE-BREAK", flip_again, "FLIP AGAIN"),
        ),
        (
            sheet.ended or bool(sheet.target and sheet.over),
            Item("PLAY ON AFTER ALL", play_on, "PLAY ON"),
        ),
    ]
    return _SheetMenu(keeper, [item for offered, item in offers if offered and item])
