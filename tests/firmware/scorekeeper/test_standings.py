import json
import shutil

import pytest

from engine.seal import sealed
from firmware.scorekeeper.history import History
from firmware.storage.store import Store
from tests.support.player import Person


@pytest.fixture
def three_games(tmp_path):
    me = Person(tmp_path, mode="score").choose("VILLAGE", "START")
    for _ in range(3):
        me.until("result", "a").do("a").choose("SAME AS")
    me.do("b").choose("END THE GAME").do("a").store.close()
    return tmp_path


def all_time(folder, **options):
    me = Person(folder, mode="score", **options).choose("LEAGUE")
    me.store.close()
    return me


def test_the_standings_open_without_reading_a_single_game(three_games, monkeypatch):
    monkeypatch.delattr(History, "get")
    assert "WON 3/3" in all_time(three_games, real_time=True).words


def test_a_history_from_before_they_were_kept_is_added_up_behind_a_bar_or_while_idle(three_games):
    for path in three_games.glob("standings*"):
        path.unlink()
    assert all_time(three_games, real_time=True).screen == "working"
    Person(three_games).do("wait:3000").store.close()
    assert "WON 3/3" in all_time(three_games, real_time=True).words


def test_a_deleted_game_comes_out_of_them(three_games):
    Person(three_games, mode="score").choose("PAST GAMES").do("hold:a a").store.close()
    assert "WON 2/2" in all_time(three_games).words


@pytest.mark.parametrize(
    ("change", "row"),
    [
        (lambda folder: [path.unlink() for path in folder.glob("history/000002.*")], "WON 2/2"),
        (
            lambda folder: shutil.copy(folder / "history/000002.json", folder / "history/000009.json"),
            "WON 4/4",
        ),
        (lambda folder: (folder / "standings.json").write_text("{"), "WON 3/3"),
        (
            lambda folder: (folder / "standings.json").write_text(json.dumps({"version": 1, "counts": 7})),
            "WON 3/3",
        ),
    ],
)
def test_they_are_counted_afresh_if_they_do_not_match(three_games, change, row):
    change(three_games)
    assert row in all_time(three_games).words


def test_a_game_whose_number_is_taken_is_filed_under_the_next(three_games):
    history = History(Store(three_games))
    sheet = history.get(3)
    del sheet.rounds[1:]
    history.add(sheet)
    assert max(counts["points"] for counts in history.standings().counts.values()) == 95
    assert [len(each.rounds) for each in history] == [6, 6, 6, 1]


def test_standings_that_were_counted_round_by_round_are_counted_again(three_games):
    store = Store(three_games)
    old = History(store).standings().to_json()
    del old["seal"]
    for counts in old["counts"].values():
        counts["village ahead"] = counts["village behind"] = 9
    store.save("standings", sealed(old, 2))
    store.close()
    assert "100%" in all_time(three_games).text
