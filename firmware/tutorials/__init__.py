"""Lessons that are played, one move each."""
