"""The Python half of the browser's version. tests/web has the page."""

import json
import os
from datetime import date
from pathlib import Path

import pytest

from engine.idiot import code
from engine.idiot.rules import PRESETS
from firmware.backups.backup import no_progress
from firmware.backups.restore import Restore
from firmware.daily.saved import Day, SavedDays
from firmware.house_rules.rule_sets import RuleSets
from firmware.shells.browser import Browser
from firmware.storage.jobs import finish
from firmware.ui.speech import as_text
from tests.support.command import ROOT
from tests.support.menus import NamesRows
from tests.support.scenes.kiosk import CODE

BACKUP = ROOT / "tests/samples/format-1.backup.json"
WITH_A_CODE = {"settings.json": json.dumps({"version": 1, "kiosk.code": CODE})}


class Page(NamesRows):
    """Does what page.js does: it brings keys, unhurriedly, and keeps the files."""

    def __init__(self, folder, link="", stored=None, earlier=None):
        self.folder, self.stored, self.now = folder, dict(stored or {}), 0
        self.device = Browser(str(folder), json.dumps(self.stored), json.dumps(earlier or {}), link, 0)
        self.reply = self.step()

    def step(self, key="", kind="", after=0):
        self.now += after
        reply = json.loads(self.device.step(kind, key, self.now))
        if changes := reply.get("changes"):
            files = ({} if changes["whole"] else self.stored) | changes["files"]
            self.stored = {name: text for name, text in files.items() if text is not None}
        return reply

    def do(self, words):
        for word in words.split():
            verb, _, key = word.rpartition(":")
            self.step(after=1100)
            self.step(key, "press", 1100)
            self.step(after=600 if verb else 0)
            self.step(key, "release")
        return self

    def unlock(self):
        """From the demo to the owner's menu."""
        return self.do("a hold:b").choose("OPERATOR").do(CODE)

    def again(self, link=""):
        return Page(self.folder.with_name(f"{self.folder.name}+"), link, self.stored)

    @property
    def app(self):
        return self.device.app

    @property
    def screen(self):
        return self.device.app.screen.name

    @property
    def has_stored_it_all(self):
        files = (path for path in self.folder.rglob("*") if path.is_file())
        return self.stored == {path.relative_to(self.folder).as_posix(): path.read_text() for path in files}


@pytest.fixture
def saves(tmp_path):
    return tmp_path / "saves"


def test_a_frame_is_sent_only_when_it_is_new(saves):
    page = Page(saves)
    assert "frame" in page.reply and "frame" not in page.step()


def test_what_the_page_is_given_brings_the_game_back(saves):
    page = Page(saves).do("a a a")
    assert page.has_stored_it_all
    assert page.again().device.app.screen.position() == page.device.app.screen.position()


@pytest.mark.parametrize(("text", "kind"), [("{", "damaged"), ('{"version": 99}', "newer")])
def test_a_save_that_is_set_aside_is_kept(saves, text, kind):
    page = Page(saves, stored={"idiot.json": text}).again().do("a a a a")
    assert page.stored[f"idiot.json.{kind}-1"] == text and page.has_stored_it_all


def test_a_restore_is_stored_with_what_it_replaced_whoever_makes_it(saves):
    page = Page(saves).do("a a a")
    assert page.device.restore(str(BACKUP), page.now) == "" and page.do("hold:b").has_stored_it_all
    finish(Restore(BACKUP, saves).steps(no_progress))
    assert page.do("down").has_stored_it_all and any(
        name.startswith("before-restore") for name in page.stored
    )


def test_loading_a_backup_first_says_what_will_go(saves):
    device = Page(saves).device
    empty, full = json.loads(device.look_inside(str(BACKUP)))["question"].splitlines()[-2:]
    assert empty == "What will go: games played 0, score sheets 0, names 0, rule sets 0."
    device.restore(str(BACKUP), 0)
    going = json.loads(device.look_inside(str(BACKUP)))["question"].splitlines()[-2]
    assert going.partition(":")[2] == full.partition(":")[2] != empty.partition(":")[2]


def test_a_move_looks_at_no_more_files_with_a_long_history(tmp_path, monkeypatch):
    def files_met(sheets):
        history = {
            f"history/{number:06}{copy}.json": "{}"
            for number in range(1, sheets + 2)
            for copy in ("", ".previous")
        }
        page, met = Page(tmp_path / str(sheets), "?seed=7", history).do("a a a"), []
        with monkeypatch.context() as patch:
            for owner, name in ((Path, "open"), (os, "scandir")):
                real = getattr(owner, name)
                patch.setattr(
                    owner, name, lambda path, *a, real=real, **k: met.append(path) or real(path, *a, **k)
                )
            page.do("a a a")
        return [os.path.relpath(path, page.folder) for path in met]

    short, long = files_met(0), files_met(3000)
    assert sorted(short) == sorted(long) and "idiot.json" in long and "history" not in long


def test_earlier_saves_are_taken_in_and_never_replace_later_ones(saves, tmp_path):
    earlier = Page(saves).do("a a a").stored
    assert Page(tmp_path / "moved", earlier=earlier).stored.keys() >= earlier.keys()
    later = Page(tmp_path / "later", "?seed=3").do("a a a").stored
    stored = Page(tmp_path / "both", stored=later, earlier=earlier).stored
    assert stored["idiot.json"] == later["idiot.json"] and earlier["idiot.json"] in stored.values()


def test_what_is_stored_is_written_only_inside_the_folder(tmp_path):
    Page(tmp_path / "saves", stored={"../out.json": "{}", f"{tmp_path}/out.json": "{}"})
    assert not (tmp_path / "out.json").exists()


@pytest.mark.parametrize(
    ("link", "screen"),
    [
        ("?mode=KIOSK", "demo"),
        ("?mode=kiosk&tour=ACDEF", "demo"),
        ("?mode=score", "score"),
        ("?mode=nonsense&seed=²", "home"),
        ("?tour=acdef", "help"),
        ("?tour=ACDE", "notice"),
        ("?rules=%00", "notice"),
        ("?rules=" + "9" * 9000, "notice"),
    ],
)
def test_a_link_opens_what_it_names(tmp_path, link, screen):
    assert Page(tmp_path, link).screen == screen


def test_a_links_rules_are_in_force_only_after_a_press(saves):
    page = Page(saves, f"?rules={code.encode(PRESETS['party']).lower()}")
    store = page.device.app.context.store
    assert RuleSets(store).name == "IDIOT"
    while page.screen == "differences":
        page.do("a")
    assert (page.screen, RuleSets(store).name) == ("new game", "PARTY")


def test_a_browser_has_no_row_that_only_a_handheld_needs(saves):
    page = Page(saves).choose("MORE")
    assert "POWER OFF" not in page.app.screen.labels()
    assert "SLEEP AFTER" not in page.choose("SETTINGS").app.screen.labels()
    assert "saved in this browser" in as_text(page.choose("ABOUT").app.says())
    page.step(after=10**8)
    assert page.app.lit
    kiosk = Page(saves.with_name("kiosk"), "?mode=kiosk", WITH_A_CODE).unlock()
    assert not any("POWER OFF" in label for label in kiosk.app.screen.labels())


def test_a_link_to_the_tour_that_you_are_on_continues_it(saves):
    page = Page(saves, "?tour=WKDRM1")
    while page.screen != "table":
        page.do("a")
    again = page.do("hold:b").choose("KEEP SCORE").again("?tour=wkdrm1")
    assert (again.screen, len(again.app.stack)) == ("table", 2)
    assert again.again("?tour=WKDRM2").screen == "confirm"


@pytest.mark.parametrize(
    ("rows", "screen"),
    [
        (("ALL GAMES", "TODAY"), "today"),
        (("ALL GAMES", "THE TOUR", "A NEW TOUR"), "help"),
        (("MORE", "HOUSE RULES", "SHOW THE CODE"), "differences"),
    ],
)
def test_what_the_panel_shows_has_a_link_that_leads_a_friend_there(tmp_path, rows, screen):
    link = Page(tmp_path / "mine").choose(*rows).app.screen.link
    assert Page(tmp_path / "theirs", f"?{link.query}").screen == screen


def test_the_days_link_has_its_result_once_there_is_one(saves):
    page = Page(saves, "?today")
    SavedDays.load(page.app.context.store).note(date.today(), Day(misses=1, puzzle="solved"))
    assert page.do("down").app.screen.link.text == f"IDIOT {date.today()} - PUZZLE XO / STREAK 1"


def is_shut(page):
    device = page.device
    refusals = (json.loads(device.look_inside(str(BACKUP)))["fault"], device.restore(str(BACKUP), page.now))
    return device.backup() == device.scores() == "" and all("locked" in refusal for refusal in refusals)


@pytest.mark.parametrize(
    "link", ["", "?mode=play", "?mode=score", "?mode=play&rules=party", "?tour=ACDEF", "?puzzle=7f65982a"]
)
def test_a_locked_kiosk_stays_locked_whatever_the_link_says(saves, link):
    page = Page(saves, "?mode=kiosk", WITH_A_CODE).again(link)
    assert (page.screen, page.reply["locked"], is_shut(page)) == ("demo", True, True)


def test_a_backup_leaves_it_locked(saves):
    page = Page(saves, "?mode=play", WITH_A_CODE).choose("MORE", "SETTINGS", "KIOSK", "START").do(f"{CODE} a")
    assert page.screen == "demo" and is_shut(page)
    assert page.unlock().device.restore(str(BACKUP), page.now) == ""
    assert page.do("a").again("?mode=play").screen == "demo" and is_shut(page)


def test_a_kiosk_that_the_owner_has_stopped_stays_stopped(saves):
    page = Page(saves, "?mode=kiosk", WITH_A_CODE).unlock().choose("STOP BEING").do("a")
    assert page.device.restore(str(BACKUP), page.now) == ""
    assert page.screen != "demo" != page.again().screen


def test_a_kiosk_with_no_code_is_left_by_a_link(saves):
    page = Page(saves, "?mode=kiosk")
    assert not page.reply["locked"] and page.device.backup() and page.again().screen == "home"
