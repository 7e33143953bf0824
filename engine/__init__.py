"""The rules and the bots. Standard library only: no clock, no files, no global random."""
