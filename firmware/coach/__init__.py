"""Hints, the review after a game, and practice."""
