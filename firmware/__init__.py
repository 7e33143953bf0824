"""Joins the engine, the display and the buttons into one app. Internal: use the ``idiot`` command."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 (a Mac comes with 3.9, and idiot card is run without pip to check)
    sys.exit("Idiot needs Python 3.11 or later. Install it from python.org, then open a new terminal.")

__version__ = "1.6.0"
