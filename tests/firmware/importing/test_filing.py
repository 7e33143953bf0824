"""Our own files, joining two leagues, and that an import is all or nothing and can be undone."""

import json
import shutil

import pytest

from firmware.importing.filing import adding
from firmware.importing.plan import Plan
from firmware.importing.source import Choices
from firmware.scorekeeper.book import Book
from firmware.storage.jobs import finish
from firmware.storage.store import Store
from tests.support.command import ROOT
from tests.support.disk import contents, cut_at_each_system_call
from tests.support.past_games import ROWS
from tests.support.player import Person
from tests.support.scoring import any_game, end, play, table

SAMPLES = ROOT / "tests/samples"


def a_night(folder, *order, names=("Ann", "Bea")):
    me = end(table(folder, names, "IDIOT").out(*order).do("a")).until("score", "a")
    me.store.close()


@pytest.fixture
def evenings(shell):
    """A tie that a flip settled, a night of Idiot, a game in which the lowest wins, and an open sheet."""
    me = end(play(table(shell.data), "ANN BEA CY", "BEA ANN CY")).do("a right a").until("score", "a")
    me = end(me.choose("IDIOT", "START").out("DEE", "CY", "BEA").do("a")).until("score", "a")
    me.store.close()
    me = end(any_game([5, 1, 9, 9], [0, 7, 2, 3], lowest=True, folder=shell.data)).until("score", "a")
    me.choose("IDIOT", "START").out("ANN", "CY", "BEA").store.close()
    return shell


@pytest.mark.parametrize("form", ["json", "spreadsheet", "csv"])
def test_our_own_export_adds_nothing_here_and_gives_the_same_export_elsewhere(evenings, new_shell, form):
    exported, other = evenings.run("export", "--format", form), new_shell()
    assert "Added 0 games.\nAlready there: 4." in evenings.take(exported)
    assert "Added 4 games" in other.take(exported)
    assert other.run("export", "--format", form) == exported
    assert [game["kind"] for game in other.games()] == ["village", "idiot", "any", "idiot"]
    assert "Added 0 games" in other.take(evenings.run("backup"))


@pytest.mark.parametrize("name", ["1.4.2/export.json", "1.4.2/backup.json", "format-1.backup.json"])
def test_what_earlier_releases_wrote_can_be_imported(shell, new_shell, name):
    backup = name.replace("export", "backup")
    (restored := new_shell()).run("restore", SAMPLES / backup)
    shell.run("import", SAMPLES / name)
    assert shell.games()[0] == restored.games()[0]


def test_two_devices_leagues_are_joined_by_each_others_backups(new_shell):
    here, there = new_shell(), new_shell()
    a_night(here.data, "ANN")
    a_night(there.data, "ANN", names=("ANN", "bea"))  # another game, however alike
    assert "Added 1 game.\nAlready" in here.take(there.run("backup"))
    assert "Added 1 game.\nAlready there: 1" in there.take(here.run("backup"))
    assert "Added 0 games" in here.take(there.run("backup"))
    assert "A WON 2/2: MORE" in Person(here.data, mode="score").choose("LEAGUE").text


def test_a_new_name_or_date_does_not_make_a_game_new(shell):
    shell.take(ROWS)
    me = Person(shell.data, mode="score").choose("PLAYERS", "ANN", "RENAME").spell("A").do("b")
    me.choose("PAST GAMES").do("a").choose("DATE").do("up a").store.close()
    assert "Added 0 games" in shell.take(ROWS)


def test_a_dry_run_changes_nothing(evenings, new_shell):
    before = contents(evenings.data)
    assert "Would add 2 games.\nNew people: Émile." in evenings.take(ROWS, "--dry-run")
    assert contents(evenings.data) == before
    (other := new_shell()).take(ROWS, "--dry-run")
    assert not other.data.exists()


def test_undoing_keeps_what_was_played_since_and_the_people_who_played_it(shell):
    a_night(shell.data, "ANN")
    shell.take(ROWS.replace("Hearts,Ann", "Hearts,Flo"))
    me = Person(shell.data, mode="score").choose("IDIOT").set("SEAT 2", "FLO").choose("START")
    end(me.out("FLO").do("a")).until("score", "a").store.close()
    assert shell.run("import", "--undo") == "Took out the 2 games from scores.csv.\n"
    assert [(game["game"], game["winner"]) for game in shell.games()] == [(1, "Ann"), (4, "Flo")]
    assert list(Book(Store(shell.data)).names.values()) == ["Ann", "Bea", "Flo"]
    assert "no import to undo" in shell.run("import", "--undo", status=2)


def test_more_people_than_the_roster_holds_are_all_in_the_league(shell):
    shell.take("Play,Player,Score\n" + "".join(f"{n // 2},Name {n},{n}\n" for n in range(300)))
    me = Person(shell.data, mode="score")
    assert len(me.choose("LEAGUE").app.screen.labels()) == 301
    assert (
        me.do("b")
        .choose("PLAYERS", "ADD")
        .spell("NAME 299")
        .choose("NAME 299", "THEIR")
        .text[2]
        .endswith("WON 1")
    )


def test_it_is_refused_while_the_game_is_running(shell):
    me = Person(shell.data)
    assert "already running" in shell.take(ROWS, status=2)
    me.store.close()


def test_a_power_cut_leaves_all_of_it_or_none(shell):
    a_night(shell.data, "ANN")
    (file := shell.folder / "scores.csv").write_text(ROWS)

    def ready(copy):
        store = Store(copy)
        store.lock()
        finish((plan := Plan(Book(store), file, Choices())).making())
        return lambda: finish(adding(store, plan))

    found = set()
    for copy in cut_at_each_system_call(shell.data, ready):
        me = Person(copy)
        found.add((len(list(Book(me.store).filed)), len(Book(me.store).names), me.screen))
        me.store.close()
        shutil.rmtree(copy)
    assert found == {(1, 2, "home"), (3, 3, "home")}


def test_the_card_offers_a_file_once_asks_about_it_shows_what_it_adds_and_can_undo_it(tmp_path):
    (card := tmp_path / "idiot").mkdir()
    (card / "Our Scores.CSV").write_text(
        "Date,Game,Ann,Bea\n1/2/2024,Golf,70,80\n3/4/2024,Golf,7,soon\n5/6/2024,Golf,1,2"
    )
    me = Person(tmp_path / "data", card=card)
    assert me.text[:2] == ["SCORES ON THE CARD", "OUR SCORES.CSV"]
    me.do("a").choose("2 JAN 2024").set("GOLF", "LOWEST").do("a")
    assert me.text[1:5] == ["NEW GAMES 2", "KNOWN 0", "NEW PEOPLE 2", "PASSED OVER 1"]
    assert "NO NUMBER (LINE 3)" in me.choose("NEW: ANN, BEA").read_all()
    assert not me.store.has("roster")
    me = me.do("b").choose("ADD 2 GAMES").do("a").restart()
    assert "2024-01-02 1 70 ANN" in me.choose("KEEP SCORE", "PAST GAMES").do("right").words
    me.do("hold:b").choose("MORE", "SETTINGS", "UNDO IMPORT").do("a a")
    assert Book(me.store).numbers() == [] == list(Book(me.store).names)
    assert "IMPORT FROM CARD" in me.choose("MORE", "SETTINGS").app.screen.labels()


def test_a_backup_on_the_card_can_be_added_in_place_of_restored_and_an_export_is_no_backup(tmp_path):
    (card := tmp_path / "idiot").mkdir()
    a_night(tmp_path / "data", "ANN")
    shutil.copy(SAMPLES / "1.4.2/backup.json", card)
    (card / "export.json").write_text(json.dumps({"games": []}))
    me = Person(tmp_path / "data", card=card).do("a").choose("ONLY ADD", "ADD 1 GAME")
    assert [sheet.game for sheet in Book(me.store).filed] == ["idiot", "village"]


def test_a_renamed_person_gets_the_new_games_of_the_same_file_but_not_of_another(shell):
    shell.take(ROWS)
    Person(shell.data, mode="score").choose("PLAYERS", "ANN", "RENAME").spell("A").store.close()
    later = "2024-05-01,Azul,Ann,5,yes\n2024-05-01,Azul,Bea,4,no\n"
    assert "New people: Ann" in shell.take(f"{ROWS.split()[0]}\n{later}", "--dry-run")
    assert "Added 1 game.\nAlready there: 2" in shell.take(ROWS + later)
    assert shell.results()[-1][2] == "ANNA"


def test_a_deleted_game_that_is_imported_again_cannot_be_brought_back_as_well(shell):
    shell.take(ROWS)
    for number in (1, 2):
        Book(store := Store(shell.data)).delete(number)
        store.close()
    assert "Added 1 game" in shell.take(ROWS.partition("2024-04")[0])
    assert [sheet.title for sheet in Book(Store(shell.data)).deleted_games()] == ["Hearts"]


@pytest.mark.parametrize("later", [["export"], ["export", "--format", "spreadsheet"], ["backup"]])
def test_a_sheet_that_was_exported_while_open_makes_way_for_the_finished_game(evenings, new_shell, later):
    other = new_shell()
    other.take(evenings.run("export"))
    before, me = other.games(), Person(evenings.data, mode="score")
    end(me.until("marks", "a").out("BEA", "CY", "ANN").do("a")).until("score", "a").store.close()
    assert "Game 4 was unfinished" in other.take(evenings.run(*later))
    assert [game["rounds"] for game in other.games()] == [game["rounds"] for game in evenings.games()]
    other.run("import", "--undo")
    assert other.games() == before


@pytest.mark.parametrize("later", [["export"], ["export", "--format", "spreadsheet"], ["backup"]])
def test_a_sheet_that_was_restored_while_open_makes_way_for_the_finished_game(evenings, new_shell, later):
    other = new_shell()
    shutil.copytree(evenings.data, other.data, dirs_exist_ok=True)
    before, me = other.games(), Person(evenings.data, mode="score")
    end(me.until("marks", "a").out("BEA", "CY", "ANN").do("a")).until("score", "a").store.close()
    assert "Game 4 was unfinished" in other.take(evenings.run(*later))
    assert [game["rounds"] for game in other.games()] == [game["rounds"] for game in evenings.games()]
    other.run("import", "--undo")
    assert [game["rounds"] for game in other.games()] == [game["rounds"] for game in before]


def test_the_open_sheet_stays_if_the_file_has_another_game_of_its_number(evenings, new_shell):
    here, there = new_shell(), new_shell()
    table(here.data, ("Ann", "Bea"), "IDIOT").out("ANN").store.close()
    a_night(there.data, "BEA")
    assert "unfinished" not in here.take(there.run("export"))
    assert Book(Store(here.data)).sheet.rounds


def test_the_panel_says_which_game_makes_way(evenings, new_shell, tmp_path):
    (other := new_shell()).take(evenings.run("export"))
    me = Person(evenings.data, mode="score")
    end(me.until("marks", "a").out("BEA", "CY", "ANN").do("a")).until("score", "a").store.close()
    (card := tmp_path / "card").mkdir()
    (card / "later.csv").write_text(evenings.run("export", "--format", "spreadsheet"))
    me = Person(other.data, card=card).until("import", "a").choose("IT REPLACES GAME 4")
    assert "GAME 4 WAS UNFINISHED" in " ".join(me.text)


def test_an_unfinished_game_stays_if_the_next_file_has_another(evenings, new_shell):
    here, there = new_shell(), new_shell()
    here.take(evenings.run("export"))
    a_night(there.data, "BEA")
    here.take(there.run("export"))
    assert len(here.games()) == 5
