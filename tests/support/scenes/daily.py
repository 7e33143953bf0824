"""A journey to each screen of the day's puzzle and deal."""

from datetime import date, timedelta

from firmware.daily.saved import Day, SavedDays
from tests.support.player import Person

MONDAY = date(2027, 1, 4)


def on(me, day):
    """With a clock that says so."""
    me.app.context.clock_date = lambda: str(day)
    return me.do("hold:b").choose("ALL GAMES", "TODAY")


def solve(me):
    """By the solver's moves."""
    me.choose("THE PUZZLE").until("puzzle", "a")
    while "SOLVED!" not in me.do("wait:3000").text:
        if me.may_choose:
            list(me.app.screen._point_the_way())
            me.do("a")
    return me


def _with_a_streak(days):
    me = Person()
    for ago in range(days, 0, -1):
        SavedDays.load(me.store).note(MONDAY - timedelta(ago), Day(puzzle="solved"))
    return me


def with_no_date(worst):
    return Person().choose("ALL GAMES", "TODAY").do("a")


def a_new_day(worst):
    return on(_with_a_streak(120 if worst else 4), MONDAY)


def the_puzzle_solved(worst):
    return solve(a_new_day(worst))


def the_deals_result(worst):
    return the_puzzle_solved(worst).do("a").choose("THE DEAL").until("result")


def both_done(worst):
    return the_deals_result(worst).do("a")


def sharing(worst):
    return both_done(worst).choose("SHARE").do("wait:100")


def a_broken_streak(worst):
    return on(a_new_day(worst), MONDAY + timedelta(30)).choose("WAS THE DATE")


SCREENS = {
    f"today: {journey.__name__.replace('_', ' ')}": journey
    for journey in (
        with_no_date,
        a_new_day,
        the_puzzle_solved,
        the_deals_result,
        both_done,
        sharing,
        a_broken_streak,
    )
}
