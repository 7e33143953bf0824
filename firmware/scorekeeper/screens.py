"""Which screen of the scorekeeper goes with the book as it stands."""

from collections.abc import Callable
from functools import partial

from display import pages
from display.art import JESTER
from display.canvas import Canvas
from display.font import HUGE, LARGE, SMALL, capitals
from display.sprite import WIDTH
from engine.cards import RANKS
from firmware.games.village.art import badge
from firmware.games.village.scoreboard import Seating
from firmware.games.village.words import with_court
from firmware.scorekeeper import boards, results
from firmware.scorekeeper.keeper import Keeper
from firmware.scorekeeper.kinds import SHEETS
from firmware.scorekeeper.marks import Marks
from firmware.scorekeeper.mayor import new_rule_menu
from firmware.scorekeeper.new_sheet import LONGEST_LABEL, NewSheet, PointsMenu
from firmware.scorekeeper.past_games import record_items
from firmware.scorekeeper.points import Scores
from firmware.scorekeeper.sheet_menu import SheetMenu, rules_screen
from firmware.scorekeeper.teams import team_name
from firmware.ui.context import Context
from firmware.ui.menu import Item, Menu, choice
from firmware.ui.pages import Notice, Poster, Way
from firmware.ui.screen import BACK, Go, Screen
from firmware.ui.speech import Says, called, joined, plain
from firmware.ui.speller import Speller
from input.keys import Key

MIDDLING = 8  # the rank at which each flipped card starts, so that none is far away


class ScoreHome(Menu):
    """The scorekeeper's menu while no sheet is open."""

    name = "score"
    title = "KEEP SCORE"

    def __init__(self, keeper: Keeper) -> None:
        self._keeper, self._news = keeper, keeper.news
        keeper.news = ""

    def show(self) -> Go:
        self._keeper.book.dismiss_stand_ins()
        return None

    def aside(self) -> str:
        return SMALL.fit(capitals(self._keeper.book.roster.season), 60)

    def items(self) -> list[Item]:
        keeper = self._keeper
        # A does nothing on this row, so one press too many on FILE IT opens no sheet.
        rows = [Item(self._news)] if self._news else []
        if last := keeper.book.roster.last_table():
            verb = f"{SHEETS[last.game].title}, {len(last.players)}"
            rows.append(Item("SAME AS LAST TIME", partial(keeper.begin, *last), verb))
        for game, kind in SHEETS.items():
            rows.append(Item(kind.title, partial(NewSheet, keeper, game), "NEW SHEET"))
        name_it = partial(Speller, "THE SEASON'S NAME", LONGEST_LABEL, self._begin_season, optional=True)
        return [
            *rows,
            *record_items(keeper),
            Item("A NEW SEASON", name_it, "NAME IT"),
            Item("POINTS", partial(PointsMenu, keeper)),
        ]

    @property
    def _is_on_the_news(self) -> bool:
        return bool(self._news) and not self.cursor

    def says(self) -> Says:
        return *super().says(), "press Down for another game" if self._is_on_the_news else ""

    def note(self) -> str:
        return "↓ FOR ANOTHER GAME" if self._is_on_the_news else ""

    def _begin_season(self, name: str) -> Go:
        self._keeper.book.roster.season = name
        self._keeper.book.save_roster()
        return BACK


def _tied(keeper: Keeper) -> list[str]:
    leaders = results.ranking(keeper.sheet).winners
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
        return SheetMenu(self._keeper) if key is Key.B else super().press(key)

    def items(self) -> list[Item]:
        sheet, names = self._keeper.sheet, self._keeper.names()
        tied = _tied(self._keeper)
        rows = []
        for player in tied:
            card = sheet.flipping.get(player, MIDDLING)
            row = choice(names[player], RANKS, card, partial(self._enter, player), with_court)
            rows.append(
                row._replace(act=self._next, verb="HIGH CARD WINS" if player == tied[-1] else "NEXT PLAYER")
            )
        return [*rows, Item("OR SHARE THE WIN", self._share, "SHARE IT")]


def _interval(keeper: Keeper) -> Screen:
    """The round that has just ended, and the way to the next."""
    sheet, names, menu = keeper.sheet, keeper.names(), partial(SheetMenu, keeper)

    def play_on() -> Go:
        sheet.between = False
        return keeper.saved()

    def seats() -> Go:
        titles = sheet.titles()
        seated = [(names[p], badge(titles[p], len(titles)) if p in titles else None) for p in sheet.seating()]
        return Seating(seated, "MAYOR'S RULE", partial(new_rule_menu, keeper, menu), ("MENU", menu))

    def standings(title: str, verb: str, on: Callable[[], Go]) -> Screen:
        return boards.board(sheet, title, verb, on, ("MENU", menu)).of(*boards.standings(sheet, names))

    def scores(verb: str, on: Callable[[], Go]) -> Screen:
        board = boards.board(
            sheet, f"{sheet.scoring.round_name} {len(sheet.rounds)}", verb, on, ("MENU", menu)
        )
        return board.of(boards.round_scores(sheet, names), "TOTAL")

    if not sheet.has_points:
        return standings(f"LAST: {names[sheet.rounds[-1].order[-1]]}", "NEXT GAME", play_on)
    if sheet.over:
        return scores("THE WINNER", play_on)
    if sheet.titled:
        return scores("STANDINGS", partial(standings, "STANDINGS", "NEW SEATS", seats))
    return scores("NEXT ROUND", play_on)


def _ending(keeper: Keeper) -> Screen:
    sheet, names, menu = keeper.sheet, keeper.names(), ("MENU", partial(SheetMenu, keeper))
    winners = results.winners(sheet)
    if sheet.titled and sheet.rounds and not winners:
        return Flip(keeper)
    title = "THE WIN IS SHARED"
    if len({*map(sheet.side, winners)}) == 1:
        title = (
            f"{team_name(sheet.teams[winners[0]]) if winners[0] in sheet.teams else names[winners[0]]} WINS!"
        )
    board = boards.board(sheet, title if winners else "NO ROUNDS", "FILE IT", keeper.file, menu)
    board.of(*boards.standings(sheet, names))
    board.name = "result"
    if sheet.has_points or not sheet.rounds:
        return board
    return _NightsIdiot([names[player] for player in results.idiots(sheet)], board, menu)


class _NightsIdiot(Poster):
    name = "the night's idiot"
    must_be_read = True

    def __init__(self, names: list[str], then: Screen, back: Way) -> None:
        title = "THE NIGHT'S IDIOTS" if len(names) > 1 else "THE NIGHT'S IDIOT"
        super().__init__(title, "THE WINNER", lambda: then, back)
        self._names = names

    def says(self) -> Says:
        return [
            f"{plain(self.title)} {'are' if len(self._names) > 1 else 'is'} {joined(map(called, self._names))}"
        ]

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
    sheet, menu = keeper.book.sheet, partial(SheetMenu, keeper)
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
