"""Joins the engine, the display and the buttons into one app. Internal: use the ``idiot`` command."""

from engine.old_paths import keep_old_paths

__version__ = "1.2.0"

keep_old_paths(__name__)
