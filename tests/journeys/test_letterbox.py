"""What an owner with a laptop leaves on the card, and finds there."""

import shutil

import pytest

from engine.idiot.rules import PRESETS
from firmware.device import helper
from firmware.house_rules.rule_sets import RuleSets
from firmware.kiosk.numbers import Numbers
from tests.support.command import ROOT, idiot, lines, refusal
from tests.support.player import Person

BACKUP = ROOT / "tests/samples/format-1.backup.json"
CODE, NEW_CODE = "up up down b left right a b", "a b up a b up a a"


@pytest.fixture
def card(tmp_path):
    (tmp_path / "idiot").mkdir()
    return tmp_path / "idiot"


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


def script(data, card, words="", *flags):
    return lines(idiot("script", "--data", data, "--card", card, *flags, stdin=words))[-1]


def export(folder, form="json"):
    return idiot("export", "--data", folder, "--format", form).stdout


def copy(me):
    return me.do("hold:b hold:b").choose("MORE", "SETTINGS", "COPY TO CARD").do("a")


def test_the_cards_config_wins_over_the_systems_key_by_key(tmp_path, data, card):
    (system := tmp_path / "etc.toml").write_text('mode = "kiosk"\n[score]\nplayers = ["Ann", "Bea", "Cy"]')
    (card / "config.toml").write_text("mode = score")
    assert "ANN" in " ".join(script(data, card, "a", "--config", system)["text"])


@pytest.mark.parametrize("name", ["config.toml", "CONFIG.TOML", "config.toml.txt"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_config_is_read_as_notepad_saves_it(data, card, name, encoding):
    (card / name).write_bytes("Mode = Kiosk \r\n\r\n".encode(encoding))
    (card / "._config.toml").write_bytes(b"\0\5\x16\7")
    assert script(data, card)["screen"] == "demo"


def test_two_configs_are_told_of(data, card):
    for name in ("config.toml", "config.toml.txt"):
        (card / name).touch()
    assert "CONFIG.TOML.TXT IS NOT" in Person(data, card=card).words


def test_a_bad_config_or_a_wrong_folder_is_refused_by_hand(data, card):
    (card / "config.toml").write_text("\nbrightness = 9")
    assert "config.toml, line 2" in refusal(idiot("script", "--data", data, "--card", card))
    (card.parent / "cmdline.txt").touch()
    assert f"give {card}" in refusal(idiot("script", "--data", data, "--card", card.parent))


def test_a_new_code_on_the_card_replaces_a_forgotten_one_until_the_device_changes_it(data, card):
    def unlocks(code):
        return (
            script(data, card, f"a hold:b choose:OPERATOR wait:8000 {code}", "--mode", "kiosk")["text"][0]
            == "OPERATOR"
        )

    def choose_on_the_device(code):
        me = Person(data)
        me.app.context.settings["kiosk.code"] = code
        me.store.close()

    choose_on_the_device(CODE)
    (card / "config.toml").write_text(f"[kiosk]\ncode = {NEW_CODE}")
    assert (unlocks(CODE), unlocks(NEW_CODE)) == (False, True)
    choose_on_the_device(CODE)
    assert (unlocks(CODE), unlocks(NEW_CODE)) == (True, False)


def test_a_rule_file_becomes_a_set_once_and_again_when_it_changes(data, card):
    (card / "Granny's.toml").write_text("preset = classic")
    me = Person(data, card=card)
    assert "GRANNY'S" in me.words
    assert (RuleSets(me.store).sets["GRANNY'S"], RuleSets(me.store).name) == (PRESETS["classic"], "IDIOT")
    assert (me := me.restart()).screen == "home"
    (card / "Granny's.toml").write_text("preset = palace")
    assert RuleSets(me.restart().store).sets["GRANNY'S"] == PRESETS["palace"]


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"pub.toml": "\nskipp = 8"}, "PUB.TOML: LINE 2"),
        ({"classic.toml": "skip = 8"}, "BUILT IN"),
        ({"at the lake 1.toml": "skip = 8", "at the lake 2.toml": "skip = 9"}, "RENAME IT"),
        ({f"set {number}.toml": "skip = 8" for number in range(13)}, "12 NAMED SETS"),
        ({"config copy.toml": "# mode = 1"}, "LOOKS LIKE SETTINGS"),
        ({"mine.toml": "brightness = 2"}, "LOOKS LIKE SETTINGS"),
        ({"empty.toml": ""}, "NO RULE IN IT"),
        ({"rich.toml": r"{\rtf1 skip = 8}"}, "RICH.TOML: THIS IS RICH TEXT"),
        ({"huge.toml": "#" * 70_000}, "LARGER THAN 64 KB"),
    ],
)
def test_a_rule_file_that_cannot_be_taken_says_why_at_each_start(data, card, files, words):
    for name, text in files.items():
        (card / name).write_text(text)
    me = Person(data, card=card)
    assert words in me.read_all()
    assert words in me.restart().read_all()


@pytest.mark.parametrize("real_time", [False, True])
def test_copy_to_card_writes_the_scores_a_backup_and_the_report(stored, data, card, real_time):
    me = copy(Person(stored, card=card, real_time=real_time).do("wait:2000")).do("wait:2000")
    assert "BACKUP-1.JSON" in me.words
    assert {path.name for path in card.iterdir()} == {"scores.csv", "backup-1.json", "report.txt"}
    assert (card / "scores.csv").read_text() == export(stored, "spreadsheet")
    assert idiot("restore", card / "backup-1.json", "--data", data).returncode == 0
    assert export(data) == export(stored)
    assert (me.do("a").screen, me.restart().screen != "backup") == ("settings", True)


def test_the_report_is_the_doctors(data, card):
    script(data, card, "choose:MORE choose:SETTINGS choose:COPY_TO_CARD a")
    assert {"board", "bus"} <= set((card / "report.txt").read_text().split())


def test_no_backup_is_written_over_and_the_same_one_is_not_written_twice(stored, card):
    (card / "backup-1.json").write_text("the owner's")
    me = Person(stored, card=card)
    assert ["BACKUP-2.JSON" in copy(me).words for _ in range(2)] == [True, True]
    assert (card / "backup-1.json").read_text() == "the owner's"


def test_a_new_device_buries_nothing_under_empty_files(data, card):
    shutil.copy(BACKUP, card / "backup-1.json")
    (card / "scores.csv").write_text("a season")
    copy(Person(data, card=card).do("b"))
    assert {path.name for path in card.iterdir()} == {"scores.csv", "backup-1.json", "report.txt"}
    assert (card / "scores.csv").read_text() == "a season"


@pytest.mark.parametrize("name", ["pub.rtf", "config.toml.rtf", "ours.txt"])
def test_a_text_under_an_editors_own_name_is_told_of_once(data, card, name):
    for each in (name, "README.txt", "report.txt"):
        (card / each).write_text("skip = 8")
    me = Person(data, card=card)
    assert (name.upper() in me.words, me.do("a").screen, me.restart().screen) == (True, "home", "home")


def test_a_full_card_is_told_and_left_as_it_was(stored, card, monkeypatch):
    monkeypatch.setattr(helper, "ROOM", 10**18)
    assert ("THE CARD IS FULL" in copy(Person(stored, card=card)).words, list(card.iterdir())) == (True, [])


@pytest.mark.parametrize("real_time", [False, True])
def test_a_backup_left_there_is_offered_and_restored(stored, data, card, real_time):
    shutil.copy(BACKUP, card / "Old.JSON")
    me = Person(data, card=card, real_time=real_time)
    assert (me.screen, "OLD.JSON" in me.words) == ("backup", True)
    assert "COMING 1 2 3 1" in me.do("a wait:2000").words
    assert "RESTORED" in me.choose("REPLACE").do("wait:2000").text
    assert "CONTINUE" in me.do("a").text
    assert export(data) == export(stored)
    assert me.restart().screen != "backup"


def test_a_alone_restores_nothing_and_an_answered_offer_waits_in_settings(data, card):
    shutil.copy(BACKUP, card)
    me = Person(data, card=card).restart()
    assert (me.screen, me.do("a a").screen, (me := me.restart()).screen) == ("backup", "home", "home")
    assert not (data / "history").exists()
    assert "RESTORED" in me.choose("MORE", "SETTINGS", "RESTORE", "REPLACE").text


def test_the_cards_rule_files_come_back_after_a_restore(data, card):
    shutil.copy(BACKUP, card)
    (card / "pub.toml").write_text("skip = 8")
    assert "PUB" in Person(data, card=card).do("a a").choose("REPLACE").restart().words


def test_a_damaged_backup_changes_nothing(stored, card):
    (card / "cut.json").write_bytes(BACKUP.read_bytes()[:-50])
    shutil.copy(BACKUP, card / "whole one.json")
    before = export(stored)
    me = Person(stored, card=card).do("a").choose("CUT")
    assert ("CUT.JSON IS DAMAGED" in me.words, export(stored)) == (True, before)


def test_a_kiosks_visitor_is_offered_nothing(data, card):
    shutil.copy(BACKUP, card)
    assert Person(data, mode="kiosk", card=card).do("wait:3000").screen == "demo"


def test_play_writes_nothing_to_the_card(data, card):
    Person(data, card=card).until("result")
    assert list(card.iterdir()) == []


def texts(card, pattern):
    return {path.name: path.read_text() for path in card.glob(pattern)}


def test_a_sheet_that_was_never_played_leaves_another_devices_scores_alone(data, card):
    (card / "scores.csv").write_text("a season")
    me = Person(data, card=card)
    me.store.save("sheet", {"sheet": None})
    assert ("COPIED" in copy(me).text, texts(card, "scores*")) == (True, {"scores.csv": "a season"})


@pytest.mark.parametrize("name", ["scores.csv", "kiosk.csv", "report.txt"])
def test_a_copy_replaces_only_this_devices_own_unedited_file(stored, card, name):
    me, stem = Person(stored, card=card), name.partition(".")[0]

    def copy_with_something_new(number):
        me.app.context.report = lambda: b"report %d" % number
        Numbers.of(me.store, 0, str).count_visit(me.app.context.now)
        me.store.save(f"history/{number:06}", me.store.peek("history/000001") | {"number": number})
        me.store.loaded.pop("history", None)
        return copy(me).read_all()

    copy_with_something_new(5)
    first = texts(card, f"{stem}*")
    copy_with_something_new(6)
    assert first != texts(card, f"{stem}*") and first.keys() == texts(card, f"{stem}*").keys()
    (card / name).write_text("my edits")
    assert all(f"{stem.upper()}-2." in copy_with_something_new(number) for number in (7, 8))
    assert (texts(card, f"{stem}*")[name], len(texts(card, f"{stem}*"))) == ("my edits", 2)
    assert me.restart().screen != "notice"


def test_another_devices_scores_stay_and_so_do_the_owners_after_a_restore(stored, data, card):
    copy(Person(stored, card=card)).store.close()
    owners = texts(card, "scores*")
    friend = Person(data).choose("KEEP SCORE").until("result", "a")
    friend.store.close()
    idiot("backup", "--data", data, card / "friend.json")
    me = Person(stored, card=card).do("a").choose("REPLACE").do("wait:2000 a")
    assert "SCORES-2.CSV" in copy(me).words
    assert texts(card, "scores.csv") == owners
