"""Which screen of the scorekeeper goes with the book as it stands."""

from functools import partial

from display.village.art import badge
from display.village.words import with_court
from engine.cards import RANKS
from firmware.games import KINDS
from firmware.screens.base import Go, Screen
from firmware.screens.context import Context
from firmware.screens.parts.menu import Item, Menu, choice
from firmware.screens.parts.pages import Notice
from firmware.screens.parts.scores import ScoreBoard, Seating
from firmware.screens.score.history import record_items
from firmware.screens.score.keeper import Keeper
from firmware.screens.score.marks import Marks
from firmware.screens.score.mayor import new_rule_menu
from firmware.screens.score.roster import NewSheet, PointsMenu
from firmware.screens.score.sheet_menu import rules_screen, sheet_menu
from input.keys import Key

MIDDLING = 8  # where each card starts, so that none is far away


class ScoreHome(Menu):
    """The scorekeeper's menu while no sheet is open."""

    name = "score"
    title = "KEEP SCORE"

    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper

    def items(self) -> list[Item]:
        keeper, last = self._keeper, self._keeper.book.last_table()
        return [
            *(
                [
                    Item(
                        "SAME AS LAST TIME",
                        partial(self._again, *last),
                        f"{KINDS[last[0]].title}, {len(last[1])}",
                    )
                ]
                if last
                else []
            ),
            *(
                Item(kind.title, partial(NewSheet, keeper, game, kind.title), "NEW SHEET")
                for game, kind in reversed(KINDS.items())
            ),
            *record_items(keeper),
            Item("POINTS", partial(PointsMenu, keeper)),
        ]

    def _again(self, game: str, players: list[str], ranked: bool) -> Go:
        self._keeper.book.open_sheet(game, players, ranked, self._keeper.context.settings["score.points"])
        return self._keeper.saved()


class Flip(Menu):
    """Tied leaders each flip a card. Each number is saved as it is entered."""

    name = "flip"

    def __init__(self, keeper: Keeper) -> None:
        self.title = "TIED AGAIN! FLIP AGAIN" if keeper.sheet.flips else "A TIE! EACH FLIP A CARD"
        self._keeper = keeper

    def _enter(self, player: str, card: int) -> None:
        self._keeper.sheet.flipping[player] = card
        self._keeper.book.save_sheet()

    def _next(self) -> Go:
        sheet, tied = self._keeper.sheet, self._keeper.sheet.tied()
        self.cursor += 1
        if self.cursor < len(tied):
            return None
        sheet.flips.append({player: sheet.flipping.get(player, MIDDLING) for player in tied})
        sheet.flipping = {}
        return self._keeper.saved()

    def press(self, key: Key) -> Go:
        return sheet_menu(self._keeper) if key is Key.B else super().press(key)

    def items(self) -> list[Item]:
        sheet, names = self._keeper.sheet, self._keeper.names()
        tied = sheet.tied()
        return [
            choice(
                names[player],
                RANKS,
                sheet.flipping.get(player, MIDDLING),
                partial(self._enter, player),
                with_court,
            )._replace(act=self._next, verb="HIGH CARD WINS" if player == tied[-1] else "NEXT PLAYER")
            for player in tied
        ]


def _interval(keeper: Keeper) -> Screen:
    """The round that has just ended, and the way to the next."""
    sheet, names = keeper.sheet, keeper.names()

    def undo() -> Go:
        sheet.reopen()
        return keeper.saved()

    def play_on() -> Go:
        sheet.between = False
        return keeper.saved()

    def seats() -> Go:
        titles = sheet.titles()
        seated = [(names[p], badge(titles[p], len(titles)) if p in titles else None) for p in sheet.seating()]
        return Seating(seated, "THE MAYOR'S RULE", partial(new_rule_menu, keeper))

    def standings() -> Go:
        return ScoreBoard("STANDINGS", "NEW SEATS", seats).of(*keeper.standings(sheet))

    number, back = len(sheet.rounds), ("UNDO", undo)
    if not sheet.titled:
        return ScoreBoard(f"AFTER GAME {number}", "NEXT GAME", play_on, back).of(*keeper.standings(sheet))
    on = ("THE WINNER", play_on) if sheet.over else ("STANDINGS", standings)
    return ScoreBoard(f"ROUND {number}", *on, back).of(keeper.round_scores(), "TOTAL")


def _ending(keeper: Keeper) -> Screen:
    sheet = keeper.sheet

    def file() -> Go:
        keeper.book.file_sheet()
        return keeper.saved()

    if sheet.titled and sheet.rounds and not sheet.winner():
        return Flip(keeper)
    title = f"{keeper.names()[winner]} WINS!" if (winner := sheet.winner()) else "THE NIGHT'S TALLY"
    board = ScoreBoard(title, "FILE IT", file, ("MENU", partial(sheet_menu, keeper))).of(
        *keeper.standings(sheet)
    )
    board.name = "result"
    return board


def _screen(keeper: Keeper) -> Screen:
    sheet = keeper.book.sheet
    if not sheet:
        return ScoreHome(keeper)
    if sheet.fixing is None and (sheet.between or sheet.over):
        screen = _interval(keeper) if sheet.between else _ending(keeper)
    else:
        screen = Marks(keeper, partial(rules_screen, keeper), partial(sheet_menu, keeper))
    screen.stays_on = True
    return screen


def scorekeeper(context: Context) -> Screen:
    keeper = Keeper(context, _screen)
    # Without these, new games would be filed with strangers' ids and numbers.
    if context.store.unreadable & {"roster", "sheet"}:
        return Notice("CANNOT KEEP SCORE", "THE ROSTER OR THE OPEN SHEET CANNOT BE READ.")
    return keeper.screen()
