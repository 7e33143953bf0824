"""The app in a browser, under Pyodide. ``web/page.js`` brings the keys and the clock, and keeps the files.

Only text and bytes pass between the two, so this runs under any Python.
"""

import json
import time
from pathlib import Path
from urllib.parse import parse_qs

from engine.game import Json
from firmware.app import App
from firmware.config.options import MODES
from firmware.device.sounds import MOTIFS
from firmware.errors import Refusal
from firmware.home.links import screens_for
from firmware.kiosk.padlock import is_locked
from firmware.shells import typist
from firmware.shells.browser_folder import BrowserFolder, Changes
from firmware.storage.jobs import finish
from firmware.storage.settings import MODE_BEFORE_THE_KIOSK, Settings
from firmware.storage.store import Store
from firmware.ui.screen import Screen
from firmware.ui.speech import as_text, plain, whole
from input.keys import Edge, Key

LONGEST_LINK = 400
FAULTS = {"full": "STORAGE FULL", "failing": "STORAGE ERROR", "cleared": "DATA CLEARED"}
LOCKED = "The kiosk is locked. Open the operator's menu first."


class _Store(Store):
    """A write to memory always works, so it is the page that says whether it was stored."""

    not_stored: str | None = None

    def flush(self) -> None:
        super().flush()
        self.fault = self.fault or self.not_stored


class Browser:
    """``stored`` and ``earlier`` are JSON, for a ``BrowserFolder``. ``link`` is the address's query."""

    def __init__(self, folder: str, stored: str, earlier: str, link: str, now: int) -> None:
        self._folder = BrowserFolder(Path(folder), json.loads(stored), json.loads(earlier))
        self._store = _Store(self._folder.path)
        asked = {
            key.lower(): values[-1].strip()
            for key, values in parse_qs(link[:LONGEST_LINK].lstrip("?"), keep_blank_values=True).items()
        }
        mode, seed = asked.get("mode", "").lower(), asked.get("seed", "")
        self._mode, self._seed = (
            mode if mode in MODES else None,
            int(seed) if seed.isascii() and seed.isdigit() else None,
        )
        self._start(now)
        if not self.app.screen.unattended:
            for screen in screens_for(self.app.context, asked):
                self.app.open(screen)

    def _start(self, now: int) -> None:
        settings = Settings(self._store, {})
        if settings["mode"] == "kiosk" and settings["kiosk.code"]:  # any visitor can type a link
            self._mode = self._seed = None
        self.app = App(
            self._store, {}, seed=self._seed, mode=self._mode, now=now, report=print, real_time=True
        )
        self.app.context.is_a_browser = True
        self.app.context.clock_date = lambda: time.strftime("%Y-%m-%d")
        self._drawn: object = None

    def _start_again(self, now: int) -> None:
        old, self._store = self._store, _Store(self._folder.path)
        old.close()
        self._store.touched |= old.touched
        self._store.fault = self._store.not_stored = old.not_stored
        self._start(now)

    def _keep_the_lock(self) -> None:
        """A kiosk that only a link asked for would otherwise be left by another link."""
        settings = self.app.context.settings
        if is_locked(self._store) and settings["mode"] != "kiosk":
            settings[MODE_BEFORE_THE_KIOSK], settings["mode"] = settings["mode"], "kiosk"
        elif self._mode == "kiosk" and self.app.screen.name == "home":  # the owner has stopped it
            self._mode = None

    def step(self, kind: str, what: str, now: int) -> str:
        """Take the "press" or "release" of a key, the text to "fill" an entry with, its "enter", or nothing.

        The reply is JSON, with a ``frame`` and all that goes with it only if that is new. Any ``changes`` in it
        are given only this once.
        """
        app = self.app
        if kind == "fill":
            typist.fill(app, what, now)
        elif kind == "enter":
            typist.enter(app, now)
        else:
            app.step([Edge(Key(what), "press" if kind == "press" else "release")] if kind else [], now)
        self._keep_the_lock()
        reply: Json = {"due": app.due, "notes": [note for cue in app.take_cues() for note in MOTIFS[cue]]}
        if self._drawn != (drawn := app.frame() if app.lit else "dark"):
            self._drawn = drawn
            reply |= self._frame()
        if "frame" in reply or self._store.touched:
            reply["changes"] = self._changes()
        return json.dumps(reply)

    def _frame(self) -> Json:
        app, says = self.app, as_text(self.app.says())  # first, since a fault in it changes the screen
        entry, is_shut = app.screen.entry, is_locked(self._store)
        link = None if is_shut else app.screen.link
        return {
            "frame": app.frame().columns().hex() if app.lit else "",
            "says": says,
            "announces": app.announce(),
            "screen": app.screen.name,
            "entry": entry and entry._asdict() | {"title": whole(plain(entry.title)).rstrip(".")},
            "link": link and link._asdict(),
            "locked": is_shut,
            "resting": len(app.stack) == 1,
        }

    def _changes(self) -> Changes | None:
        changes = self._folder.changes(self._store.touched)
        self._store.touched.clear()
        return changes

    def everything(self) -> str:
        """JSON: the whole folder, for a page whose storage has vanished."""
        return json.dumps(self._folder.everything())

    def storage_is(self, trouble: str) -> None:
        """One of ``FAULTS``, or empty when all is stored, so that no screen says "saved" untruly."""
        self._store.fault = self._store.not_stored = FAULTS.get(trouble)

    def close(self) -> str:
        """JSON: the last changes."""
        self._store.close()
        return json.dumps(self._changes())

    def backup(self) -> str:
        """Empty in a locked kiosk, as are the scores."""
        from firmware.backups.backup import backup_pieces, each_record, personal_settings

        if is_locked(self._store):
            return ""
        return b"".join(backup_pieces(each_record(self._store), personal_settings(self._store))).decode()

    def scores(self) -> str:
        from firmware.backups.backup import no_progress
        from firmware.scorekeeper.export import exported

        if is_locked(self._store):
            return ""
        return b"".join(exported(self._store, "spreadsheet", no_progress)).decode()

    def offer_to_import(self, scores: str) -> None:
        """The panel shows what the file at this path would add."""
        from firmware.importing.screens import look_inside

        if not is_locked(self._store):
            go = look_inside(self.app.context, Path(scores))
            if isinstance(go, Screen):
                self.app.open(go)

    def look_inside(self, backup: str) -> str:
        """JSON: the ``fault`` in the file at this path, or else the ``question`` to ask before it is loaded."""
        from firmware.backups.backup import read_backup
        from firmware.letterbox.replacing import Contents

        if is_locked(self._store):
            return json.dumps({"fault": LOCKED})
        coming = Contents()
        try:
            for name, data in read_backup(Path(backup)):
                coming.count(name, data)
        except Refusal as refusal:
            return json.dumps({"fault": str(refusal).replace(backup, "That file")})
        question = (
            "Replace the games, scores, statistics, puzzles, tour and house rules in this browser? "
            "UNDO RESTORE, under SETTINGS, brings them back.\n\n"
            f"What will go: {Contents.of(self._store)}.\n"
            f"What the backup has: {coming}."
        )
        return json.dumps({"fault": "", "question": question})

    def restore(self, backup: str, now: int) -> str:
        """From the file at this path, all or nothing. Gives what was wrong with it, if anything."""
        from firmware.backups.backup import no_progress
        from firmware.backups.restore import Restore

        if is_locked(self._store):
            return LOCKED
        try:
            finish(Restore(Path(backup), self._folder.path).steps(no_progress))
        except Refusal as refusal:
            return str(refusal).replace(backup, "That file")
        self._start_again(now)
        return ""
