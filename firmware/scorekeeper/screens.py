"""Which screen of the scorekeeper goes with the book as it stands."""

from functools import partial

from display import pages
from display.art import JESTER
from display.canvas import Canvas
from display.font import HUGE, LARGE, SMALL, capitals
from display.sprite import WIDTH
from engine.cards import RANKS
from firmware.games.village.art import badge
from firmware.games.village.scoreboard import Places, ScoreBoard, Seating
from firmware.games.village.words import with_court
from firmware.scorekeeper.keeper import Keeper
from firmware.scorekeeper.kinds import SHEETS
from firmware.scorekeeper.marks import Marks
from firmware.scorekeeper.mayor import new_rule_menu
from firmware.scorekeeper.past_games import deleted_items, record_items
from firmware.scorekeeper.points import Scores
from firmware.scorekeeper.roster import LONGEST_LABEL, NewSheet, PointsMenu
from firmware.scorekeeper.sheet_menu import rules_screen, sheet_menu
from firmware.ui.context import Context
from firmware.ui.menu import Item, Menu, choice
from firmware.ui.pages import Notice, Poster, Way
from firmware.ui.screen import BACK, Go, Screen
from firmware.ui.speller import Speller
from input.keys import Key

MIDDLING = 8  # where each card starts, so that none is far away
LONGEST_IN_TWO_COLUMNS = 5  # characters of a total that leave room for a name


class ScoreHome(Menu):
    """The scorekeeper's menu while no sheet is open."""

    name = "score"
    title = "KEEP SCORE"

    def __init__(self, keeper: Keeper) -> None:
        self._keeper, self._news, keeper.news = keeper, keeper.news, ""

    def show(self) -> Go:
        self._keeper.book.dismiss_stand_ins()
        return None

    def aside(self) -> str:
        return SMALL.fit(capitals(self._keeper.book.season), 60)

    def items(self) -> list[Item]:
        keeper = self._keeper
        # A does nothing on this row, so one press too many on FILE IT opens no sheet.
        rows = [Item(self._news)] if self._news else []
        if last := keeper.book.last_table():
            rows.append(
                Item(
                    "SAME AS LAST TIME",
                    partial(keeper.begin, *last),
                    f"{SHEETS[last[0]].title}, {len(last[1])}",
                )
            )
        rows += [
            Item(kind.title, partial(NewSheet, keeper, game, kind.title), "NEW SHEET")
            for game, kind in SHEETS.items()
        ]
        name_it = partial(Speller, "THE SEASON'S NAME", LONGEST_LABEL, self._begin_season, optional=True)
        return [
            *rows,
            *record_items(keeper),
            *deleted_items(keeper),
            Item("A NEW SEASON", name_it, "NAME IT"),
            Item("POINTS", partial(PointsMenu, keeper)),
        ]

    def _begin_season(self, name: str) -> Go:
        self._keeper.book.begin_season(name)
        return BACK


def _tied(keeper: Keeper) -> list[str]:
    leaders = keeper.sheet.ranking().winners
    return [player for player in keeper.sheet.everyone() if player in leaders]


class Flip(Menu):
    """Tied leaders each flip a card. Each number is saved as it is entered."""

    name = "flip"
    must_be_read = True
    way_out = "MENU"

    def __init__(self, keeper: Keeper) -> None:
        self.title = "TIED AGAIN! FLIP AGAIN" if keeper.sheet.flips else "A TIE! EACH FLIP A CARD"
        self._keeper = keeper

    def _enter(self, player: str, card: int) -> None:
        self._keeper.sheet.flipping[player] = card
        self._keeper.book.save_sheet()

    def _next(self) -> Go:
        sheet, tied = self._keeper.sheet, _tied(self._keeper)
        self.cursor += 1
        if self.cursor < len(tied):
            return None
        sheet.flips.append({player: sheet.flipping.get(player, MIDDLING) for player in tied})
        sheet.flipping = {}
        return self._keeper.saved()

    def _share(self) -> Go:
        self._keeper.sheet.shared = True
        return self._keeper.saved()

    def press(self, key: Key) -> Go:
        return sheet_menu(self._keeper) if key is Key.B else super().press(key)

    def items(self) -> list[Item]:
        sheet, names = self._keeper.sheet, self._keeper.names()
        tied = _tied(self._keeper)
        rows = [
            choice(
                names[player],
                RANKS,
                sheet.flipping.get(player, MIDDLING),
                partial(self._enter, player),
                with_court,
            )._replace(act=self._next, verb="HIGH CARD WINS" if player == tied[-1] else "NEXT PLAYER")
            for player in tied
        ]
        return [*rows, Item("OR SHARE THE WIN", self._share, "SHARE IT")]


class _Places(Places):
    """Long totals scroll in one column, since two would leave no room for the names."""

    def draw(self, canvas: Canvas) -> None:
        if any(len(score.total) > LONGEST_IN_TWO_COLUMNS for score in self.scores):
            ScoreBoard.draw(self, canvas)
        else:
            super().draw(canvas)


def _interval(keeper: Keeper) -> Screen:
    """The round that has just ended, and the way to the next."""
    sheet, names, menu = keeper.sheet, keeper.names(), partial(sheet_menu, keeper)

    def play_on() -> Go:
        sheet.between = False
        return keeper.saved()

    def seats() -> Go:
        titles = sheet.titles()
        seated = [(names[p], badge(titles[p], len(titles)) if p in titles else None) for p in sheet.seating()]
        return Seating(seated, "MAYOR'S RULE", partial(new_rule_menu, keeper, menu), ("MENU", menu))

    def standings() -> Go:
        return Places("STANDINGS", "NEW SEATS", seats, ("MENU", menu)).of(*keeper.standings(sheet))

    title, verb, on = f"{sheet.scoring.round_name} {len(sheet.rounds)}", "THE WINNER", play_on
    if not sheet.has_points:
        title = f"LAST: {names[sheet.rounds[-1].order[-1]]}"
        return Places(title, "NEXT GAME", play_on, ("MENU", menu)).of(*keeper.standings(sheet))
    if not sheet.over:
        verb, on = ("STANDINGS", standings) if sheet.titled else ("NEXT ROUND", play_on)
    return _Places(title, verb, on, ("MENU", menu)).of(keeper.round_scores(), "TOTAL")


def _ending(keeper: Keeper) -> Screen:
    sheet, names, menu = keeper.sheet, keeper.names(), ("MENU", partial(sheet_menu, keeper))
    winners = sheet.winners()
    if sheet.titled and sheet.rounds and not winners:
        return Flip(keeper)
    title = f"{names[winners[0]]} WINS!" if len(winners) == 1 else "THE WIN IS SHARED"
    board = _Places(title if winners else "NO ROUNDS", "FILE IT", keeper.file, menu).of(
        *keeper.standings(sheet)
    )
    board.name = "result"
    if sheet.has_points or not sheet.rounds:
        return board
    return _NightsIdiot([names[player] for player in sheet.idiots()], board, menu)


class _NightsIdiot(Poster):
    name = "the night's idiot"
    must_be_read = True

    def __init__(self, names: list[str], then: Screen, back: Way) -> None:
        super().__init__(
            "THE NIGHT'S IDIOT" + ("S" if len(names) > 1 else ""), "THE WINNER", lambda: then, back
        )
        self._names = names

    def draw(self, canvas: Canvas) -> None:
        self.draw_frame(canvas)
        canvas.draw(JESTER, 0, 20)
        if len(self._names) == 1:
            canvas.text(self._names[0], 35, 26, HUGE)
            return
        text = ", ".join(self._names)
        font = LARGE if len(LARGE.wrap(text, WIDTH - 35)) <= pages.LINES else SMALL
        for number, line in enumerate(font.wrap(text, WIDTH - 35)):
            canvas.text(line, 35, pages.BODY + (font.height + 2) * number, font)


def _screen(keeper: Keeper) -> Screen:
    sheet, menu = keeper.book.sheet, partial(sheet_menu, keeper)
    if not sheet:
        return ScoreHome(keeper)
    if sheet.fixing is None and (sheet.between or sheet.over):
        screen = _interval(keeper) if sheet.between else _ending(keeper)
    elif sheet.scoring.points:
        screen = Scores(keeper, menu)
    else:
        screen = Marks(keeper, partial(rules_screen, keeper), menu)
    screen.stays_on = True
    return screen


def scorekeeper(context: Context) -> Screen:
    keeper = Keeper(context, _screen)
    # Without these, new games would be filed with strangers' ids and numbers.
    if context.store.unreadable & {"roster", "sheet"}:
        return Notice("CANNOT KEEP SCORE", "THE ROSTER OR THE OPEN SHEET CANNOT BE READ.")
    return keeper.screen()
