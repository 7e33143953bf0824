"""The installer that both a card and ``sudo make install`` run, as root, on the system's own Python.

It puts this copy of the game beside the one in use, changes over, and goes back if the new one does not start.
"""
