"""Endgames with a sure win."""
