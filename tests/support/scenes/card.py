from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.command import ROOT
from tests.support.player import Person


def card(worst):
    with TemporaryDirectory() as folder:
        (card := Path(folder, "idiot")).mkdir()
        name = "W" * 40 if worst else "backup-1"
        (card / f"{name}.json").write_bytes((ROOT / "tests/samples/format-1.backup.json").read_bytes())
        (card / f"{name if worst else 'granny'}.toml").write_text("preset = classic")
        (card / "pub.toml").write_text("skipp = 8")
        me = Person(Path(folder, "data"), card=card)
        yield "card: new rules", me
        yield "card: a bad rule file", me.do("a")
        yield "card: a backup", me.until("backup", "a")
        yield "card: restoring", me.do("a")
        yield "card: restored", me.choose("REPLACE")
        me.app.context.can_set_up = True
        yield "card: the settings", me.do("a").choose("MORE", "SETTINGS").point_at("ABOUT")
        yield "card: copying", me.choose("COPY")
        yield "card: copied", me.do("a")
        yield "setting up again", me.do("a").choose("PANEL")
        me.do("hold:b").choose("MORE", "SETTINGS", "RESTORE FROM", "BACKUP", "REPLACE")
        yield "undoing a restore: which", me.do("a").choose("MORE", "SETTINGS", "UNDO RESTORE")
        yield "undoing a restore", me.choose("BEFORE RESTORE 1")
        yield "a restore undone", me.choose("REPLACE")
        me.store.close()
