"""Whatever is counted is counted exactly once, wherever the power goes."""

import shutil
from contextlib import closing

import pytest

from firmware.pocket.stats import Record, records
from firmware.scorekeeper.book import Book
from firmware.shells.script import obey
from firmware.storage.store import Store
from tests.support.disk import cut_at_each_system_call
from tests.support.player import Person

WON_ONCE = Record(played=1, won=1, streak=1, best_streak=1)


def cuts(folder, word):
    """A person who has just switched on again, for each moment at which this press could have been cut short."""

    def ready(copy):
        app = Person(copy).app
        return lambda: obey(app, word)

    for copy in cut_at_each_system_call(folder, ready):
        me = Person(copy)
        yield me
        me.store.close()


def idiot_one_move_from_a_win(folder):
    Person(folder).sit({"hand": "K"}, {"hand": "4"}).store.close()


def village_one_move_from_a_win(folder):
    me = Person(folder).sit_in_village("", "9", "4", levels=["normal", None, "normal"], out=[0], turn=1)
    me.game.evening.length, me.game.evening.points = 1, (0, 5)
    me.game.save(me.game)
    me.store.close()


@pytest.mark.parametrize("set_up", [idiot_one_move_from_a_win, village_one_move_from_a_win])
def test_finishing_a_game(tmp_path, set_up):
    set_up(tmp_path / "data")
    landed = set()
    for me in cuts(tmp_path / "data", "a"):
        landed.add(me.screen)
        if me.screen == "table":
            assert records(me.store) == {}
            me.do("a")
        with closing(me.restart().store) as store:
            assert list(records(store).values()) == [WON_ONCE]
    assert landed == {"table", "home"}


def test_a_finished_save_that_is_emptied_is_not_counted_again(tmp_path):
    idiot_one_move_from_a_win(tmp_path)
    me = Person(tmp_path).do("a")
    (tmp_path / "idiot.json").write_text("")
    me = me.restart().until("home", "a")
    assert list(records(me.store).values()) == [WON_ONCE]


def test_a_last_move_that_is_played_again_from_an_out_of_date_copy_is_not_counted_again(tmp_path):
    idiot_one_move_from_a_win(tmp_path)
    before = (tmp_path / "idiot.json").read_bytes()
    me = Person(tmp_path).do("a")
    (tmp_path / "idiot.previous.json").write_bytes(before)
    (tmp_path / "idiot.json").write_text("")
    assert list(records(me.restart().until("result").store).values()) == [WON_ONCE]


def test_the_same_deal_played_twice_counts_twice(tmp_path):
    for _ in range(2):
        idiot_one_move_from_a_win(tmp_path)
        Person(tmp_path).do("a").store.close()
    assert records(Store(tmp_path))["idiot normal"].played == 2


def test_a_finished_game_stays_on_the_disk_until_it_is_counted_there(tmp_path):
    idiot_one_move_from_a_win(tmp_path)
    (tmp_path / "stats.json.tmp").mkdir()  # so that only the statistics cannot be written
    me = Person(tmp_path).until("result").do("a")
    assert me.screen == "swap"
    shutil.copytree(tmp_path, cut := tmp_path / "cut", ignore=shutil.ignore_patterns("*.tmp", "cut"))
    assert list(records(Person(cut).store).values()) == [WON_ONCE]


def test_closing_a_round(tmp_path):
    Person(tmp_path / "data").choose("KEEP SCORE").do("a a a a").store.close()
    landed = set()
    for me in cuts(tmp_path / "data", "a"):
        landed.add(me.screen)
        sheet = Book(me.until("scores", "a").store).sheet
        assert (len(sheet.rounds), sheet.marks) == (1, [])
    assert landed == {"marks", "scores"}


def test_filing_a_sheet(tmp_path):
    Person(tmp_path / "data").choose("KEEP SCORE").until("result", "a").store.close()
    landed = set()
    for me in cuts(tmp_path / "data", "a"):
        landed.add(me.screen)
        book = Book(me.store)
        assert bool(book.sheet) != bool(book.numbers())
        me.do("a" if book.sheet else "").do("hold:b").choose("KEEP SCORE", "LEAGUE").do("wait:100")
        assert ("WON 1/1" in me.words, Book(me.store).numbers()) == (True, [1])
    assert landed == {"result", "home"}
