"""The rules and the bots. Standard library only: no clock, no files, no global random."""

from engine.old_paths import keep_old_paths

keep_old_paths(__name__)
