"""Every kind of record opens whole, as release 1.4.2 wrote it.

That release also made all that is expected here: the backup, the exports, and what each screen showed.
"""

import json
import shutil
from datetime import date

import pytest

from firmware.backups.backup import single_names
from firmware.config.boards import FOUND, board
from firmware.daily.saved import SavedDays
from firmware.device.finding import parse_found
from firmware.letterbox.seen import Seen, mark_at
from firmware.storage.settings import Settings
from firmware.storage.store import Store
from firmware.tour.saved import SavedTour
from tests.support.command import ROOT, idiot, lines

SAMPLE = ROOT / "tests/samples/1.4.2"
FOLDERS = sorted({path.parent for path in SAMPLE.parent.rglob("tour.json")} | {SAMPLE.parent / "1.6.0/data"})
SCREENS = json.loads((SAMPLE / "screens.json").read_bytes())
SCREENS["standings"]["text"][3] = "AVERAGE PLACE 1.5"  # that release averaged the rounds, not the games
SCREENS["standings"]["words"] = SCREENS["standings"]["words"].replace(
    "right a", "down up a"
)  # it opens on the last game
# These screens have been redrawn since. Each must still show what it took from its record.
REDRAWN = {
    "idiot": {
        "BOB",
        "10",
        "5",
        "9",
        "J",
        "CAL",
        "PLAYED 4",
        "4 OR HIGHER",
        "PILE OF 9",
        "10 Q K",
        "A PLAY Q",
    },
    "tour game": {"ADA", "BOB", "PIP", "4 OR HIGHER", "PILE OF 6", "A PLAY 8"},
    "puzzles": {"RATED 625", "STOP 2"},
    "settings": {"NORMAL", "ON", "3 MIN"},
    "rules": {"← GRANNY →", "8"},
}


@pytest.fixture
def data(tmp_path):
    return shutil.copytree(SAMPLE / "data", tmp_path / "data")


@pytest.fixture
def restored(tmp_path):
    assert idiot("restore", "--data", tmp_path / "restored", SAMPLE / "backup.json").returncode == 0
    return tmp_path / "restored"


def check_screen(folder, name):
    expected = SCREENS[name]
    script = idiot("script", "--data", folder, "--config", SAMPLE / "config.toml", stdin=expected["words"])
    shown = lines(script)[-1]
    assert shown["position"] == expected["position"]
    if name in REDRAWN:
        assert REDRAWN[name] <= set(shown["text"])
    else:
        assert sorted(shown["text"]) == sorted(expected["text"])
    assert not list(folder.rglob("*.json.*"))  # nothing was set aside


@pytest.mark.parametrize("name", SCREENS)
def test_each_record_shows_what_it_did(data, name):
    check_screen(data, name)


def test_the_backup_restores_the_games_in_play(restored):
    for name in ("idiot", "village", "tour game"):
        check_screen(restored, name)


@pytest.mark.parametrize("kind", ["csv", "json"])
@pytest.mark.parametrize("origin", ["data", "restored"])
def test_the_export_is_the_same(request, origin, kind):
    export = idiot("export", "--data", request.getfixturevalue(origin), "--format", kind)
    assert export.stdout == (SAMPLE / f"export.{kind}").read_bytes().decode()


@pytest.mark.parametrize("sample", FOLDERS, ids=lambda folder: f"{folder.parent.name}/{folder.name}")
def test_every_record_comes_through_a_backup_and_a_restore(tmp_path, sample):
    data, backup = shutil.copytree(sample, tmp_path / "data"), tmp_path / "backup.json"
    assert idiot("backup", backup, "--data", data).returncode == 0
    assert idiot("restore", backup, "--data", tmp_path / "new").returncode == 0
    old, new = Store(data, read_only=True), Store(tmp_path / "new", read_only=True)
    assert [*map(new.peek, single_names(old))] == [*map(old.peek, single_names(old))]


def test_those_samples_hold_every_kind_of_record_that_a_backup_may():
    assert set(single_names(Store())) <= {path.stem for folder in FOLDERS for path in folder.glob("*.json")}


def test_a_new_backup_holds_what_the_old_one_does(data):
    old = json.loads((SAMPLE / "backup.json").read_bytes())
    new = json.loads(idiot("backup", "--data", data).stdout)
    assert (new["files"], new["settings"]) == (old["files"], old["settings"])


def test_the_next_save_keeps_the_reviews_notes_and_a_penalty_that_is_owed(data):
    for game in ("idiot", "village"):
        before = Store(data, read_only=True).peek(game)
        lines(idiot("script", "--data", data, stdin=f"{SCREENS[game]['words']} a"))
        after = Store(data, read_only=True).peek(game)
        notes = before["review"]["notes"]
        assert after != before
        assert after["review"]["notes"][: len(notes)] == notes
        assert after.get("penalties") == before.get("penalties")


def test_the_brightness_is_still_the_one_that_was_chosen(data):
    assert Settings(Store(data), {})["brightness"] == 2


def test_the_hardware_that_was_found_is_still_known(data):
    found = board({FOUND: Store(data).load("hardware", parse_found)})
    assert (found.panel.driver, found.panel.address) == ("sh1106", 0x3D)
    assert list(found.buttons) == [5, 6, 12, 13, 16, 17]


def test_a_rule_file_that_was_taken_from_the_card_is_not_new(data):
    assert f"rules:granny.toml:{mark_at(SAMPLE / 'card/granny.toml')}" in Seen(Store(data))


@pytest.mark.parametrize("restore", [False, True])
def test_peoples_own_records_teams_and_imported_games_open_as_1_6_wrote_them(tmp_path, restore):
    sample, data = ROOT / "tests/samples/1.6.0", tmp_path / "data"
    if restore:
        assert idiot("restore", "--data", data, sample / "backup.json").returncode == 0
    else:
        shutil.copytree(sample / "data", data)
    assert idiot("export", "--data", data).stdout == (sample / "export.json").read_text()
    shown = lines(
        idiot("script", "--data", data, stdin="hold:b choose:MORE choose:STATISTICS hold:b left left")
    )
    assert ("BEA" in shown[1]["text"], shown[3]["text"][0], shown[-1]["text"][0]) == (
        True,
        "FORM: WON 2 OF 2",
        "ANN",
    )
    assert "the 13 games" in idiot("import", "--data", data, "--undo").stdout


def test_a_tour_with_souvenirs_and_a_streak_of_days_open_as_1_6_wrote_them(tmp_path):
    store = Store(shutil.copytree(ROOT / "tests/samples/1.6.0/challenges", tmp_path / "data"))
    tour, days, monday = SavedTour.load(store), SavedDays.load(store), date(2027, 1, 4)
    assert (tour.run.code, tour.run.carried, tour.run.visited, tour.at_the_table) == (
        "WKDRM2",
        ["MEDAL"],
        ["KRAKOW"],
        True,
    )
    assert (days.on(monday).puzzle, days.streak(monday), days.under_way) == ("solved", 1, True)
