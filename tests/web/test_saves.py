"""What the page says is saved is there after a reload, and a locked kiosk keeps it from visitors."""

import json

import pytest

from tests.support.command import ROOT
from tests.support.scenes.kiosk import CODE
from tests.web.conftest import DESKTOP, IPHONE, PHONE
from tests.web.visitor import Visitor

SAMPLES = ROOT / "tests/samples"
BACKUP = SAMPLES / "format-1.backup.json"
SHEETS = {f"{name}.json" for name in json.loads(BACKUP.read_text())["files"] if name.startswith("history/")}
# While window.refusing names an error, the database takes nothing.
REFUSING = """{
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...what) {
    if (window.refusing) throw new DOMException("no", refusing);
    return put.apply(this, what);
  };
}"""


def devtools(me, command, **details):
    origin = me.page.evaluate("location.origin")
    me.page.context.new_cdp_session(me.page).send(command, {"origin": origin, **details})


def clear_the_sites_data(me):
    devtools(me, "Storage.clearDataForOrigin", storageTypes="indexeddb,local_storage")


def with_local_storage(context, server, files):
    """Its page stays open, because Chromium drops the last of many writes if it closes at once."""
    page = context.new_page()
    page.goto(f"{server.address}parts.json")
    page.evaluate(
        "(files) => { for (const name in files) localStorage[`idiot/${name}`] = files[name] }", files
    )


def test_after_the_sites_data_is_cleared_a_move_or_a_backup_stores_everything_again(profile, server):
    context, questions = profile(DESKTOP), []
    context.add_init_script(
        "if (isSecureContext) navigator.storage.persist = async () => (window.asked = true)"
    )
    me = Visitor(context, f"{server.address}?seed=7").do("a a a wait:9000")
    names = me.stored().keys()
    assert me.page.evaluate("asked") and "settings.json" in names
    clear_the_sites_data(me)
    assert me.is_told("was cleared").do("a wait:9000").is_told("").stored().keys() >= names
    clear_the_sites_data(me)
    me.page.on("dialog", lambda dialog: (questions.append(dialog.message), dialog.accept()))
    me.load(BACKUP).is_told("is loaded").page.evaluate("localStorage.clear()")
    assert me.reload().stored().keys() >= SHEETS and "What will go: games played 0" in questions[0]


def test_undoing_a_loaded_backup_is_stored_too(profile, server):
    me = Visitor(profile(DESKTOP), f"{server.address}?seed=7").do("a a a wait:9000")
    mine = me.stored()["idiot.json"]
    me.page.on("dialog", lambda dialog: dialog.accept())
    assert me.load(BACKUP).is_told("is loaded").reload().stored()["idiot.json"] != mine
    me.do("wait:9000 hold:b up a a")
    assert any("Press A to undo" in me.do("up").words for _ in range(20))
    assert "Brought back" in me.do("a wait:2000 down a wait:2000").words
    stored = me.stored()
    assert stored["idiot.json"] == mine and not SHEETS & stored.keys()


def test_a_database_that_was_emptied_without_a_word_is_filled_again(profile, server):
    me = Visitor(profile(DESKTOP), f"{server.address}?seed=7").do("a a a wait:9000")
    names = me.stored().keys()
    me.page.evaluate(
        """new Promise((done) => indexedDB.open("idiot").onsuccess = ({ target }) =>
             target.result.transaction("files", "readwrite").objectStore("files").clear().onsuccess = () => done())"""
    )
    assert me.do("a wait:9000").stored().keys() >= names


def test_a_backup_is_not_called_loaded_until_there_is_room_for_it(profile, server):
    me = Visitor(profile(DESKTOP), server.address)
    devtools(me, "Storage.overrideQuotaForOrigin", quotaSize=1)
    me.page.on("dialog", lambda dialog: dialog.accept())
    assert "is loaded" not in me.load(BACKUP).is_told("storage is full").trouble
    devtools(me, "Storage.overrideQuotaForOrigin")
    assert me.is_told("is loaded").stored().keys() >= SHEETS


@pytest.mark.parametrize(
    ("error", "words"), [("QuotaExceededError", "is full"), ("UnknownError", "is failing")]
)
def test_a_store_that_takes_nothing_is_told_on_the_page_and_the_panel(profile, server, error, words):
    context = profile(DESKTOP)
    context.add_init_script(f"{REFUSING} window.refusing = '{error}'")
    me = Visitor(context, server.address).do("a a a").is_told(words)
    assert "Not saved: storage" in me.do("wait:130000 right").words
    me.page.evaluate("refusing = null")
    assert "idiot.json" in me.is_told("").stored()
    assert "Not saved" not in me.do("wait:130000 right").words


def test_a_tab_that_closes_before_the_database_has_a_move_loses_nothing(profile, server):
    context = profile(DESKTOP)
    context.add_init_script(REFUSING)
    me = Visitor(context, f"{server.address}?seed=7").do("a a a wait:9000")
    before = me.stored()["idiot.json"]
    me.page.evaluate("window.refusing = 'AbortError'")
    table = me.do("a wait:9000").words
    me.page.close()
    me = Visitor(context, server.address)
    assert me.stored()["idiot.json"] != before and me.words.split(". ")[-4:] == table.split(". ")[-4:]


def test_saves_leave_local_storage_only_once_they_are_stored_and_bad_ones_are_kept(profile, server):
    folder, context = SAMPLES / "format-1", profile(DESKTOP)
    files = {path.relative_to(folder).as_posix(): path.read_text() for path in folder.rglob("*.json")}
    files = {name: text for name, text in files.items() if "previous" not in name}
    with_local_storage(context, server, files | {"idiot.json": '{"version": 99}', "village.json": "{"})
    context.add_init_script(f"{REFUSING} window.refusing = 'QuotaExceededError'")
    me = Visitor(context, server.address).do("wait:9000").is_told("storage is full")
    assert me.page.evaluate("localStorage['idiot/roster.json']") == files["roster.json"]
    me.page.evaluate("refusing = null")
    me.is_told("").stored()
    stored = me.reload().stored()
    assert all(stored[name] == files[name] for name in files if name.startswith(("history/", "roster")))
    assert (stored["idiot.json.newer-1"], stored["village.json.damaged-1"]) == ('{"version": 99}', "{")


def test_safari_is_advised_to_use_the_home_screen_until_it_does(profile, server):
    context = profile(PHONE | {"user_agent": IPHONE})
    me = Visitor(context, server.address, touch=True)
    assert me.page.is_visible("#advice") and me.page.evaluate("document.documentElement.scrollHeight") == 640
    context.add_init_script("navigator.standalone = true")
    assert not me.reload().page.is_visible("#advice")
    assert not Visitor(profile(DESKTOP), server.address).page.is_visible("#advice")


def test_a_locked_kiosk_has_no_links_until_the_code_is_entered(profile, server):
    context = profile(DESKTOP)
    with_local_storage(context, server, {"settings.json": json.dumps({"version": 1, "kiosk.code": CODE})})
    Visitor(context, f"{server.address}?mode=kiosk").page.close()
    me = Visitor(context, f"{server.address}?mode=play&rules=party")
    assert me.screen == "demo" and not me.page.is_visible("#open-saves")
    me.load(BACKUP).is_told("is locked")
    assert me.do(f"a hold:b up a {CODE}").screen == "owner" and me.page.is_visible("#open-saves")
    me.page.on("dialog", lambda dialog: dialog.accept())
    assert me.load(BACKUP).is_told("is loaded").screen == "demo" and not me.page.is_visible("#open-saves")
