"""The rules and the bots. Standard library only: no clock, no global random, and no files but its own.

Public: ``games``, ``arena``, ``bots``, ``game``, ``cards``, ``errors`` and ``idiot.rules``; see docs/python-api.md.
The rest is internal.
"""
