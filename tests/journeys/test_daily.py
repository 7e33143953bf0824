"""The day's puzzle and deal, and the streak."""

from datetime import date, timedelta
from zlib import crc32

import pytest

from firmware.daily.days import WEEKS, deal_of, puzzle_of
from firmware.daily.saved import KEPT, Day, SavedDays
from firmware.puzzles.saved import SavedPuzzles
from firmware.storage.holders import Holders
from firmware.storage.store import Store
from tests.support.camera import scanned
from tests.support.player import Person
from tests.support.scenes.daily import MONDAY, on, solve


def day(number):
    return MONDAY + timedelta(number)


def test_each_date_has_its_own_puzzle_and_deal_in_every_release():
    days = [day(number) for number in range(7 * WEEKS)]
    told = [(puzzle_of(each).id, deal_of(each).to_json()["deal"], deal_of(each).players) for each in days]
    assert len({puzzle for puzzle, *_ in told}) == len(days)
    assert crc32(repr(told).encode()) == 578169246


def test_everyone_gets_the_same_whatever_their_seed():
    one, other = (on(Person(seed=seed), MONDAY).choose("THE DEAL").position for seed in (1, 2))
    assert one == other != on(Person(), day(1)).choose("THE DEAL").position


def test_with_no_date_it_asks_and_the_date_can_be_changed():
    me = Person().choose("ALL GAMES", "TODAY")
    assert me.screen == "date" and "1 JAN" in me.do("a").text
    assert "2 JAN" in me.choose("CHANGE THE DATE").do("up a").text


def test_the_result_is_shared_in_a_few_characters_that_spoil_nothing(tmp_path):
    me = on(Person(tmp_path), MONDAY).choose("THE PUZZLE").until("puzzle", "a").do("wait:3000")
    while me.app.screen.table.move == puzzle_of(MONDAY).solution:
        me.do("right")
    assert "MISSED!" in me.do("a wait:20000").text
    me = solve(on(me.restart(), MONDAY)).do("a")
    assert {"IN 2 TRIES", "STREAK 1, BEST 1"} <= {*me.text} and SavedPuzzles.load(me.store).ratings == [600]
    me.choose("THE DEAL").until("result")
    went = SavedDays.load(me.store).on(MONDAY)
    deal = f"WON IN {went.turns}" if went.deal == "won" else "LOST"
    assert (
        scanned(me.do("a").choose("SHARE").do("wait:100"), 0)
        == f"IDIOT 2027-01-04 - PUZZLE XO / DEAL {deal} / STREAK 1"
    )


def test_a_puzzle_that_was_shown_stays_so():
    me = (
        on(Person(), MONDAY)
        .choose("THE PUZZLE")
        .until("puzzle", "a")
        .do("wait:3000 b")
        .choose("SHOW THE WAY")
        .do("a")
    )
    assert "SHOWN" in solve(on(me, MONDAY)).do("a").text


def test_the_deal_has_one_try_and_goes_on_after_a_power_cut_that_lost_the_date(tmp_path):
    me = on(Person(tmp_path), MONDAY).choose("THE DEAL").do("a wait:9000 a wait:9000")
    table, me = me.position, me.restart()
    assert me.position == table and not any("UNDO" in row for row in me.do("wait:9000 b").app.screen.labels())
    me.do("b").until("result")
    assert SavedDays.load(me.store).on(MONDAY).streak == 1
    assert on(me, MONDAY).choose("THE DEAL").screen == "result"
    assert on(me, day(1)).choose("THE DEAL").screen == "swap"


def test_another_dates_deal_asks_before_it_ends_one_and_gives_no_second_try():
    me = on(Person(), MONDAY).choose("THE DEAL").do("a wait:9000")
    assert "GIVEN UP" in on(me, day(1)).choose("THE DEAL").words
    assert me.do("a").screen == "swap"
    assert "GIVEN UP" in on(me, MONDAY).text and me.choose("THE DEAL").screen == "today"


def test_the_deal_counts_as_a_first_game():
    me = on(Person(), MONDAY).choose("THE DEAL").until("result").do("hold:b")
    assert not me.choose("IDIOT").until("table").do("wait:3000").game.tips


def after(*numbers):
    """Each is a day on which the clock said that it was this many days after Monday."""
    saved = SavedDays(store := Store())
    for number in numbers:
        saved.note(day(number), saved.on(day(number))._replace(puzzle="solved"))
    return SavedDays.parse(store, store.peek("daily") or {})


@pytest.mark.parametrize(
    ("played", "today", "streak"),
    [
        ((), 0, 0),
        ((0, 1, 2), 2, 3),
        ((0, 1, 2, 2), 3, 3),
        ((0, 1, 2), 4, 0),
        ((0, 1, 2, 4), 4, 1),
        ((0, 1, 2, 900, 3), 3, 4),  # a jump ahead, which was put right on the same day
        ((0, 1, 2, 900, 901, 5), 5, 6),  # and after two days
        ((0, 1, 2, -9000, 4), 4, 5),  # a jump back
        ((0, 1, 3, 4), 4, 2),
        ((365, 366, 367, 3), 3, 4),  # the wrong year from the start
        (range(KEPT + 30), KEPT + 30, KEPT + 30),
    ],
)
def test_a_missed_day_ends_a_streak_and_a_wrong_clock_does_not(played, today, streak):
    assert after(*played).streak(day(today)) == streak


def test_a_clock_that_was_behind_all_along_is_the_players_word():
    me = Person()
    for number in range(3):
        SavedDays.load(me.store).note(date(2020, 1, 1) + timedelta(number), Day(deal="won"))
    assert "STREAK 1, BEST 3" in solve(on(me, MONDAY)).do("a").text
    assert "STREAK 4, BEST 4" in me.choose("WAS THE DATE WRONG").do("a").text
    assert "WAS THE DATE WRONG?" not in me.text and "STREAK 4, BEST 4" in on(me, day(1)).text


def test_each_person_has_their_own_streak():
    me = Person(config={"score.players": ["Ann", "Bea"]})
    Holders.of(me.store).hand_to("ann")
    solve(on(me, MONDAY))
    Holders.of(me.store).hand_to("bea")
    assert "STREAK 0, BEST 0" in on(me, MONDAY).text
