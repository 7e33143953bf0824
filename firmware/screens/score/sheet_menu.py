"""The menu of an open sheet: what real evenings need."""

from functools import partial

from display.names import LIST_WIDTH, short_names
from firmware.records.rule_sets import RuleSets
from firmware.screens.base import Go, Screen
from firmware.screens.parts.menu import Item, ListMenu
from firmware.screens.parts.pages import Confirm
from firmware.screens.parts.scores import ScoreBoard
from firmware.screens.rules.referee import Glance, referee_menu
from firmware.screens.score.history import record_items
from firmware.screens.score.keeper import Keeper
from firmware.screens.score.mayor import new_rule_menu, rules_in_force, who_forgot
from firmware.screens.score.roster import PointsMenu, new_player


def rules_screen(keeper: Keeper) -> Screen:
    if keeper.sheet.titled:
        return rules_in_force(keeper, partial(sheet_menu, keeper))
    return Glance(RuleSets(keeper.context.store).tonight)


def _corrections(keeper: Keeper) -> Screen:
    sheet, names = keeper.sheet, keeper.names()
    word = sheet.scoring.round_name

    def enter_again(index: int) -> Go:
        sheet.fixing, sheet.fix_marks = index, []
        return keeper.saved()

    def delete(index: int) -> Go:
        del sheet.rounds[index]
        sheet.between = False
        return keeper.corrected()

    def ways(index: int) -> Go:
        ask = partial(
            Confirm,
            f"DELETE {word} {index + 1}?",
            "ITS PLACES AND POINTS WILL BE LOST.",
            "DELETE",
            partial(delete, index),
        )
        return ListMenu(
            f"{word} {index + 1}",
            [
                Item("ENTER IT AGAIN", partial(enter_again, index), "CORRECT"),
                Item("DELETE IT", ask, "DELETE"),
            ],
        )

    items = [
        Item(f"{word} {index + 1}", partial(ways, index), value=f"LAST: {names[each.order[-1]]}")
        for index, each in enumerate(sheet.rounds)
    ]
    return ListMenu("CORRECT WHICH?", items, len(items) - 1)


def _joiners(keeper: Keeper) -> Screen:
    sheet, book = keeper.sheet, keeper.book

    def join(player: str) -> Go:
        sheet.names[player] = book.names[player]
        sheet.players.append(player)
        book.save_roster()
        return keeper.saved()

    absent = short_names(
        {player: name for player, name in book.names.items() if player not in sheet.players}, LIST_WIDTH
    )
    return ListMenu(
        "WHO JOINS?",
        [
            *(Item(name, partial(join, player), "JOIN") for player, name in absent.items()),
            Item("A NEW NAME", partial(new_player, book, join)),
            Item("SOMEONE UNNAMED", lambda: join(book.stand_in(list(sheet.names))), "JOIN"),
        ],
    )


def _leavers(keeper: Keeper) -> Screen:
    def leave(player: str) -> Go:
        keeper.sheet.leave(player)
        return keeper.saved()

    def ask(player: str) -> Go:
        return Confirm(
            f"{names[player]} LEAVES?",
            "THEIR SCORE STAYS, AND THEY MAY JOIN AGAIN.",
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

    def end(ended: bool) -> Go:
        sheet.ended, sheet.between = ended, False
        if ended and not sheet.rounds:
            keeper.book.file_sheet()
        return keeper.saved()

    def flip_again() -> Go:
        sheet.flips.clear()
        return keeper.saved()

    def rank() -> Go:
        sheet.ranked = not sheet.ranked
        return keeper.saved()

    ask_to_end = partial(
        Confirm, "END THE GAME?", "AN UNFINISHED ROUND DOES NOT COUNT.", "END IT", partial(end, True)
    )
    settled = sheet.fixing is None
    playing, titled = settled and not sheet.over, sheet.titled and bool(sheet.rounds)
    offers = [
        (playing and titled, Item("WHO FORGOT?", partial(who_forgot, keeper))),
        (True, Item("STANDINGS", lambda: ScoreBoard("STANDINGS").of(*keeper.standings(sheet)))),
        (True, Item("RULES IN FORCE", partial(rules_screen, keeper))),
        (playing and titled, Item("ADD A MAYOR'S RULE", partial(new_rule_menu, keeper))),
        (settled and bool(sheet.rounds), Item("CORRECT A RESULT", partial(_corrections, keeper))),
        (
            playing and not sheet.titled,
            Item("RECORD JUST THE IDIOT" if sheet.ranked else "RECORD THE WHOLE ORDER", rank, "SWITCH"),
        ),
        (playing and sheet.may_join(), Item("SOMEONE JOINS", partial(_joiners, keeper))),
        (playing and sheet.may_leave(), Item("SOMEONE LEAVES", partial(_leavers, keeper))),
        (sheet.titled, Item("POINTS", partial(PointsMenu, keeper))),
        (True, Item("REFEREE", partial(referee_menu, keeper.context))),
        *((True, item) for item in record_items(keeper)),
        (playing, Item("END THE GAME", ask_to_end, "END IT")),
        (sheet.over and bool(sheet.flips), Item("REDO THE TIE-BREAK", flip_again, "FLIP AGAIN")),
        (sheet.ended, Item("PLAY ON AFTER ALL", partial(end, False), "PLAY ON")),
    ]
    return ListMenu("SCORE SHEET", [item for offered, item in offers if offered])
