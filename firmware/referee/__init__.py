"""Settles arguments at a table of real cards."""
