"""The menu of an open sheet: what real evenings need."""

from collections.abc import Callable
from functools import partial

from display.font import LARGE, capitals
from display.names import LIST_WIDTH, short_names
from firmware.games.idiot.powers import Powers
from firmware.games.village.scoreboard import ScoreBoard
from firmware.house_rules.rule_sets import RuleSets
from firmware.referee.questions import referee_menu
from firmware.scorekeeper import boards, entries
from firmware.scorekeeper.grid import OpenGrid
from firmware.scorekeeper.keeper import Keeper, title_of
from firmware.scorekeeper.mayor import change_a_rule, forgive, new_rule_menu, rules_in_force, who_forgot
from firmware.scorekeeper.new_sheet import LONGEST_LABEL, PointsMenu
from firmware.scorekeeper.past_games import record_items
from firmware.scorekeeper.players import new_player
from firmware.scorekeeper.teams import which_team
from firmware.ui.dates import DatePicker
from firmware.ui.menu import Item, ListMenu, Menu
from firmware.ui.pages import Confirm, Notice
from firmware.ui.screen import Go, Screen, from_home
from firmware.ui.speller import Speller
from input.keys import Key


def rules_screen(keeper: Keeper) -> Screen:
    sheet = keeper.sheet
    if sheet.titled:
        return rules_in_force(keeper)
    if not sheet.scoring.points:
        return Powers(RuleSets(keeper.context.store).tonight)
    wins = "THE LOWEST TOTAL WINS." if sheet.lowest_wins else "THE HIGHEST TOTAL WINS."
    ends = f"IT ENDS WHEN SOMEBODY REACHES {sheet.target}." if sheet.target else "IT ENDS WHEN YOU END IT."
    return Notice(title_of(sheet), f"{wins} {ends}")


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
    if not entries.may_reopen_round(sheet):
        return None
    return row(
        f"UNDO: {sheet.scoring.round_name} {len(sheet.rounds)} IS OVER", partial(entries.reopen_round, sheet)
    )


def _joiners(keeper: Keeper) -> Screen:
    sheet, book = keeper.sheet, keeper.book
    people = book.people(sheet)
    seated = {people[player] for player in sheet.players}
    # Someone who comes back does so under the id that they have here, though it was merged since.
    ids = {people[player]: player for player in sheet.involved()}

    def join(person: str, team: str | None = None) -> Go:
        undo, player = keeper.before("THE JOINING"), ids.get(person, person)
        if sheet.teams and team is None and person not in ids:
            return which_team(sheet.teams, partial(join, person))
        if team:
            sheet.teams[player] = team
        sheet.names.setdefault(player, book.names[person])
        sheet.players.append(player)
        book.save_roster()
        return keeper.saved(undo)

    absent = {person: name for person, name in book.names.items() if person not in seated}
    labels = short_names(absent, LIST_WIDTH)
    rows = [
        *(Item(label, partial(join, person), "JOIN") for person, label in labels.items()),
        Item("A NEW NAME", partial(new_player, book, join, seated)),
        Item("SOMEONE UNNAMED", lambda: join(book.stand_in(people.values())), "JOIN"),
    ]
    return ListMenu("WHO JOINS?", rows)


def _leavers(keeper: Keeper) -> Screen:
    sheet, names = keeper.sheet, keeper.names()

    def leave(player: str) -> Go:
        undo = keeper.before(f"{names[player]} LEAVES")
        entries.leave(sheet, player)
        keeper.book.dismiss_stand_ins()
        return keeper.saved(undo)

    def ask(player: str) -> Go:
        text = "THEIR SCORE STAYS, AND THEY MAY JOIN AGAIN."
        if sheet.lowest_wins:
            text += " THOSE WHO PLAY MORE ROUNDS RANK HIGHER."
        return Confirm(f"{names[player]} LEAVES?", text, "LEAVE", partial(leave, player))

    return ListMenu(
        "WHO LEAVES?", [Item(names[each], partial(ask, each), "LEAVE") for each in sheet.seating()]
    )


class _Offers(Menu):
    """Rows that come and go as the sheet changes."""

    def __init__(self, keeper: Keeper) -> None:
        self._keeper, self._sheet = keeper, keeper.sheet
        self._rows: list[Item] = []

    def show(self) -> Go:
        """Make the rows again, since a screen above may have changed them. The cursor keeps to its row."""
        chosen = self._rows[self.cursor].label if self._rows else None
        self._rows = [item for offered, item in self._offers() if offered and item]
        if chosen in self.labels():
            self.cursor = self.labels().index(chosen)
        return None

    def items(self) -> list[Item]:
        return self._rows

    def _offers(self) -> list[tuple[object, Item | None]]:
        """Each row, after the condition for showing it."""
        raise NotImplementedError

    @property
    def _is_playing(self) -> bool:
        return self._sheet.fixing is None and not self._sheet.over

    @property
    def _has_a_mayor(self) -> bool:
        return bool(self._is_playing and self._sheet.titled and self._sheet.rounds)


class SheetMenu(_Offers):
    """What is needed during a game."""

    title = "MENU"

    def __init__(self, keeper: Keeper) -> None:
        super().__init__(keeper)
        self._points, self._names = keeper.sheet.points, keeper.names()  # as the screen beneath shows them

    def press(self, key: Key) -> Go:
        if key is Key.B and (self._points, self._names) != (self._sheet.points, self._keeper.names()):
            return from_home(self._keeper.screen())
        return super().press(key)

    def _offers(self) -> list[tuple[object, Item | None]]:
        keeper, sheet = self._keeper, self._sheet
        ask_to_end = partial(
            Confirm, "END THE GAME?", "AN UNFINISHED ROUND DOES NOT COUNT.", "END IT", self._end
        )
        tie_is_broken = sheet.over and (sheet.flips or sheet.shared)
        could_go_on = sheet.ended or (sheet.target and sheet.over)
        return [
            (True, _undo(keeper)),
            (self._has_a_mayor, Item("WHO FORGOT?", partial(who_forgot, keeper))),
            (True, Item("STANDINGS", self._standings)),
            (
                sheet.fixing is None and sheet.rounds,
                Item("ALL ROUNDS, TO CORRECT", partial(OpenGrid, keeper)),
            ),
            (True, Item("RULES IN FORCE", partial(rules_screen, keeper))),
            (True, Item("REFEREE", partial(referee_menu, keeper.context, sheet.game), "ASK")),
            (self._is_playing, Item("END THE GAME", ask_to_end, "END IT")),
            (tie_is_broken, Item("REDO THE TIE-BREAK", self._flip_again, "FLIP AGAIN")),
            (could_go_on, Item("PLAY ON AFTER ALL", self._play_on, "PLAY ON")),
            (True, Item("MORE...", partial(SheetExtras, keeper), "JOIN, LEAVE, SHARE")),
        ]

    def _standings(self) -> Go:
        return ScoreBoard("STANDINGS").of(*boards.standings(self._sheet, self._keeper.names()))

    def _end(self) -> Go:
        self._sheet.ended, self._sheet.between = True, False
        return self._keeper.saved() if self._sheet.rounds else self._keeper.file()

    def _flip_again(self) -> Go:
        undo = self._keeper.before("THE NEW TIE-BREAK")
        self._sheet.flips, self._sheet.shared = [], False
        return self._keeper.saved(undo)

    def _play_on(self) -> Go:
        sheet, undo = self._sheet, self._keeper.before("PLAYING ON")
        sheet.ended = sheet.between = False
        if sheet.complete:
            sheet.target = 0
        if not sheet.over:  # a later tie is a new one
            sheet.flips, sheet.flipping, sheet.shared = [], {}, False
        return self._keeper.saved(undo)


class SheetExtras(_Offers):
    """What is needed only now and then."""

    title = "MORE"

    def _offers(self) -> list[tuple[object, Item | None]]:
        keeper, sheet, playing = self._keeper, self._sheet, self._is_playing
        record = "RECORD JUST THE IDIOT" if sheet.ranked else "RECORD THE WHOLE ORDER"
        return [
            (
                sheet.fixing is None and entries.may_join(sheet),
                Item("SOMEONE JOINS", partial(_joiners, keeper)),
            ),
            (playing and entries.may_leave(sheet), Item("SOMEONE LEAVES", partial(_leavers, keeper))),
            (sheet.rounds, Item("SHARE BY QR CODE", partial(keeper.share, sheet), "SHOW")),
            *((True, item) for item in keeper.phone_rows()),
            (self._has_a_mayor, Item("ADD A MAYOR'S RULE", partial(new_rule_menu, keeper))),
            (sheet.rules, Item("CHANGE OR REPEAL A RULE", partial(change_a_rule, keeper))),
            (sheet.forgot, Item("TAKE BACK A FORGOT", partial(forgive, keeper))),
            (playing and not sheet.has_points, Item(record, self._switch_record, "SWITCH")),
            (sheet.titled, Item("POINTS", partial(PointsMenu, keeper))),
            (True, Item("LABEL", self._ask_for_a_label, "WRITE", LARGE.fit(capitals(sheet.label), 80))),
            (True, Item("DATE", self._ask_for_a_date, "SET", sheet.date or "NONE")),
            *((True, item) for item in record_items(keeper)),
        ]

    def _switch_record(self) -> Go:
        self._sheet.ranked = not self._sheet.ranked
        return self._keeper.saved()

    def _ask_for_a_date(self) -> Go:
        def played_on(date: str) -> Go:
            self._sheet.date = date
            return self._keeper.saved()

        return DatePicker(self._keeper.context, "WHEN WAS IT PLAYED?", played_on, self._sheet.date)

    def _ask_for_a_label(self) -> Go:
        def label(text: str) -> Go:
            self._sheet.label = text
            return self._keeper.saved()

        return Speller("A LABEL FOR THIS GAME", LONGEST_LABEL, label, self._sheet.label, optional=True)
