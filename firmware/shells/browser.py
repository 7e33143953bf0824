"""The app in a browser, under Pyodide. ``web/page.js`` brings the keys and the clock, and keeps the files.

Only text and bytes pass between the two, so this runs under any Python.
"""

import json
import time
from pathlib import Path
from urllib.parse import parse_qs

from display.sounds import MOTIFS
from firmware.app import App
from firmware.config.options import MODES
from firmware.errors import Refusal
from firmware.records.jobs import finish
from firmware.records.store import Store
from firmware.screens.links import screens_for
from input.keys import Edge, Key

ALWAYS_ON = {"dim_after": 0, "blank_after": 0, "power_off_after": 0}
LONGEST_LINK = 400


class Browser:
    """``stored`` is JSON: each file's text by its name, as ``changes`` gave it. ``link`` is the address's query."""

    def __init__(self, folder: str, stored: str, link: str, now: int) -> None:
        self._folder = Path(folder)
        for name, text in json.loads(stored).items():
            if name.endswith(".json") and ".." not in name and name.count("/") < 2 and name[0] != "/":
                (path := self._folder / name).parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text, "utf-8", "replace")
        self._kept = self._offered = self._files()
        asked = {
            key.lower(): values[-1].strip()
            for key, values in parse_qs(link[:LONGEST_LINK].lstrip("?")).items()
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
        self._store, self._saves = Store(self._folder), -1
        self.app = App(
            self._store, ALWAYS_ON, seed=self._seed, mode=self._mode, now=now, report=print, real_time=True
        )
        self.app.context.today = lambda: time.strftime("%Y-%m-%d")
        self._drawn: object = None

    def step(self, key: str, kind: str, now: int) -> str:
        """Take a key's "press" or "release", or no key. The reply is JSON, with a ``frame`` only if it is new."""
        if self.app.finished and kind == "press":
            self._store.close()
            self._start(now)
        else:
            self.app.step([Edge(Key(key), "press" if kind == "press" else "release")] if key else [], now)
        app = self.app
        notes = [note for cue in app.take_cues() for note in MOTIFS[cue]]
        reply: dict[str, object] = {
            "due": None if app.finished else app.due,
            "notes": notes,
            "saved": self._store.saves.total() != self._saves,
        }
        if self._drawn != (drawn := app.frame() if app.lit else "dark"):
            self._drawn = drawn
            texts = [label.text for label in app.frame().labels] if app.lit else ["Off. Press any button."]
            reply |= {
                "frame": app.frame().columns().hex() if app.lit else "",
                "text": texts,
                "screen": app.screen.name,
            }
        return json.dumps(reply)

    def _files(self) -> dict[str, str]:
        """The copies that guard against a power cut are left out, as a browser writes a file whole or not at all."""
        paths = [*self._folder.glob("*.json"), *self._folder.glob("history/*.json")]
        whole = (path for path in paths if not path.name.endswith(".previous.json"))
        return {
            path.relative_to(self._folder).as_posix(): path.read_text("utf-8", "replace") for path in whole
        }

    def changes(self) -> str:
        """JSON: the new text of each file that has changed since ``kept`` was last called, or null if it has gone."""
        self._saves, self._offered = self._store.saves.total(), self._files()
        changed = {name: self._offered.get(name) for name in self._offered | self._kept}
        return json.dumps({name: text for name, text in changed.items() if text != self._kept.get(name)})

    def kept(self) -> None:
        """The page has stored the last ``changes``."""
        self._kept = self._offered

    def close(self) -> None:
        self._store.close()

    def backup(self) -> str:
        from firmware.records.backup import backup_pieces, each_record, personal_settings

        return b"".join(backup_pieces(each_record(self._store), personal_settings(self._store))).decode()

    def scores(self) -> str:
        from firmware.records.backup import no_progress
        from firmware.records.export import exported

        return b"".join(exported(self._store, "spreadsheet", no_progress)).decode()

    def fault_in(self, backup: str) -> str:
        """What is wrong with the file at this path, if anything."""
        from firmware.records.backup import read_backup

        try:
            finish(read_backup(Path(backup)))
        except Refusal as refusal:
            return str(refusal).replace(backup, "That file")
        return ""

    def restore(self, backup: str, now: int) -> str:
        """From the file at this path, all or nothing. Gives what was wrong with it, if anything."""
        from firmware.records.backup import no_progress
        from firmware.records.restore import Restore

        try:
            finish(Restore(Path(backup), self._folder).steps(no_progress))
        except Refusal as refusal:
            return str(refusal).replace(backup, "That file")
        self._store.close()
        self._start(now)
        return ""
