"""A journey to each screen about the files on the card."""

import shutil
import weakref
from pathlib import Path
from tempfile import mkdtemp

from tests.support.command import ROOT
from tests.support.player import Person

# Set-ups


def with_files_on_the_card(worst):
    """A rule file, a bad one and a backup. The folder lasts as long as the person."""
    folder = Path(mkdtemp())
    (card := folder / "idiot").mkdir()
    name = "W" * 40 if worst else "backup-1"
    shutil.copy(ROOT / "tests/samples/format-1.backup.json", card / f"{name}.json")
    (card / f"{name if worst else 'granny'}.toml").write_text("preset = classic")
    (card / "pub.toml").write_text("skipp = 8")
    me = Person(folder / "data", card=card)
    weakref.finalize(me, clear_away, me.store, folder)
    return me


def clear_away(store, folder):
    store.close()
    shutil.rmtree(folder)


def offered_the_backup(worst):
    return with_files_on_the_card(worst).until("backup", "a")


def after_a_restore(worst):
    return offered_the_backup(worst).do("a").choose("REPLACE")


def in_the_settings(worst):
    me = after_a_restore(worst)
    me.app.context.can_set_up = True
    return me.do("a").choose("MORE", "SETTINGS")


def with_two_restores_to_undo(worst):
    me = in_the_settings(worst).choose("COPY").do("a a").choose("RESTORE FROM", "BACKUP", "REPLACE")
    return me.do("a").choose("MORE", "SETTINGS", "UNDO RESTORE")


# Journeys


def a_bad_rule_file(worst):
    return with_files_on_the_card(worst).do("a")


def restoring(worst):
    return offered_the_backup(worst).do("a")


def the_settings(worst):
    return in_the_settings(worst).point_at("ABOUT")


def copying(worst):
    return in_the_settings(worst).choose("COPY")


def copied(worst):
    return copying(worst).do("a")


def setting_up_again(worst):
    return in_the_settings(worst).choose("PANEL")


def undoing_a_restore(worst):
    return with_two_restores_to_undo(worst).choose("BEFORE RESTORE 1")


def a_restore_undone(worst):
    return undoing_a_restore(worst).choose("REPLACE")


SCREENS = {
    "card: new rules": with_files_on_the_card,
    "card: a bad rule file": a_bad_rule_file,
    "card: a backup": offered_the_backup,
    "card: restoring": restoring,
    "card: restored": after_a_restore,
    "card: the settings": the_settings,
    "card: copying": copying,
    "card: copied": copied,
    "setting up again": setting_up_again,
    "undoing a restore: which": with_two_restores_to_undo,
    "undoing a restore": undoing_a_restore,
    "a restore undone": a_restore_undone,
}
