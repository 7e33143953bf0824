"""The first screen, and the ways from it into the three uses."""

from functools import partial

from display import pages
from display.battery import Charge, draw_battery
from display.canvas import Canvas
from display.font import LARGE, SMALL
from display.power import HOW_TO_SWITCH_ON, draw_logo
from firmware.games import TITLES
from firmware.home.going_back import TOUR, challenge_under_way, latest_unfinished, unfinished
from firmware.home.settings import SettingsMenu, copy_to_card
from firmware.storage.settings import MODE_BEFORE_THE_KIOSK, OPEN, PHONES
from firmware.ui.context import Context
from firmware.ui.idle import Timeouts
from firmware.ui.menu import Item, ListMenu, Menu
from firmware.ui.pages import Confirm
from firmware.ui.screen import Go, NewHome, PowerOff, Screen
from firmware.ui.speech import Says, called
from input.keys import Key

# Each part is imported when it is first opened: a Zero takes a second for every 10 ms of imports here.


def first_screens(context: Context, mode: str) -> list[Screen]:
    """Where a start lands: in the mode, on whatever was open when the power went."""
    if mode == "kiosk":
        return [_demo(context)]
    last = context.settings.recall(OPEN, (*TITLES, "score", TOUR, PHONES, ""), None)
    if last == "":  # the last run ended in an error
        return [Home(context)]
    if last == PHONES and context.use_a_phone:
        return [Home(context), _phones(context, after_a_start=True)]
    if mode == "score" or last == "score":
        scores = _scorekeeper(context)
        if mode == "score" or scores.stays_on:
            return [Home(context), scores]
    if challenge := challenge_under_way(context):
        return [Home(context), challenge.way()]
    game = unfinished(context, [last]) if last in TITLES else latest_unfinished(context)
    return [Home(context), game.way()] if game else [Home(context)]


def _demo(context: Context) -> Screen:
    from firmware.kiosk.demo import Demo

    def unlocked() -> Go:
        if context.settings["mode"] == "kiosk":  # and not just this run's flag
            context.settings["mode"] = context.settings.recall(
                MODE_BEFORE_THE_KIOSK, ("play", "score"), "play"
            )
        return NewHome()

    rows = [Item("COPY TO CARD", partial(copy_to_card, context), "COPY")] if context.letterbox else []
    return Demo(context, unlocked, rows)


def _phones(context: Context, after_a_start: bool = False) -> Screen:
    from firmware.friends.phone_table import open_the_table

    return open_the_table(context, after_a_start)


def use_a_phone(context: Context) -> Screen:
    from firmware.friends import companion

    return companion.use_a_phone(context)


def _scorekeeper(context: Context) -> Screen:
    from firmware.scorekeeper.screens import scorekeeper

    return scorekeeper(context)


class Home(Menu):
    """Six rows, all in sight. The first is CONTINUE while a game is unfinished, and otherwise a new one."""

    name = "home"
    shown = 6

    def __init__(self, context: Context) -> None:
        self._context = context
        self._continue: Item | None = None
        self._holder = ""

    def timeouts(self) -> Timeouts:
        settings = self._context.settings
        if self._context.is_a_browser:
            return Timeouts()
        return Timeouts(settings["dim_after"], settings["blank_after"], settings["power_off_after"])

    def show(self) -> Go:
        context, had_one, self._continue = self._context, bool(self._continue), None
        if game := challenge_under_way(context) or latest_unfinished(context):
            self._continue = Item("CONTINUE", game.way, f"BACK TO {game.title}")
        if bool(self._continue) != had_one:
            self.cursor = 0
        if context.store.has("roster") or context.settings["score.players"]:
            from firmware.home.holding import holders_name

            self._holder = holders_name(context)
        return None

    def items(self) -> list[Item]:
        return [
            self._continue or Item("IDIOT", self._idiot, "PLAY AGAINST BOTS"),
            Item("ALL GAMES", self._all_games, "VILLAGE, PUZZLES, TOUR"),
            Item("WITH FRIENDS", self._with_friends, "PLAY TOGETHER"),
            Item(
                "KEEP SCORE", self._keep_score, "BESIDE REAL CARDS", purpose="to keep score beside real cards"
            ),
            Item("HELP", self._help, "LEARN TO PLAY"),
            Item(
                "MORE...",
                self._more,
                "SETTINGS, RULES" if self._context.is_a_browser else "SETTINGS, POWER OFF",
            ),
        ]

    def press(self, key: Key) -> Go:
        if self._holder and key in (Key.LEFT, Key.RIGHT):
            from firmware.home.holding import WhoPlays

            return WhoPlays(self._context)
        return None if key is Key.B else super().press(key)

    def says(self) -> Says:
        yield "this is Idiot's home screen"
        yield f"{called(self._holder)} is playing" if self._holder not in ("", "WHO?") else ""
        yield "Left chooses who is playing" if self._holder else ""
        yield "Up and Down choose a row"
        yield from self.says_of_the_rows()

    def draw(self, canvas: Canvas) -> None:
        draw_logo(canvas)
        if self._holder:  # in place of the game's name
            canvas.cover(0, 30, 49, 17)
            canvas.text(LARGE.fit(self._holder, 46), 23, 31, align="centre")
            canvas.text("← CHANGE", 23, 40, SMALL, "centre")
        pages.footer(canvas, self.draw_rows(canvas, x=50, y=1).verb, b="")

    def draw_battery(self, canvas: Canvas, charge: Charge) -> None:
        draw_battery(canvas, charge, 9, 48)
        canvas.text(f"{charge.percent}%", 22, 49, SMALL)

    def _power_off(self) -> Go:
        fault = self._context.store.fault
        saved = f"THE LATEST MOVES ARE NOT SAVED: {fault}." if fault else "EVERYTHING IS SAVED."
        return Confirm("POWER OFF?", f"{saved}\n\n{HOW_TO_SWITCH_ON}", "POWER OFF", PowerOff)

    def _idiot(self) -> Go:
        from firmware.pocket.new_game import NewGame

        return NewGame(self._context, "idiot")

    def _all_games(self) -> Go:
        from firmware.home.all_games import AllGames

        return AllGames(self._context)

    def _with_friends(self) -> Go:
        from firmware.pocket.new_game import FriendsGame

        rows = [
            Item(title, partial(FriendsGame, self._context, game), "SHARE THE DEVICE")
            for game, title in TITLES.items()
        ]
        if not self._context.use_a_phone:
            return ListMenu("WITH FRIENDS", rows)
        ways = [
            Item(
                "ON OUR PHONES",
                partial(_phones, self._context),
                "EACH SCANS A CODE",
                purpose="to show a code for each phone to scan",
            ),
            Item("PASS IT ROUND", partial(ListMenu, "PASS IT ROUND", rows), "SHARE THE DEVICE"),
        ]
        return ListMenu("WITH FRIENDS", ways)

    def _keep_score(self) -> Go:
        self._context.settings[OPEN] = "score"
        return _scorekeeper(self._context)

    def _kiosk(self) -> Go:
        from firmware.kiosk.operator import OperatorMenu

        def lock() -> Go:
            self._context.settings[MODE_BEFORE_THE_KIOSK] = self._context.settings["mode"]
            self._context.settings["mode"] = "kiosk"
            self._context.settings.save()  # twice, so that the copy to fall back on is locked too
            return NewHome(_demo(self._context))

        return OperatorMenu(self._context, lock)

    def _more(self) -> Go:
        rows = [
            Item("SETTINGS", partial(SettingsMenu, self._context, self._kiosk)),
            Item("HOUSE RULES", self._house_rules, "PLAY IT YOUR WAY"),
            Item("STATISTICS", self._statistics),
            Item("WHO IS PLAYING", self._who_plays, "EACH HAS A RECORD", purpose="to choose who is playing"),
        ]
        if not self._context.is_a_browser:
            rows.append(Item("POWER OFF", self._power_off, "POWER OFF"))
        return ListMenu("MORE", rows)

    def _who_plays(self) -> Go:
        from firmware.home.holding import who_plays

        return who_plays(self._context)

    def _house_rules(self) -> Go:
        from firmware.house_rules.editor import Editor

        return Editor(self._context)

    def _help(self) -> Go:
        from firmware.games.idiot.help import idiot_help
        from firmware.games.village.help import village_help
        from firmware.house_rules.rule_sets import RuleSets
        from firmware.tutorials.idiot import tutorial
        from firmware.tutorials.village import village_tutorial

        rows = [
            Item("LEARN IDIOT BY PLAYING", partial(tutorial, self._context), "SHORT LESSONS"),
            Item(
                "THE RULES OF IDIOT",
                partial(idiot_help, RuleSets(self._context.store).tonight),
                "READ THE RULES",
            ),
            Item("LEARN VILLAGE BY PLAYING", partial(village_tutorial, self._context), "SHORT LESSONS"),
            Item("THE RULES OF VILLAGE", village_help, "READ THE RULES"),
            Item("REFEREE", self._referee, "SETTLE AN ARGUMENT"),
        ]
        return ListMenu("HELP", rows)

    def _referee(self) -> Go:
        from firmware.referee.questions import referee_menu

        return referee_menu(self._context)

    def _statistics(self) -> Go:
        from firmware.home.statistics import stats_pages

        return stats_pages(self._context)
